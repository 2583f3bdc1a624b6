//! The rules of Facedown's two games, and their computer players.
//!
//! Nothing here touches a file, a clock or the network. A game lists its open questions, takes an
//! answer and returns what happened; people, the computer and tests all play that way.

pub mod battlecon;
pub mod bubblegum;
mod chance;
pub mod text;

pub use chance::Chance;
