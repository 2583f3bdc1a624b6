//! What helps a player choose a fighter.

use serde::Deserialize;

/// A fighter's style of play, in our judgement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Archetype {
    Rushdown,
    Heavyweight,
    Ranged,
    Control,
    Builder,
    Tactician,
}

impl Archetype {
    pub const ALL: &[Self] = &[
        Self::Rushdown,
        Self::Heavyweight,
        Self::Ranged,
        Self::Control,
        Self::Builder,
        Self::Tactician,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rushdown => "Rushdown",
            Self::Heavyweight => "Heavyweight",
            Self::Ranged => "Ranged",
            Self::Control => "Control",
            Self::Builder => "Builder",
            Self::Tactician => "Tactician",
        }
    }

    /// One sentence for someone who has not played.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Rushdown => "Closes in and strikes first.",
            Self::Heavyweight => "Takes a hit and hits back harder.",
            Self::Ranged => "Keeps away and attacks from afar.",
            Self::Control => "Takes the opponent's options away.",
            Self::Builder => "Saves up or grows, then cashes in.",
            Self::Tactician => "Fights with pieces on the board.",
        }
    }
}

/// How far a fighter's kit can be trusted to make a fair game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    #[default]
    Regular,
    Unfinished,
    WeakPromo,
}

impl Standing {
    /// What to tell a player who is about to pick the fighter. `None` for a regular one.
    pub fn caveat(self) -> Option<&'static str> {
        match self {
            Self::Regular => None,
            Self::Unfinished => Some("Unfinished in our source"),
            Self::WeakPromo => Some("Weak promo"),
        }
    }
}
