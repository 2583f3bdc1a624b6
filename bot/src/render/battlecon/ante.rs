//! What a tap on an ante's offer answers, and whether the player is then asked again.

use std::collections::HashSet;

use facedown_engine::battlecon::{Decision, DuelAnswer, Offer};

pub(super) const PASS: &str = "pass";
pub(super) const ASSIST: &str = "assist";
/// The label of the pass that ends an ante which is being built up.
const DONE: &str = "Done";

/// How many taps an ante takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Taps {
    /// It also passes the player's later turns, which saves most of them a tap.
    One,
    /// One for each named token, and then Done.
    UntilDone,
    /// The player has asked for another turn.
    Several,
}

impl Taps {
    /// What the decision takes unless the player asks for several.
    pub fn usual(decision: &Decision) -> Self {
        match decision.offers.iter().any(|offer| offer.builds_up) {
            true => Self::UntilDone,
            false => Self::One,
        }
    }

    pub fn answer(self, offer: &Offer) -> DuelAnswer {
        let passes_later_turns = match (self, Pool::of(offer)) {
            (Self::Several, _) => false,
            _ if offer.builds_up => false,
            (_, Some(_)) => true,
            (_, None) => offer.label == DONE,
        };
        match passes_later_turns {
            true => DuelAnswer::AnteThenPass(offer.id.clone()),
            false => DuelAnswer::Choose(offer.id.clone()),
        }
    }

    /// Whether a tap could end the player's turns while another pool is still open to them.
    pub fn may_be_too_few(self, decision: &Decision) -> bool {
        let mut pools: HashSet<_> = decision.offers.iter().filter_map(Pool::of).collect();
        if self == Self::UntilDone {
            pools.remove(&Pool::Named);
        }
        pools.len() > 1
    }
}

/// What an offer draws on.
#[derive(PartialEq, Eq, Hash)]
enum Pool<'a> {
    /// Tokens that are all alike, by their slug.
    Counted(&'a str),
    Named,
    Assist,
}

impl<'a> Pool<'a> {
    /// `None` for the pass.
    fn of(offer: &'a Offer) -> Option<Self> {
        Some(match (offer.id.as_str(), offer.id.rsplit_once('-')) {
            (PASS, _) => return None,
            (ASSIST, _) => Self::Assist,
            (_, Some((pool, count))) if count.parse::<u8>().is_ok() => Self::Counted(pool),
            _ => Self::Named,
        })
    }
}
