//! What each player brings to a duel.

use serde::{Deserialize, Serialize};

use super::Pair;
use crate::battlecon::Fighter;

/// One fighter's set-up choices, as slugs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub fighter: String,
    pub finisher: String,
    /// In Tag Team, `dash` and `tag` name the same card.
    pub discard1: Pair,
    pub discard2: Pair,
}

impl Setup {
    /// The discards that the cards suggest, and the fighter's first Finisher.
    pub fn suggested(fighter: &Fighter) -> Self {
        let [first, second, ..] = &fighter.styles;
        let finisher = fighter.finishers.first();
        Self {
            fighter: fighter.slug.clone(),
            finisher: finisher.map(|card| card.slug.clone()).unwrap_or_default(),
            discard1: Pair::new(&first.slug, "dash"),
            discard2: Pair::new(&second.slug, "grasp"),
        }
    }
}

/// One player's side of a duel about to begin. Strikers are given by slug.
#[derive(Clone, Debug)]
pub(crate) enum Corner {
    /// A Special Action and no Striker.
    Classic(Setup),
    Striker {
        setup: Setup,
        striker: String,
        /// Team Strikers that may be taken in its place each time it is reclaimed.
        reserve: Vec<String>,
    },
    /// The starter, then the partner. Each holds the Striker named after the other.
    TagTeam([Setup; 2]),
}
