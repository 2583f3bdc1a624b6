//! The computer player.

mod level;
mod random;

pub use level::{Level, UnknownLevel};

use super::{Answer, Ask, Library, SeatView};
use crate::Chance;

/// An answer to the seat's open question, or `None` if it has none.
pub fn answer(_: &Library, view: &SeatView, _: Level, chance: &mut Chance) -> Option<Answer> {
    match &view.question.as_ref()?.ask {
        Ask::Duel(ask) => random::answer(ask, chance).map(Answer::Duel),
        set_up => set_up.random_answer(chance),
    }
}
