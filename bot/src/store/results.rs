//! Finished duels between people.

use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::columns::{self, SeatColumn};
use super::{Db, Result};
use crate::model::{BySeat, DuelResult, GameId, GuildId, Ladder, Seat, Timestamp, UserId};

/// Those of user `?2` on server `?1`.
const RATED_GAMES: &str = "
    SELECT blue AS opponent, ended_at, season FROM results INDEXED BY results_by_red
        WHERE red = ?2 AND guild = ?1 AND counts = 'rated'
    UNION ALL SELECT red, ended_at, season FROM results INDEXED BY results_by_blue
        WHERE blue = ?2 AND guild = ?1 AND counts = 'rated'";

impl Db<'_> {
    pub fn insert_result(&self, result: &DuelResult) -> Result<()> {
        let fighters = |seat| serde_json::json!(result.fighters[seat]).to_string();
        self.run(
            "INSERT INTO results (game, guild, format, red, blue, winner, ending, beats, counts,
                 red_fighters, blue_fighters, ended_at, season)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                result.game,
                result.guild,
                result.format.slug(),
                result.users[Seat::Red],
                result.users[Seat::Blue],
                result.winner.map(SeatColumn),
                result.ending,
                result.beats,
                result.counts,
                fighters(Seat::Red),
                fighters(Seat::Blue),
                result.ended_at,
                result.season,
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
            |row| Ok((row.get("id")?, read_result(row)?)),
        )
    }

    /// On one server, or on all of them for [`GuildId::NONE`].
    pub fn results_of(&self, user: UserId, guild: GuildId) -> Result<Vec<DuelResult>> {
        self.all(
            "SELECT * FROM results WHERE red = ?1 AND ?2 IN (0, guild)
             UNION ALL SELECT * FROM results WHERE blue = ?1 AND ?2 IN (0, guild) ORDER BY id",
            params![user, guild],
            read_result,
        )
    }

    pub fn rated_games_between(
        &self,
        guild: GuildId,
        BySeat([one, other]): BySeat<UserId>,
        since: Timestamp,
    ) -> Result<u32> {
        let sql = "SELECT count(*) FROM results INDEXED BY results_by_red
                   WHERE red = ? AND guild = ? AND blue = ? AND ended_at >= ? AND counts = 'rated'";
        let as_red: u32 = self.value(sql, params![one, guild, other, since])?;
        let as_blue: u32 = self.value(sql, params![other, guild, one, since])?;
        Ok(as_red + as_blue)
    }

    /// Those against people who have since erased their data.
    pub fn rated_games_with_former_players(
        &self,
        guild: GuildId,
        user: UserId,
        since: Timestamp,
    ) -> Result<u32> {
        let sql =
            format!("SELECT count(*) FROM ({RATED_GAMES}) WHERE opponent < 0 AND ended_at >= ?3");
        self.value(&sql, params![guild, user, since])
    }

    pub fn was_rated_before(&self, guild: GuildId, user: UserId, time: Timestamp) -> Result<bool> {
        let sql = format!("SELECT EXISTS (SELECT 1 FROM ({RATED_GAMES}) WHERE ended_at < ?3)");
        self.value(&sql, params![guild, user, time])
    }

    /// How many people `user` has met in rated duels, up to `most`. All former players count as one.
    pub fn rated_opponents(&self, ladder: Ladder, user: UserId, most: u32) -> Result<u32> {
        let sql = format!(
            "SELECT count(*) FROM (
                 SELECT DISTINCT max(opponent, -1) FROM ({RATED_GAMES}) WHERE ?4 IN (0, season) LIMIT ?3)"
        );
        self.value(&sql, params![ladder.guild, user, most, ladder.season])
    }

    /// `None` unless the duel is on the server's boards, and not void.
    pub fn valid_result(&self, guild: GuildId, game: GameId) -> Result<Option<DuelResult>> {
        let sql = "SELECT * FROM results WHERE game = ? AND guild = ? AND counts <> 'void'";
        self.first(sql, params![game, guild], read_result)
    }

    pub fn void_result(&self, game: GameId) -> Result<()> {
        let sql = "UPDATE results SET counts = 'void' WHERE game = ?";
        self.run(sql, [game]).map(drop)
    }

    /// Deletes some of a server's results, scores, ratings and seasons. `false` once none is left.
    pub fn delete_standings(&self, guild: GuildId, limit: u32) -> Result<bool> {
        // Ratings go last, since a duel that ends meanwhile writes two more.
        for sql in [
            "DELETE FROM results WHERE id IN (SELECT id FROM results WHERE guild = ?1 LIMIT ?2)",
            "DELETE FROM scores WHERE (user, guild) IN
                 (SELECT user, guild FROM scores WHERE guild = ?1 AND best LIMIT ?2)",
            "DELETE FROM ratings WHERE guild = ?1
                 AND user IN (SELECT user FROM ratings WHERE guild = ?1 LIMIT ?2)",
            "DELETE FROM seasons WHERE guild = ?1
                 AND number IN (SELECT number FROM seasons WHERE guild = ?1 LIMIT ?2)",
        ] {
            if self.run(sql, params![guild, limit])? > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn read_result(row: &Row) -> rusqlite::Result<DuelResult> {
    let unreadable = || rusqlite::Error::from(FromSqlError::InvalidType);
    let fighters =
        |column| serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|_| unreadable());
    Ok(DuelResult {
        game: row.get("game")?,
        guild: row.get("guild")?,
        season: row.get("season")?,
        format: columns::format(row)?,
        users: BySeat([row.get("red")?, row.get("blue")?]),
        winner: columns::winner(row)?,
        ending: row.get("ending")?,
        beats: row.get("beats")?,
        counts: row.get("counts")?,
        fighters: BySeat([fighters("red_fighters")?, fighters("blue_fighters")?]),
        ended_at: row.get("ended_at")?,
    })
}
