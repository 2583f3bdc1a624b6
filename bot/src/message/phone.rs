//! How tall a message is on a phone, in lines of text.

use super::{Embed, Message, Row, limits, plain};

/// Of a screen 390 by 660 pixels.
const COLUMNS: usize = 40;
const LINES: usize = 36;
/// A mention or a timestamp, whatever it is drawn as.
const TAG: &str = "0123456789";
/// What a button takes beyond its label.
const PADDING: usize = 5;
/// A line of buttons is this many lines of text.
const ROW_HEIGHT: usize = 2;
/// It leaves room for a warning to be added.
const FIELD_ROOM: usize = limits::FIELD_VALUE - 200;

impl Message {
    pub fn phone_lines(&self) -> usize {
        let embeds = self.embeds.iter().map(embed_lines);
        let rows = self.rows.iter().map(row_lines);
        text_lines(&self.content) + embeds.chain(rows).sum::<usize>()
    }

    /// Makes a second embed a field of the first, if the message overflows the screen.
    pub fn with_one_frame_if_tall(mut self) -> Self {
        let is_tall = self.phone_lines() > LINES;
        let fits_a_field = |it: &Embed| {
            let is_plain = it.fields.is_empty() && it.footer.is_empty() && !it.title.is_empty();
            is_plain && (1..=FIELD_ROOM).contains(&it.description.len())
        };
        if let [first, second] = &self.embeds[..]
            && is_tall
            && fits_a_field(second)
        {
            let colour = second.colour.or(first.colour);
            let merged = first.clone().field(&second.title, &second.description);
            self.embeds = vec![Embed { colour, ..merged }];
        }
        self
    }
}

fn embed_lines(embed: &Embed) -> usize {
    let fields = embed.fields.iter().flat_map(|it| [&it.name, &it.value]);
    let texts = fields.chain([&embed.title, &embed.description, &embed.footer]);
    1 + texts.map(|text| text_lines(text)).sum::<usize>()
}

fn text_lines(markdown: &str) -> usize {
    let lines = plain::unmarked(markdown);
    let widths = lines
        .iter()
        .map(|line| with_tags_drawn(line).chars().count());
    widths.map(|width| width.div_ceil(COLUMNS)).sum()
}

fn with_tags_drawn(line: &str) -> String {
    let mut pieces = line.split('<');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |drawn, piece| match piece.split_once('>') {
        Some((_, rest)) => drawn + TAG + rest,
        None => drawn + "<" + piece,
    })
}

fn row_lines(row: &Row) -> usize {
    let Row::Buttons(buttons) = row else {
        return ROW_HEIGHT;
    };
    let (mut lines, mut room) = (0, 0);
    for width in buttons.iter().map(|it| it.label.chars().count() + PADDING) {
        if width > room {
            (lines, room) = (lines + 1, COLUMNS);
        }
        room = room.saturating_sub(width);
    }
    lines * ROW_HEIGHT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::{Button, Select};
    use crate::model::Action;

    #[test]
    fn text_costs_a_line_for_every_forty_characters_begun() {
        let forty = format!("**{}** <t:1700000000:R>", "a".repeat(29));
        assert_eq!(Message::text(format!("{forty}\n\n")).phone_lines(), 1);
        assert_eq!(Message::text(format!("{forty}.")).phone_lines(), 2);
        let embed = Embed::new("Title", "```\na\n```").field("Name", "Value");
        assert_eq!(Message::from(embed).phone_lines(), 5);
    }

    #[test]
    fn a_row_costs_two_for_each_line_that_it_wraps_to() {
        let buttons = |count| vec![Button::new("Sweep", &Action::Dismiss); count];
        assert_eq!(Message::default().buttons(buttons(4)).phone_lines(), 2);
        assert_eq!(Message::default().buttons(buttons(5)).phone_lines(), 4);
        assert_eq!(
            Message::default().select(Select::new("", [])).phone_lines(),
            2
        );
    }
}
