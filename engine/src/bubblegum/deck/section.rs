//! Headings, and what each says of the cards under it.

use super::MOST_OF_A_CARD;
use super::entry::{count, is_number};
use crate::text;

/// Headers of a column of counts, the surest first.
pub(super) const COUNT_HEADERS: [&str; 7] = [
    "indeck", "count", "qty", "quantity", "copies", "amount", "num",
];

// Each of these is without any plural ending.
const SIDEBOARD: &str = "maybeboard sb side sideboard";
const NOTES: &str = "comment note strategy";
/// The parts of a deck file, as against the kinds of card that a sideboard may be sorted by too.
const ZONES: &str = "character deck decklist disaster haven item location main pool setup";
const OTHER_LABELS: &str = "bgc card category classic combat cost effect enhancement equipment \
    flash global id kind list major minor name no number sep set title total type up zero zone";

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Section {
    #[default]
    Cards,
    /// The pile is fixed, so its cards need not even be of this game.
    Combat,
    Sideboard,
    /// Prose, though any card in it counts.
    Notes,
}

impl Section {
    /// The section that `heading` begins, if it comes in this one.
    pub fn after(self, heading: &str) -> Self {
        let words = text::words(heading);
        let has = |labels| words.iter().any(|word| is_among(labels, word));
        if has(SIDEBOARD) || (self == Self::Sideboard && !has(ZONES)) {
            Self::Sideboard
        } else if has("combat") {
            Self::Combat
        } else if has(NOTES) {
            Self::Notes
        } else {
            Self::Cards
        }
    }
}

/// "Deck:", "Flash Effects (17)", "Total, 45", "45 cards". But "2 Flash" is a card that has gone wrong.
pub(super) fn is_heading(cells: &[&str]) -> bool {
    let first_word = cells
        .first()
        .and_then(|cell| cell.split_whitespace().next());
    first_word
        .and_then(count)
        .is_none_or(|copies| copies > MOST_OF_A_CARD)
        && cells.iter().any(|it| is_label(it))
        && cells.iter().all(|it| is_label(it) || is_number(it))
}

/// Whether it is made only of the words of zones, kinds of card and column headers.
pub(super) fn is_label(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = (text.split(|c: char| !c.is_alphabetic())).filter(|word| !word.is_empty());
    let is_known = |word: &str| {
        let lists = [SIDEBOARD, NOTES, ZONES, OTHER_LABELS];
        COUNT_HEADERS.contains(&word) || lists.iter().any(|labels| is_among(labels, word))
    };
    words.next().is_some_and(is_known) && words.all(is_known)
}

fn is_among(labels: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    labels.split(' ').any(|label| label == singular)
}
