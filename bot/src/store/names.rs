//! What each member is called on each server.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{Caller, GuildId, UserId};

const NAMELESS: &str = "Former player";

impl Db<'_> {
    pub fn name(&self, guild: GuildId, user: UserId) -> Result<String> {
        let sql = "SELECT name FROM names WHERE user = ? AND guild = ?";
        let name = self.first(sql, params![user, guild], |row| row.get(0))?;
        Ok(name.unwrap_or_else(|| NAMELESS.to_owned()))
    }

    pub fn names_of(&self, user: UserId) -> Result<Vec<(GuildId, String)>> {
        let sql = "SELECT guild, name FROM names WHERE user = ?";
        self.all(sql, [user], |row| row.try_into())
    }

    pub fn username(&self, user: UserId) -> Result<Option<String>> {
        let sql = "SELECT username FROM names WHERE user = ? AND username NOT NULL";
        self.first(sql, [user], |row| row.get(0))
    }

    /// Stores what the caller is called on `guild`.
    pub fn set_name(&self, guild: GuildId, caller: &Caller) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO names (user, guild, name, username) VALUES (?, ?, ?, ?)";
        self.run(
            sql,
            params![caller.user, guild, caller.name, caller.username],
        )?;
        let sql = "UPDATE names SET username = ?2 WHERE user = ?1 AND username <> ?2";
        self.run(sql, params![caller.user, caller.username])
            .map(drop)
    }

    /// Whether the caller has played where they are now, under another name.
    pub fn is_renamed(&self, caller: &Caller) -> Result<bool> {
        self.value(
            "SELECT count(*) FROM names
             WHERE user = ? AND guild = ? AND (name, username) IS NOT (?, ?)",
            params![caller.user, caller.guild, caller.name, caller.username],
        )
    }

    /// Adds the username to each of these names that two people share.
    pub fn tell_apart<'a>(
        &self,
        people: impl IntoIterator<Item = (UserId, &'a mut String)>,
    ) -> Result<()> {
        let mut people = Vec::from_iter(people);
        people.retain(|(user, _)| !user.is_erased());
        let folded =
            Vec::from_iter((people.iter()).map(|(user, name)| (*user, name.to_lowercase())));
        for ((user, name), (_, own)) in people.into_iter().zip(&folded) {
            if (folded.iter()).any(|(other, theirs)| *other != user && theirs == own) {
                // A name that an earlier release stored has no username beside it yet.
                let end_of_id = || format!("…{:04}", user.0 % 10_000);
                let username = self.username(user)?.unwrap_or_else(end_of_id);
                *name = format!("{name} ({username})");
            }
        }
        Ok(())
    }
}
