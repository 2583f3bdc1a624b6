//! Names, settings and saved decks, and forgetting someone.

use rusqlite::params;
use serde::Serialize;

use super::values::*;
use super::{Db, Result};

const NAMELESS: &str = "Former player";

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Settings {
    /// Whether panels come by DM, and not only through the board's My hand button.
    pub dm_panels: bool,
    pub reminders: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct SavedDeck {
    pub name: String,
    pub list: String,
}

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

    pub fn set_name(&self, guild: GuildId, user: UserId, name: &str) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO names VALUES (?, ?, ?)";
        self.run(sql, params![user, guild, name]).map(drop)
    }

    pub fn settings(&self, user: UserId) -> Result<Settings> {
        let sql = "SELECT dm_panels, reminders FROM players WHERE user = ?";
        let stored = self.first(sql, [user], |row| row.try_into())?;
        let (dm_panels, reminders) = stored.unwrap_or((true, true));
        Ok(Settings {
            dm_panels,
            reminders,
        })
    }

    pub fn set_settings(&self, user: UserId, settings: Settings) -> Result<()> {
        self.run(
            "INSERT INTO players (user, dm_panels, reminders) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET dm_panels = ?2, reminders = ?3",
            params![user, settings.dm_panels, settings.reminders],
        )
        .map(drop)
    }

    pub fn dm_channel(&self, user: UserId) -> Result<Option<ChannelId>> {
        let sql = "SELECT dm_channel FROM players WHERE user = ?";
        Ok(self.first(sql, [user], |row| row.get(0))?.flatten())
    }

    pub fn set_dm_channel(&self, user: UserId, channel: Option<ChannelId>) -> Result<()> {
        self.run(
            "INSERT INTO players (user, dm_channel) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET dm_channel = ?2 WHERE dm_channel IS NOT ?2",
            params![user, channel],
        )
        .map(drop)
    }

    pub fn decks(&self, user: UserId) -> Result<Vec<SavedDeck>> {
        let sql = "SELECT name, list FROM decks WHERE user = ? ORDER BY name";
        self.all(sql, [user], |row| {
            let (name, list) = row.try_into()?;
            Ok(SavedDeck { name, list })
        })
    }

    /// Replaces a deck of the same name, in any letter case.
    pub fn put_deck(&self, user: UserId, deck: &SavedDeck) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO decks VALUES (?, ?, ?)";
        self.run(sql, params![user, deck.name, deck.list]).map(drop)
    }

    pub fn delete_deck(&self, user: UserId, name: &str) -> Result<()> {
        let sql = "DELETE FROM decks WHERE user = ? AND name = ?";
        self.run(sql, params![user, name]).map(drop)
    }

    /// Deletes all that is `user`'s alone. Their duels stay, under one random alias, so that their
    /// opponents' ratings still come out the same when they are recomputed.
    pub fn erase(&self, user: UserId) -> Result<()> {
        self.checkpoint_afterwards();
        let alias = UserId(rand::random::<u64>() | 1 << 63);
        self.run(
            "DELETE FROM games WHERE kind <> 'duel' AND id IN (SELECT game FROM seats WHERE user = ?)",
            [user],
        )?;
        for sql in [
            "DELETE FROM screens WHERE (game, slot) IN (SELECT game, seat FROM seats WHERE user = ?)",
            "DELETE FROM players WHERE user = ?",
            "DELETE FROM names WHERE user = ?",
            "DELETE FROM decks WHERE user = ?",
            "DELETE FROM scores WHERE user = ?",
        ] {
            self.run(sql, [user])?;
        }
        for sql in [
            "UPDATE games SET owner = ?2
             WHERE owner = ?1 AND id IN (SELECT game FROM seats WHERE user = ?1)",
            "UPDATE seats SET user = ?2 WHERE user = ?1",
            "UPDATE results SET red = ?2 WHERE red = ?1",
            "UPDATE results SET blue = ?2 WHERE blue = ?1",
        ] {
            self.run(sql, [user, alias])?;
        }
        self.run("DELETE FROM ratings WHERE user = ?", [user])
            .map(drop)
    }
}
