//! The whole program, run against the stand-in for Discord.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

// These are shared with the load benchmark.
pub mod club;
pub mod player;
#[path = "../stand_in/mod.rs"]
pub mod stand_in;
pub mod table;

mod budget;
mod clocks;
mod crashes;
mod duel;
mod formats;
mod hosting;
mod outages;
mod people;
mod practice;
mod races;
mod recovery;
mod refusals;
mod secrecy;
mod solitaire;
mod stored;
mod strictness;
