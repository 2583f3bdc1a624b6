//! Replays, reviews and kits, and who may see them.

use super::Outcome;
use crate::computer::Computer;
use crate::games::{Games, saves};
use crate::message::{Private, limits};
use crate::model::{
    Caller, Game, GameId, GuildId, KitPage, LoadedGame, Reckoning, Refusal, Terms, Timestamp,
};
use crate::render::lobby::daily;
use crate::render::{LookBack, screens};

/// The caller's latest finished games, newest first.
pub(crate) async fn finished_games(games: &Games, caller: &Caller) -> Result<Vec<Game>, Refusal> {
    let (user, guild, limit) = (caller.user, caller.guild, limits::ENTRIES as u32);
    (games.read(move |tx| Ok(tx.db.finished_games_of(user, guild, limit)?))).await
}

/// With no `game`, of the caller's latest.
pub(super) async fn replay(games: &Games, caller: Caller, game: Option<GameId>) -> Outcome {
    let game = match game {
        Some(game) => game,
        None => {
            let finished = finished_games(games, &caller).await?;
            finished.first().ok_or(Refusal::NoFinishedGame)?.id
        }
    };
    let first_page = look_back(games, caller, game, LookBack::Replay(0));
    Ok(first_page.await?.into())
}

pub(super) async fn review(
    games: &Games,
    computer: &Computer,
    caller: Caller,
    game: GameId,
) -> Result<Private, Refusal> {
    let _turn = computer.turn_to_review().await;
    look_back(games, caller, game, LookBack::Review).await
}

pub(super) async fn look_back(
    games: &Games,
    caller: Caller,
    game: GameId,
    wanted: LookBack,
) -> Result<Private, Refusal> {
    let is_one_beat = matches!(wanted, LookBack::Replay(_) | LookBack::FullLog(_));
    let loaded = load_for(games, &caller, game, is_one_beat).await?;
    let may_share = may_share(&loaded.game, &caller);
    (games.compute(move |cards| screens::past(cards, &loaded, wanted, may_share))).await?
}

pub(super) async fn kit(
    games: &Games,
    caller: Caller,
    game: GameId,
    page: KitPage,
) -> Result<Private, Refusal> {
    screens::kit(
        games.cards(),
        &load_for(games, &caller, game, true).await?,
        &page,
    )
}

/// Posts one page of a replay where it was asked for.
pub(super) async fn share(games: &Games, caller: Caller, game: GameId, page: u32) -> Outcome {
    let loaded = load_for(games, &caller, game, true).await?;
    if !may_share(&loaded.game, &caller) {
        return Err(Refusal::PlayedElsewhere);
    }
    Ok(screens::shared_replay(games.cards(), &loaded, page, &caller.name)?.into())
}

pub(super) async fn share_daily(games: &Games, caller: Caller, game: GameId) -> Outcome {
    let LoadedGame {
        game, reckoning, ..
    } = games.load(game).await?;
    game.own_seat(caller.user)?;
    match reckoning {
        _ if game.guild != caller.guild => Err(Refusal::SharedElsewhere),
        Reckoning::Daily { points, streak, .. } => {
            Ok(daily::shared(&caller.name, game.day(), points, streak).into())
        }
        _ => Err(Refusal::UnknownButton),
    }
}

/// Everyone who can read the shared page can then open the whole replay.
fn may_share(game: &Game, caller: &Caller) -> bool {
    was_watched(game, caller) && game.guild != GuildId::TERMINAL
}

fn was_watched(game: &Game, caller: &Caller) -> bool {
    game.channel.is_some() && game.guild == caller.guild
}

/// `is_public_part` if only what a duel has shown its channel is wanted.
async fn load_for(
    games: &Games,
    caller: &Caller,
    game: GameId,
    is_public_part: bool,
) -> Result<LoadedGame, Refusal> {
    let caller = caller.clone();
    let loading = games.read(move |tx| {
        check_open_to(&tx.game(game)?, &caller, tx.db.now(), is_public_part)?;
        saves::load(tx, game)
    });
    loading.await
}

/// A game is open to its players, and to its server if it is played in a channel.
fn check_open_to(
    game: &Game,
    caller: &Caller,
    now: Timestamp,
    is_public_part: bool,
) -> Result<(), Refusal> {
    let day_ends = game.day_ends();
    if !was_watched(game, caller) && game.seat_of(caller.user).is_none() {
        Err(Refusal::NoSuchGame)
    } else if !game.is_over() && (game.terms.is_solitaire() || !is_public_part) {
        Err(Refusal::StillPlaying)
    } else if game.terms == Terms::DAILY && now < day_ends {
        Err(Refusal::DealStillOn(day_ends))
    } else {
        Ok(())
    }
}
