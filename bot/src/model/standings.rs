//! Results, ratings and scores.

use facedown_engine::battlecon::Format;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::word::words;
use super::{BySeat, Ending, GameId, GuildId, Seat, Timestamp, UserId};

/// A finished duel between people.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DuelResult {
    pub game: GameId,
    pub guild: GuildId,
    pub format: Format,
    pub users: BySeat<UserId>,
    pub winner: Option<Seat>,
    pub ending: Ending,
    pub beats: u32,
    pub counts: Counts,
    pub fighters: BySeat<Vec<String>>,
    pub ended_at: Timestamp,
}

impl DuelResult {
    /// The seat of `user`, who played in it.
    pub fn seat_of(&self, user: UserId) -> Seat {
        match self.users[Seat::Red] == user {
            true => Seat::Red,
            false => Seat::Blue,
        }
    }
}

words!(
    /// Whether a result moves ratings, and if not, why.
    Counts {
        Rated = "rated",
        TooShort = "too-short",
        PairLimit = "pair-limit",
        Void = "void",
    }
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Record {
    /// `won` is `None` for a draw.
    pub fn add(&mut self, won: Option<bool>) {
        match won {
            Some(true) => self.wins += 1,
            Some(false) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

/// One player's Glicko-2 rating on one server.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating {
    pub glicko: Glicko2Rating,
    /// Of rated games only.
    pub record: Record,
    pub opponents: u32,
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
    pub fn after(ratings: BySeat<Self>, winner: Option<Seat>, first_meeting: bool) -> BySeat<Self> {
        let BySeat([mut red, mut blue]) = ratings;
        let outcome = match winner {
            Some(Seat::Red) => Outcomes::WIN,
            Some(Seat::Blue) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        (red.glicko, blue.glicko) =
            glicko2(&red.glicko, &blue.glicko, &outcome, &Glicko2Config::new());
        for (seat, rating) in [(Seat::Red, &mut red), (Seat::Blue, &mut blue)] {
            rating.record.add(winner.map(|winner| winner == seat));
            rating.opponents += u32::from(first_meeting);
        }
        BySeat([red, blue])
    }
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

words!(
    /// Solitaire scores that rank against each other.
    ScoreBoard {
        Standard = "standard",
        OwnDeck = "own-deck",
        Daily = "daily",
    }
);

impl ScoreBoard {
    /// The day under which this board files a game that was dealt on `day`.
    pub fn day(self, day: i64) -> i64 {
        if self == Self::Daily { day } else { 0 }
    }
}

/// A finished solitaire.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    pub game: GameId,
    pub guild: GuildId,
    pub user: UserId,
    pub board: ScoreBoard,
    /// The day of a daily deal; otherwise 0.
    pub day: i64,
    pub points: i32,
    pub won: bool,
    pub ended_at: Timestamp,
}

/// A line of a score board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scored {
    pub rank: u32,
    pub name: String,
    pub score: Score,
}
