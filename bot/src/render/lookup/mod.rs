//! `/card`, `/rules` and `/help`.

mod cards;
mod help;
mod rules;

pub(crate) use cards::{card, suggest_cards};
pub(crate) use help::help;
pub(crate) use rules::{rules, suggest_topics};

use serde::{Deserialize, Serialize};

use crate::cards::Cards;
use crate::message::Private;

/// A tap that looks something up, by what could have been typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LookupTap {
    Card(String),
    Rule(String),
}

/// One line of an autocomplete. Its `value`, typed in full, finds exactly that entry.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub label: String,
    pub value: String,
}

pub(crate) fn tap(cards: &Cards, tap: &LookupTap) -> Private {
    match tap {
        LookupTap::Card(name) => card(cards, name),
        LookupTap::Rule(topic) => rules(topic),
    }
}
