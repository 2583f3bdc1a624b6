//! Deadlines, and how long each pace allows.

use super::word::words;
use super::{Pace, Seat};

/// Unix seconds.
pub(crate) type Timestamp = i64;

pub(crate) const MINUTE: i64 = 60;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;

/// One seat's time for one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    pub seat: Seat,
    /// The question's key.
    pub question: i64,
    pub due_at: Timestamp,
    pub alarm: Alarm,
    /// `None` while the seat is not awaited.
    pub alarm_at: Option<Timestamp>,
}

words!(
    /// What a clock does next.
    Alarm {
        Remind = "remind",
        Expire = "expire",
        Abandon = "abandon",
    }
);

impl Clock {
    pub fn is_running(&self) -> bool {
        self.alarm_at.is_some()
    }
}

/// In seconds.
pub(crate) struct Timing {
    pub challenge: i64,
    pub decision: i64,
    /// How long before the deadline the reminder comes.
    warning: i64,
    /// How long after it the game is abandoned.
    grace: i64,
}

impl Timing {
    pub fn of(pace: Pace) -> Self {
        match pace {
            Pace::Live => Self {
                challenge: 10 * MINUTE,
                decision: 5 * MINUTE,
                warning: 3 * MINUTE,
                grace: 30 * MINUTE,
            },
            Pace::Correspondence => Self {
                challenge: DAY,
                decision: 2 * DAY,
                warning: DAY,
                grace: 7 * DAY,
            },
        }
    }

    /// A running clock with the whole time for a decision on it.
    pub fn fresh(&self, seat: Seat, question: i64, now: Timestamp) -> Clock {
        self.running(Clock {
            seat,
            question,
            due_at: now + self.decision,
            alarm: Alarm::Remind,
            alarm_at: None,
        })
    }

    /// `clock` with its next alarm set.
    pub fn running(&self, clock: Clock) -> Clock {
        let alarm_at = Some(match clock.alarm {
            Alarm::Remind => clock.due_at - self.warning,
            Alarm::Expire => clock.due_at,
            Alarm::Abandon => clock.due_at + self.grace,
        });
        Clock { alarm_at, ..clock }
    }
}
