//! A message's text without its formatting, for a file or a terminal.

use super::{Embed, Message};

/// The content and the embeds, as a Discord client would show them.
pub(crate) fn text(message: &Message) -> String {
    let embeds = message.embeds.iter().map(embed_lines);
    let blocks = [unmarked(&message.content)].into_iter().chain(embeds);
    let blocks: Vec<_> = blocks
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n"))
        .collect();
    blocks.join("\n\n")
}

pub(crate) fn embed_lines(embed: &Embed) -> Vec<String> {
    let mut lines = unmarked(&embed.title);
    lines.extend(unmarked(&embed.description));
    for field in &embed.fields {
        lines.extend(unmarked(&field.name));
        let indented = unmarked(&field.value)
            .into_iter()
            .map(|line| format!("  {line}"));
        lines.extend(indented.map(|line| printable(&line)));
    }
    lines.extend(embed.footer.lines().map(printable));
    lines
}

pub(crate) fn unmarked(markdown: &str) -> Vec<String> {
    passages(markdown).concat()
}

/// Each line by itself, but for those of a code block, which stay together.
pub(crate) fn passages(markdown: &str) -> Vec<Vec<String>> {
    let mut in_code = false;
    let mut passages: Vec<Vec<String>> = Vec::new();
    for line in markdown.lines() {
        if line.starts_with("```") {
            in_code = !in_code;
            passages.extend(in_code.then(Vec::new));
        } else if let Some(code) = passages.last_mut().filter(|_| in_code) {
            code.push(printable(line));
        } else {
            let line = line.strip_prefix("-# ").unwrap_or(line);
            passages.push(vec![printable(&unmarked_line(line))]);
        }
    }
    passages
}

fn unmarked_line(line: &str) -> String {
    let mut shown = String::new();
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => shown.extend(characters.next()),
            '*' | '_' | '`' | '~' | '\u{200B}' => {}
            _ => shown.push(character),
        }
    }
    shown
}

/// A control character in a card's name could otherwise drive the terminal.
pub(crate) fn printable(line: &str) -> String {
    line.trim_end().replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::message::escape;

    #[test]
    fn markup_goes_and_code_stays() {
        let markdown = "**Beat** 1\n```\n *_ \n```\n-# small";
        assert_eq!(unmarked(markdown), ["Beat 1", " *_", "small"]);
    }

    proptest! {
        #[test]
        fn an_escaped_name_reads_as_it_was_typed(name in "[!-~][ -~]{0,20}[!-~]") {
            prop_assert_eq!(unmarked(&escape(&name)), [name]);
        }
    }
}
