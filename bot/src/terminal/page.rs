//! A message as a terminal shows it.

use super::layout::{Passage, Size, arranged, wrapped};
use super::menu::Menu;
use crate::message::{Embed, Message, Row, plain};
use crate::model::Caller;

/// The text above its choices. Lists are closed if only that makes it all fit.
pub(super) fn screen(message: &Message, people: &[Caller], size: Size) -> Vec<String> {
    let with_menu = |is_open| {
        let listing = Menu::of(message).listing(size.columns, is_open);
        let rows = size.rows.saturating_sub(listing.len());
        [text(message, people, Size { rows, ..size }), listing].concat()
    };
    Some(with_menu(true))
        .filter(|it| it.len() <= size.rows)
        .unwrap_or_else(|| with_menu(false))
}

pub(super) fn text(message: &Message, people: &[Caller], size: Size) -> Vec<String> {
    let content = passages(&message.content, people).concat();
    let content = Vec::from_iter(content.iter().flat_map(|line| wrapped(line, size.columns)));
    let embed = |embed: &Embed| {
        let fields = embed.fields.iter().flat_map(|it| [&it.name, &it.value]);
        let texts = [&embed.title, &embed.description].into_iter().chain(fields);
        let mut passages = Vec::from_iter(texts.flat_map(|text| passages(text, people)));
        passages.extend(
            embed
                .footer
                .lines()
                .map(|line| vec![plain::printable(line)]),
        );
        passages
    };
    let embeds = Vec::from_iter(message.embeds.iter().map(embed));
    let rows = size.rows.saturating_sub(content.len());
    [content, arranged(&embeds, Size { rows, ..size })].concat()
}

/// Without any line that was only a deadline.
fn passages(markdown: &str, people: &[Caller]) -> Vec<Passage> {
    let shown = |line: String| {
        let resolved = plain::printable(&resolved(&line, people));
        (line.is_empty() || !resolved.is_empty()).then_some(resolved)
    };
    let passages = plain::passages(markdown).into_iter();
    passages
        .map(|it| it.into_iter().filter_map(shown).collect())
        .collect()
}

/// Leaves out the embeds that read as they did on `earlier`. A deadline is not shown, so a new one
/// is no change: otherwise the time of day would decide what is printed.
pub(super) fn drop_repeats(message: &mut Message, earlier: &Message) {
    let shown = |embed: &Embed| text(&embed.clone().into(), &[], Size::USUAL);
    let earlier: Vec<_> = earlier.embeds.iter().map(shown).collect();
    (message.embeds).retain(|embed| !earlier.contains(&shown(embed)));
}

/// Spells out mentions, and drops the channels and deadlines that a terminal does not have.
fn resolved(line: &str, people: &[Caller]) -> String {
    let mut line = line.to_owned();
    for person in people {
        line = line.replace(&format!("<@{}>", person.user), &format!("@{}", person.name));
    }
    if let Some((before, rest)) = line.split_once("<#")
        && let Some((_, after)) = rest.split_once('>')
    {
        let before = before.trim_end_matches(" in ").trim_end_matches(" · ");
        line = format!("{before}{after}");
    }
    let sentences = line.split_inclusive('.');
    sentences
        .filter(|sentence| !sentence.contains("<t:"))
        .collect()
}

/// The rows as they look on Discord, for a reader who cannot tap them.
pub(super) fn shown_controls(message: &Message) -> String {
    let row = |row: &Row| match row {
        Row::Buttons(buttons) => spaced(buttons.iter().map(|button| format!("[{}]", button.label))),
        Row::Select(select) => format!("[{} ▾]", select.placeholder),
    };
    let rows: Vec<_> = message
        .rows
        .iter()
        .map(|each| plain::printable(&row(each)))
        .collect();
    rows.join("\n")
}

fn spaced(labels: impl Iterator<Item = String>) -> String {
    labels.collect::<Vec<_>>().join("  ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::server::{channel, member};

    #[test]
    fn an_embed_that_differs_only_in_its_deadline_is_a_repeat() {
        let due =
            |time| Message::from(Embed::new("", format!("Ann is picking. Due <t:{time}:R>.")));
        let mut later = due(301).embed(Embed::new("", "News."));
        drop_repeats(&mut later, &due(300));
        assert_eq!(later.embeds, [Embed::new("", "News.")]);
    }

    #[test]
    fn mentions_are_spelt_out_and_deadlines_dropped() {
        let player = member("Left", channel("duel"));
        let content = format!("<@{}> in <#{}>. Due <t:1:R>.", player.user, player.channel);
        assert_eq!(
            text(&Message::text(content), &[player], Size::USUAL),
            ["@Left."]
        );
    }
}
