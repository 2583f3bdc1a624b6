//! Deck lists as people type them, and as spreadsheets and LackeyCCG save them.

use super::{Listing, MOST_OF_A_CARD, quoted};
use crate::bubblegum::Library;
use crate::bubblegum::cards::spelling;

/// How like a card's name some text must be to pass for a slip of the finger.
pub(super) const LIKELY_TYPO: f64 = 0.7;
/// A larger number is a year or a card's number, not a count.
const MOST_COPIES: usize = 99;

const COUNT_HEADERS: [&str; 6] = ["count", "qty", "quantity", "copies", "amount", "num"];
/// The words of zone names, kinds of card and column headers, without any plural ending.
const LABELS: &str = "bgc card category character classic combat comment cost deck decklist \
    disaster effect enhancement equipment flash global haven id item kind list location main major \
    minor name no note number pool sep set setup title total type up zero zone";

pub(super) fn read(library: &Library, text: &str) -> Listing {
    let mut reader = Reader {
        library,
        listing: Listing::default(),
        line: 0,
        columns: None,
    };
    for line in text.lines() {
        reader.line += 1;
        reader.read_line(line);
    }
    reader.listing
}

struct Reader<'a> {
    library: &'a Library,
    listing: Listing,
    line: usize,
    /// From a spreadsheet's header row.
    columns: Option<Columns>,
}

#[derive(Clone, Copy)]
struct Columns {
    count: usize,
    name: usize,
}

impl Reader<'_> {
    fn read_line(&mut self, line: &str) {
        let all_cells = cells(line);
        if let Some(columns) = header(&all_cells) {
            self.columns = Some(columns);
            return;
        }
        let line = without_comment(line);
        let cells = cells(line);
        let filled: Vec<_> = cells.iter().copied().filter(|it| has_words(it)).collect();
        if filled.is_empty() || is_heading(&filled) {
            return;
        }
        match self
            .columns
            .and_then(|at| Some((*cells.get(at.count)?, *cells.get(at.name)?)))
        {
            Some((copies, name)) if has_words(name) => self.read_counted(name, copies),
            _ if self.is_title(line, &filled) => {
                let note = format!("{} is taken as a heading, not a card.", quoted(line));
                self.listing.note(Some(self.line), note);
            }
            _ => self.read_cells(&filled),
        }
    }

    /// Text that names no card and gives no count, above the first card or ending in a colon.
    fn is_title(&self, line: &str, cells: &[&str]) -> bool {
        let is_first = self.listing.entries.is_empty() && self.listing.problems.is_empty();
        let could_be_card = |cell: &&str| {
            let (copies, name) = self.split_count(cell);
            let nearest = || self.library.nearest(name);
            let is_numbered = cell.trim_end().ends_with(|c: char| c.is_ascii_digit());
            // "Priss deck 2" is a title, but "2 Dracula" and "Dracula x2" are not.
            count(cell).is_some()
                || copies.is_some() && (!is_numbered || has_times_sign(cell))
                || nearest().is_some_and(|(_, likeness)| likeness >= LIKELY_TYPO)
        };
        (is_first || line.trim_end().ends_with(':'))
            && self.listing.notes.len() < Listing::MOST_SUGGESTIONS
            && !cells.iter().any(could_be_card)
    }

    /// A row whose count has a cell of its own, or else one or more cards such as "2x Taunt".
    fn read_cells(&mut self, cells: &[&str]) {
        let (counts, texts): (Vec<&str>, Vec<&str>) = cells.iter().partition(|it| is_number(it));
        let is_card = |text: &str| self.library.find(self.split_count(text).1).is_some();
        let is_all_labels = texts.iter().all(|it| is_label(it));
        let is_meant = |text: &&str| is_all_labels || !is_heading(&[text]);
        let texts: Vec<_> = texts.into_iter().filter(is_meant).collect();
        let cards: Vec<_> = texts.iter().copied().filter(|it| is_card(it)).collect();
        match (&counts[..], &cards[..], &texts[..]) {
            ([], ..) => {
                for entry in texts.iter().flat_map(|text| run_together(text)) {
                    let (copies, name) = self.split_count(&entry);
                    self.listing
                        .add(self.library, self.line, name, copies.unwrap_or(1));
                }
            }
            ([copies], [name], _) | ([copies], [], [name, ..]) => {
                self.read_counted(name, copies);
                for other in texts.iter().filter(|&text| text != name) {
                    let note = format!("{} is taken as a remark, not a card.", quoted(other));
                    self.listing.note(Some(self.line), note);
                }
            }
            _ => self.problem(format!(
                "cannot tell the count and the card apart in {}. Write it as \"2 Taunt\".",
                quoted(&cells.join(", "))
            )),
        }
    }

    fn read_counted(&mut self, name: &str, copies: &str) {
        match count(copies) {
            Some(copies) => self.listing.add(self.library, self.line, name, copies),
            None => self.problem(format!(
                "{} needs a count from 1 to {MOST_OF_A_CARD}, not {}.",
                quoted(name),
                quoted(copies)
            )),
        }
    }

    /// Parts "3x Taunt" or "Taunt (3)" into count and name. Some names begin or end with digits.
    fn split_count<'t>(&self, text: &'t str) -> (Option<usize>, &'t str) {
        let text = text.trim();
        let spaces = || text.match_indices(char::is_whitespace).map(|(at, _)| at);
        let leading = |at| Some((count(text.get(..at)?)?, text.get(at..)?.trim()));
        let trailing = |at| Some((count(text.get(at..)?)?, text.get(..at)?.trim()));
        // Longest count first, so that "3 x Taunt" loses its "x".
        let near_start = || (1..=6).rev();
        let near_end = || text.len().saturating_sub(8)..text.len();
        let is_card = |(_, name): &(usize, &str)| self.library.find(name).is_some();
        let mut anywhere = near_start()
            .filter_map(leading)
            .chain(near_end().filter_map(trailing));
        let between_words = || {
            let before = spaces().take(2).filter_map(leading).last();
            before.or_else(|| {
                spaces()
                    .filter(|at| near_end().contains(at))
                    .find_map(trailing)
            })
        };
        let known = anywhere.find(is_card);
        match known.or_else(between_words) {
            Some((copies, name)) if self.library.find(text).is_none() => (Some(copies), name),
            _ => (None, text),
        }
    }

    fn problem(&mut self, text: String) {
        self.listing.problem(Some(self.line), text);
    }
}

/// Splits at tabs, commas, semicolons and bars, except inside a spreadsheet's quotes.
fn cells(line: &str) -> Vec<&str> {
    let is_balanced = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let separates = |character: char| {
        is_quoted ^= character == '"' && is_balanced;
        !is_quoted && matches!(character, '\t' | ',' | ';' | '|')
    };
    let is_wrapping = |c: char| c.is_whitespace() || matches!(c, '"' | '`' | '\u{FEFF}');
    let cells = line
        .split(separates)
        .map(|cell| cell.trim_matches(is_wrapping));
    cells.map(without_bullet).collect()
}

fn without_bullet(cell: &str) -> &str {
    let after = cell.strip_prefix(['-', '*', '•', '–']);
    after
        .filter(|rest| rest.starts_with(char::is_whitespace))
        .map_or(cell, str::trim_start)
}

fn without_comment(line: &str) -> &str {
    // A row with a spreadsheet's error in it has to be refused, not taken for a comment.
    const ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];
    if ERRORS.iter().any(|error| line.contains(error)) {
        return line;
    }
    let kept = line.split('#').next().unwrap_or_default();
    kept.split("//").next().unwrap_or_default()
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

fn header(cells: &[&str]) -> Option<Columns> {
    let column = |names: &[&str]| cells.iter().position(|it| names.contains(&&*spelling(it)));
    Some(Columns {
        count: column(&COUNT_HEADERS)?,
        name: column(&["name", "cardname"]).or_else(|| column(&["card", "cards", "title"]))?,
    })
}

/// "Deck:", "Flash Effects (17)", "Total, 45", "45 cards". But "2 Flash" is a card that has gone wrong.
fn is_heading(cells: &[&str]) -> bool {
    let first_word = cells
        .first()
        .and_then(|cell| cell.split_whitespace().next());
    first_word
        .and_then(count)
        .is_none_or(|copies| copies > MOST_OF_A_CARD)
        && cells.iter().any(|it| is_label(it))
        && cells.iter().all(|it| is_label(it) || is_number(it))
}

fn is_label(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    let is_known = |word: &str| {
        let singular = word.strip_suffix('s').unwrap_or(word);
        COUNT_HEADERS.contains(&word) || LABELS.split(' ').any(|label| label == singular)
    };
    words.next().is_some_and(is_known) && words.all(is_known)
}

/// "3", "3x", "x 3", "(3)", or a spreadsheet's "3.0".
fn count(text: &str) -> Option<usize> {
    let is_wrapping = |c: char| c.is_whitespace() || "xX×*()[]:".contains(c);
    let figure: f64 = text.trim_matches(is_wrapping).parse().ok()?;
    (0..=MOST_COPIES).find(|&copies| copies as f64 == figure)
}

/// A count, or a figure that was meant as one, such as "-1" or "2.5".
fn is_number(text: &str) -> bool {
    count(text).is_some() || text.parse::<f64>().is_ok_and(f64::is_finite)
}

fn has_times_sign(text: &str) -> bool {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    before.ends_with('×') || before.to_lowercase().ends_with(" x")
}

/// Parts "2 Taunt 3 Reload", which is what a one-line text box makes of a pasted list.
fn run_together(text: &str) -> Vec<String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_count = |word: &&str| count(word).is_some();
    if words.iter().filter(|word| is_count(word)).count() < 2 {
        return vec![text.to_owned()];
    }
    let is_zone = |word: &&str| word.ends_with(':') && is_label(word);
    let words: Vec<_> = words.into_iter().filter(|word| !is_zone(word)).collect();
    let counts_lead = !words.last().is_some_and(is_count);
    let entries = words.chunk_by(|one, next| !is_count(if counts_lead { next } else { one }));
    entries.map(|entry| entry.join(" ")).collect()
}
