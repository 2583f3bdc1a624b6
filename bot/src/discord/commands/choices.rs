//! The fixed choices of the commands' options.
//!
//! A choice is sent as its position, so new ones go at the end of their list.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use poise::ChoiceParameter;

use crate::model::{Ladder, Pace, ScoreBoard};
use crate::requests::Ranking;
use crate::tournament::System;

/// Declares an option's choices, each with its name on Discord and the value that it stands for.
macro_rules! choices {
    ($name:ident => $type:ty { $($variant:ident = $label:literal => $value:expr,)+ }) => {
        #[derive(Clone, Copy, ChoiceParameter)]
        pub(super) enum $name {
            $(#[name = $label] $variant,)+
        }

        impl From<$name> for $type {
            fn from(choice: $name) -> Self {
                match choice {
                    $($name::$variant => $value,)+
                }
            }
        }
    };
}

choices!(FormatChoice => Format {
    Duel = "duel" => Format::Duel,
    Classic = "classic" => Format::Classic,
    Match = "match" => Format::Match,
    CharacterTeam = "character-team" => Format::CharacterTeam,
    VariableTeam = "variable-team" => Format::VariableTeam,
    TagTeam = "tag-team" => Format::TagTeam,
});

choices!(PaceChoice => Pace {
    Live = "live" => Pace::Live,
    Correspondence = "correspondence" => Pace::Correspondence,
});

choices!(LevelChoice => Level {
    Easy = "easy" => Level::Easy,
    Normal = "normal" => Level::Normal,
    Hard = "hard" => Level::Hard,
    Expert = "expert" => Level::Expert,
});

choices!(BoardChoice => Ranking {
    Duels = "duels" => Ranking::Duels,
    Solitaire = "solitaire" => Ranking::Scores(ScoreBoard::Standard),
    Daily = "daily" => Ranking::Scores(ScoreBoard::Daily),
    OwnDeck = "own-deck" => Ranking::Scores(ScoreBoard::OwnDeck),
    Veteran = "veteran" => Ranking::Scores(ScoreBoard::Veteran),
    AllTime = "all-time" => Ranking::Season(Ladder::ALL_TIME),
});

choices!(SystemChoice => System {
    RoundRobin = "round-robin" => System::RoundRobin,
    Swiss = "swiss" => System::Swiss,
    Knockout = "knockout" => System::Knockout,
});

#[derive(Clone, Copy, ChoiceParameter)]
pub(super) enum OutcomeChoice {
    #[name = "win"]
    Win,
    #[name = "forfeit"]
    Forfeit,
    #[name = "draw"]
    Draw,
    #[name = "double-forfeit"]
    DoubleForfeit,
}

#[derive(Clone, Copy, ChoiceParameter)]
pub(super) enum DealChoice {
    #[name = "random"]
    Random,
    #[name = "daily"]
    Daily,
}

#[derive(Clone, Copy, PartialEq, ChoiceParameter)]
pub(super) enum SolitaireLevelChoice {
    #[name = "standard"]
    Standard,
    #[name = "veteran"]
    Veteran,
}
