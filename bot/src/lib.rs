//! Facedown, a Discord referee for two card games.
//!
//! Dependencies point one way: Discord or the terminal, then the tables, then the store and the
//! rules in `facedown_engine`. The program's interface is its command line, not this library.

mod cards;
mod cli;
mod database;
mod deck_file;
mod delivery;
mod discord;
mod logging;
mod message;
mod metrics;
mod render;
mod settings;
mod store;
mod striker_pack;
mod tables;
mod terminal;

pub use cli::run;
