//! A player's deck with its set-up pool, and the files that hold one.

mod cells;
mod entry;
mod lackey;
mod legality;
mod list;
mod section;

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Card, Kind, Library};
use crate::text;
use section::Section;

/// The Combat pile is no part of a deck: it always has this many of each card (ruling 5).
pub(super) const COMBAT_COPIES: usize = 2;
const MOST_OF_A_CARD: usize = 3;

/// A legal deck, and the pool of Characters, Items, Locations and Disasters that it is played with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    /// Sorted, so that neither equality nor a deal depends on the order of a file's lines.
    cards: Vec<Card>,
}

/// A deck, and a note on each part of its file that was not read as cards.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading {
    pub deck: Deck,
    pub notes: Vec<String>,
}

/// Everything that is wrong with a deck file.
#[derive(Debug, thiserror::Error)]
#[error("{}", .problems.join("\n"))]
#[non_exhaustive]
pub struct DeckError {
    pub problems: Vec<String>,
}

/// What a file lists, before it is judged.
#[derive(Default)]
struct Listing {
    entries: Vec<ListedCard>,
    problems: Vec<Remark>,
    notes: Vec<Remark>,
    /// Copies of cards whose names are unknown, which still count towards the deck's size.
    unknown_copies: usize,
    /// How many names have been searched for.
    suggestions: usize,
    section: Section,
    /// Each kind of section that cards were left out of, with the line of the first.
    left_out: Vec<(Section, usize)>,
}

struct ListedCard {
    line: usize,
    card: Card,
    copies: usize,
}

/// A problem or a note, about one line or about the whole file.
struct Remark {
    line: Option<usize>,
    text: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.text),
            None => formatter.write_str(&self.text),
        }
    }
}

impl Listing {
    /// Finding the nearest name is slow, so a file that is no deck at all gets only this many.
    const MOST_SUGGESTIONS: usize = 300;

    fn add(&mut self, library: &Library, line: usize, name: &str, copies: usize) {
        match (self.section, library.find(name)) {
            (Section::Sideboard, _) => self.leave_out(line, Section::Sideboard),
            (_, Some(_)) if copies == 0 => {}
            (_, Some(card)) => self.entries.push(ListedCard { line, card, copies }),
            // A slip in a card of this game may be one that the deck was meant to hold.
            (Section::Combat, None) if self.suggestion(library, name).is_none() => {
                self.leave_out(line, Section::Combat);
            }
            (_, None) => self.add_unknown(library, line, name, copies),
        }
    }

    fn begin_section(&mut self, heading: &str) {
        self.section = self.section.after(heading);
    }

    fn leave_out(&mut self, line: usize, section: Section) {
        if self.left_out.iter().all(|(noted, _)| *noted != section) {
            self.left_out.push((section, line));
        }
    }

    /// A deck that is refused may be short for just that reason, so it is told too.
    fn remark_on_what_was_left_out(&mut self) {
        let is_short = self.problems.iter().any(|problem| problem.line.is_none());
        for (section, line) in std::mem::take(&mut self.left_out) {
            let text = match section {
                Section::Sideboard => "the sideboard, from here on, is left out.",
                _ => "Combat cards of other sets, from here on, are left out.",
            };
            match is_short {
                true => self.problem(Some(line), text.into()),
                false => self.note(Some(line), text.into()),
            }
        }
    }

    fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.problems.is_empty()
    }

    fn suggestion(&mut self, library: &Library, name: &str) -> Option<Card> {
        self.suggestions += 1;
        (self.suggestions <= Self::MOST_SUGGESTIONS).then(|| library.close_to(name))?
    }

    fn add_unknown(&mut self, library: &Library, line: usize, name: &str, copies: usize) {
        let mut text = format!("{} is not a card of this game.", quoted(name));
        if let Some(meant) = self.suggestion(library, name) {
            text += &format!(" Did you mean {}?", library[meant].name);
        }
        self.unknown_copies += copies;
        self.problem(Some(line), text);
    }

    fn problem(&mut self, line: Option<usize>, text: String) {
        self.problems.push(Remark { line, text });
    }

    fn note(&mut self, line: Option<usize>, text: String) {
        self.notes.push(Remark { line, text });
    }
}

/// A piece of someone's file, made short and safe to print on a terminal.
fn quoted(text: &str) -> String {
    let mut printable = text.trim().chars().filter(|c| !c.is_control());
    let shown: String = printable.by_ref().take(60).collect();
    let cut = printable.next().map_or("", |_| "…");
    format!("\"{shown}{cut}\"")
}

fn in_line_order(mut remarks: Vec<Remark>) -> Vec<String> {
    remarks.sort_by_key(|remark| remark.line.unwrap_or(usize::MAX));
    remarks.iter().map(Remark::to_string).collect()
}

impl Deck {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = 256 << 10;

    /// Reads a plain list, a spreadsheet's export, or a LackeyCCG `.txt` or `.dek` file.
    ///
    /// A file that brings no pool gets the default one.
    pub fn read(library: &Library, bytes: &[u8]) -> Result<Reading, DeckError> {
        let refuse = |problem: String| DeckError {
            problems: vec![problem],
        };
        if bytes.len() > Self::MOST_BYTES {
            let most = Self::MOST_BYTES >> 10;
            return Err(refuse(format!(
                "The file is over {most} KB, too large for a deck list."
            )));
        }
        let text = text::decode(bytes);
        if text.contains('\0') {
            let problem = "The file is not text. Save the list as .txt, .csv or .dek.";
            return Err(refuse(problem.into()));
        }
        let listing = match text.trim_start() {
            start if start.starts_with(r"{\rtf") => {
                Err("The file is rich text. Save the list as plain text.".into())
            }
            start if start.starts_with('<') => lackey::read(library, &text),
            _ => list::read(library, &text),
        };
        let mut listing = listing.map_err(refuse)?;
        let mut cards = legality::judge(library, &mut listing);
        listing.remark_on_what_was_left_out();
        if !listing.problems.is_empty() {
            let problems = in_line_order(listing.problems);
            return Err(DeckError { problems });
        }
        cards.sort_unstable();
        Ok(Reading {
            deck: Self { cards },
            notes: in_line_order(listing.notes),
        })
    }

    /// A sorted list in LackeyCCG's text format, which [`Self::read`] reads back.
    ///
    /// The pool is left out if it is the default one.
    pub fn export(&self, library: &Library) -> String {
        self.list(library, self.has_own_pool(library))
    }

    /// The same with the pool even if it is the default one, as a start for another.
    pub fn export_with_pool(&self, library: &Library) -> String {
        self.list(library, true)
    }

    fn list(&self, library: &Library, has_pool: bool) -> String {
        type Zone = (&'static str, fn(Kind) -> bool);
        const ZONES: [Zone; 6] = [
            ("Characters", |kind| kind == Kind::Character),
            ("Deck", Kind::is_playable),
            ("Haven", |kind| kind == Kind::Haven),
            ("Items", |kind| kind == Kind::Item),
            ("Locations", |kind| kind == Kind::Location),
            ("Disasters", Kind::is_disaster),
        ];
        let mut text = String::new();
        for (zone, holds) in ZONES {
            if has_pool || holds(Kind::Equipment) {
                let _ = writeln!(text, "{zone}:");
                for (card, copies) in self.counted(library, holds) {
                    let _ = writeln!(text, "{copies}\t{}", library[card].printed_name());
                }
            }
        }
        text
    }

    /// The cards of the `wanted` kinds by name, each with its number of copies.
    pub fn counted(&self, library: &Library, wanted: impl Fn(Kind) -> bool) -> Vec<(Card, usize)> {
        let runs = self.cards.chunk_by(Card::eq);
        let mut counted: Vec<_> = runs
            .filter_map(|run| Some((*run.first()?, run.len())))
            .collect();
        counted.retain(|&(card, _)| wanted(library[card].kind));
        counted.sort_by_key(|&(card, _)| &library[card].name);
        counted
    }

    pub fn has_own_pool(&self, library: &Library) -> bool {
        !self.pool(library).eq(library.default_deck().pool(library))
    }

    fn pool(&self, library: &Library) -> impl Iterator<Item = Card> {
        let cards = self.cards.iter().copied();
        cards.filter(|&card| !library[card].kind.is_playable())
    }

    /// Every card of a game with this deck, the Combat pile included.
    pub(super) fn everything(&self, library: &Library) -> Vec<Card> {
        let combat = library.faces().filter(|face| face.kind == Kind::Combat);
        let combat = combat.flat_map(|face| [face.card; COMBAT_COPIES]);
        self.cards.iter().copied().chain(combat).collect()
    }
}
