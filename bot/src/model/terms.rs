//! What kind of game is being played.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;

use super::word::words;
use super::{ScoreBoard, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terms {
    Duel { format: Format, rival: Rival },
    Solitaire { board: ScoreBoard },
}

/// Who sits opposite the player who began a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    /// Only a duel between people has clocks and a result.
    Person(Pace),
    Computer(Level),
}

words!(Pace {
    Live = "live",
    Correspondence = "correspondence",
});

impl Terms {
    pub const DAILY: Self = Self::Solitaire {
        board: ScoreBoard::Daily,
    };

    pub const VETERAN: Self = Self::Solitaire {
        board: ScoreBoard::Veteran,
    };

    pub fn is_solitaire(self) -> bool {
        matches!(self, Self::Solitaire { .. })
    }

    /// `None` for a game with one person in it.
    pub fn pace(self) -> Option<Pace> {
        match self.rival()? {
            Rival::Person(pace) => Some(pace),
            Rival::Computer(_) => None,
        }
    }

    pub fn computer(self) -> Option<Level> {
        match self.rival()? {
            Rival::Computer(level) => Some(level),
            Rival::Person(_) => None,
        }
    }

    /// The level above the computer's, if there is one.
    pub fn harder_computer(self) -> Option<Level> {
        match self.computer()? {
            Level::Easy => Some(Level::Normal),
            Level::Normal => Some(Level::Hard),
            Level::Hard => Some(Level::Expert),
            _ => None,
        }
    }

    /// As it is stored. A player has at most one private game of each kind on a server.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Duel { rival, .. } => match rival {
                Rival::Person(_) => "duel",
                Rival::Computer(_) => "practice",
            },
            Self::DAILY => "daily",
            Self::Solitaire { .. } => "solitaire",
        }
    }

    /// As it is stored and exported: a duel's format, or a solitaire's score board.
    pub fn variant(self) -> &'static str {
        match self {
            Self::Duel { format, .. } => format.slug(),
            Self::Solitaire { board } => board.word(),
        }
    }

    /// The inverse of [`Self::kind`], [`Self::variant`], [`Self::pace`] and [`Self::computer`].
    pub fn parse(kind: &str, variant: &str, pace: Pace, level: Option<&str>) -> Option<Self> {
        let duel = |rival| {
            let format = variant.parse().ok()?;
            Some(Self::Duel { format, rival })
        };
        match kind {
            "duel" => duel(Rival::Person(pace)),
            "practice" => duel(Rival::Computer(level?.parse().ok()?)),
            "solitaire" | "daily" => {
                ScoreBoard::from_word(variant).map(|board| Self::Solitaire { board })
            }
            _ => None,
        }
    }

    fn rival(self) -> Option<Rival> {
        match self {
            Self::Duel { rival, .. } => Some(rival),
            Self::Solitaire { .. } => None,
        }
    }
}
