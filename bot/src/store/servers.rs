//! Which servers the bot is on, and deleting the data of those that it has left.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{GameId, GuildId, Timestamp};

impl Db<'_> {
    pub fn note_presence(&self, guild: GuildId) -> Result<()> {
        let sql = "INSERT INTO servers (guild) SELECT ?1 WHERE ?1 <> 0
                   ON CONFLICT DO UPDATE SET left_at = NULL WHERE left_at NOT NULL";
        self.run(sql, [guild]).map(drop)
    }

    pub fn note_removal(&self, guild: GuildId) -> Result<()> {
        let sql = "UPDATE servers SET left_at = ? WHERE guild = ? AND left_at IS NULL";
        self.run(sql, params![self.now, guild]).map(drop)
    }

    /// Those on which a game was opened, each with whether the bot is a member, as far as it knows.
    pub fn servers(&self) -> Result<Vec<(GuildId, bool)>> {
        let sql = "SELECT guild, left_at IS NULL FROM servers";
        self.all(sql, [], |row| row.try_into())
    }

    pub fn servers_left_by(&self, time: Timestamp) -> Result<Vec<GuildId>> {
        let sql = "SELECT guild FROM servers WHERE left_at <= ?";
        self.all(sql, [time], |row| row.get(0))
    }

    /// When the bot was removed, unless it is a member.
    pub fn left_at(&self, guild: GuildId) -> Result<Option<Timestamp>> {
        let sql = "SELECT left_at FROM servers WHERE guild = ?";
        Ok(self.first(sql, [guild], |row| row.get(0))?.flatten())
    }

    /// It reads every game's row.
    pub fn all_games_on(&self, guild: GuildId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE guild = ?";
        self.all(sql, [guild], |row| row.get(0))
    }

    pub fn delete_game(&self, game: GameId) -> Result<()> {
        self.run("DELETE FROM games WHERE id = ?", [game]).map(drop)
    }

    /// Deletes what is left of a server once its games and standings are gone.
    pub fn delete_server(&self, guild: GuildId) -> Result<()> {
        for sql in [
            "DELETE FROM names WHERE guild = ?",
            "DELETE FROM hidden WHERE guild = ?",
            "DELETE FROM daily_deals WHERE guild = ?",
            "DELETE FROM queue WHERE guild = ?",
            "DELETE FROM tournaments WHERE guild = ?",
            "DELETE FROM bulletins WHERE guild = ?",
            "DELETE FROM servers WHERE guild = ?",
        ] {
            self.run(sql, [guild])?;
        }
        Ok(())
    }
}
