//! Beats recorded by another engine, and whether this one agrees with them.
//!
//! `docs/recorded-beats.md` gives the format.

mod antes;
mod format;
mod judge;

pub use format::{Case, Situation};
pub use judge::Disagreement;
