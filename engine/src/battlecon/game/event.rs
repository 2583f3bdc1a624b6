//! What happens in a game. Every event is public, and names cards as players read them.

use serde::{Deserialize, Serialize};

use crate::battlecon::{BySeat, DuelEvent, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// Each team is in alphabetical order.
    FightersChosen {
        teams: BySeat<Vec<String>>,
    },
    /// Both have kept a Striker, in secret. `round` counts from 1 to `rounds`.
    Drafted {
        round: u8,
        rounds: u8,
    },
    /// Who fights the next duel of a team series.
    Matched {
        duel: u8,
        fighters: BySeat<String>,
    },
    /// The set-ups are shown together. `first` antes first in beat 1.
    DuelBegan {
        duel: u8,
        /// One for each side, or two in Tag Team with the starter first.
        entrants: BySeat<Vec<Entrant>>,
        first: Seat,
    },
    Duel(DuelEvent),
    /// Follows the end of each duel of a series. `winner` is `None` for a draw.
    Scored {
        duel: u8,
        winner: Option<Seat>,
        score: BySeat<u8>,
    },
    /// The last event of every game that is played out.
    Finished(Outcome),
}

/// A fighter as they begin a duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    pub fighter: String,
    pub finisher: String,
    /// "Trance Dash".
    pub discard1: String,
    pub discard2: String,
    /// `None` in a classic duel.
    pub striker: Option<String>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// Duels won.
    pub score: BySeat<u8>,
}

impl Outcome {
    pub(super) fn of(score: BySeat<u8>) -> Self {
        let leads = |seat: &Seat| score[*seat] > score[seat.other()];
        Self {
            winner: Seat::BOTH.into_iter().find(leads),
            score,
        }
    }
}
