//! Finished duels between people.

use rusqlite::types::Type;
use rusqlite::{Row, params};
use serde::Serialize;

use super::values::*;
use super::{Db, Result};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct DuelResult {
    pub game: GameId,
    pub guild: GuildId,
    pub format: String,
    /// By seat.
    pub users: [UserId; 2],
    pub winner: Option<SeatNumber>,
    pub ending: Ending,
    pub beats: u32,
    pub counts: Counts,
    pub fighters: [Vec<String>; 2],
    pub ended_at: Timestamp,
}

impl DuelResult {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let fighters = |column: &str| {
            serde_json::from_str(&row.get::<_, String>(column)?).map_err(|error| {
                rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into())
            })
        };
        Ok(Self {
            game: row.get("game")?,
            guild: row.get("guild")?,
            format: row.get("format")?,
            users: [row.get("red")?, row.get("blue")?],
            winner: row.get("winner")?,
            ending: row.get("ending")?,
            beats: row.get("beats")?,
            counts: row.get("counts")?,
            fighters: [fighters("red_fighters")?, fighters("blue_fighters")?],
            ended_at: row.get("ended_at")?,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Record {
    pub fn add(&mut self, seat: SeatNumber, winner: Option<SeatNumber>) {
        match winner {
            Some(winner) if winner == seat => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

impl Db<'_> {
    pub(super) fn insert_result(&self, result: &DuelResult) -> Result<()> {
        let [red, blue] = result.users;
        let [red_fighters, blue_fighters] =
            (result.fighters.each_ref()).map(|names| serde_json::json!(names).to_string());
        self.run(
            "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                result.game,
                result.guild,
                result.format,
                red,
                blue,
                result.winner,
                result.ending,
                result.beats,
                result.counts,
                red_fighters,
                blue_fighters,
                result.ended_at,
            ],
        )
        .map(drop)
    }

    /// A server's results after the one at `position`, in order, each with its own position.
    pub fn results_after(
        &self,
        guild: GuildId,
        position: i64,
        limit: u32,
    ) -> Result<Vec<(i64, DuelResult)>> {
        self.all(
            "SELECT * FROM results WHERE guild = ? AND id > ? ORDER BY id LIMIT ?",
            params![guild, position, limit],
            |row| Ok((row.get("id")?, DuelResult::read(row)?)),
        )
    }

    /// On one server, or on all of them for [`GuildId::NONE`].
    pub fn results_of(&self, user: UserId, guild: GuildId) -> Result<Vec<DuelResult>> {
        self.all(
            "SELECT * FROM results WHERE red = ?1 AND ?2 IN (0, guild)
             UNION ALL SELECT * FROM results WHERE blue = ?1 AND ?2 IN (0, guild) ORDER BY id",
            params![user, guild],
            DuelResult::read,
        )
    }

    pub(super) fn rated_games_between(
        &self,
        guild: GuildId,
        [one, other]: [UserId; 2],
        since: Timestamp,
    ) -> Result<u32> {
        let sql = "SELECT count(*) FROM results INDEXED BY results_by_red
                   WHERE red = ? AND guild = ? AND blue = ? AND ended_at >= ? AND counts = 'rated'";
        let as_red: u32 = self.value(sql, params![one, guild, other, since])?;
        let as_blue: u32 = self.value(sql, params![other, guild, one, since])?;
        Ok(as_red + as_blue)
    }

    /// Strikes a duel or a score off a server's boards. `false` if it is not on them.
    pub fn void(&self, guild: GuildId, game: GameId) -> Result<bool> {
        let sql = "UPDATE results SET counts = 'void'
                   WHERE game = ? AND guild = ? AND counts <> 'void'";
        if self.run(sql, params![game, guild])? == 0 {
            return self.void_score(guild, game);
        }
        self.recompute_ratings(guild)?;
        Ok(true)
    }

    pub fn reset_boards(&self, guild: GuildId) -> Result<()> {
        self.run("DELETE FROM results WHERE guild = ?", [guild])?;
        self.run("DELETE FROM ratings WHERE guild = ?", [guild])?;
        self.run("DELETE FROM scores WHERE guild = ?", [guild])?;
        Ok(())
    }
}
