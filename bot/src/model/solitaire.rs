//! A game of Bubblegum Crisis.

use facedown_engine::bubblegum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Solitaire {
    #[serde(rename = "game")]
    pub engine: bubblegum::Game,
    /// The list of the player's own deck, so that Play again outlives changes to their decks.
    pub own_deck: Option<String>,
}
