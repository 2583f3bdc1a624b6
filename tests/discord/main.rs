//! The whole program, run against the stand-in for Discord.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod club;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod strictness;
