//! Discord's size limits, in Unicode code points, and a check of a message against them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{ButtonId, Embed, Message, Row};

pub(crate) const CONTENT: usize = 2000;
pub(crate) const EMBEDS: usize = 10;
pub(crate) const TITLE: usize = 256;
pub(crate) const DESCRIPTION: usize = 4096;
pub(crate) const FOOTER: usize = 2048;
pub(crate) const FIELDS: usize = 25;
pub(crate) const FIELD_NAME: usize = 256;
pub(crate) const FIELD_VALUE: usize = 1024;
/// All the text of all the embeds of one message.
pub(crate) const EMBED_TEXT: usize = 6000;
pub(crate) const ROWS: usize = 5;
pub(crate) const BUTTONS_PER_ROW: usize = 5;
pub(crate) const BUTTON_LABEL: usize = 80;
pub(crate) const BUTTON_ID: usize = 100;
/// Entries of a menu, and suggestions of an autocomplete.
pub(crate) const ENTRIES: usize = 25;
pub(crate) const ENTRY_TEXT: usize = 100;
pub(crate) const PLACEHOLDER: usize = 150;
const FILE_BYTES: usize = 10 << 20;

/// Why Discord would refuse a message. It quotes none of the text, so it is safe to log.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Breach {
    #[error("the message is empty")]
    Empty,
    #[error("{part} has size {size}, outside {allowed:?}")]
    Size {
        part: &'static str,
        size: usize,
        allowed: RangeInclusive<usize>,
    },
    #[error("two buttons, or two entries of a menu, share an id")]
    RepeatedId,
}

impl Message {
    /// Whether Discord would accept this message.
    pub fn check(&self) -> Result<(), Breach> {
        if self.content.trim().is_empty() && self.embeds.is_empty() && self.file.is_none() {
            return Err(Breach::Empty);
        }
        text("the content", &self.content, 0..=CONTENT)?;
        size("the list of embeds", self.embeds.len(), 0..=EMBEDS)?;
        self.embeds.iter().try_for_each(check_embed)?;
        size("the embeds' text", self.embed_text(), 0..=EMBED_TEXT)?;
        if let Some(file) = &self.file {
            size("the file", file.text.len(), 1..=FILE_BYTES)?;
        }
        check_rows(&self.rows)
    }

    /// How much of [`EMBED_TEXT`] is used.
    pub fn embed_text(&self) -> usize {
        self.embeds.iter().map(Embed::length).sum()
    }
}

impl Embed {
    fn length(&self) -> usize {
        let fields = self.fields.iter().flat_map(|f| [&f.name, &f.value]);
        let parts = [&self.title, &self.description, &self.footer];
        let texts = parts.into_iter().chain(fields);
        texts.map(|text| text.chars().count()).sum()
    }
}

fn check_embed(embed: &Embed) -> Result<(), Breach> {
    size("an embed", embed.length(), 1..=EMBED_TEXT)?;
    text("a title", &embed.title, 0..=TITLE)?;
    text("a description", &embed.description, 0..=DESCRIPTION)?;
    text("a footer", &embed.footer, 0..=FOOTER)?;
    size("a list of fields", embed.fields.len(), 0..=FIELDS)?;
    embed.fields.iter().try_for_each(|field| {
        text("a field's name", &field.name, 1..=FIELD_NAME)?;
        text("a field's value", &field.value, 1..=FIELD_VALUE)
    })
}

fn check_rows(rows: &[Row]) -> Result<(), Breach> {
    size("the list of rows", rows.len(), 0..=ROWS)?;
    let mut button_ids = HashSet::new();
    for row in rows {
        match row {
            Row::Buttons(buttons) => {
                size("a row", buttons.len(), 1..=BUTTONS_PER_ROW)?;
                for button in buttons {
                    text("a button's label", &button.label, 1..=BUTTON_LABEL)?;
                    check_id(&button.id, &mut button_ids)?;
                }
            }
            Row::Select(select) => {
                text("a placeholder", &select.placeholder, 0..=PLACEHOLDER)?;
                size("a menu", select.entries.len(), 1..=ENTRIES)?;
                let mut entry_ids = HashSet::new();
                for entry in &select.entries {
                    text("an entry's label", &entry.label, 1..=ENTRY_TEXT)?;
                    check_id(&entry.id, &mut entry_ids)?;
                }
            }
        }
    }
    Ok(())
}

fn check_id<'a>(id: &'a ButtonId, seen: &mut HashSet<&'a ButtonId>) -> Result<(), Breach> {
    text("an id", id.as_str(), 1..=BUTTON_ID)?;
    seen.insert(id).then_some(()).ok_or(Breach::RepeatedId)
}

fn text(part: &'static str, text: &str, allowed: RangeInclusive<usize>) -> Result<(), Breach> {
    size(part, text.chars().count(), allowed)
}

fn size(part: &'static str, size: usize, allowed: RangeInclusive<usize>) -> Result<(), Breach> {
    if allowed.contains(&size) {
        return Ok(());
    }
    Err(Breach::Size {
        part,
        size,
        allowed,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::{Button, MenuEntry, Select};
    use crate::model::Action;

    #[test]
    fn each_limit_admits_its_figure_and_no_more() {
        type Build = fn(usize) -> Message;
        fn long(length: usize) -> String {
            "é".repeat(length)
        }
        let builds: [(usize, Build); 7] = [
            (2000, |n| Message::text(long(n))),
            (4096, |n| Embed::new("", long(n)).into()),
            (1024, |n| Embed::default().field("a", long(n)).into()),
            (3000, |n| {
                Message::from(Embed::new("", long(3000))).embed(Embed::new("", long(n)))
            }),
            (25, |n| {
                Message::text("a")
                    .buttons((0..n).map(|id| Button::new("b", &Action::Results(id as i64))))
            }),
            (25, |n| {
                let entries = (0..n).map(|id| MenuEntry::new("b", "", &Action::Results(id as i64)));
                Message::text("a").select(Select::new("", entries))
            }),
            // `{"card":""}` takes the other 11.
            (89, |n| {
                Message::text("a").buttons([Button::new("b", &Action::Card(long(n)))])
            }),
        ];
        for (most, build) in builds {
            assert_eq!(build(most).check(), Ok(()));
            assert!(build(most + 1).check().is_err(), "{most} + 1 passed");
        }
    }

    #[test]
    fn empty_messages_and_repeated_ids_are_refused() {
        assert_eq!(Message::text(" ").check(), Err(Breach::Empty));
        let twice = Message::text("a").buttons([
            Button::new("b", &Action::Export),
            Button::new("c", &Action::Export),
        ]);
        assert_eq!(twice.check(), Err(Breach::RepeatedId));
    }
}
