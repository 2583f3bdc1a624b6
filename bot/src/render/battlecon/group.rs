//! The groups by which fighters can be browsed.

use std::mem::discriminant;

use facedown_engine::battlecon::{Archetype, Fighter};

/// The fighters of one difficulty, or of one style of play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Group {
    Difficulty(Difficulty),
    Archetype(Archetype),
}

/// Numbered as [`Fighter::difficulty`] is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Difficulty {
    Easy = 1,
    Medium,
    Hard,
}

impl Group {
    pub fn all() -> impl Iterator<Item = Self> {
        let difficulties = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        let archetypes = Archetype::ALL.iter().copied().map(Self::Archetype);
        (difficulties.into_iter().map(Self::Difficulty)).chain(archetypes)
    }

    pub fn holds(self, fighter: &Fighter) -> bool {
        match self {
            Self::Difficulty(difficulty) => fighter.difficulty() == difficulty as u8,
            Self::Archetype(archetype) => fighter.archetype() == archetype,
        }
    }

    /// One is a difficulty and the other a style of play.
    pub fn cuts_across(self, other: Self) -> bool {
        discriminant(&self) != discriminant(&other)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Difficulty(Difficulty::Easy) => "Easy",
            Self::Difficulty(Difficulty::Medium) => "Medium",
            Self::Difficulty(Difficulty::Hard) => "Hard",
            Self::Archetype(archetype) => archetype.name(),
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Difficulty(Difficulty::Easy) => "Little to keep track of.",
            Self::Difficulty(Difficulty::Medium) => "Takes a duel or two to learn.",
            Self::Difficulty(Difficulty::Hard) => "Much to keep track of and plan for.",
            Self::Archetype(archetype) => archetype.summary(),
        }
    }
}
