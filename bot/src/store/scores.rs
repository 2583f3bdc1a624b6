//! Solitaire scores.

use rusqlite::{Row, params};

use super::{Db, Result};
use crate::model::{GameId, GuildId, Score, ScoreBoard, Scored, UserId, ranked};

fn read_score(row: &Row) -> rusqlite::Result<Score> {
    Ok(Score {
        game: row.get("game")?,
        guild: row.get("guild")?,
        user: row.get("user")?,
        board: row.get("board")?,
        day: row.get("day")?,
        points: row.get("score")?,
        won: row.get("won")?,
        ended_at: row.get("ended_at")?,
    })
}

impl Db<'_> {
    /// Stores a score, and returns the player's earlier best on that board.
    pub fn record_score(&self, score: &Score) -> Result<Option<i32>> {
        let earlier = self.best_score(score.guild, score.user, score.board, score.day)?;
        self.run(
            "INSERT INTO scores (game, guild, user, board, day, score, won, best, ended_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?)",
            params![
                score.game,
                score.guild,
                score.user,
                score.board,
                score.day,
                score.points,
                score.won,
                score.ended_at,
            ],
        )?;
        self.mark_best(score)?;
        Ok(earlier.map(|best| best.points))
    }

    /// Strikes a score off a server's boards. `false` if it is not on them.
    pub fn void_score(&self, guild: GuildId, game: GameId) -> Result<bool> {
        let sql = "DELETE FROM scores WHERE game = ? AND guild = ? RETURNING *";
        let voided = self.first(sql, params![game, guild], read_score)?;
        voided.iter().try_for_each(|score| self.mark_best(score))?;
        Ok(voided.is_some())
    }

    /// Puts the best of the scores that rank with `score` on its board, in place of any other.
    fn mark_best(&self, score: &Score) -> Result<()> {
        let best = self.best_score(score.guild, score.user, score.board, score.day)?;
        self.run(
            "UPDATE scores INDEXED BY scores_by_user SET best = (game IS ?1)
             WHERE user = ? AND guild = ? AND board = ? AND day = ? AND best <> (game IS ?1)",
            params![
                best.map(|best| best.game),
                score.user,
                score.guild,
                score.board,
                score.day
            ],
        )
        .map(drop)
    }

    fn best_score(
        &self,
        guild: GuildId,
        user: UserId,
        board: ScoreBoard,
        day: i64,
    ) -> Result<Option<Score>> {
        self.first(
            "SELECT * FROM scores WHERE user = ? AND guild = ? AND board = ? AND day = ?
             ORDER BY score DESC, game LIMIT 1",
            params![user, guild, board, day],
            read_score,
        )
    }

    /// The best of each player who is not hidden. Equal scores share a rank, the earlier game first.
    pub fn top_scores(
        &self,
        guild: GuildId,
        board: ScoreBoard,
        day: i64,
        limit: u32,
    ) -> Result<Vec<Scored>> {
        let top = self.all(
            "SELECT * FROM scores WHERE guild = ?1 AND board = ? AND day = ? AND best
                 AND user NOT IN (SELECT user FROM hidden WHERE guild = ?1)
             ORDER BY score DESC, game LIMIT ?",
            params![guild, board, day, limit],
            read_score,
        )?;
        ranked(top, |score| score.points)
            .map(|(score, rank)| self.scored(score, rank))
            .collect()
    }

    /// Where `user` stands in the order of [`Self::top_scores`], or would if they were not hidden.
    pub fn score_rank(
        &self,
        guild: GuildId,
        user: UserId,
        board: ScoreBoard,
        day: i64,
    ) -> Result<Option<Scored>> {
        let Some(best) = self.best_score(guild, user, board, day)? else {
            return Ok(None);
        };
        let rank = self.value(
            "SELECT 1
               + (SELECT count(*) FROM scores
                      WHERE guild = ?1 AND board = ?2 AND day = ?3 AND best AND score > ?4)
               - (SELECT count(*) FROM hidden CROSS JOIN scores USING (guild, user)
                      WHERE guild = ?1 AND board = ?2 AND day = ?3 AND best AND score > ?4)",
            params![guild, board, day, best.points],
        )?;
        self.scored(best, rank).map(Some)
    }

    fn scored(&self, score: Score, rank: u32) -> Result<Scored> {
        let name = self.name(score.guild, score.user)?;
        Ok(Scored { rank, name, score })
    }

    /// A server's scores after that of `game`, in order.
    pub fn scores_after(&self, guild: GuildId, game: GameId, limit: u32) -> Result<Vec<Score>> {
        let sql = "SELECT * FROM scores WHERE guild = ? AND game > ? ORDER BY game LIMIT ?";
        self.all(sql, params![guild, game, limit], read_score)
    }

    /// On one server, or everywhere for [`GuildId::NONE`].
    pub fn scores_of(&self, user: UserId, guild: GuildId) -> Result<Vec<Score>> {
        let sql = "SELECT * FROM scores WHERE user = ?1 AND ?2 IN (0, guild) ORDER BY game";
        self.all(sql, params![user, guild], read_score)
    }
}
