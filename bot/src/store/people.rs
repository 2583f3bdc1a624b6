//! Preferences and saved decks, and forgetting someone.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{DmId, Preferences, SavedDeck, UserId};

impl Db<'_> {
    pub fn preferences(&self, user: UserId) -> Result<Preferences> {
        let sql = "SELECT dm_panels, reminders, idle_questions FROM players WHERE user = ?";
        let stored = self.first(sql, [user], |row| {
            Ok(Preferences {
                dm_panels: row.get("dm_panels")?,
                reminders: row.get("reminders")?,
                idle_questions: row.get("idle_questions")?,
            })
        })?;
        Ok(stored.unwrap_or_default())
    }

    pub fn set_preferences(&self, user: UserId, preferences: Preferences) -> Result<()> {
        self.run(
            "INSERT INTO players (user, dm_panels, reminders, idle_questions) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET dm_panels = ?2, reminders = ?3, idle_questions = ?4",
            params![user, preferences.dm_panels, preferences.reminders, preferences.idle_questions],
        )
        .map(drop)
    }

    pub fn dm_channel(&self, user: UserId) -> Result<Option<DmId>> {
        let sql = "SELECT dm_channel FROM players WHERE user = ?";
        Ok(self.first(sql, [user], |row| row.get(0))?.flatten())
    }

    pub fn set_dm_channel(&self, user: UserId, channel: Option<DmId>) -> Result<()> {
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
        let sql = "INSERT OR REPLACE INTO decks (user, name, list) VALUES (?, ?, ?)";
        self.run(sql, params![user, deck.name, deck.list]).map(drop)
    }

    pub fn delete_deck(&self, user: UserId, name: &str) -> Result<()> {
        let sql = "DELETE FROM decks WHERE user = ? AND name = ?";
        self.run(sql, params![user, name]).map(drop)
    }

    /// Deletes some of the finished games that `user` played alone. `false` once none is left.
    pub fn delete_finished_solo_games(&self, user: UserId, limit: u32) -> Result<bool> {
        let sql = "DELETE FROM games WHERE id IN (
                       SELECT id FROM seats JOIN games ON id = game
                       WHERE user = ? AND kind <> 'duel' AND status = 'over' LIMIT ?)";
        Ok(self.run(sql, params![user, limit])? > 0)
    }

    /// Deletes all that is `user`'s alone. Their duels stay, under one `alias`, so that their
    /// opponents' ratings still come out the same when they are recomputed.
    pub fn erase(&self, user: UserId, alias: UserId) -> Result<()> {
        self.run(
            "DELETE FROM games WHERE kind <> 'duel' AND id IN (SELECT game FROM seats WHERE user = ?)",
            [user],
        )?;
        for sql in [
            "DELETE FROM screens WHERE (game, slot) IN (SELECT game, seat FROM seats WHERE user = ?)",
            "DELETE FROM players WHERE user = ?",
            "DELETE FROM names WHERE user = ?",
            "DELETE FROM hidden WHERE user = ?",
            "DELETE FROM decks WHERE user = ?",
            "DELETE FROM scores WHERE user = ?",
            "DELETE FROM queue WHERE user = ?",
        ] {
            self.run(sql, [user])?;
        }
        for sql in [
            "UPDATE games SET owner = ?2
             WHERE owner = ?1 AND id IN (SELECT game FROM seats WHERE user = ?1)",
            "UPDATE seats SET user = ?2 WHERE user = ?1",
            "UPDATE entrants SET user = ?2 WHERE user = ?1",
            "UPDATE results SET red = ?2 WHERE red = ?1",
            "UPDATE results SET blue = ?2 WHERE blue = ?1",
        ] {
            self.run(sql, [user, alias])?;
        }
        self.run("DELETE FROM ratings WHERE user = ?", [user])
            .map(drop)
    }
}
