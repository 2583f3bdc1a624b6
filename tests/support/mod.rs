//! A stand-in for Discord and people to use it, for the tests and the load benchmark alike.
//!
//! `process.rs` is not part of it, since the library's own tests have no binary to run.

// Each of its three users needs a different part.
#![allow(dead_code, unused_imports)]

pub mod club;
pub mod player;
pub mod stand_in;
pub mod table;
