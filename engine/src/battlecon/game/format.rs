//! The six ways to play.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::slug;

/// What a game consists of, and where its Strikers come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    #[default]
    Duel,
    Classic,
    Match,
    CharacterTeam,
    VariableTeam,
    TagTeam,
}

/// A name that is no format's.
#[derive(Debug, thiserror::Error)]
#[error("there is no format {0:?}; the formats are {formats}", formats = Format::slugs())]
pub struct UnknownFormat(String);

impl Format {
    pub const ALL: &[Self] = &[
        Self::Duel,
        Self::Classic,
        Self::Match,
        Self::CharacterTeam,
        Self::VariableTeam,
        Self::TagTeam,
    ];

    /// As commands spell it: `tag-team`.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Duel => "duel",
            Self::Classic => "classic",
            Self::Match => "match",
            Self::CharacterTeam => "character-team",
            Self::VariableTeam => "variable-team",
            Self::TagTeam => "tag-team",
        }
    }

    /// As players read it: "Tag Team".
    pub fn name(self) -> &'static str {
        match self {
            Self::Duel => "Strikers duel",
            Self::Classic => "Classic duel",
            Self::Match => "Strikers match",
            Self::CharacterTeam => "Character Team",
            Self::VariableTeam => "Variable Team",
            Self::TagTeam => "Tag Team",
        }
    }

    /// One sentence for someone who has not played it.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Duel => "One duel. You are dealt five Strikers and keep one.",
            Self::Classic => "One duel, with a Special Action in place of a Striker.",
            Self::Match => "Best of three. Draft four Strikers and spend one on each duel.",
            Self::CharacterTeam => "Best of three. Three fighters duel in a secret order.",
            Self::VariableTeam => "Best of three. Three fighters, and the winner stays on.",
            Self::TagTeam => "One long duel. Two fighters swap in and out.",
        }
    }

    /// How many fighters each player picks.
    pub fn team_size(self) -> usize {
        match self {
            Self::Duel | Self::Classic | Self::Match => 1,
            Self::TagTeam => 2,
            Self::CharacterTeam | Self::VariableTeam => 3,
        }
    }

    /// More than one duel may be fought.
    pub fn is_series(self) -> bool {
        self.most_duels() > 1
    }

    /// A fourth duel makes up for a drawn one, where there is someone left to fight it.
    pub(super) fn most_duels(self) -> usize {
        match self {
            Self::Duel | Self::Classic | Self::TagTeam => 1,
            Self::CharacterTeam => 3,
            Self::Match | Self::VariableTeam => 4,
        }
    }

    /// The Strikers are the team's own, and none is dealt.
    pub(super) fn has_teams(self) -> bool {
        self.team_size() > 1
    }

    fn slugs() -> String {
        let slugs: Vec<_> = Self::ALL.iter().map(|format| format.slug()).collect();
        slugs.join(", ")
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let wanted = slug(name);
        let found = Self::ALL.iter().find(|format| format.slug() == wanted);
        found.copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.slug())
    }
}
