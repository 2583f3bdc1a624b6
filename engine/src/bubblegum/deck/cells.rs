//! Cutting a line into its parts, before any of them is read.

use super::entry::count;
use super::section::{Section, is_label};

pub(super) const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

/// Splits at any of `separators`, except inside a spreadsheet's quotes.
pub(super) fn cells<'t>(line: &'t str, separators: &[char]) -> Vec<&'t str> {
    let is_balanced = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let separates = |character: char| {
        is_quoted ^= character == '"' && is_balanced;
        !is_quoted && separators.contains(&character)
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

/// The line, and the comment at its end.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    // A row with a spreadsheet's error in it has to be refused, not taken for a comment.
    const ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];
    let starts = ["#", "//"].into_iter().filter_map(|mark| line.find(mark));
    match starts.min() {
        Some(start) if !ERRORS.iter().any(|error| line.contains(error)) => line.split_at(start),
        _ => (line, ""),
    }
}

/// Parts "12. Taunt" into its number and the rest.
pub(super) fn split_number(line: &str) -> Option<(usize, &str)> {
    let (marker, rest) = line.trim_start().split_once(char::is_whitespace)?;
    Some((marker.strip_suffix(['.', ')'])?.parse().ok()?, rest))
}

pub(super) fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Parts "2 Taunt 3 Reload", which is what a one-line text box makes of a pasted list.
pub(super) fn run_together(text: &str) -> Vec<String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_count = |word: &&str| count(word).is_some();
    if words.iter().filter(|word| is_count(word)).count() < 2 {
        return vec![text.to_owned()];
    }
    let is_zone = |word: &&str| {
        word.ends_with(':') && is_label(word) && Section::Cards.after(word) != Section::Sideboard
    };
    let words: Vec<_> = words.into_iter().filter(|word| !is_zone(word)).collect();
    let counts_lead = !words.last().is_some_and(is_count);
    let entries = words.chunk_by(|one, next| !is_count(if counts_lead { next } else { one }));
    entries.map(|entry| entry.join(" ")).collect()
}
