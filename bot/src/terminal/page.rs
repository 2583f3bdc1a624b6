//! A message as a terminal shows it.

use crate::message::{Button, ButtonId, Embed, Look, Message, Row, plain};
use crate::model::Caller;

/// The text, with each embed marked off by a bar as Discord does.
pub(super) fn text(message: &Message, people: &[Caller]) -> String {
    let block = |lines: Vec<String>, margin: &str| {
        let lines = lines.iter().map(|line| (line, resolved(line, people)));
        let lines = lines.filter(|(line, shown)| line.is_empty() || !shown.is_empty());
        let lines = lines.map(|(_, shown)| format!("{margin}{shown}"));
        let lines: Vec<_> = lines.map(|line| plain::printable(&line)).collect();
        lines.join("\n")
    };
    let embeds = message
        .embeds
        .iter()
        .map(|embed| block(plain::embed_lines(embed), "│ "));
    let blocks = [block(plain::unmarked(&message.content), "")]
        .into_iter()
        .chain(embeds);
    let blocks: Vec<_> = blocks.filter(|block| !block.is_empty()).collect();
    blocks.join("\n\n")
}

/// Leaves out the embeds that read as they did on `earlier`. A deadline is not shown, so a new one
/// is no change: otherwise the time of day would decide what is printed.
pub(super) fn drop_repeats(message: &mut Message, earlier: &Message) {
    let shown = |embed: &Embed| text(&embed.clone().into(), &[]);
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

/// What can be picked on a screen, numbered from 1.
pub(super) struct Menu {
    pub listing: String,
    pub choices: Vec<(String, ButtonId)>,
}

impl Menu {
    /// Colour tells a Discord player which row to tap next. Here that row comes first.
    pub fn of(message: &Message) -> Self {
        let mut rows: Vec<_> = message.rows.iter().collect();
        rows.sort_by_key(|row| match row {
            Row::Buttons(buttons) => buttons.iter().map(prominence).min(),
            Row::Select(_) => Some(PLAIN),
        });
        let mut choices = Vec::new();
        let mut numbered = |label: &str, id: &ButtonId| {
            choices.push((label.to_owned(), id.clone()));
            plain::printable(&format!("[{}] {label}", choices.len()))
        };
        let mut lines = Vec::new();
        for row in rows {
            match row {
                Row::Buttons(buttons) => {
                    lines.push(spaced(
                        buttons
                            .iter()
                            .map(|button| numbered(&button.label, &button.id)),
                    ));
                }
                Row::Select(select) => {
                    lines.push(plain::printable(&format!("{}:", select.placeholder)));
                    lines.extend(select.entries.iter().map(|entry| {
                        let label = numbered(&entry.label, &entry.id);
                        plain::printable(&format!("  {label}  {}", entry.description))
                    }));
                }
            }
        }
        Self {
            listing: lines.join("\n"),
            choices,
        }
    }
}

const PLAIN: u8 = 2;

fn prominence(button: &Button) -> u8 {
    match button.look {
        Look::Success => 0,
        Look::Primary => 1,
        Look::Secondary | Look::Danger => PLAIN,
    }
}

fn spaced(labels: impl Iterator<Item = String>) -> String {
    labels.collect::<Vec<_>>().join("  ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Action;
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
    fn the_row_to_tap_next_is_numbered_first() {
        let message = Message::text("a")
            .buttons([Button::new("Back", &Action::Results(1))])
            .buttons([Button::new("Lock", &Action::Results(3)).look(Look::Success)]);
        assert_eq!(Menu::of(&message).listing, "[1] Lock\n[2] Back");
    }

    #[test]
    fn mentions_are_spelt_out_and_deadlines_dropped() {
        let player = member("Left", channel("duel"));
        let content = format!("<@{}> in <#{}>. Due <t:1:R>.", player.user, player.channel);
        assert_eq!(text(&Message::text(content), &[player]), "@Left.");
    }
}
