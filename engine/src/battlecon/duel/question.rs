//! What a duel asks, and how it is answered.

use serde::{Deserialize, Serialize};

use super::CardName;
use crate::battlecon::{Seat, Space};

/// The slug of a Striker while it is in a hand, a pile or a [`Pair`], whoever it depicts.
pub const STRIKER: &str = "striker";
/// The slug of the Special Action card.
pub const SPECIAL_ACTION: &str = "special-action";

/// An attack pair, as two slugs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pair {
    /// A style, [`STRIKER`] or [`SPECIAL_ACTION`].
    pub top: String,
    pub base: String,
}

impl Pair {
    pub fn new(top: impl Into<String>, base: impl Into<String>) -> Self {
        Self {
            top: top.into(),
            base: base.into(),
        }
    }
}

/// A duel's open question for one seat.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum DuelAsk {
    /// Set a pair. It stays open, so that the pair can change, until both are locked.
    Pair(PairAsk),
    /// Pick a base for a clash. It too stays open until both have picked.
    ClashBase {
        bases: Vec<CardName>,
        picked: Option<String>,
    },
    Decide(Decision),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PairAsk {
    /// Styles, then the Striker or the Special Action if it can be set.
    pub tops: Vec<CardName>,
    pub bases: Vec<CardName>,
    pub locked: Option<Pair>,
    /// The locked pair came with "pass unless they ante".
    pub passing: bool,
    /// The Striker is in hand and the Boost is on time. A locked pair must be unlocked first.
    pub can_boost: bool,
    pub can_emergency_boost: bool,
    /// An ante step follows, in which this seat has tokens to ante.
    pub can_ante: bool,
    /// An ante step follows, in which the Striker can Assist unless it is set in the pair.
    pub can_assist: bool,
}

/// A choice made in the open, by one seat.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    pub seat: Seat,
    pub kind: DecisionKind,
    /// The card, token or ability that asks. Empty for an ante or an order.
    pub source: String,
    /// A short question: "Where do you move?"
    pub prompt: String,
    /// From 2 to 25, but for an ante where Pass is all that the face-down pair leaves.
    pub offers: Vec<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecisionKind {
    /// The first offer is to pass, or to end an ante that is being built up.
    Ante,
    /// Which of several effects resolves first.
    Order,
    Space,
    Other,
}

/// One way to answer a [`Decision`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// Stable, and short enough for a button's id: `3`, `yes`, `fire`, `pass`, `assist`.
    pub id: String,
    /// For a button: "Space 3", "Ante 2 Malice".
    pub label: String,
    /// What it does, where the label does not say. May be empty.
    pub detail: String,
    /// It is one part of an ante that takes several taps, which [`DuelAnswer::AnteThenPass`] ends.
    pub builds_up: bool,
    pub(crate) declines_payment: bool,
}

impl Offer {
    pub(crate) fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            detail: String::new(),
            builds_up: false,
            declines_payment: false,
        }
    }

    /// `at` is where the piece stands now.
    pub(crate) fn space(space: Space, at: Option<Space>) -> Self {
        let verb = if at == Some(space) {
            "Stay on"
        } else {
            "Space"
        };
        Self::new(space.to_string(), format!("{verb} {space}"))
    }

    pub(crate) fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DuelAnswer {
    /// `pass` means "pass in the ante, unless they ante".
    Lock {
        pair: Pair,
        pass: bool,
    },
    Unlock,
    Boost,
    EmergencyBoost,
    ClashBase(String),
    /// An [`Offer`]'s id.
    Choose(String),
    /// An ante [`Offer`]'s id, and "pass from now on, unless they ante".
    AnteThenPass(String),
}

/// Why an answer changed nothing. It is shown to the one who answered, and to nobody else.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DuelRefusal {
    #[error("the duel is over")]
    Over,
    #[error("that is not what the duel is asking you now")]
    NotAsked,
    #[error("that card is not in your hand")]
    NotInHand(String),
    #[error("that is not one of the choices")]
    NotOffered,
    #[error("unlock your pair before you Boost")]
    PairLocked,
    #[error("your Striker is not in your hand")]
    NoStriker,
    #[error("your Striker is set in your pair, so it cannot Assist")]
    StrikerFaceDown,
    #[error("there is no Boost after a Cancel")]
    TooLateToBoost,
    #[error("Tag Team has no Emergency Boost")]
    NoEmergencyBoost,
    #[error(transparent)]
    Unreadable(#[from] super::PositionError),
    #[error("that ante needs a style in your pair")]
    NeedsStyle,
}
