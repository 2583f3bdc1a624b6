//! Results, ratings and scores.

use facedown_engine::battlecon::Format;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::word::words;
use super::{BySeat, DAY, Ending, GameId, GuildId, Seat, Timestamp, UserId};

/// By then any deviation is back at a newcomer's, near enough.
const MOST_IDLE_WEEKS: i64 = 2000;

/// A finished duel between people.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DuelResult {
    pub game: GameId,
    pub guild: GuildId,
    pub season: u32,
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
    /// Its season's ladder, and then that of all time.
    pub fn ladders(&self) -> [Ladder; 2] {
        let Self { guild, season, .. } = *self;
        [Ladder { guild, season }, Ladder::all_time(guild)]
    }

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
        Friendly = "friendly",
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

/// One server's ratings over one season, or over all time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ladder {
    pub guild: GuildId,
    /// From 1, or [`Self::ALL_TIME`].
    pub season: u32,
}

impl Ladder {
    pub const ALL_TIME: u32 = 0;

    pub fn all_time(guild: GuildId) -> Self {
        Self {
            guild,
            season: Self::ALL_TIME,
        }
    }
}

/// One player's Glicko-2 rating on one ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating {
    pub glicko: Glicko2Rating,
    /// Of rated games only.
    pub record: Record,
    /// Counted only as far as [`Self::OPPONENTS_TO_BE_ESTABLISHED`].
    pub opponents: u32,
    /// When the last rated duel ended.
    pub played_at: Option<Timestamp>,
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
    ///
    /// `opponents` is how many people each player has met, this game included.
    pub fn after(
        ratings: BySeat<Self>,
        result: &DuelResult,
        opponents: BySeat<u32>,
    ) -> BySeat<Self> {
        let DuelResult {
            winner, ended_at, ..
        } = *result;
        let [mut red, mut blue] = ratings.0.map(|rating| rating.idle_until(ended_at));
        let outcome = match winner {
            Some(Seat::Red) => Outcomes::WIN,
            Some(Seat::Blue) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        (red.glicko, blue.glicko) =
            glicko2(&red.glicko, &blue.glicko, &outcome, &Glicko2Config::new());
        for (seat, rating) in [(Seat::Red, &mut red), (Seat::Blue, &mut blue)] {
            rating.record.add(winner.map(|winner| winner == seat));
            rating.opponents = rating.opponents.max(opponents[seat]);
            rating.played_at = Some(ended_at);
        }
        BySeat([red, blue])
    }

    /// Each whole week without a game is a rating period too, in which the deviation grows.
    fn idle_until(mut self, now: Timestamp) -> Self {
        let weeks = self
            .played_at
            .map_or(0, |then| now.saturating_sub(then) / (7 * DAY));
        self.glicko =
            (0..weeks.min(MOST_IDLE_WEEKS)).fold(self.glicko, |glicko, _| decay_deviation(&glicko));
        self
    }
}

/// Numbers a board's lines from the top. Neighbours of equal `standing` share a rank: 1, 1, 3, 3.
pub(crate) fn ranked<T, S: PartialEq>(
    lines: Vec<T>,
    standing: impl Fn(&T) -> S,
) -> impl Iterator<Item = (T, u32)> {
    let (mut above, mut rank) = (None, 0);
    lines.into_iter().zip(1..).map(move |(line, place)| {
        let own = Some(standing(&line));
        if own != above {
            (above, rank) = (own, place);
        }
        (line, rank)
    })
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
        Veteran = "veteran",
    }
);

impl ScoreBoard {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Veteran, Self::Daily, Self::OwnDeck];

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

/// Days in a row on which a player finished the daily deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Streak {
    /// It lasts until a whole day has been missed.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// `days` are in order, with no repeats.
    pub fn of(days: &[i64], today: i64) -> Self {
        let runs = || days.chunk_by(|day, next| day + 1 == *next);
        let alive = runs()
            .next_back()
            .filter(|run| run.last() >= Some(&(today - 1)));
        Self {
            current: alive.map_or(0, |run| run.len() as u32),
            longest: runs().map(|run| run.len() as u32).max().unwrap_or(0),
        }
    }
}
