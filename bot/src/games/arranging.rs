//! Duels between two people whom the bot has paired, in the queue or in an event.

use super::opening::{self, DuelTerms};
use super::{Tx, ending, saves};
use crate::model::{
    BySeat, ChannelId, Ending, Game, GameId, GuildId, LoadedGame, Origin, Pace, Reckoning, Refusal,
    Seat, UserId,
};
use crate::store::NewGame;

/// Delivery opens its thread in `thread_parent`. With none, it is played by DM.
pub(super) fn arrange(
    tx: &mut Tx,
    (guild, thread_parent): (GuildId, Option<ChannelId>),
    origin: Origin,
    terms: DuelTerms,
    users: BySeat<UserId>,
) -> Result<GameId, Refusal> {
    let salt = tx.fresh_chance().below(usize::MAX) as i64;
    let new = NewGame {
        origin,
        thread_parent,
        is_rated: terms.is_rated,
        ..NewGame::new(terms.into(), guild, None, users[Seat::Red], salt)
    };
    let id = tx.db.create_game(&new)?.ok_or(Refusal::Bug)?;
    if (origin, terms.pace) == (Origin::Event, Pace::Correspondence) {
        tx.db.seat_player(id, Seat::Blue, users[Seat::Blue])?;
        opening::begin_agreed(tx, id)?;
    } else {
        Seat::BOTH
            .into_iter()
            .try_for_each(|seat| tx.db.offer_seat(id, seat, users[seat]))?;
        tx.touch(id)?;
    }
    Ok(id)
}

/// `user` taps Ready. The duel begins once both have.
pub(crate) fn ready(tx: &mut Tx, user: UserId, id: GameId) -> Result<LoadedGame, Refusal> {
    let game = opening::open_challenge(tx, id)?;
    let seat = game.own_seat(user)?;
    match game.origin {
        Origin::Queue if !is_seated(&game, seat) => opening::check_limits(tx, user, false)?,
        Origin::Queue | Origin::Event => {}
        Origin::Challenge | Origin::Code => return Err(Refusal::UnknownButton),
    }
    tx.db.seat_player(id, seat, user)?;
    if is_seated(&game, seat.other()) {
        return opening::begin_agreed(tx, id);
    }
    tx.touch(id)?;
    saves::load(tx, id)
}

/// Ends an event's game whose wait is up, in favour of whoever is ready.
pub(super) fn end_for_no_show(tx: &mut Tx, game: &Game) -> Result<(), Refusal> {
    let winner = Seat::BOTH.into_iter().find(|&seat| is_seated(game, seat));
    ending::close(tx, game, Ending::NoShow, winner, Reckoning::Nothing)
}

/// Gives a game its thread. With none, or once that is gone, it is played by DM.
pub(crate) fn place(tx: &mut Tx, id: GameId, thread: Option<ChannelId>) -> Result<(), Refusal> {
    tx.db.move_game(id, thread)?;
    if let Some(occasion) = tx.db.occasion_of(id)? {
        tx.touch_tournament(occasion.tournament)?;
    }
    tx.touch(id)
}

fn is_seated(game: &Game, seat: Seat) -> bool {
    game.player(seat).is_some_and(|player| player.is_seated)
}
