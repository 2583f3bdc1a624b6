//! Each server's seasons. Closing one only gives later results a new number.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{GuildId, Ladder, Timestamp};

impl Db<'_> {
    pub fn current_ladder(&self, guild: GuildId) -> Result<Ladder> {
        let season = self.value("SELECT 1 + count(*) FROM seasons WHERE guild = ?", [guild])?;
        Ok(Ladder { guild, season })
    }

    pub fn close_season(&self, ladder: Ladder) -> Result<()> {
        let sql = "INSERT INTO seasons (guild, number, closed_at) VALUES (?, ?, ?)";
        self.run(sql, params![ladder.guild, ladder.season, self.now])
            .map(drop)
    }

    pub fn closed_at(&self, ladder: Ladder) -> Result<Option<Timestamp>> {
        let sql = "SELECT closed_at FROM seasons WHERE guild = ? AND number = ?";
        self.first(sql, params![ladder.guild, ladder.season], |row| row.get(0))
    }
}
