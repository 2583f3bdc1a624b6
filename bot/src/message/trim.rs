//! Keeping a message's text within what Discord accepts.

use super::{Embed, Message, limits, shorten};

/// What is left of a text that has to give way.
const STUB: usize = 40;

impl Message {
    /// The last resort for a freak beat or a wordy Striker pack: a cut message beats a refused one.
    /// The longest texts give way first.
    pub fn trimmed(mut self) -> Self {
        cut(&mut self.content, limits::CONTENT);
        for embed in &mut self.embeds {
            cut(&mut embed.title, limits::TITLE);
            cut(&mut embed.description, limits::DESCRIPTION);
            for field in &mut embed.fields {
                cut(&mut field.name, limits::FIELD_NAME);
                cut(&mut field.value, limits::FIELD_VALUE);
            }
        }
        while let excess @ 1.. = self.embed_text().saturating_sub(limits::EMBED_TEXT) {
            let bodies = self.embeds.iter_mut().flat_map(Embed::bodies);
            let sized = bodies.map(|body| (body.chars().count(), body));
            match sized.max_by_key(|(length, _)| *length) {
                Some((length, body)) if length > STUB => {
                    cut(body, length.saturating_sub(excess).max(length / 2));
                }
                _ => break,
            }
        }
        self
    }

    /// Changes each text that holds `mark`, unless that takes the message past a limit. Only the
    /// texts that show links and mentions are looked at.
    pub fn embellished(mut self, mark: &str, change: impl Fn(&str) -> String) -> Self {
        if !self.linkable_texts().any(|text| text.contains(mark)) {
            return self;
        }
        let mut changed = self.clone();
        for text in changed.linkable_texts().filter(|text| text.contains(mark)) {
            *text = change(text);
        }
        if changed.check().is_ok() {
            changed
        } else {
            self
        }
    }

    fn linkable_texts(&mut self) -> impl Iterator<Item = &mut String> {
        let bodies = self.embeds.iter_mut().flat_map(Embed::bodies);
        bodies.chain([&mut self.content])
    }
}

impl Embed {
    /// Adds `paragraphs` under one heading, running on into further fields if one is too small.
    pub fn long_field(mut self, name: &str, paragraphs: impl IntoIterator<Item = String>) -> Self {
        let (mut heading, mut value) = (name.to_owned(), String::new());
        for paragraph in paragraphs {
            if value.chars().count() + paragraph.chars().count() > limits::FIELD_VALUE {
                self = self.field(heading, value.trim_end());
                (heading, value) = (format!("{name}, continued"), String::new());
            }
            value = value + &paragraph + "\n";
        }
        self.field(heading, value.trim_end())
    }

    fn bodies(&mut self) -> impl Iterator<Item = &mut String> {
        let values = self.fields.iter_mut().map(|field| &mut field.value);
        values.chain([&mut self.description])
    }
}

fn cut(text: &mut String, limit: usize) {
    if text.len() > limit {
        *text = shorten(text, limit);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_trimmed_message_is_accepted(sizes in prop::collection::vec(1..6000usize, 1..10)) {
            let embed = |size: &usize| Embed::new("a", "é".repeat(*size)).field("b", "é".repeat(*size));
            let message = sizes.iter().map(embed).fold(Message::default(), Message::embed);
            prop_assert_eq!(message.trimmed().check(), Ok(()));
        }
    }

    #[test]
    fn a_long_list_runs_on_and_loses_nothing() {
        let embed = Embed::default().long_field("Styles", ["a", "b", "c"].map(|c| c.repeat(500)));
        let sizes: Vec<_> = embed.fields.iter().map(|field| field.value.len()).collect();
        assert_eq!(sizes, [1001, 500]);
    }
}
