//! Deadlines, and the record of when the bot was up.

use rusqlite::params;

use super::values::*;
use super::{Db, Result};

/// One seat's time for one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    pub seat: SeatNumber,
    pub question: i64,
    pub due_at: Timestamp,
    pub alarm: Alarm,
    /// `None` while the seat is not awaited.
    pub alarm_at: Option<Timestamp>,
}

impl Clock {
    pub fn is_running(&self) -> bool {
        self.alarm_at.is_some()
    }
}

impl Db<'_> {
    pub fn clocks(&self, game: GameId) -> Result<Vec<Clock>> {
        let sql = "SELECT * FROM clocks WHERE game = ? ORDER BY seat";
        self.all(sql, [game], |row| {
            Ok(Clock {
                seat: row.get("seat")?,
                question: row.get("question")?,
                due_at: row.get("due_at")?,
                alarm: row.get("alarm")?,
                alarm_at: row.get("alarm_at")?,
            })
        })
    }

    pub fn set_clock(&self, game: GameId, clock: &Clock) -> Result<()> {
        let Clock {
            seat,
            question,
            due_at,
            alarm,
            alarm_at,
        } = clock;
        let sql = "INSERT OR REPLACE INTO clocks VALUES (?, ?, ?, ?, ?, ?)";
        let values = params![game, seat, question, due_at, alarm, alarm_at];
        self.run(sql, values).map(drop)
    }

    pub fn clear_clocks(&self, game: GameId) -> Result<()> {
        self.run("DELETE FROM clocks WHERE game = ?", [game])
            .map(drop)
    }

    /// Longest waiting first. A game with two ringing clocks may be listed twice.
    pub fn games_with_alarms(&self, limit: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM clocks WHERE alarm_at <= ? ORDER BY alarm_at LIMIT ?";
        self.all(sql, params![self.now, limit], |row| row.get(0))
    }

    /// Notes that the bot is up. A silence of `tolerance` seconds or more is added to every clock.
    pub fn give_back_downtime(&self, tolerance: i64) -> Result<()> {
        let silence = self.now - self.value::<Timestamp>("SELECT alive_at FROM uptime", [])?;
        if silence >= tolerance.max(1) {
            let sql = "UPDATE clocks SET due_at = due_at + ?1, alarm_at = alarm_at + ?1";
            self.run(sql, [silence])?;
        }
        self.run("UPDATE uptime SET alive_at = ?", [self.now])
            .map(drop)
    }
}
