//! The command line, as hosts and their scripts use it. Nothing here opens a connection.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod analysis;
mod hosting;
mod playing;
mod program;
mod solitaire;
mod strikers;
