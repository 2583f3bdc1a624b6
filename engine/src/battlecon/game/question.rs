//! What a game asks, and how it is answered.

use serde::{Deserialize, Serialize};

use crate::battlecon::{CardName, DuelAnswer, DuelAsk, DuelRefusal, PositionError, StrikerFace};

/// One seat's open question.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// Changes exactly when the seat's old buttons go stale, and never repeats within a game.
    pub key: u64,
    pub ask: Ask,
}

/// Outside a duel every pick is secret, and stays open to change until both seats have made one.
/// `picked` is what this seat has chosen so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Ask {
    /// Answered by [`Answer::Fighters`], [`Answer::Suggested`] or [`Answer::Random`].
    Fighters {
        count: usize,
        offered: Vec<CardName>,
        /// Among the easiest to play.
        suggested: Vec<CardName>,
        picked: Option<Vec<CardName>>,
    },
    /// Keep one with [`Answer::Striker`]; the rest pass to the opponent.
    Draft {
        pack: Vec<StrikerFace>,
        picked: Option<CardName>,
    },
    /// Character Team: [`Answer::Fighters`] lists the whole team in fighting order.
    Order {
        team: Vec<CardName>,
        picked: Option<Vec<CardName>>,
    },
    /// Who fights next in Variable Team, or who starts in Tag Team: [`Answer::Fighter`].
    Fighter {
        offered: Vec<CardName>,
        picked: Option<CardName>,
    },
    /// The Striker for the coming duel: [`Answer::Striker`].
    Striker {
        offered: Vec<StrikerFace>,
        picked: Option<CardName>,
    },
    /// A classic duel has only the set-up to confirm: [`Answer::Ready`].
    Ready {
        ready: bool,
    },
    Duel(DuelAsk),
}

/// Cards and fighters are given by slug.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Answer {
    Fighters(Vec<String>),
    /// The suggested fighters. In a classic duel it also confirms the suggested set-up.
    Suggested,
    /// Fighters drawn by lot.
    Random,
    Fighter(String),
    Striker(String),
    Ready,
    /// Changes one part of a set-up, and leaves the question open. A card that is in the other
    /// discard trades places.
    Adjust {
        fighter: String,
        part: SetupPart,
        card: String,
    },
    Duel(DuelAnswer),
}

impl From<DuelAnswer> for Answer {
    fn from(answer: DuelAnswer) -> Self {
        Self::Duel(answer)
    }
}

/// One of the five choices that make up a fighter's set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SetupPart {
    Finisher,
    /// In discard 1, so back in hand for beat 3.
    Style1,
    Base1,
    /// In discard 2, so back in hand for beat 2.
    Style2,
    Base2,
}

impl SetupPart {
    pub const ALL: &[Self] = &[
        Self::Finisher,
        Self::Style1,
        Self::Base1,
        Self::Style2,
        Self::Base2,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Finisher => "Finisher",
            Self::Style1 => "Discard 1 style",
            Self::Base1 => "Discard 1 base",
            Self::Style2 => "Discard 2 style",
            Self::Base2 => "Discard 2 base",
        }
    }
}

/// Why an answer changed nothing. It is shown to the one who answered, and to nobody else.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("that is not what the game is asking you now")]
    NotAsked,
    #[error("that is not one of the choices")]
    NotOffered,
    #[error("pick exactly {0}, all different")]
    TeamSize(usize),
    #[error(transparent)]
    Duel(#[from] DuelRefusal),
    /// The saved game names a card that the library lacks.
    #[error(transparent)]
    Unreadable(#[from] PositionError),
}
