//! What a server's managers can do. Each order reaches their own server alone.

use super::{AdminOrder, Outcome};
use crate::games::queue::PING_COOL_DOWN;
use crate::games::ratings::Voiding;
use crate::games::{Games, Tx, daily, ending};
use crate::message::{Private, Reply, Tapped};
use crate::model::{
    Bulletin, BySeat, Caller, Ending, GameId, GuildId, Ladder, MINUTE, Person, Refusal, RoleId,
};
use crate::render::lobby::{self, admin, sheets};
use crate::store;

/// About 3 MB, well within Discord's limit on uploads.
const ROWS_PER_FILE: u32 = 20_000;
/// Few enough that the taps which wait behind them do not notice.
const ROWS_DELETED_PER_JOB: u32 = 500;

pub(super) async fn obey(
    games: &Games,
    caller: Caller,
    order: AdminOrder,
    on: Option<Tapped>,
) -> Outcome {
    // A server can open the command to anyone, so Discord's own check is not enough.
    if caller.in_dm() {
        return Err(Refusal::ServersOnly);
    } else if !caller.access.manages_server {
        return Err(Refusal::NotManager);
    }
    let page = match order {
        AdminOrder::Check => admin::check(&caller.access.permissions, caller.access.obstacle),
        AdminOrder::End(game) => end(games, caller, game).await?,
        AdminOrder::Void(game) => void(games, caller.guild, game).await?,
        AdminOrder::Hide(member) => set_hidden(games, caller.guild, member, true).await?,
        AdminOrder::Unhide(member) => set_hidden(games, caller.guild, member, false).await?,
        AdminOrder::PostDaily(is_wanted) => post_daily(games, caller, is_wanted).await?,
        AdminOrder::QueueRole(role) => set_queue_role(games, caller.guild, role).await?,
        AdminOrder::AskCloseSeason => {
            admin::confirm_season(games.read(move |tx| closable(tx, &caller)).await?.season)
        }
        AdminOrder::CloseSeason(season) => close_season(games, caller, season).await?,
        AdminOrder::AskReset => admin::confirm_reset(),
        AdminOrder::Reset => reset(games, caller.guild).await?,
        AdminOrder::Results(after) => results(games, caller.guild, after).await?,
        AdminOrder::Scores(after) => scores(games, caller.guild, after).await?,
    };
    Ok(Reply::next_page(on, page).into())
}

async fn end(games: &Games, caller: Caller, game: Option<GameId>) -> Result<Private, Refusal> {
    let stopping = games.write(move |tx| {
        let game = match game {
            Some(id) => tx.game(id)?,
            None => (tx.db.open_game_in(caller.channel)?).ok_or(Refusal::NoGameHere)?,
        };
        if game.guild != caller.guild {
            return Err(Refusal::NoSuchGame);
        } else if game.is_over() {
            return Err(Refusal::GameOver);
        }
        ending::end(tx, &game, Ending::Stopped)?;
        Ok(game)
    });
    let title = lobby::title(&stopping.await?);
    Ok(Private::text(format!("{title} is ended, with no result.")))
}

async fn void(games: &Games, guild: GuildId, game: GameId) -> Result<Private, Refusal> {
    let _history = games.lock_history().await;
    let preparing = games.read_history(move |tx| Ok(Voiding::prepare(tx.db, guild, game)?));
    let duel = preparing.await?;
    let voiding = games.write(move |tx| match duel {
        Some(duel) => Ok(duel.apply(tx.db)?),
        None if tx.db.void_score(guild, game)? => Ok(()),
        None => Err(Refusal::NotOnTheBoards(game)),
    });
    voiding.await?;
    Ok(Private::text(format!(
        "Game #{game} is void, and the boards are recomputed without it."
    )))
}

async fn set_hidden(
    games: &Games,
    guild: GuildId,
    Person { user, name }: Person,
    is_hidden: bool,
) -> Result<Private, Refusal> {
    (games.write(move |tx| Ok(tx.db.set_hidden(guild, user, is_hidden)?))).await?;
    Ok(admin::hidden(&name, is_hidden))
}

async fn post_daily(games: &Games, caller: Caller, is_wanted: bool) -> Result<Private, Refusal> {
    if let Some(obstacle) = caller.access.obstacle.filter(|_| is_wanted) {
        return Err(Refusal::CannotPost(obstacle));
    }
    let channel = is_wanted.then_some(caller.channel);
    games
        .write(move |tx| daily::post_in(tx, caller.guild, channel))
        .await?;
    Ok(Private::text(match is_wanted {
        true => "Each day's winners and new deal will be posted here, just after midnight UTC.",
        false => "The daily deal will no longer be posted.",
    }))
}

async fn set_queue_role(
    games: &Games,
    guild: GuildId,
    role: Option<RoleId>,
) -> Result<Private, Refusal> {
    // Discord gives @everyone its server's id.
    if role == Some(RoleId(guild.0)) {
        return Err(Refusal::EveryoneIsNoRole);
    }
    let setting = games.write(move |tx| {
        tx.db.note_presence(guild)?;
        Ok(tx.db.set_queue_role(guild, role)?)
    });
    setting.await?;
    Ok(admin::queue_role(role, PING_COOL_DOWN / MINUTE))
}

/// The open season's ladder, if it has a table that can be posted here.
fn closable(tx: &Tx, caller: &Caller) -> Result<Ladder, Refusal> {
    let ladder = tx.db.current_ladder(caller.guild)?;
    match caller.access.obstacle {
        Some(obstacle) => Err(Refusal::CannotPost(obstacle)),
        None if tx.db.top_ratings(ladder, 1)?.is_empty() => Err(Refusal::EmptySeason),
        None => Ok(ladder),
    }
}

async fn close_season(games: &Games, caller: Caller, season: u32) -> Result<Private, Refusal> {
    let _history = games.lock_history().await;
    let closing = games.write(move |tx| {
        if tx.db.current_ladder(caller.guild)?.season != season {
            return Err(Refusal::SeasonClosed(season));
        }
        tx.db.close_season(closable(tx, &caller)?)?;
        tx.post(
            caller.guild,
            caller.channel,
            &Bulletin::SeasonClosed(season),
        )
    });
    closing.await?;
    Ok(Private::text(format!(
        "Season {season} is closed, and the next has begun."
    )))
}

async fn reset(games: &Games, guild: GuildId) -> Result<Private, Refusal> {
    let _history = games.lock_history().await;
    let delete_some =
        || games.write(move |tx| Ok(tx.db.delete_standings(guild, ROWS_DELETED_PER_JOB)?));
    while delete_some().await? {}
    Ok(Private::text("The boards are reset."))
}

async fn results(games: &Games, guild: GuildId, after: i64) -> Result<Private, Refusal> {
    let reading = games.read_history(move |tx| {
        let results = tx.db.results_after(guild, after, ROWS_PER_FILE)?;
        let is_full = results.len() == ROWS_PER_FILE as usize;
        let more = results.last().filter(|_| is_full).map(|(last, _)| *last);
        let named = results.into_iter().map(|(_, result)| {
            let names = BySeat::try_from_fn(|seat| tx.db.name(guild, result.users[seat]))?;
            Ok((result, names))
        });
        let named = named.collect::<store::Result<Vec<_>>>()?;
        Ok(sheets::results(&named, more))
    });
    reading.await
}

async fn scores(games: &Games, guild: GuildId, after: GameId) -> Result<Private, Refusal> {
    let reading = games.read_history(move |tx| {
        let scores = tx.db.scores_after(guild, after, ROWS_PER_FILE)?;
        let is_full = scores.len() == ROWS_PER_FILE as usize;
        let more = scores.last().filter(|_| is_full).map(|last| last.game);
        let named = scores
            .into_iter()
            .map(|score| Ok((tx.db.name(guild, score.user)?, score)));
        Ok(sheets::scores(
            &named.collect::<store::Result<Vec<_>>>()?,
            more,
        ))
    });
    reading.await
}
