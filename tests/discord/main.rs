//! The real program against the stand-in for Discord: sockets, threads, signals and the disk.
//!
//! What does not need those is tested in one process, in `bot/src/tests`.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

#[path = "../support/process.rs"]
pub mod process;
#[path = "../support/mod.rs"]
mod support;

mod crashes;
mod damage;
mod doctor;
mod games;
mod gateway;
mod hosting;
mod neighbours;
mod released;
mod strictness;
