//! Resigning, and dealing with an opponent who is out of time.

use super::game_request::GameRequest;
use super::{Outcome, finding};
use crate::delivery::WriteGate;
use crate::games::clocks::{self, Lateness};
use crate::games::{Games, ending, playing, saves};
use crate::message::{Message, Private, Reply, Tapped};
use crate::model::{Caller, Duel, Game, GameId, Purpose, Refusal, Seat, Status, UserId};
use crate::render::{lobby, screens};

/// With no `game`, whichever the caller must mean.
pub(super) async fn ask_resignation(
    games: &Games,
    caller: Caller,
    game: Option<GameId>,
    on: Option<Tapped>,
) -> Outcome {
    let id = match game {
        Some(id) => id,
        None => finding::game_meant(games, &caller, None, Purpose::Resign).await?,
    };
    let loaded = games.load(id).await?;
    seat_in_live_game(&loaded.game, caller.user)?;
    let duel = loaded.duel().ok().and_then(Duel::concedable);
    let question = lobby::games::confirm_resignation(caller.user, &loaded.game, duel);
    Ok(Reply::next_page(on, question).into())
}

pub(super) async fn concede_duel(
    games: &Games,
    user: UserId,
    id: GameId,
    number: u8,
    on: Tapped,
) -> Outcome {
    let conceding = games.write(move |tx| {
        let seat = seat_in_live_game(&tx.game(id)?, user)?;
        playing::concede_duel(tx, id, seat, number)
    });
    conceding.await?;
    let text = Private::text(format!("You conceded duel {number}."));
    Ok(Reply::next_page(Some(on), text).into())
}

pub(super) async fn resign(games: &Games, user: UserId, id: GameId, on: Tapped) -> Outcome {
    let resigning = games.write(move |tx| {
        let game = tx.game(id)?;
        ending::concede(tx, &game, seat_in_live_game(&game, user)?)?;
        saves::load(tx, id)
    });
    let loaded = resigning.await?;
    let text = format!("You resigned {}.", lobby::title(&loaded.game));
    let score = loaded
        .solitaire()
        .ok()
        .and_then(|_| screens::board(games.cards(), &loaded));
    let page = Message {
        content: text,
        ..score.map(|board| board.0).unwrap_or_default()
    };
    Ok(Reply::next_page(Some(on), Private::new(page)).into())
}

/// Claim win or Give time, about the question whose key this is.
pub(super) async fn judge_lateness(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    (game, question): (GameId, i64),
    verdict: Lateness,
    on: Tapped,
) -> Outcome {
    let user = caller.user;
    let mut request = GameRequest::open(games, gate, caller, game, Some(on)).await?;
    let judging = games.write(move |tx| clocks::judge(tx, game, user, question, verdict));
    request.loaded = judging.await?;
    match (on.is_public(), verdict) {
        (true, Lateness::Loses) => Ok(Private::text("You claimed the win.").into()),
        (true, Lateness::Forgiven) => Ok(Private::text("You gave your opponent more time.").into()),
        (false, _) => request.show_panel(games.cards(), None),
    }
}

fn seat_in_live_game(game: &Game, user: UserId) -> Result<Seat, Refusal> {
    let seat = game.own_seat(user)?;
    match game.status {
        Status::Live => Ok(seat),
        Status::Challenge => Err(Refusal::NotBegun),
        Status::Over => Err(Refusal::GameOver),
    }
}
