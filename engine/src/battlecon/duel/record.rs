//! The public record of the beat in progress.

use serde::{Deserialize, Serialize};

use super::{Pair, Position};
use crate::battlecon::{BySeat, Seat, Space, Striker};

/// A beat is saved as its start and the steps since, and is played again from there on loading.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    /// The duel's own copies, which no later Striker pack can change.
    pub strikers: Vec<Striker>,
    pub start: Position,
    pub entries: Vec<RecordedStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecordedStep {
    pub step: Step,
    /// Each side's life and space as the players then saw them. If a later release plays the step
    /// to anything else, the answers that followed were given to a different board.
    pub shown: BySeat<(u8, Space)>,
}

/// Something done in the open. Cards and offers are named, never numbered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Step {
    Boost(Seat),
    EmergencyBoost(Seat),
    /// Both pairs are face down, and the ante begins.
    Locked,
    Pairs(BySeat<Pair>),
    Bases(BySeat<String>),
    Choice(Seat, String),
}

impl Step {
    pub fn pairs(&self) -> Option<&BySeat<Pair>> {
        match self {
            Self::Pairs(pairs) => Some(pairs),
            _ => None,
        }
    }
}
