//! One card as a list writes it: a count, a name and an annotation, such as `3x Taunt (rare)`.

use super::MOST_OF_A_CARD;
use crate::bubblegum::Library;

/// A larger number is a year or a card's number, not a count.
const MOST_COPIES: usize = 99;
const DASHES: [&str; 3] = [" - ", " – ", " — "];

pub(super) struct Entry {
    pub copies: Option<usize>,
    pub name: String,
    pub is_annotated: bool,
}

impl Entry {
    /// The reading that names a card with the least left out, or else the one that is left with
    /// the least, which is the best to suggest a name for.
    pub fn parse(library: &Library, text: &str) -> Self {
        let whole = Self::unannotated(library, text);
        if whole.names_a_card(library) {
            return whole;
        }
        let mut dashes =
            Vec::from_iter(DASHES.iter().flat_map(|it| text.match_indices(it)).take(4));
        dashes.sort_unstable();
        let ends = [text.len()]
            .into_iter()
            .chain(dashes.into_iter().rev().map(|(at, _)| at));
        let mut readings = Vec::from_iter(ends.filter_map(|end| {
            let (head, tail) = text.split_at_checked(end)?;
            let (head, mut annotations) = without_brackets(head);
            annotations.extend(tail.split([',', ';', '-', '–', '—']));
            let entry = Self::unannotated(library, &head);
            let is_annotated = annotations.iter().any(|it| !it.is_empty());
            let may_drop = annotations.iter().all(|it| entry.may_drop(library, it));
            (may_drop && entry.name.contains(char::is_alphabetic)).then_some(Self {
                is_annotated,
                ..entry
            })
        }));
        let known = readings.iter().position(|it| it.names_a_card(library));
        match known {
            Some(place) => readings.swap_remove(place),
            None => readings.pop().unwrap_or(whole),
        }
    }

    pub fn names_a_card(&self, library: &Library) -> bool {
        library.find(&self.name).is_some()
    }

    /// Parts "3x Taunt" or "Taunt (3)" into count and name. Some names begin or end with digits.
    fn unannotated(library: &Library, text: &str) -> Self {
        let text = text.trim();
        let spaces = || text.match_indices(char::is_whitespace).map(|(at, _)| at);
        let leading = |at| Some((count(text.get(..at)?)?, text.get(at..)?.trim()));
        let trailing = |at| Some((count(text.get(at..)?)?, text.get(..at)?.trim()));
        // Longest count first, so that "3 x Taunt" loses its "x".
        let near_start = || (1..=6).rev();
        let near_end = || text.len().saturating_sub(8)..text.len();
        let mut anywhere =
            (near_start().filter_map(leading)).chain(near_end().filter_map(trailing));
        let between_words = || {
            let before = spaces().take(2).filter_map(leading).last();
            before.or_else(|| {
                spaces()
                    .filter(|at| near_end().contains(at))
                    .find_map(trailing)
            })
        };
        let known = anywhere.find(|(_, name)| library.find(name).is_some());
        let (copies, name) = match known.or_else(between_words) {
            Some((copies, name)) if library.find(text).is_none() => (Some(copies), name),
            _ => (None, text),
        };
        Self {
            copies,
            name: name.to_owned(),
            is_annotated: false,
        }
    }

    /// What could be its count, or more cards, is never passed over in silence.
    fn may_drop(&self, library: &Library, annotation: &str) -> bool {
        let could_be_count = match self.copies {
            Some(_) => count(annotation).is_some(),
            None => annotation
                .split(|c: char| !c.is_ascii_digit())
                .any(is_legal_count),
        };
        !could_be_count && !Self::unannotated(library, annotation).names_a_card(library)
    }
}

/// Takes out what is in brackets, unless that is a count.
fn without_brackets(text: &str) -> (String, Vec<&str>) {
    let (mut kept, mut taken, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, opened)) = rest.split_once(['(', '['])
        && let Some((inside, after)) = opened.split_once([')', ']'])
    {
        kept += before;
        match count(inside) {
            Some(_) => kept += &format!("({inside})"),
            None => taken.push(inside),
        }
        rest = after;
    }
    (kept + rest, taken)
}

fn is_legal_count(text: &str) -> bool {
    count(text).is_some_and(|copies| copies <= MOST_OF_A_CARD)
}

/// "3", "3x", "x 3", "(3)", or a spreadsheet's "3.0".
pub(super) fn count(text: &str) -> Option<usize> {
    let is_wrapping = |c: char| c.is_whitespace() || "xX×*()[]:".contains(c);
    let figure: f64 = text.trim_matches(is_wrapping).parse().ok()?;
    (0..=MOST_COPIES).find(|&copies| copies as f64 == figure)
}

/// A count, or a figure that was meant as one, such as "-1" or "2.5".
pub(super) fn is_number(text: &str) -> bool {
    count(text).is_some() || text.parse::<f64>().is_ok_and(f64::is_finite)
}
