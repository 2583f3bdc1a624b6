//! `/card`, `/rules` and `/help`.

mod cards;
mod help;
mod rules;

pub(crate) use cards::{card, suggest_cards};
pub(crate) use help::help;
pub(crate) use rules::{rules, suggest_topics};

/// One line of an autocomplete. Its `value`, typed in full, finds exactly that entry.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub label: String,
    pub value: String,
}
