//! What has been delivered.

use rusqlite::params;

use super::values::*;
use super::{Db, Result};

/// A message that is kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Board,
    Panel(SeatNumber),
}

impl Slot {
    pub fn number(self) -> u8 {
        match self {
            Self::Panel(seat) => seat,
            Self::Board => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ScreenRow {
    /// The latest message, even if it may no longer be edited.
    pub message: Option<MessageId>,
    pub editable: bool,
    /// A fingerprint of what the player sees, or `None` if that is in doubt.
    pub shows: Option<i64>,
    /// The log's length when this was shown.
    pub page: u32,
    pub posted_at: Timestamp,
    pub touched_at: Timestamp,
}

impl Db<'_> {
    pub fn screen(&self, game: GameId, slot: Slot) -> Result<ScreenRow> {
        let sql = "SELECT * FROM screens WHERE game = ? AND slot = ?";
        let screen = self.first(sql, params![game, slot.number()], |row| {
            Ok(ScreenRow {
                message: row.get("message")?,
                editable: row.get("editable")?,
                shows: row.get("shows")?,
                page: row.get("page")?,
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
        change: impl FnOnce(&mut ScreenRow),
    ) -> Result<()> {
        let mut screen = self.screen(game, slot)?;
        change(&mut screen);
        self.run(
            "INSERT OR REPLACE INTO screens SELECT id, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
            params![
                slot.number(),
                screen.message,
                screen.editable,
                screen.shows,
                screen.page,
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

    /// Records the log's length when the channel refused the bot, or that it no longer does.
    pub fn mark_blocked(&self, game: GameId, log_length: Option<u32>) -> Result<()> {
        let sql = "UPDATE games SET blocked_at = ?1 WHERE id = ?2 AND blocked_at IS NOT ?1";
        self.run(sql, params![log_length, game]).map(drop)
    }

    pub fn pause_dms(&self, game: GameId, seat: SeatNumber, retry_at: Timestamp) -> Result<()> {
        let sql = "UPDATE seats SET dm_retry_at = ? WHERE game = ? AND seat = ?";
        self.run(sql, params![retry_at, game, seat]).map(drop)
    }

    /// Lets every open game of `user`'s try a DM again.
    pub fn resume_dms(&self, user: UserId) -> Result<()> {
        let sql =
            "UPDATE seats SET dm_retry_at = 0 WHERE user = ? AND open = 1 AND dm_retry_at > 0";
        self.run(sql, [user]).map(drop)
    }
}
