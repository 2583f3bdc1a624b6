//! Keeping other people's text as text, and within bounds.

use icu_properties::props::{BidiClass, DefaultIgnorableCodePoint};
use icu_properties::{CodePointMapData, CodePointSetData};

const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
/// A letter to Unicode, but nothing to see.
const BLANK_BRAILLE: char = '\u{2800}';

/// Makes `text` show as typed in Discord's markdown: one line, with no formatting, link or mention.
///
/// This lengthens the text, so measure afterwards. Labels, menu entries and footers show no
/// markdown and take the text unescaped.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut rest = text.trim().chars();
    // Headings, lists and quotes count only at the start of a line, and `1.` only after digits.
    let mut at_start = true;
    while let Some(character) = rest.next() {
        let is_markup = match character {
            '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' => true,
            '#' | '-' | '>' | '.' => at_start,
            ':' => rest.as_str().starts_with("//"),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        match character {
            '@' => escaped.push_str("@\u{200B}"),
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {} // Would reverse what follows.
            '\u{2028}' | '\u{2029}' => escaped.push(' '),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
        at_start &= character.is_ascii_digit();
    }
    // Figures after an Arabic or Hebrew name would otherwise be drawn right to left with it.
    if text.chars().any(is_right_to_left) {
        escaped.push(LEFT_TO_RIGHT_MARK);
    }
    escaped
}

fn is_right_to_left(character: char) -> bool {
    let class = CodePointMapData::<BidiClass>::new().get(character);
    [BidiClass::RightToLeft, BidiClass::ArabicLetter].contains(&class)
}

/// Whether `text` shows as nothing.
pub(crate) fn is_blank(text: &str) -> bool {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    (text.chars()).all(|it| {
        it.is_whitespace() || it.is_control() || it == BLANK_BRAILLE || ignorable.contains(it)
    })
}

/// Cuts `text` to at most `limit` characters, ending in an ellipsis if anything was cut.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    let kept: String = text.chars().take(limit.saturating_sub(1)).collect();
    format!("{}…", kept.trim_end_matches(['\\', ' ']))
}

/// Joins `lines` into at most `limit` characters. If they do not fit, the earliest give way.
pub(crate) fn fit_lines(lines: &[String], limit: usize) -> String {
    let whole = lines.join("\n");
    if whole.chars().count() <= limit {
        return whole;
    }
    let mut room = limit.saturating_sub(1);
    let fits = |line: &&String| {
        let left = room.checked_sub(line.chars().count() + 1);
        left.map(|left| room = left).is_some()
    };
    match lines.iter().rev().take_while(fits).count() {
        0 => shorten(lines.last().map_or("", String::as_str), limit),
        kept => format!("…\n{}", lines[lines.len() - kept..].join("\n")),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn markup_mentions_and_links_stay_text() {
        for (typed, shown) in [
            ("**Ann**", r"\*\*Ann\*\*"),
            ("<@1>", "\\<@\u{200B}1>"),
            ("@everyone", "@\u{200B}everyone"),
            ("[a](https://b.c)", r"\[a\](https\://b.c)"),
            ("# big\n> quote", r"\# big > quote"),
            ("12. Jo-Ann Jr.", r"12\. Jo-Ann Jr."),
            ("a\u{1B}[2Jb\u{202E}", r"a \[2Jb"),
        ] {
            assert_eq!(escape(typed), shown);
        }
    }

    #[test]
    fn the_latest_lines_are_kept() {
        let lines = ["first", "second", "third"].map(String::from);
        assert_eq!(fit_lines(&lines, 18), "first\nsecond\nthird");
        assert_eq!(fit_lines(&lines, 17), "…\nsecond\nthird");
    }

    proptest! {
        #[test]
        fn fitted_text_is_within_its_limit(lines: Vec<String>, limit in 1..200usize) {
            prop_assert!(fit_lines(&lines, limit).chars().count() <= limit);
        }
    }
}
