//! What a beat's events leave unsaid. It is never stored, but worked out by playing the beat again.

use super::{DuelView, PlayedBeat, Replay};
use crate::battlecon::{Library, Seat, Striker};

/// A number is an event's place in the log.
#[derive(Clone, Debug)]
pub(crate) enum Footnote {
    Sum(usize, Vec<Addend>),
    Forced(usize, ForcedMove),
    Ignored(Seat, String),
}

/// One part of an attack's damage.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Addend {
    /// A card, a token or "Soak".
    pub source: String,
    pub amount: i16,
}

/// How one fighter moved the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ForcedMove {
    Pull,
    Push,
    Direct,
}

/// Notes on one beat's log, whose events are given by their places in it.
#[derive(Clone, Debug, Default)]
pub struct Footnotes(Vec<Footnote>);

impl Addend {
    pub(crate) fn new(source: &str, amount: impl Into<i16>) -> Self {
        Self {
            source: source.to_owned(),
            amount: amount.into(),
        }
    }
}

impl Footnotes {
    /// What makes up the damage of an attack's [`Damaged`](super::DuelEvent::Damaged), with one
    /// addend for each source that has any part in it.
    pub fn sum(&self, event: usize) -> Option<Vec<Addend>> {
        let parts = self.0.iter().find_map(|footnote| match footnote {
            Footnote::Sum(place, parts) if *place == event => Some(parts),
            _ => None,
        })?;
        let mut sum: Vec<Addend> = Vec::new();
        for part in parts {
            match sum.iter_mut().find(|it| it.source == part.source) {
                Some(earlier) => earlier.amount += part.amount,
                None => sum.push(part.clone()),
            }
        }
        sum.retain(|addend| addend.amount != 0);
        Some(sum)
    }

    /// Set for a [`Moved`](super::DuelEvent::Moved) that was the opponent's doing.
    pub fn forced_move(&self, event: usize) -> Option<ForcedMove> {
        self.0.iter().find_map(|footnote| match *footnote {
            Footnote::Forced(place, how) if place == event => Some(how),
            _ => None,
        })
    }

    /// The antes and bonuses that `seat`'s Striker Attack went without: "Fire".
    pub fn ignored(&self, seat: Seat) -> Vec<&str> {
        let ignored = self.0.iter().filter_map(|footnote| match footnote {
            Footnote::Ignored(whose, bonus) if *whose == seat => Some(bonus.as_str()),
            _ => None,
        });
        ignored.collect()
    }
}

impl PlayedBeat {
    /// There are none if a corrected rule would now play the beat differently.
    pub fn footnotes(&self, library: &Library, strikers: &[Striker]) -> Footnotes {
        let replay = Replay::after(library, &self.before, strikers, &self.entries).ok();
        let replay = replay.filter(|replay| replay.log() == self.log);
        Footnotes(replay.map(Replay::into_footnotes).unwrap_or_default())
    }
}

impl DuelView {
    /// On this beat's log so far.
    pub fn footnotes(&self, library: &Library) -> Footnotes {
        let replay = Replay::of(library, &self.record);
        Footnotes(replay.map(Replay::into_footnotes).unwrap_or_default())
    }
}
