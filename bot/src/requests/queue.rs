//! Finding an opponent.

use facedown_engine::battlecon::Format;

use super::Outcome;
use crate::games::Games;
use crate::games::queue::{self, Queued};
use crate::message::{Private, Reply, Tapped};
use crate::model::{Caller, Pace, Refusal, Slot};
use crate::render::lobby;

/// Of games, and again of those who wait. More would not fit a message.
const LISTED: u32 = 12;

pub(super) async fn join(
    games: &Games,
    caller: Caller,
    format: Format,
    pace: Pace,
    minutes: Option<u16>,
) -> Outcome {
    let queued = games.write(move |tx| queue::join(tx, &caller, format, pace, minutes));
    Ok(match queued.await? {
        Queued::Waiting(seeker) => lobby::queue::waiting(&seeker).into(),
        Queued::Paired(game) => lobby::queue::paired(&game).into(),
    })
}

pub(super) async fn leave(
    games: &Games,
    Caller { guild, user, .. }: Caller,
    on: Tapped,
) -> Outcome {
    games
        .write(move |tx| Ok(tx.db.leave_queue(guild, user)?))
        .await?;
    Ok(Reply::next_page(Some(on), Private::text("You are out of the queue.")).into())
}

pub(super) async fn server_games(games: &Games, caller: Caller) -> Outcome {
    if caller.in_dm() {
        return Err(Refusal::ServersOnly);
    }
    let reading = games.read(move |tx| {
        let (mut open, mut seekers) = (Vec::new(), Vec::new());
        for game in tx.db.open_duels_on(caller.guild, LISTED)? {
            let board = tx.db.screen(game.id, Slot::Board)?.message;
            open.push((game, board));
        }
        for seeker in tx.db.queue(caller.guild)?.into_iter().take(LISTED as usize) {
            seekers.push((tx.db.name(caller.guild, seeker.user)?, seeker));
        }
        Ok(lobby::queue::server_games(&open, &seekers))
    });
    Ok(reading.await?.into())
}
