//! Members who are waiting for an opponent, and the role that hears of them.

use rusqlite::{Row, params};

use super::{Db, Result, columns};
use crate::model::{GuildId, RoleId, Seeker, UserId};

impl Db<'_> {
    /// In place of any earlier wish of theirs on that server.
    pub fn join_queue(&self, seeker: &Seeker) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO queue (guild, user, format, pace, leaves_at) VALUES (?, ?, ?, ?, ?)",
            params![seeker.guild, seeker.user, seeker.format.slug(), seeker.pace, seeker.leaves_at],
        )
        .map(drop)
    }

    pub fn leave_queue(&self, guild: GuildId, user: UserId) -> Result<()> {
        self.run(
            "DELETE FROM queue WHERE guild = ? AND user = ?",
            params![guild, user],
        )
        .map(drop)
    }

    /// Longest waiting first.
    pub fn queue(&self, guild: GuildId) -> Result<Vec<Seeker>> {
        let sql = "SELECT * FROM queue WHERE guild = ? AND leaves_at > ? ORDER BY rowid";
        self.all(sql, params![guild, self.now], read_seeker)
    }

    pub fn queues_of(&self, user: UserId) -> Result<Vec<Seeker>> {
        self.all("SELECT * FROM queue WHERE user = ?", [user], read_seeker)
    }

    pub fn forget_past_seekers(&self) -> Result<()> {
        self.run("DELETE FROM queue WHERE leaves_at <= ?", [self.now])
            .map(drop)
    }

    pub fn set_queue_role(&self, guild: GuildId, role: Option<RoleId>) -> Result<()> {
        self.run(
            "UPDATE servers SET queue_role = ? WHERE guild = ?",
            params![role, guild],
        )
        .map(drop)
    }

    /// The server's role, if it has not been pinged for `cool_down` seconds. It now has been.
    pub fn take_queue_ping(&self, guild: GuildId, cool_down: i64) -> Result<Option<RoleId>> {
        self.first(
            "UPDATE servers SET queue_pinged_at = ?1
             WHERE guild = ?2 AND queue_role NOT NULL AND queue_pinged_at <= ?1 - ?3 RETURNING queue_role",
            params![self.now, guild, cool_down],
            |row| row.get(0),
        )
    }
}

fn read_seeker(row: &Row) -> rusqlite::Result<Seeker> {
    Ok(Seeker {
        guild: row.get("guild")?,
        user: row.get("user")?,
        format: columns::format(row)?,
        pace: row.get("pace")?,
        leaves_at: row.get("leaves_at")?,
    })
}
