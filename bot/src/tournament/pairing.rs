//! Two entrants who are to meet, and how that ended.

use crate::model::{BySeat, GameId, Seat, words};

/// An entrant's place in the list, counting from 0 for the strongest.
pub(crate) type Seed = usize;

/// Who meet. A bye has only one, and a knockout's slot that nobody reached has none.
pub(super) type Pair = [Option<Seed>; 2];

/// A pairing's place in its event, which no other shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fixture {
    pub round: u32,
    pub slot: u32,
    /// The second game of a knockout's slot, after a draw.
    pub is_replay: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pairing {
    pub fixture: Fixture,
    pub seeds: BySeat<Option<Seed>>,
    pub verdict: Option<Verdict>,
    pub game: Option<GameId>,
}

words!(Verdict {
    RedWon = "red",
    BlueWon = "blue",
    Drawn = "draw",
    RedByForfeit = "red-by-forfeit",
    BlueByForfeit = "blue-by-forfeit",
    DoubleForfeit = "double-forfeit",
    /// For Red.
    Bye = "bye",
});

impl Fixture {
    pub(super) fn first(round: u32, slot: u32) -> Self {
        Self {
            round,
            slot,
            is_replay: false,
        }
    }
}

impl Pairing {
    pub(super) fn new(fixture: Fixture, pair: Pair) -> Self {
        let (seeds, verdict) = match pair {
            [Some(_), Some(_)] => (pair, None),
            [None, None] => (pair, Some(Verdict::DoubleForfeit)),
            [one, other] => ([one.or(other), None], Some(Verdict::Bye)),
        };
        Self {
            fixture,
            seeds: BySeat(seeds),
            verdict,
            game: None,
        }
    }

    pub fn has(&self, seed: Seed) -> bool {
        self.seeds.0.contains(&Some(seed))
    }

    pub fn is_played(&self) -> bool {
        matches!(
            self.verdict,
            Some(Verdict::RedWon | Verdict::BlueWon | Verdict::Drawn)
        )
    }
}

impl Verdict {
    pub fn won_by(seat: Seat) -> Self {
        BySeat([Self::RedWon, Self::BlueWon])[seat]
    }

    /// With no `winner`, both lose.
    pub fn forfeited_to(winner: Option<Seat>) -> Self {
        winner.map_or(Self::DoubleForfeit, |seat| {
            BySeat([Self::RedByForfeit, Self::BlueByForfeit])[seat]
        })
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::RedWon | Self::RedByForfeit | Self::Bye => Some(Seat::Red),
            Self::BlueWon | Self::BlueByForfeit => Some(Seat::Blue),
            Self::Drawn | Self::DoubleForfeit => None,
        }
    }

    pub(super) fn half_points(self, seat: Seat) -> u32 {
        u32::from(self == Self::Drawn) + 2 * u32::from(self.winner() == Some(seat))
    }
}
