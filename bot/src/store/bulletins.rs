//! Bulletins that are yet to be posted.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{Bulletin, ChannelId, GuildId};

pub(crate) struct Unposted {
    pub id: i64,
    pub guild: GuildId,
    pub salt: i64,
    /// `None` if it cannot be read.
    pub bulletin: Option<Bulletin>,
}

impl Db<'_> {
    pub fn add_bulletin(
        &self,
        guild: GuildId,
        channel: ChannelId,
        bulletin: &Bulletin,
    ) -> Result<()> {
        let sql = "INSERT INTO bulletins (guild, channel, body) VALUES (?, ?, ?)";
        self.run(
            sql,
            params![guild, channel, serde_json::json!(bulletin).to_string()],
        )
        .map(drop)
    }

    pub fn oldest_bulletin(&self, channel: ChannelId) -> Result<Option<Unposted>> {
        let sql = "SELECT * FROM bulletins WHERE channel = ? ORDER BY id LIMIT 1";
        self.first(sql, [channel], |row| {
            Ok(Unposted {
                id: row.get("id")?,
                guild: row.get("guild")?,
                salt: row.get("salt")?,
                bulletin: serde_json::from_str(row.get_ref("body")?.as_str()?).ok(),
            })
        })
    }

    pub fn delete_bulletin(&self, id: i64) -> Result<()> {
        self.run("DELETE FROM bulletins WHERE id = ?", [id])
            .map(drop)
    }

    pub fn channels_owed_posts(&self) -> Result<Vec<ChannelId>> {
        let sql = "SELECT channel FROM bulletins UNION SELECT channel FROM tournaments WHERE delivered < revision";
        self.all(sql, [], |row| row.get(0))
    }
}
