//! BattleCON's rules, played through the engine's public interface.

// Clippy's allowance for tests does not reach their helper functions.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod library;
mod packs;
