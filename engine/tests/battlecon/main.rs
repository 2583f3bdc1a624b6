//! BattleCON's rules, played through the engine's public interface.

// Clippy's allowance for tests does not reach their helper functions.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod base_rules;
mod coach;
mod computer;
mod expert;
mod fighters;
mod first_game;
mod forced_wins;
mod formats;
mod library;
mod limits;
mod pack_vocabulary;
mod packs;
mod random_games;
mod recorded_beats;
mod repair;
mod scenario;
mod striker_cards;
mod striker_rules;
mod table;
