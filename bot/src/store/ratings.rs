//! Glicko-2 ratings per server, and the rules that keep them worth trusting.

use std::collections::{HashMap, HashSet};

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::values::*;
use super::{Db, DuelResult, Record, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating {
    glicko: Glicko2Rating,
    /// Of rated games only.
    pub record: Record,
    pub opponents: u32,
}

/// A line of the leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rated {
    pub rank: u32,
    pub user: UserId,
    pub name: String,
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatingChange {
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

impl Rating {
    /// A duel that ends before this beat is unrated.
    pub const FIRST_RATED_BEAT: u32 = 3;
    /// Between the same two players, on one server, in one UTC day.
    pub const GAMES_PER_PAIR_A_DAY: u32 = 3;
    pub const OPPONENTS_TO_BE_ESTABLISHED: u32 = 3;

    pub fn points(&self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.opponents < Self::OPPONENTS_TO_BE_ESTABLISHED
    }

    /// Both ratings after one game, which Glicko-2 takes as a rating period of its own.
    fn after(ratings: [Self; 2], winner: Option<SeatNumber>, first_meeting: bool) -> [Self; 2] {
        let [mut red, mut blue] = ratings;
        let outcome = match winner {
            Some(0) => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        (red.glicko, blue.glicko) =
            glicko2(&red.glicko, &blue.glicko, &outcome, &Glicko2Config::new());
        for (seat, rating) in [(0, &mut red), (1, &mut blue)] {
            rating.record.add(seat, winner);
            rating.opponents += u32::from(first_meeting);
        }
        [red, blue]
    }

    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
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
        })
    }
}

impl Db<'_> {
    /// Whether a duel that ends now, in its `beats`th beat, is rated.
    pub fn counts(&self, guild: GuildId, users: [UserId; 2], beats: u32) -> Result<Counts> {
        let today = self.rated_games_between(guild, users, self.today() * DAY)?;
        Ok(if beats < Rating::FIRST_RATED_BEAT {
            Counts::TooShort
        } else if today >= Rating::GAMES_PER_PAIR_A_DAY {
            Counts::PairLimit
        } else {
            Counts::Rated
        })
    }

    /// Stores a result and, if it is rated, returns how it moved each seat's rating.
    pub fn record_result(&self, result: &DuelResult) -> Result<Option<[RatingChange; 2]>> {
        let DuelResult { guild, users, .. } = *result;
        let first_meeting = self.rated_games_between(guild, users, Timestamp::MIN)? == 0;
        self.insert_result(result)?;
        if result.counts != Counts::Rated {
            return Ok(None);
        }
        let rating = |user| self.rating(guild, user).map(Option::unwrap_or_default);
        let before = [rating(users[0])?, rating(users[1])?];
        let after = Rating::after(before, result.winner, first_meeting);
        for (user, rating) in users.into_iter().zip(&after) {
            self.put_rating(guild, user, rating)?;
        }
        Ok(Some([0, 1].map(|seat| RatingChange {
            before: before[seat].points(),
            after: after[seat].points(),
            provisional: after[seat].is_provisional(),
        })))
    }

    /// Replays a server's rated results from the first.
    pub(super) fn recompute_ratings(&self, guild: GuildId) -> Result<()> {
        let results: Vec<(UserId, UserId, Option<SeatNumber>)> = self.all(
            "SELECT red, blue, winner FROM results WHERE guild = ? AND counts = 'rated' ORDER BY id",
            [guild],
            |row| row.try_into(),
        )?;
        let mut ratings = HashMap::<UserId, Rating>::new();
        let mut met = HashSet::new();
        for (red, blue, winner) in results {
            let before = [red, blue].map(|user| ratings.get(&user).copied().unwrap_or_default());
            let first_meeting = met.insert((red.min(blue), red.max(blue)));
            let after = Rating::after(before, winner, first_meeting);
            ratings.extend([red, blue].into_iter().zip(after));
        }
        self.run("DELETE FROM ratings WHERE guild = ?", [guild])?;
        ratings.retain(|user, _| !user.is_erased());
        let mut remaining = ratings.iter();
        remaining.try_for_each(|(user, rating)| self.put_rating(guild, *user, rating))
    }

    pub fn rating(&self, guild: GuildId, user: UserId) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings WHERE user = ? AND guild = ?";
        self.first(sql, params![user, guild], Rating::read)
    }

    fn put_rating(&self, guild: GuildId, user: UserId, rating: &Rating) -> Result<()> {
        let Rating { glicko, record, .. } = rating;
        self.run(
            "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                guild,
                user,
                glicko.rating,
                glicko.deviation,
                glicko.volatility,
                record.wins,
                record.losses,
                record.draws,
                rating.opponents,
                rating.is_provisional(),
            ],
        )
        .map(drop)
    }

    /// The best ratings, established ones first.
    pub fn top_ratings(&self, guild: GuildId, limit: u32) -> Result<Vec<Rated>> {
        let top: Vec<(UserId, Rating)> = self.all(
            "SELECT * FROM ratings WHERE guild = ? ORDER BY provisional, rating DESC, user LIMIT ?",
            params![guild, limit],
            |row| Ok((row.get("user")?, Rating::read(row)?)),
        )?;
        let ranked = top.into_iter().zip(1..);
        ranked
            .map(|((user, rating), rank)| self.rated(guild, user, rating, rank))
            .collect()
    }

    /// Where `user` stands in the order of [`Self::top_ratings`].
    pub fn rating_rank(&self, guild: GuildId, user: UserId) -> Result<Option<Rated>> {
        let Some(rating) = self.rating(guild, user)? else {
            return Ok(None);
        };
        let rank = self.value(
            "SELECT 1
               + (SELECT count(*) FROM ratings WHERE guild = ?1 AND provisional < ?2)
               + (SELECT count(*) FROM ratings WHERE guild = ?1 AND provisional = ?2
                      AND rating >= ?3 AND (rating > ?3 OR user < ?4))",
            params![guild, rating.is_provisional(), rating.glicko.rating, user],
        )?;
        self.rated(guild, user, rating, rank).map(Some)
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
