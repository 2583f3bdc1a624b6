//! Members whom a manager has taken off a server's leaderboards.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{GuildId, UserId};

impl Db<'_> {
    pub fn is_hidden(&self, guild: GuildId, user: UserId) -> Result<bool> {
        let sql = "SELECT count(*) FROM hidden WHERE guild = ? AND user = ?";
        self.value(sql, params![guild, user])
    }

    pub fn set_hidden(&self, guild: GuildId, user: UserId, is_hidden: bool) -> Result<()> {
        let sql = match is_hidden {
            true => "INSERT OR IGNORE INTO hidden (guild, user) VALUES (?, ?)",
            false => "DELETE FROM hidden WHERE guild = ? AND user = ?",
        };
        self.run(sql, params![guild, user]).map(drop)
    }
}
