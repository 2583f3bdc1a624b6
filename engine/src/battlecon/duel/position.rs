//! A duel between two beats, by name. All of it is public.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::battlecon::cards::Stats;
use crate::battlecon::{BySeat, Seat, Space};

/// The state of a duel as a beat begins. Cards are given by slug.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Position {
    pub beat: u8,
    /// The duel goes to the higher life after this beat.
    pub last_beat: u8,
    /// Active in the last beat, so first to ante.
    pub last_active: Seat,
    /// Tag Team has a longer clock and no Emergency Boost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tag_team: bool,
    pub sides: BySeat<SidePosition>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct SidePosition {
    pub space: Space,
    pub fighter: FighterPosition,
    /// The Tag Team partner, while undefeated.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bench: Option<FighterPosition>,
    /// Team Strikers that may be taken in place of the one being reclaimed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reserve: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried: Carried,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct FighterPosition {
    pub slug: String,
    pub finisher: String,
    pub life: u8,
    /// The hand is every card that is in no pile.
    pub discard1: Vec<String>,
    pub discard2: Vec<String>,
    /// Styles taken out of the cycle for the rest of the duel.
    #[serde(skip_serializing_if = "is_default")]
    pub aside: Vec<String>,
    /// Owns a Special Action, in hand or in a pile.
    #[serde(skip_serializing_if = "is_default")]
    pub special: bool,
    /// The Striker owned, in hand or in a pile.
    #[serde(skip_serializing_if = "is_default")]
    pub striker: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub marker: Option<Space>,
    /// By the track's slug. One that is left out has its starting value.
    ///
    /// Pieces that `marker` cannot hold are here too, by slug: a space, or a set of them if there
    /// can be many. So are the cards that have left the duel, as the set `removed`.
    #[serde(skip_serializing_if = "is_default")]
    pub tracks: BTreeMap<String, Reading>,
    /// The tracks that sit on the opponent's benched fighter.
    #[serde(skip_serializing_if = "is_default")]
    pub tracks_on_bench: BTreeMap<String, Reading>,
}

/// The key of the cards that have left the duel, among a fighter's tracks.
pub(super) const REMOVED: &str = "removed";

/// A track's value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reading {
    Flag(bool),
    Count(u8),
    /// A state or a card.
    Name(String),
    Set(Vec<String>),
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(formatter),
            Self::Count(count) => count.fmt(formatter),
            Self::Name(name) => name.fmt(formatter),
            Self::Set(names) => write!(formatter, "[{}]", names.join(", ")),
        }
    }
}

/// What one side set up for the coming beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Carried {
    #[serde(skip_serializing_if = "is_default")]
    pub power: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub priority: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub opponent_power: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub opponent_priority: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub opponent_immobilized: bool,
}

/// As one word, since a search hashes every pairing.
impl Hash for Carried {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            power,
            priority,
            opponent_power,
            opponent_priority,
            opponent_immobilized,
        } = *self;
        Stats([
            power,
            priority,
            opponent_power,
            opponent_priority,
            opponent_immobilized.into(),
            0,
        ])
        .hash(state);
    }
}

impl Carried {
    /// Without whatever it does to the opponent.
    pub(crate) fn own_bonuses(self) -> Self {
        Self {
            power: self.power,
            priority: self.priority,
            ..Self::default()
        }
    }
}

/// A position that the cards or the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error("unknown {kind} {name:?}")]
    Unknown { kind: &'static str, name: String },
    #[error("{0}")]
    Impossible(String),
}

impl PositionError {
    pub(crate) fn unknown(kind: &'static str, name: &str) -> Self {
        Self::Unknown {
            kind,
            name: name.to_owned(),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
