//! Deadlines, and the record of when the bot was up.

use rusqlite::params;

use super::columns::SeatColumn;
use super::{Db, Result};
use crate::model::{Clock, GameId, Pace, Timestamp, Timing};

impl Db<'_> {
    pub fn clocks(&self, game: GameId) -> Result<Vec<Clock>> {
        let sql = "SELECT * FROM clocks WHERE game = ? ORDER BY seat";
        self.all(sql, [game], |row| {
            Ok(Clock {
                seat: row.get::<_, SeatColumn>("seat")?.0,
                question: row.get("question")?,
                due_at: row.get("due_at")?,
                alarm: row.get("alarm")?,
                alarm_at: row.get("alarm_at")?,
            })
        })
    }

    pub fn set_clock(&self, game: GameId, clock: &Clock) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO clocks (game, seat, question, due_at, alarm, alarm_at)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![
                game,
                SeatColumn(clock.seat),
                clock.question,
                clock.due_at,
                clock.alarm,
                clock.alarm_at,
            ],
        )
        .map(drop)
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

    /// Has a game's ringing alarms ring again in `seconds`. It reads no column, so it cannot fail on one.
    pub fn postpone_alarms(&self, game: GameId, seconds: i64) -> Result<()> {
        let sql = "UPDATE clocks SET alarm_at = ?1 + ?2 WHERE game = ?3 AND alarm_at <= ?1";
        self.run(sql, params![self.now, seconds, game]).map(drop)
    }

    /// Notes that the bot is up. A silence of `tolerance` seconds or more is added to every clock,
    /// though none gets more than a decision's whole time, as one that began in the silence would.
    pub fn give_back_downtime(&self, tolerance: i64) -> Result<()> {
        let silence = self.now - self.value::<Timestamp>("SELECT alive_at FROM uptime", [])?;
        if silence >= tolerance {
            let [live, slow] =
                [Pace::Live, Pace::Correspondence].map(|it| self.now + Timing::of(it).decision);
            self.run(
                "UPDATE clocks SET (due_at, alarm_at) = (
                     SELECT due_at + given, alarm_at + given FROM (
                         SELECT iif(kind = 'duel' AND status = 'live',
                             max(0, min(?1, iif(pace = 'live', ?2, ?3) - due_at)), ?1) AS given
                         FROM games WHERE id = game))",
                [silence, live, slow],
            )?;
        }
        self.run("UPDATE uptime SET alive_at = ?", [self.now])
            .map(drop)
    }
}
