//! Facedown, a Discord referee for two card games.
//!
//! Imports run one way: the front ends (`discord`, `terminal`), then `requests`, then `delivery`,
//! `computer` and `render`, then `games`, `store` and `model`. The rules are in `facedown_engine`.
//! The program's interface is its command line, not this library.

mod app;
mod backlog;
mod cards;
mod checkup;
mod cli;
mod computer;
mod deck_file;
mod delivery;
mod discord;
mod environment;
mod games;
mod limiter;
mod logging;
mod message;
mod metrics;
mod model;
mod recent;
mod renames;
mod render;
mod requests;
mod settings;
mod store;
mod striker_pack;
mod terminal;
#[cfg(test)]
mod tests;
mod tournament;
mod upkeep;

pub use cli::run;
