//! Each server's ratings, and their order.

use rusqlite::{Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::{Db, Result};
use crate::model::{GuildId, Ladder, Rated, Rating, Record, UserId, ranked};

fn read_rating(row: &Row) -> rusqlite::Result<Rating> {
    Ok(Rating {
        glicko: Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        record: Record {
            wins: row.get("wins")?,
            losses: row.get("losses")?,
            draws: row.get("draws")?,
        },
        opponents: row.get("opponents")?,
        played_at: row.get("played_at")?,
    })
}

impl Db<'_> {
    pub fn delete_ratings(&self, Ladder { guild, season }: Ladder) -> Result<()> {
        self.run(
            "DELETE FROM ratings WHERE guild = ? AND season = ?",
            params![guild, season],
        )
        .map(drop)
    }

    pub fn rating(&self, Ladder { guild, season }: Ladder, user: UserId) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings WHERE user = ? AND guild = ? AND season = ?";
        self.first(sql, params![user, guild, season], read_rating)
    }

    /// In each season, and over all time.
    pub fn ratings_of(&self, guild: GuildId, user: UserId) -> Result<Vec<(u32, Rating)>> {
        let sql = "SELECT * FROM ratings WHERE user = ? AND guild = ? ORDER BY season";
        self.all(sql, params![user, guild], |row| {
            Ok((row.get("season")?, read_rating(row)?))
        })
    }

    pub fn put_rating(&self, ladder: Ladder, user: UserId, rating: &Rating) -> Result<()> {
        let Rating { glicko, record, .. } = rating;
        self.run(
            "INSERT OR REPLACE INTO ratings
                 (guild, season, user, rating, deviation, volatility, wins, losses, draws, opponents,
                 provisional, played_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                ladder.guild,
                ladder.season,
                user,
                glicko.rating,
                glicko.deviation,
                glicko.volatility,
                record.wins,
                record.losses,
                record.draws,
                rating.opponents,
                rating.is_provisional(),
                rating.played_at,
            ],
        )
        .map(drop)
    }

    /// The best ratings that are not hidden, established ones first. Equal points share a rank.
    pub fn top_ratings(&self, Ladder { guild, season }: Ladder, limit: u32) -> Result<Vec<Rated>> {
        let top: Vec<(UserId, Rating)> = self.all(
            "SELECT * FROM ratings
             WHERE guild = ?1 AND season = ?2 AND user NOT IN (SELECT user FROM hidden WHERE guild = ?1)
             ORDER BY provisional, rating DESC, user LIMIT ?3",
            params![guild, season, limit],
            |row| Ok((row.get("user")?, read_rating(row)?)),
        )?;
        let ranked = ranked(top, |(_, it)| (it.is_provisional(), it.points()));
        ranked
            .map(|((user, rating), rank)| self.rated(guild, user, rating, rank))
            .collect()
    }

    /// Where `user` stands in the order of [`Self::top_ratings`], or would if they were not hidden.
    pub fn rating_rank(&self, ladder: Ladder, user: UserId) -> Result<Option<Rated>> {
        let Some(rating) = self.rating(ladder, user)? else {
            return Ok(None);
        };
        // The hidden are subtracted, so that the long counts stay within the index.
        let rank = self.value(
            "SELECT 1
               + (SELECT count(*) FROM ratings WHERE guild = ?1 AND season = ?4 AND provisional < ?2)
               + (SELECT count(*) FROM ratings WHERE guild = ?1 AND season = ?4 AND provisional = ?2
                      AND rating >= ?3 + 0.5)
               - (SELECT count(*) FROM hidden CROSS JOIN ratings USING (guild, user)
                      WHERE guild = ?1 AND season = ?4
                      AND (provisional < ?2 OR provisional = ?2 AND rating >= ?3 + 0.5))",
            params![ladder.guild, rating.is_provisional(), rating.points(), ladder.season],
        )?;
        self.rated(ladder.guild, user, rating, rank).map(Some)
    }

    fn rated(&self, guild: GuildId, user: UserId, rating: Rating, rank: u32) -> Result<Rated> {
        Ok(Rated {
            rank,
            user,
            name: self.name(guild, user)?,
            rating,
        })
    }
}
