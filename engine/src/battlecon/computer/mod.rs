//! The computer player. It is given a seat's view, and nothing else.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Answer, Ask, DuelAnswer, DuelAsk, Library, Pair, SeatView};
use crate::Chance;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    Random,
    Easy,
    Normal,
    Hard,
}

/// A name that is no level's.
#[derive(Debug, thiserror::Error)]
#[error("there is no player {0:?}; the players are random, easy, normal and hard")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let levels = [Self::Random, Self::Easy, Self::Normal, Self::Hard];
        let named = |level: &Self| level.to_string().eq_ignore_ascii_case(name.trim());
        let found = levels.into_iter().find(named);
        found.ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}

/// An answer to the seat's open question, if it has one.
pub fn answer(_: &Library, view: &SeatView, _: Level, chance: &mut Chance) -> Option<Answer> {
    let ask = &view.question.as_ref()?.ask;
    let Ask::Duel(ask) = ask else {
        return ask.random_answer(chance);
    };
    Some(Answer::Duel(match ask {
        DuelAsk::Pair(ask) => DuelAnswer::Lock {
            pair: Pair::new(
                &chance.pick(&ask.tops)?.slug,
                &chance.pick(&ask.bases)?.slug,
            ),
            pass: false,
        },
        DuelAsk::ClashBase { bases, .. } => DuelAnswer::ClashBase(chance.pick(bases)?.slug.clone()),
        DuelAsk::Decide(decision) => DuelAnswer::Choose(chance.pick(&decision.offers)?.id.clone()),
    }))
}
