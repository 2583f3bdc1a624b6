//! What has been delivered.

use rusqlite::params;

use super::columns::SeatColumn;
use super::{Db, Result};
use crate::model::{GameId, Screen, Seat, Slot, Timestamp, UserId};

impl Db<'_> {
    pub fn screen(&self, game: GameId, slot: Slot) -> Result<Screen> {
        let sql = "SELECT * FROM screens WHERE game = ? AND slot = ?";
        let screen = self.first(sql, params![game, slot], |row| {
            Ok(Screen {
                message: row.get("message")?,
                editable: row.get("editable")?,
                shows: row.get("shows")?,
                log_length: row.get("page")?,
                posted_at: row.get("posted_at")?,
                touched_at: row.get("touched_at")?,
            })
        })?;
        Ok(screen.unwrap_or_default())
    }

    /// Changes a screen's record, unless its game has been erased.
    pub fn update_screen(
        &self,
        game: GameId,
        slot: Slot,
        change: impl FnOnce(&mut Screen),
    ) -> Result<()> {
        let mut screen = self.screen(game, slot)?;
        change(&mut screen);
        self.run(
            "INSERT OR REPLACE INTO screens (game, slot, message, editable, shows, page, posted_at, touched_at)
             SELECT id, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
            params![
                slot,
                screen.message,
                screen.editable,
                screen.shows,
                screen.log_length,
                screen.posted_at,
                screen.touched_at,
                game,
            ],
        )
        .map(drop)
    }

    pub fn mark_sent(&self, game: GameId, entry: u32) -> Result<()> {
        let sql = "UPDATE games SET sent = ? WHERE id = ?";
        self.run(sql, params![entry, game]).map(drop)
    }

    pub fn mark_delivered(&self, game: GameId, revision: i64) -> Result<()> {
        let sql = "UPDATE games SET delivered = ?1 WHERE id = ?2 AND delivered < ?1";
        self.run(sql, params![revision, game]).map(drop)
    }

    /// Notes that a message is behind again, though the game has not changed.
    pub fn mark_undelivered(&self, game: GameId) -> Result<()> {
        let sql = "UPDATE games SET delivered = revision - 1 WHERE id = ? AND delivered = revision";
        self.run(sql, [game]).map(drop)
    }

    /// Records the log's length when the channel refused the bot, or that it no longer does.
    pub fn mark_blocked(&self, game: GameId, log_length: Option<u32>) -> Result<()> {
        let sql = "UPDATE games SET blocked_at = ?1 WHERE id = ?2 AND blocked_at IS NOT ?1";
        self.run(sql, params![log_length, game]).map(drop)
    }

    pub fn pause_dms(&self, game: GameId, seat: Seat, retry_at: Timestamp) -> Result<()> {
        let sql = "UPDATE seats SET dm_retry_at = ? WHERE game = ? AND seat = ?";
        self.run(sql, params![retry_at, game, SeatColumn(seat)])
            .map(drop)
    }

    /// Lets every open game of `user`'s try a DM again.
    pub fn resume_dms(&self, user: UserId) -> Result<()> {
        let sql =
            "UPDATE seats SET dm_retry_at = 0 WHERE user = ? AND open = 1 AND dm_retry_at > 0";
        self.run(sql, [user]).map(drop)
    }
}
