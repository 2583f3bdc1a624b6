//! Each server's deal of the day.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{ChannelId, GuildId, Streak, UserId};

impl Db<'_> {
    /// Spends `user`'s attempt at today's deal and returns its seed. `None` if it was already spent.
    /// The day's first attempt on a server makes `fresh_seed` its deal.
    pub fn spend_daily_attempt(
        &self,
        guild: GuildId,
        user: UserId,
        fresh_seed: [u8; 32],
    ) -> Result<Option<[u8; 32]>> {
        let today = self.today();
        let sql = "INSERT OR IGNORE INTO daily_deals (day, guild, seed) VALUES (?, ?, ?)";
        self.run(sql, params![today, guild, fresh_seed])?;
        let sql = "INSERT OR IGNORE INTO daily_attempts (day, guild, user) VALUES (?, ?, ?)";
        if self.run(sql, params![today, guild, user])? == 0 {
            return Ok(None);
        }
        self.todays_seed(guild)
    }

    pub fn todays_seed(&self, guild: GuildId) -> Result<Option<[u8; 32]>> {
        let sql = "SELECT seed FROM daily_deals WHERE day = ? AND guild = ?";
        self.first(sql, params![self.today(), guild], |row| row.get(0))
    }

    pub fn streak(&self, guild: GuildId, user: UserId) -> Result<Streak> {
        let sql = "SELECT DISTINCT day FROM scores WHERE user = ? AND guild = ? AND board = 'daily' ORDER BY day";
        let days = self.all(sql, params![user, guild], |row| row.get(0))?;
        Ok(Streak::of(&days, self.today()))
    }

    /// The nearest days before and after `day` that have a score.
    pub fn days_around(&self, guild: GuildId, day: i64) -> Result<[Option<i64>; 2]> {
        let nearest = |extreme: &str, side: &str| {
            let sql = format!(
                "SELECT {extreme}(day) FROM scores WHERE guild = ? AND board = 'daily' AND day {side} ? AND best"
            );
            self.value(&sql, params![guild, day])
        };
        Ok([nearest("max", "<")?, nearest("min", ">")?])
    }

    /// Today's post is due again only if the channel is new.
    pub fn set_daily_channel(&self, guild: GuildId, channel: Option<ChannelId>) -> Result<()> {
        let sql = "UPDATE servers SET daily_channel = ?2, daily_posted = 0 WHERE guild = ?1 AND daily_channel IS NOT ?2";
        self.run(sql, params![guild, channel]).map(drop)
    }

    /// Up to `limit` of the places that have not had today's post, which it marks as having had it.
    pub fn take_daily_posts_due(&self, limit: u32) -> Result<Vec<(GuildId, ChannelId)>> {
        self.all(
            "UPDATE servers SET daily_posted = ?1 WHERE guild IN (
                 SELECT guild FROM servers
                 WHERE daily_channel NOT NULL AND left_at IS NULL AND daily_posted < ?1 LIMIT ?2)
             RETURNING guild, daily_channel",
            params![self.today(), limit],
            |row| row.try_into(),
        )
    }

    /// Forgets the deals of past days, and with them who attempted them.
    pub fn forget_old_deals(&self) -> Result<()> {
        self.run("DELETE FROM daily_deals WHERE day < ?", [self.today()])
            .map(drop)
    }
}
