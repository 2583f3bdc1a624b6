//! Everything that a BattleCON player reads, and what their taps and typed picks mean.
//!
//! The channel gets a [`board`] and the reports that it leaves behind. Each player gets a
//! [`panel`], whose buttons carry a half-made pick in their ids, so that nothing is stored before
//! an answer is complete.

mod ante;
mod arena;
mod board;
mod choice;
mod coach;
mod decision;
pub(super) mod faces;
mod group;
mod hints;
mod kits;
mod narration;
mod pair;
mod panel;
mod past;
mod preparation;
mod reports;
mod roster;
mod sides;
mod taps;
#[cfg(test)]
mod tests;
mod typed;

pub(crate) use board::{board, headline, last_board};
pub(crate) use panel::{panel, refused};
pub(crate) use past::past;
pub(crate) use reports::announce;
pub(crate) use taps::tap;
pub(crate) use typed::typed;

use facedown_engine::battlecon::{BySeat, CardName, Library, PlayedBeat, PlayedDuel, Seat};

use crate::message::escape;
use crate::model::GameId;

/// The stripe of an embed that asks its reader for something.
const ASKING: u32 = 0x58_65_F2;
/// The stripe of the table as it stands.
const PRESENT: u32 = 0xE6_7E_22;

/// What is publicly known about a game, beyond its view.
pub(crate) struct Scene<'a> {
    pub library: &'a Library,
    pub game: GameId,
    /// As the players spell them, unescaped.
    pub names: BySeat<String>,
    /// Markdown that tells a DM's reader where the game is, such as a channel's mention. May be empty.
    pub place: String,
    /// In Unix seconds, for each seat whose clock runs.
    pub deadlines: BySeat<Option<i64>>,
    pub coaching: Coaching,
    /// The beats that have ended.
    pub history: Vec<PlayedDuel<'a>>,
}

/// How much help a player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coaching {
    Off,
    /// "What beats this?"
    Practice,
    /// That, and a hint as each idea first comes up.
    Teaching,
}

impl Scene<'_> {
    /// As markdown.
    fn name(&self, seat: Seat) -> String {
        escape(&self.names[seat])
    }

    /// Every beat that has ended, in order.
    fn beats(&self) -> impl DoubleEndedIterator<Item = &PlayedBeat> {
        self.history.iter().flat_map(|duel| duel.beats)
    }
}

/// "Strike, Shot, Drive", as markdown.
fn listed<'a>(cards: impl IntoIterator<Item = &'a CardName>) -> String {
    let names: Vec<_> = cards.into_iter().map(|card| escape(&card.name)).collect();
    names.join(", ")
}

fn slugs<'a>(cards: impl IntoIterator<Item = &'a &'a CardName>) -> Vec<String> {
    cards.into_iter().map(|card| card.slug.clone()).collect()
}

/// "Label: value", unless there is no value.
fn labelled(label: &str, value: &str) -> Option<String> {
    (!value.is_empty()).then(|| format!("{label}: {value}"))
}

/// Joins the lines that are not empty.
fn lines(lines: impl IntoIterator<Item = String>) -> String {
    let kept: Vec<_> = lines.into_iter().filter(|line| !line.is_empty()).collect();
    kept.join("\n")
}
