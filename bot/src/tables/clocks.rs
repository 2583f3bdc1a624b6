//! Deadlines: running them, ringing them, and what a player may do once one has passed.

use std::sync::atomic::Ordering;

use super::duel::Duel;
use super::{Caller, Entry, Referee, Refusal, Response, Source, SourceKind, Tables};
use crate::message::Private;
use crate::metrics::METRICS;
use crate::store::{
    self, Alarm, Clock, DAY, Ending, GameId, GameRow, HOUR, Kind, MINUTE, Pace, SeatNumber, Status,
    Timestamp,
};

/// A game with one person in it is abandoned after this long without a move.
const SOLO_LIFE: i64 = 7 * DAY;
/// After this long it gives up its channel to anyone who wants it.
const SOLO_GIVES_WAY: i64 = HOUR;
/// How often the bot stores that it is up. A silence of several of these is downtime.
const PULSE: i64 = 5;
const DOWNTIME: i64 = 3 * PULSE;
const ALARMS_PER_TICK: u32 = 200;

#[derive(Clone, Copy)]
pub(super) enum Lateness {
    Loses,
    Forgiven,
}

/// In seconds.
pub(super) struct Timing {
    challenge: i64,
    pub decision: i64,
    /// How long before the deadline the reminder comes.
    warning: i64,
    /// How long after it the game is abandoned.
    grace: i64,
}

pub(super) fn timing(pace: Pace) -> Timing {
    match pace {
        Pace::Live => Timing {
            challenge: 10 * MINUTE,
            decision: 5 * MINUTE,
            warning: 3 * MINUTE,
            grace: 30 * MINUTE,
        },
        Pace::Correspondence => Timing {
            challenge: DAY,
            decision: 2 * DAY,
            warning: DAY,
            grace: 7 * DAY,
        },
    }
}

impl Timing {
    fn fresh(&self, seat: SeatNumber, question: i64, now: Timestamp) -> Clock {
        self.running(Clock {
            seat,
            question,
            due_at: now + self.decision,
            alarm: Alarm::Remind,
            alarm_at: None,
        })
    }

    fn running(&self, clock: Clock) -> Clock {
        let alarm_at = match clock.alarm {
            Alarm::Remind => clock.due_at - self.warning,
            Alarm::Expire => clock.due_at,
            Alarm::Abandon => clock.due_at + self.grace,
        };
        let alarm_at = Some(alarm_at);
        Clock { alarm_at, ..clock }
    }
}

impl Tables {
    /// Call it about once a second, and only while players can reach the bot: the time between
    /// calls counts as downtime once it is long enough.
    pub async fn tick(&self) -> Result<(), Refusal> {
        let looking =
            self.read(|_, db| Ok((db.games_with_alarms(ALARMS_PER_TICK)?, db.open_games()?)));
        let (ringing, open) = looking.await?;
        METRICS.games_open.set(open);
        let now = store::now();
        if ringing.is_empty() && (now - self.0.alive_at.load(Ordering::Relaxed)).abs() < PULSE {
            return Ok(());
        }
        self.0.alive_at.store(now, Ordering::Relaxed);
        self.write(|referee| {
            referee.db.give_back_downtime(DOWNTIME)?;
            referee.db.forget_old_deals()?;
            ringing.into_iter().try_for_each(|game| referee.ring(game))
        })
        .await?;
        if self.0.owes_work.swap(false, Ordering::Relaxed) {
            self.resume().await?;
        }
        Ok(())
    }

    /// The caller's verdict on an opponent who is late with the question whose key this is.
    pub(super) async fn judge_lateness(
        &self,
        caller: Caller,
        game: GameId,
        question: i64,
        verdict: Lateness,
        on: Source,
    ) -> Result<Response, Refusal> {
        let user = caller.user;
        let mut visit = self.visit(caller, game, Some(on)).await?;
        let ruling = self.write(move |referee| {
            let table = referee.table(game)?;
            let seat = table.seat_of(user)?;
            let late = match table.claimable() {
                _ if table.is_over() => Err(Refusal::GameOver),
                Some(late) if late.seat == seat => Err(Refusal::MoveFirst),
                Some(late) if late.question == question => Ok(*late),
                _ => Err(Refusal::NotOverdue),
            };
            let (row, late) = (&table.row, late?);
            match verdict {
                Lateness::Loses => referee.forfeit(row, late.seat, Ending::TimedOut)?,
                Lateness::Forgiven => {
                    let clock = timing(row.pace).fresh(late.seat, question, referee.db.now());
                    referee.db.set_clock(game, &clock)?;
                    referee.touch(game)?;
                }
            }
            referee.table(game)
        });
        visit.table = ruling.await?;
        let done = match verdict {
            Lateness::Loses => "You claimed the win.",
            Lateness::Forgiven => "You gave your opponent more time.",
        };
        match on.kind {
            SourceKind::Channel => Ok(Private::text(done).into()),
            SourceKind::Dm | SourceKind::Ephemeral => visit.hand(),
        }
    }
}

impl Referee<'_> {
    /// A seat keeps its deadline for as long as its question stands, however often it picks again.
    pub(super) fn run_duel_clocks(&mut self, row: &GameRow, duel: &Duel) -> Result<(), Refusal> {
        if row.kind != Kind::Duel {
            return self.run_solo_clock(row);
        }
        let (timing, question) = (timing(row.pace), duel.view.key.cast_signed());
        let clocks = self.db.clocks(row.id)?;
        for seat in [0, 1] {
            let kept = clocks
                .iter()
                .find(|it| (it.seat, it.question) == (seat, question));
            let fresh = || timing.fresh(seat, question, self.db.now());
            let mut clock = kept.map_or_else(fresh, |&clock| timing.running(clock));
            clock.alarm_at = clock.alarm_at.filter(|_| duel.awaits(seat));
            self.db.set_clock(row.id, &clock)?;
        }
        Ok(())
    }

    pub(super) fn run_challenge_clock(&self, row: &GameRow) -> Result<(), Refusal> {
        self.end_unless_moved_within(row, timing(row.pace).challenge)
    }

    pub(super) fn run_solo_clock(&self, row: &GameRow) -> Result<(), Refusal> {
        self.end_unless_moved_within(row, SOLO_LIFE)
    }

    fn end_unless_moved_within(&self, row: &GameRow, seconds: i64) -> Result<(), Refusal> {
        let due_at = self.db.now() + seconds;
        let clock = Clock {
            seat: 0,
            question: 0,
            due_at,
            alarm: Alarm::Abandon,
            alarm_at: Some(due_at),
        };
        Ok(self.db.set_clock(row.id, &clock)?)
    }

    /// Whether this is one person's game, left idle for long enough to lose its channel.
    pub(super) fn gives_way(&self, row: &GameRow) -> Result<bool, Refusal> {
        let idle = |clock: &Clock| self.db.now() - (clock.due_at - SOLO_LIFE) >= SOLO_GIVES_WAY;
        Ok(row.kind != Kind::Duel && self.db.clocks(row.id)?.iter().any(idle))
    }

    /// Reads no save, so that a damaged game still frees its channel in the end.
    fn ring(&mut self, game: GameId) -> Result<(), Refusal> {
        let Some(row) = self.db.game(game)? else {
            return Ok(());
        };
        let now = self.db.now();
        for clock in self.db.clocks(game)? {
            if clock.alarm_at.is_none_or(|time| time > now) {
                continue;
            }
            let (alarm, entry) = match (clock.alarm, row.status) {
                (Alarm::Abandon, Status::Challenge) => return self.end(&row, Ending::Expired),
                (Alarm::Abandon, _) => return self.end(&row, Ending::Abandoned),
                (Alarm::Remind, _) if clock.due_at > now => {
                    let player = row.seat(clock.seat).map(|seat| self.db.settings(seat.user));
                    let wanted = player
                        .transpose()?
                        .is_some_and(|settings| settings.reminders);
                    (
                        Alarm::Expire,
                        wanted.then_some(Entry::Reminder(clock.seat, clock.question)),
                    )
                }
                _ => (
                    Alarm::Abandon,
                    Some(Entry::Overdue(clock.seat, clock.question)),
                ),
            };
            self.db
                .set_clock(game, &timing(row.pace).running(Clock { alarm, ..clock }))?;
            entry.iter().try_for_each(|entry| self.log(game, entry))?;
        }
        Ok(())
    }
}
