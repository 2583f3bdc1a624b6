//! The solitaire, played through its public interface. Expected values come from the rules.

// Clippy's allowance for tests does not reach their helpers.
#![allow(clippy::unwrap_used, clippy::panic)]

mod cards;
mod combat;
mod deck_files;
mod deck_grammar;
mod deck_rules;
mod ending;
mod examples;
mod moving;
mod random_games;
mod scenario;
mod setup;
mod sites;
mod undo;
