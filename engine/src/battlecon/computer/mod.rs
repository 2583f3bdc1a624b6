//! The computer player, and the advice that it can give.
//!
//! It is handed views and nothing else, so it cannot see a face-down card. It looks ahead
//! with the referee's own rules. Its work is bounded by a count and not by a clock, so the same
//! seed gives the same play on any machine.

mod advice;
mod contest;
mod equilibrium;
mod evaluation;
mod expert;
mod level;
mod matrix;
mod model;
mod network;
mod plans;
mod player;
mod random;
mod review;
mod search;
mod solution;
#[cfg(test)]
mod tests;
#[cfg(feature = "tuning")]
pub mod training;
#[cfg(feature = "tuning")]
pub mod tuning;

pub use advice::{Outlook, Reason, Suggestion, Threat, outlook, suggestion, threats};
pub use level::{Level, UnknownLevel};
pub use review::{Alternative, JudgedBeat, JudgedPick, Mistake, commentary, review};
pub use solution::{Share, Solution, solve};

use super::{Answer, Ask, Library, SeatView};
use crate::Chance;

/// An answer to the seat's open question, or `None` if it has none.
pub fn answer(
    library: &Library,
    view: &SeatView,
    level: Level,
    chance: &mut Chance,
) -> Option<Answer> {
    let ask = match &view.question.as_ref()?.ask {
        Ask::Duel(ask) => ask,
        Ask::Fighters { count, .. } => {
            return Some(Answer::Fighters(team(library, *count, level, chance)));
        }
        pick => {
            let judged =
                (level == Level::Expert).then(|| expert::preparation::answer(library, view, pick));
            return judged.flatten().or_else(|| pick.random_answer(chance));
        }
    };
    let answer = match level {
        Level::Random => random::answer(ask, chance),
        _ => player::answer(library, view, ask, level, chance),
    };
    answer.map(Answer::Duel)
}

/// `easy` takes easy fighters, and leaves the first of them, who is suggested to a newcomer.
fn team(library: &Library, size: usize, level: Level, chance: &mut Chance) -> Vec<String> {
    let mut fighters = Vec::from_iter(library.regular_fighters());
    let easiest = fighters
        .iter()
        .min_by_key(|it| it.difficulty())
        .map(|it| it.slug());
    chance.shuffle(&mut fighters);
    if level == Level::Easy {
        fighters.sort_by_key(|it| (Some(it.slug()) == easiest, it.difficulty()));
    }
    fighters
        .iter()
        .take(size)
        .map(|it| it.slug.clone())
        .collect()
}
