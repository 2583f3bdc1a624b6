//! Fitting text to a terminal: wrapped at words, and in two columns if one would be too tall.

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// Marks off an embed, as Discord's stripe does.
const STRIPE: &str = "│ ";

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    pub const USUAL: Self = Self {
        columns: 80,
        rows: 24,
    };
}

/// Lines that stay together: one of prose, or a whole map.
pub(super) type Passage = Vec<String>;

/// A line that runs on is indented.
pub(super) fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns)
        .subsequent_indent("  ")
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

/// As many `items` to a line as fit whole.
pub(super) fn flowed(items: impl IntoIterator<Item = String>, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines
            .last_mut()
            .filter(|line| display_width(line) + 2 + display_width(&item) <= columns)
        {
            Some(line) => *line = format!("{line}  {item}"),
            None => lines.extend(wrapped(&item, columns)),
        }
    }
    lines
}

/// The roomiest arrangement of the `embeds` that fits, or else the shortest.
pub(super) fn arranged(embeds: &[Vec<Passage>], size: Size) -> Vec<String> {
    let airy =
        Vec::from_iter(embeds.iter().map(|it| column(it, size.columns))).join(&String::new());
    let is_text = |passage: &&Passage| passage.iter().any(|line| !line.is_empty());
    let passages = Vec::from_iter(embeds.iter().flatten().filter(is_text).cloned());
    let beside = |split: usize| {
        let (left, right) = passages.split_at(split);
        side_by_side(left, right, size.columns / 2)
    };
    let first_embed = embeds
        .first()
        .map_or(0, |it| it.iter().filter(is_text).count());
    let balanced = (0..=passages.len()).map(beside).min_by_key(Vec::len);
    let mut arrangements = vec![airy, column(&passages, size.columns), beside(first_embed)];
    arrangements.extend(balanced);
    let shortest = arrangements.iter().map(Vec::len).min().unwrap_or_default();
    let mut arrangements = arrangements.into_iter();
    match shortest <= size.rows {
        true => arrangements.find(|it| it.len() <= size.rows),
        // It will be paged, and two columns cannot be read a page at a time.
        false => arrangements.next(),
    }
    .unwrap_or_default()
}

fn column(passages: &[Passage], columns: usize) -> Vec<String> {
    let room = columns.saturating_sub(display_width(STRIPE));
    let lines = passages
        .iter()
        .flatten()
        .flat_map(|line| wrapped(line, room));
    lines
        .map(|line| format!("{STRIPE}{line}").trim_end().to_owned())
        .collect()
}

fn side_by_side(left: &[Passage], right: &[Passage], each: usize) -> Vec<String> {
    let (left, right) = (column(left, each), column(right, each));
    let row = |place: usize| {
        let [left, right] = [&left, &right].map(|it| it.get(place).map_or("", String::as_str));
        let gap = " ".repeat(each.saturating_sub(display_width(left)));
        format!("{left}{gap}{right}").trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn embed(lines: &[&str]) -> Vec<Passage> {
        lines.iter().map(|line| vec![(*line).to_owned()]).collect()
    }

    #[test]
    fn lines_break_between_words() {
        assert_eq!(
            wrapped("Soak 2 per set-up card", 14),
            ["Soak 2 per", "  set-up card"]
        );
    }

    #[test]
    fn embeds_that_would_be_too_tall_stand_side_by_side() {
        let embeds = [embed(&["a", "b"]), embed(&["c"])];
        let within = |rows| arranged(&embeds, Size { columns: 12, rows });
        assert_eq!(within(4), ["│ a", "│ b", "", "│ c"]);
        assert_eq!(within(3), ["│ a", "│ b", "│ c"]);
        assert_eq!(within(2), ["│ a   │ c", "│ b"]);
    }
}
