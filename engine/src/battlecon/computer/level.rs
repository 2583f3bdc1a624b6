//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A way of choosing, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Any legal answer, each as likely as the next.
    Random,
    /// Sets any pair, often forgets to ante or Boost, and moves well after the reveal.
    Easy,
    /// The best reply to an opponent who picks evenly, with a little noise.
    Normal,
    /// A mixed equilibrium of the beat.
    Hard,
    /// An equilibrium by a learned value, with a look past the beat.
    Expert,
}

/// A name that is no level's.
#[derive(Debug, thiserror::Error)]
#[error("there is no level {0:?}; the levels are random, easy, normal, hard and expert")]
pub struct UnknownLevel(String);

impl Level {
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Easy,
        Self::Normal,
        Self::Hard,
        Self::Expert,
    ];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let found = Self::ALL
            .iter()
            .find(|level| level.slug().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.slug())
    }
}
