//! Deck lists as people type them, and as spreadsheets and LackeyCCG save them.
//!
//! A list is sections. A line in one is a heading, a header row, prose, or a marker and then
//! [entries](Entry). Whatever is passed over gets a note, and whatever is in doubt is refused.

use super::cells::{SEPARATORS, cells, has_words, run_together, split_comment, split_number};
use super::entry::{Entry, count, is_number};
use super::section::{COUNT_HEADERS, Section, is_heading, is_label};
use super::{Listing, MOST_OF_A_CARD, quoted};
use crate::bubblegum::Library;
use crate::bubblegum::cards::spelling;

/// Fails only if its columns cannot be told apart, which would be a problem on every line.
pub(super) fn read(library: &Library, text: &str) -> Result<Listing, String> {
    let mut reader = Reader {
        library,
        listing: Listing::default(),
        line: 0,
        header: None,
        is_numbered: text.lines().any(|line| shows_numbering(library, line)),
    };
    for line in text.lines() {
        reader.line += 1;
        reader.read_line(line)?;
    }
    Ok(reader.listing)
}

struct Reader<'a> {
    library: &'a Library,
    listing: Listing,
    line: usize,
    header: Option<Header>,
    /// Otherwise "2. Taunt" is two copies.
    is_numbered: bool,
}

/// A spreadsheet's header row.
struct Header {
    line: usize,
    titles: String,
    /// In its rows any other is text, which must not shift the columns.
    separators: Vec<char>,
    name: usize,
    count: Option<usize>,
}

impl Reader<'_> {
    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if let Some(header) = Header::parse(self.line, line) {
            self.header = Some(header);
            return Ok(());
        }
        let (line, comment) = split_comment(line);
        if !has_words(line) {
            // Forums write their headings as comments.
            if is_label(comment) {
                self.listing.begin_section(comment);
            }
            return Ok(());
        }
        let line = (split_number(line).filter(|_| self.is_numbered)).map_or(line, |(_, rest)| rest);
        match line.split_once(':') {
            _ if is_heading(&filled(line)) => self.listing.begin_section(line),
            Some((marker, _)) if marker.trim().eq_ignore_ascii_case("sb") => {
                self.listing.leave_out(self.line, Section::Sideboard);
            }
            Some((heading, rest)) if is_label(heading) && is_heading(&[heading]) => {
                self.listing.begin_section(heading);
                return self.read_row(rest);
            }
            _ => return self.read_row(line),
        }
        Ok(())
    }

    fn read_row(&mut self, row: &str) -> Result<(), String> {
        let filled = filled(row);
        let by_header = self.header.as_ref().and_then(|at| {
            let cells = cells(row, &at.separators);
            Some((*cells.get(at.count?)?, *cells.get(at.name)?))
        });
        let whole = Entry::parse(self.library, row);
        match by_header {
            _ if filled.is_empty() => {}
            _ if self.listing.section == Section::Sideboard => {
                self.listing.leave_out(self.line, Section::Sideboard);
            }
            Some((copies, name)) if has_words(name) => self.read_counted(name, copies),
            // An annotation may hold commas.
            _ if whole.is_annotated && whole.names_a_card(self.library) => self.add(&whole),
            _ if self.is_prose(row, &filled) => self.pass_over(row),
            _ => return self.read_cells(&filled),
        }
        Ok(())
    }

    /// It gives no count, and either stands where a title may and names no card, or is a sentence
    /// that is more than cards.
    fn is_prose(&self, row: &str, cells: &[&str]) -> bool {
        let (row, listing) = (row.trim_end(), &self.listing);
        let may_be_title = row.ends_with(':') || listing.is_empty();
        let is_sentence = listing.section == Section::Notes
            || (row.ends_with(['.', '!', '?']) && row.split_whitespace().count() > 2);
        let is_like_a_card = |cell: &&str| {
            (self
                .library
                .close_to(&Entry::parse(self.library, cell).name))
            .is_some()
        };
        listing.notes.len() < Listing::MOST_SUGGESTIONS
            && (may_be_title || is_sentence)
            && !cells.iter().any(|cell| self.gives_a_count(cell))
            && match is_sentence {
                true => !cells.iter().all(is_like_a_card),
                false => !cells.iter().any(is_like_a_card),
            }
    }

    /// "Priss deck 2" does not, but "2 Dracula" and "Dracula x2" do.
    fn gives_a_count(&self, cell: &str) -> bool {
        let unnumbered = cell.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let has_times_sign = unnumbered.ends_with('×') || unnumbered.to_lowercase().ends_with(" x");
        let is_counted = Entry::parse(self.library, cell).copies.is_some();
        count(cell).is_some() || (is_counted && (unnumbered == cell || has_times_sign))
    }

    fn pass_over(&mut self, row: &str) {
        let is_heading = row.trim_end().ends_with(':');
        if is_heading {
            self.listing.begin_section(row);
        }
        let taken_as = if is_heading || self.listing.is_empty() {
            "a heading"
        } else {
            "a remark"
        };
        let note = format!("{} is taken as {taken_as}, not a card.", quoted(row));
        self.listing.note(Some(self.line), note);
    }

    /// A row whose count has a cell of its own, or else one or more entries.
    fn read_cells(&mut self, cells: &[&str]) -> Result<(), String> {
        let (counts, texts): (Vec<&str>, Vec<&str>) = cells.iter().partition(|it| is_number(it));
        let is_card = |text: &&str| Entry::parse(self.library, text).names_a_card(self.library);
        let is_all_labels = texts.iter().all(|it| is_label(it));
        let is_meant = |text: &&str| is_all_labels || !is_heading(&[text]);
        let texts: Vec<_> = texts.into_iter().filter(is_meant).collect();
        let cards: Vec<_> = texts.iter().copied().filter(is_card).collect();
        match (&counts[..], &cards[..], &texts[..], &self.header) {
            ([], ..) => {
                for entry in texts
                    .iter()
                    .flat_map(|text| self.entries_in(text))
                    .collect::<Vec<_>>()
                {
                    self.add(&entry);
                }
            }
            ([copies], [name], ..) | ([copies], [], [name, ..], _) => {
                self.read_counted(name, copies);
                for other in texts.iter().filter(|&text| text != name) {
                    let note = format!("{} is taken as a remark, not a card.", quoted(other));
                    self.listing.note(Some(self.line), note);
                }
            }
            ([_, _, ..], .., Some(header @ Header { count: None, .. })) => {
                return Err(format!(
                    "line {}: cannot tell which of the columns {} is the number of copies. \
                     Head that one \"Count\".",
                    header.line,
                    quoted(&header.titles)
                ));
            }
            _ => self.problem(format!(
                "cannot tell the count and the card apart in {}. Write it as \"2 Taunt\".",
                quoted(&cells.join(", "))
            )),
        }
        Ok(())
    }

    fn entries_in(&self, cell: &str) -> Vec<Entry> {
        let parse = |text: &str| Entry::parse(self.library, text);
        match parse(cell) {
            one if one.names_a_card(self.library) => vec![one],
            _ => run_together(cell).iter().map(|text| parse(text)).collect(),
        }
    }

    fn read_counted(&mut self, name: &str, copies: &str) {
        let entry = Entry::parse(self.library, name);
        // A second count is left in the name, which is then refused.
        let name = if entry.copies.is_none() {
            &entry.name
        } else {
            name
        };
        match count(copies) {
            Some(copies) => self.listing.add(self.library, self.line, name, copies),
            None => self.problem(format!(
                "{} needs a count from 1 to {MOST_OF_A_CARD}, not {}.",
                quoted(name),
                quoted(copies)
            )),
        }
    }

    fn add(&mut self, entry: &Entry) {
        let copies = entry.copies.unwrap_or(1);
        self.listing
            .add(self.library, self.line, &entry.name, copies);
    }

    fn problem(&mut self, text: String) {
        self.listing.problem(Some(self.line), text);
    }
}

impl Header {
    fn parse(line: usize, text: &str) -> Option<Self> {
        let cells = cells(text, &SEPARATORS);
        let column = |title: &&str| cells.iter().position(|it| spelling(it) == *title);
        let name = ["name", "cardname", "card", "cards", "title"]
            .iter()
            .find_map(column)?;
        let count = COUNT_HEADERS.iter().find_map(column);
        let is_all_titles = cells.len() > 1 && !cells.iter().any(|it| is_number(it));
        (count.is_some() || is_all_titles).then(|| Self {
            line,
            titles: cells.join(", "),
            separators: Vec::from_iter(SEPARATORS.into_iter().filter(|it| text.contains(*it))),
            name,
            count,
        })
    }
}

fn filled(line: &str) -> Vec<&str> {
    cells(line, &SEPARATORS)
        .into_iter()
        .filter(|it| has_words(it))
        .collect()
}

/// Whether its number cannot be a count: it is too large, or the line has another.
fn shows_numbering(library: &Library, line: &str) -> bool {
    split_number(split_comment(line).0).is_some_and(|(number, rest)| {
        let entry = Entry::parse(library, rest);
        entry.names_a_card(library) && (number > MOST_OF_A_CARD || entry.copies.is_some())
    })
}
