//! Finding one's way back to a game.

use super::Outcome;
use super::game_request::GameRequest;
use crate::delivery::WriteGate;
use crate::games::{Games, saves};
use crate::message::Private;
use crate::model::{Caller, GameId, LoadedGame, MessageId, Purpose, Refusal, Slot, Status, UserId};
use crate::render::{lobby, screens};

/// As many as fit a message. Only events can give a player more.
const LISTED: usize = 20;

/// All of theirs, or `only` these.
pub(super) async fn list_games(games: &Games, user: UserId, only: Option<Vec<GameId>>) -> Outcome {
    let reading = games.read(move |tx| {
        let mut open = saves::load_open_games(tx, user)?;
        for unconfirmed in tx
            .db
            .challenges_to(user)?
            .iter()
            .filter(|it| it.awaits_ready(user))
        {
            open.push(saves::load(tx, unconfirmed.id)?);
        }
        Ok(open)
    });
    let mut open = reading.await?;
    open.retain(|it| only.as_ref().is_none_or(|only| only.contains(&it.game.id)));
    let mut summaries: Vec<_> = open.iter().map(|it| screens::summary(it, user)).collect();
    summaries.sort_by_key(|it| !it.awaited);
    summaries.truncate(LISTED);
    Ok(lobby::games::list(user, &summaries).into())
}

/// With no `game`, of whichever the caller must mean.
pub(super) async fn hand(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    game: Option<GameId>,
) -> Outcome {
    let game = match game {
        Some(game) => game,
        None => game_meant(games, &caller, None, Purpose::Play).await?,
    };
    let request = GameRequest::open(games, gate, caller, game, None).await?;
    request.show_panel(games.cards(), None)
}

pub(super) async fn repost_board(games: &Games, gate: &WriteGate, caller: Caller) -> Outcome {
    let channel = caller.channel;
    let Some(game) = (games.read(move |tx| Ok(tx.db.open_game_in(channel)?))).await? else {
        return match hand(games, gate, caller, None).await {
            Err(Refusal::NoOpenGame) => Err(Refusal::NoGameHere),
            outcome => outcome,
        };
    };
    if let Some(obstacle) = caller.access.obstacle {
        return Err(Refusal::CannotPost(obstacle));
    }
    let request = GameRequest::open(games, gate, caller, game.id, None).await?;
    if !request.loaded.has_unsent_entries() {
        return request.show_board(games.cards(), None);
    }
    // The board has to come after the recaps that the channel is still owed.
    let owing = games.write(move |tx| {
        (tx.db).update_screen(game.id, Slot::Board, |screen| screen.shows = None)?;
        tx.touch(game.id)
    });
    owing.await?;
    let board = screens::board(games.cards(), &request.loaded).ok_or(Refusal::Unreadable)?;
    Ok(Private::from(board).into())
}

/// This channel's game, or the panel replied to, or the only game waiting, or the only game.
pub(super) async fn game_meant(
    games: &Games,
    caller: &Caller,
    reply_to: Option<MessageId>,
    purpose: Purpose,
) -> Result<GameId, Refusal> {
    let (user, guild, channel) = (caller.user, caller.guild, caller.channel);
    let finding = games.read(move |tx| {
        let here = tx.db.open_game_in(channel)?;
        if let Some(game) = here.as_ref().filter(|game| game.seat_of(user).is_some()) {
            return Ok(game.id);
        }
        let mut own = saves::load_open_games(tx, user)?;
        own.retain(|LoadedGame { game, .. }| {
            game.status == Status::Live && (!guild.is_server() || game.guild == guild)
        });
        let panel = |it: &LoadedGame| it.panels[it.game.seat_of(user)?].message;
        let replied_to = (own.iter()).find(|it| reply_to.is_some() && panel(it) == reply_to);
        let waiting: Vec<_> = own.iter().filter(|it| it.awaits_user(user)).collect();
        match (replied_to, &waiting[..], &own[..]) {
            (Some(it), ..) | (_, &[it], _) | (.., [it]) => Ok(it.game.id),
            (.., []) if here.is_some() => Err(Refusal::Onlooker),
            (.., []) => Err(Refusal::NoOpenGame),
            _ => {
                let candidates = own.iter().map(|it| it.game.clone()).collect();
                Err(Refusal::WhichGame(user, candidates, purpose))
            }
        }
    });
    finding.await
}
