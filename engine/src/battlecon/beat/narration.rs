//! What the players are told as a beat is played. A search does without it.

use crate::battlecon::duel::Footnote;
use crate::battlecon::{Decision, DuelEvent, Seat, Stat};

#[derive(Clone, Default)]
pub(crate) struct Narration {
    pub log: Vec<DuelEvent>,
    pub decision: Option<Decision>,
    pub footnotes: Vec<Footnote>,
    /// A beat keeps only their totals.
    pub(super) changes: Vec<Change>,
}

/// One bonus or penalty to a figure.
#[derive(Clone)]
pub(super) struct Change {
    pub seat: Seat,
    pub stat: Stat,
    pub by: i8,
    pub source: String,
    /// It is among the seat's penalties, even if it is positive.
    pub is_imposed: bool,
    /// How long the log was.
    pub after: usize,
}

/// How much has been told.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark([usize; 3]);

impl Narration {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark([self.log.len(), self.footnotes.len(), self.changes.len()])
    }

    pub fn rewind(&mut self, Bookmark([events, footnotes, changes]): Bookmark) {
        self.log.truncate(events);
        self.footnotes.truncate(footnotes);
        self.changes.truncate(changes);
    }
}
