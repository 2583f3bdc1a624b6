//! Everything that a BattleCON player reads, and what their taps and typed picks mean.
//!
//! The channel gets a [`board`] and the reports that it leaves behind. Each player gets a
//! [`panel`], whose buttons carry a half-made pick in their ids, so that nothing is stored before
//! an answer is complete.

mod ante;
mod arena;
mod board;
mod boost;
mod choice;
mod clash;
mod coach;
mod consequences;
mod decision;
pub(super) mod faces;
mod group;
mod hand;
mod hints;
mod kits;
mod narration;
mod pair;
mod panel;
mod past;
mod preparation;
mod preview;
mod recap;
mod reports;
mod review;
mod roster;
mod sides;
mod strikers;
mod table;
mod taps;
#[cfg(test)]
mod tests;
mod typed;

pub(crate) use board::{board, headline, last_board};
pub(crate) use kits::kit_for_anyone;
pub(crate) use panel::{panel, panel_with, refused};
pub(crate) use past::{Openness, past, shared};
pub(crate) use reports::announce;
pub(crate) use taps::{Reading, tap};
pub(crate) use typed::typed;

use facedown_engine::battlecon::{
    BySeat, CardName, Footnotes, Library, PlayedBeat, PlayedDuel, Seat,
};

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
    fn beats(&self) -> Vec<PastBeat<'_>> {
        let duels = (1..).zip(&self.history);
        let beats =
            duels.flat_map(|(number, duel)| duel.beats.iter().map(move |it| (number, duel, it)));
        let past = |(page, (duel_number, duel, beat))| PastBeat {
            page,
            duel_number,
            duel,
            beat,
        };
        (0..).zip(beats).map(past).collect()
    }
}

/// A beat that has ended.
#[derive(Clone, Copy)]
struct PastBeat<'a> {
    /// Of the replay.
    page: u32,
    duel_number: u8,
    duel: &'a PlayedDuel<'a>,
    beat: &'a PlayedBeat,
}

impl PastBeat<'_> {
    fn footnotes(self, library: &Library) -> Footnotes {
        self.beat.footnotes(library, self.duel.strikers)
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

/// Small grey text.
fn small(line: &str) -> String {
    format!("-# {line}")
}

/// Joins the lines that are not empty.
fn lines(lines: impl IntoIterator<Item = String>) -> String {
    let kept: Vec<_> = lines.into_iter().filter(|line| !line.is_empty()).collect();
    kept.join("\n")
}
