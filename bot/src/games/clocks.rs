//! Deadlines: running them, ringing them, and what a player may do once one has passed.

use super::{Tx, arranging, ending, saves};
use crate::model::{
    Alarm, CHALLENGER, Clock, DAY, Duel, Ending, Game, GameId, HOUR, LoadedGame, LogEntry, Origin,
    Pace, Refusal, Seat, Status, Timestamp, Timing, UserId,
};

/// A game with one person in it is abandoned after this long without a move.
const SOLO_LIFE: i64 = 7 * DAY;
/// After this long it gives up its channel to anyone who wants it.
const SOLO_GIVES_WAY: i64 = HOUR;

/// What a player does about an opponent who is out of time.
#[derive(Clone, Copy)]
pub(crate) enum Lateness {
    Loses,
    Forgiven,
}

/// `user`'s verdict on an opponent who is late with the question whose key this is.
pub(crate) fn judge(
    tx: &mut Tx,
    id: GameId,
    user: UserId,
    question: i64,
    verdict: Lateness,
) -> Result<LoadedGame, Refusal> {
    let loaded = saves::load(tx, id)?;
    let (game, seat) = (&loaded.game, loaded.game.own_seat(user)?);
    let (late, pace) = match loaded.claimable().zip(game.terms.pace()) {
        _ if game.is_over() => return Err(Refusal::GameOver),
        Some((late, _)) if late.seat == seat => return Err(Refusal::MoveFirst),
        Some((late, pace)) if late.question == question => (late.seat, pace),
        _ => return Err(Refusal::NotOverdue),
    };
    match verdict {
        Lateness::Loses => ending::forfeit(tx, game, late, Ending::TimedOut)?,
        Lateness::Forgiven => {
            let clock = Timing::of(pace).fresh(late, question, tx.db.now());
            tx.db.set_clock(id, &clock)?;
            tx.touch(id)?;
        }
    }
    saves::load(tx, id)
}

/// Acts on a game's alarms that are due. A damaged save still frees its channel.
///
/// In an event, whoever is out of time loses at once.
pub(crate) fn ring(tx: &mut Tx, id: GameId) -> Result<(), Refusal> {
    let (game, now) = (tx.game(id)?, tx.db.now());
    let mut clocks = tx.db.clocks(id)?;
    clocks.retain(|clock| clock.alarm_at.is_some_and(|time| time <= now));
    let late = clocks.iter().filter(|clock| clock.due_at <= now);
    match (game.origin, game.status, &Vec::from_iter(late)[..]) {
        (Origin::Event, Status::Challenge, [_, ..]) => {
            return arranging::end_for_no_show(tx, &game);
        }
        (Origin::Event, _, [late]) => {
            return ending::forfeit(tx, &game, late.seat, Ending::TimedOut);
        }
        (Origin::Event, _, [_, _]) => return ending::end(tx, &game, Ending::TimedOut),
        _ => {}
    }
    for clock in clocks {
        let Some(pace) = (game.terms.pace()).filter(|_| clock.alarm != Alarm::Abandon) else {
            return match game.status {
                Status::Challenge => ending::end(tx, &game, Ending::Expired),
                _ => ending::end(tx, &game, Ending::Abandoned),
            };
        };
        let alarm = if clock.alarm == Alarm::Remind && clock.due_at > now {
            remind(tx, &game, &clock)?;
            Alarm::Expire
        } else {
            tx.log_for(
                &[clock.seat.other()],
                &game,
                &LogEntry::Overdue(clock.seat, clock.question),
            )?;
            Alarm::Abandon
        };
        let next = Timing::of(pace).running(Clock { alarm, ..clock });
        tx.db.set_clock(id, &next)?;
    }
    Ok(())
}

/// Starts an awaited seat's time afresh at `until`, since its question cannot be shown before.
pub(crate) fn hold_until(
    tx: &mut Tx,
    id: GameId,
    seat: Seat,
    until: Timestamp,
) -> Result<(), Refusal> {
    let Some(pace) = tx.game(id)?.terms.pace() else {
        return Ok(());
    };
    for clock in tx.db.clocks(id)? {
        let fresh = Timing::of(pace).fresh(seat, clock.question, until);
        if clock.seat == seat && clock.is_running() && clock.due_at < fresh.due_at {
            tx.db.set_clock(id, &fresh)?;
            tx.touch(id)?;
        }
    }
    Ok(())
}

/// Starts the clocks of a game that the bot arranged, now that its players have been shown it.
pub(crate) fn start_once_asked(tx: &mut Tx, id: GameId) -> Result<(), Refusal> {
    if !tx.db.mark_asked(id)? {
        return Ok(());
    }
    let loaded = saves::load(tx, id)?;
    match (loaded.game.status, loaded.game.terms.pace(), loaded.duel()) {
        (Status::Over, ..) | (_, None, _) => Ok(()),
        (_, _, Ok(duel)) => run_for_duel(tx, &loaded.game, duel).and_then(|()| tx.touch(id)),
        (_, Some(pace), Err(_)) => run_for_challenge(tx, &loaded.game, pace),
    }
}

/// A seat keeps its deadline for as long as its question stands, however often it picks again.
pub(super) fn run_for_duel(tx: &mut Tx, game: &Game, duel: &Duel) -> Result<(), Refusal> {
    let Some(pace) = game.terms.pace() else {
        return run_for_solo_game(tx, game);
    };
    if !game.is_asked {
        return Ok(());
    }
    let (timing, question) = (Timing::of(pace), duel.view.key.cast_signed());
    let clocks = tx.db.clocks(game.id)?;
    for seat in Seat::BOTH {
        let kept = (clocks.iter()).find(|clock| (clock.seat, clock.question) == (seat, question));
        let fresh = || timing.fresh(seat, question, tx.db.now());
        let mut clock = kept.map_or_else(fresh, |&clock| timing.running(clock));
        clock.alarm_at = clock.alarm_at.filter(|_| duel.view.awaited[seat]);
        tx.db.set_clock(game.id, &clock)?;
    }
    Ok(())
}

pub(super) fn run_for_challenge(tx: &mut Tx, game: &Game, pace: Pace) -> Result<(), Refusal> {
    end_unless_moved_within(tx, game, Timing::of(pace).challenge)
}

pub(super) fn run_for_solo_game(tx: &mut Tx, game: &Game) -> Result<(), Refusal> {
    end_unless_moved_within(tx, game, SOLO_LIFE)
}

/// Whether this is one person's game, left idle for long enough to lose its channel.
pub(super) fn gives_way(tx: &Tx, game: &Game) -> Result<bool, Refusal> {
    let idle = |clock: &Clock| tx.db.now() - (clock.due_at - SOLO_LIFE) >= SOLO_GIVES_WAY;
    Ok(game.terms.pace().is_none() && tx.db.clocks(game.id)?.iter().any(idle))
}

fn remind(tx: &mut Tx, game: &Game, clock: &Clock) -> Result<(), Refusal> {
    match game.player(clock.seat) {
        Some(player) if tx.db.preferences(player.user)?.reminders => tx.log_for(
            &[clock.seat],
            game,
            &LogEntry::Reminder(clock.seat, clock.question),
        ),
        _ => Ok(()),
    }
}

fn end_unless_moved_within(tx: &mut Tx, game: &Game, seconds: i64) -> Result<(), Refusal> {
    let due_at = tx.db.now() + seconds;
    let clock = Clock {
        seat: CHALLENGER,
        question: 0,
        due_at,
        alarm: Alarm::Abandon,
        alarm_at: Some(due_at),
    };
    Ok(tx.db.set_clock(game.id, &clock)?)
}
