//! Replays and reviews, and who may see them.

use super::Outcome;
use crate::computer::Computer;
use crate::games::{Games, saves};
use crate::message::{Private, limits};
use crate::model::{Caller, DAY, Game, GameId, Refusal, Terms, Timestamp};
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
    let loading = games.read(move |tx| {
        check_open_to(&tx.game(game)?, &caller, tx.db.now())?;
        saves::load(tx, game)
    });
    let loaded = loading.await?;
    (games.compute(move |cards| screens::past(cards, &loaded, wanted))).await?
}

/// A finished game is open to its players, and to its server if it was played in a channel.
fn check_open_to(game: &Game, caller: &Caller, now: Timestamp) -> Result<(), Refusal> {
    let was_watched = game.channel.is_some() && game.guild == caller.guild;
    let day_ends = (game.day() + 1) * DAY;
    if !was_watched && game.seat_of(caller.user).is_none() {
        Err(Refusal::NoSuchGame)
    } else if !game.is_over() {
        Err(Refusal::StillPlaying)
    } else if game.terms == Terms::DAILY && now < day_ends {
        Err(Refusal::DealStillOn(day_ends))
    } else {
        Ok(())
    }
}
