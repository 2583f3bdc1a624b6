//! What can be picked on a screen, and the keys that pick it.

use super::layout::{flowed, wrapped};
use crate::message::{Button, ButtonId, Look, Message, Row, Select, plain};

/// Without `m` and `q`, which open a list and quit.
const LETTERS: &str = "abcdefghijklnoprstuvwxyz";
const PLAIN: u8 = 2;

/// Its choices are numbered from 1, or lettered where a label has a number of its own, so that
/// typing 3 never leads to space 4.
pub(super) struct Menu<'a> {
    /// Colour tells a Discord player which row to tap next. Here that row comes first.
    rows: Vec<&'a Row>,
    is_lettered: bool,
}

impl<'a> Menu<'a> {
    pub fn of(message: &'a Message) -> Self {
        let mut rows = Vec::from_iter(&message.rows);
        rows.sort_by_key(|row| buttons(row).iter().map(prominence).min().unwrap_or(PLAIN));
        let mut labels = rows.iter().flat_map(|row| buttons(row));
        let is_lettered = labels.any(|button| number_in(&button.label).is_some());
        Self { rows, is_lettered }
    }

    pub fn choices(&self) -> Vec<(&'a str, &'a ButtonId)> {
        self.rows.iter().flat_map(|row| row.choices()).collect()
    }

    /// By its key, or by the number in its label.
    pub fn keyed(&self, typed: &str) -> Option<&'a ButtonId> {
        let number = typed.parse::<usize>().ok();
        let is_meant = |(place, (label, _)): &(usize, (&str, _))| match (number, self.is_lettered) {
            (Some(number), true) => number_in(label) == Some(number),
            (Some(number), false) => number == place + 1,
            (None, _) => self.key(*place).eq_ignore_ascii_case(typed),
        };
        let meant = self.choices().into_iter().enumerate().filter(is_meant);
        let [(_, (_, id))] = Vec::from_iter(meant).try_into().ok()?;
        Some(id)
    }

    /// If not `is_open`, each list is one line, whose key shows its entries.
    pub fn listing(&self, columns: usize, is_open: bool) -> Vec<String> {
        let (mut lines, mut closed) = (Vec::new(), Vec::new());
        for (first, row) in self.placed_rows() {
            match row {
                Row::Buttons(buttons) => {
                    let each = buttons.iter().zip(first..);
                    let each = each.map(|(button, place)| self.labelled(place, &button.label));
                    match is_open {
                        true => lines.extend(flowed(each, columns)),
                        false => lines.extend(each),
                    }
                }
                Row::Select(select) if is_open => {
                    lines.extend(self.entries(first, select, columns))
                }
                Row::Select(select) => {
                    closed.push(plain::printable(&format!(
                        "[m{}] {} ▾",
                        closed.len() + 1,
                        select.placeholder
                    )));
                }
            }
        }
        match is_open {
            true => lines,
            false => flowed(lines.into_iter().chain(closed), columns),
        }
    }

    /// The entries of the list whose key is `m` and this number.
    pub fn list(&self, number: usize, columns: usize) -> Option<Vec<String>> {
        let mut lists = self.placed_rows().filter_map(|(first, row)| match row {
            Row::Select(select) => Some((first, select)),
            Row::Buttons(_) => None,
        });
        let (first, select) = lists.nth(number.checked_sub(1)?)?;
        Some(self.entries(first, select, columns))
    }

    /// Each with the place of its first choice.
    fn placed_rows(&self) -> impl Iterator<Item = (usize, &'a Row)> {
        self.rows.iter().scan(0, |next, &row| {
            let first = *next;
            *next += row.choices().len();
            Some((first, row))
        })
    }

    fn entries(&self, first: usize, select: &Select, columns: usize) -> Vec<String> {
        let entries = select
            .entries
            .iter()
            .zip(first..)
            .flat_map(|(entry, place)| {
                let line = format!(
                    "{}  {}",
                    self.labelled(place, &entry.label),
                    entry.description
                );
                wrapped(&plain::printable(&line), columns)
            });
        [plain::printable(&format!("{}:", select.placeholder))]
            .into_iter()
            .chain(entries)
            .collect()
    }

    fn labelled(&self, place: usize, label: &str) -> String {
        plain::printable(&format!("[{}] {label}", self.key(place)))
    }

    /// After `z` comes `aa`.
    fn key(&self, place: usize) -> String {
        let letter = LETTERS
            .chars()
            .cycle()
            .nth(place)
            .filter(|_| self.is_lettered);
        letter.map_or((place + 1).to_string(), |it| {
            it.to_string().repeat(place / LETTERS.len() + 1)
        })
    }
}

fn buttons(row: &Row) -> &[Button] {
    match row {
        Row::Buttons(buttons) => buttons,
        Row::Select(_) => &[],
    }
}

fn prominence(button: &Button) -> u8 {
    match button.look {
        Look::Success => 0,
        Look::Primary => 1,
        Look::Secondary | Look::Danger => PLAIN,
    }
}

/// The 4 of "Space 4 · deal 3".
fn number_in(label: &str) -> Option<usize> {
    let name = label.split(" · ").next()?;
    name.split(' ')
        .filter(|word| !word.starts_with('+'))
        .find_map(|word| word.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::MenuEntry;
    use crate::model::Action;

    fn button(label: &str) -> Button {
        Button::new(label, &Action::Card(label.into()))
    }

    #[test]
    fn the_row_to_tap_next_is_numbered_first() {
        let message = (Message::default().buttons([button("Back")]))
            .buttons([button("Lock").look(Look::Success)]);
        assert_eq!(
            Menu::of(&message).listing(80, true),
            ["[1] Lock", "[2] Back"]
        );
    }

    #[test]
    fn a_number_means_the_place_that_has_it() {
        let message = Message::default().buttons(["Space 2 · deal 3", "Space 3"].map(button));
        let menu = Menu::of(&message);
        assert_eq!(
            menu.listing(80, true),
            ["[a] Space 2 · deal 3  [b] Space 3"]
        );
        for typed in ["3", "b", "B"] {
            assert_eq!(menu.keyed(typed), Some(&button("Space 3").id));
        }
        assert_eq!(menu.keyed("1"), None);
    }

    #[test]
    fn a_closed_list_keeps_its_numbers_and_its_whole_text() {
        let entry = MenuEntry::new("Gun", "word ".repeat(30) + "end", &Action::Dismiss);
        let message = Message::default()
            .buttons([button("Go")])
            .select(Select::new("Cards", [entry]));
        let menu = Menu::of(&message);
        assert_eq!(menu.listing(80, false), ["[1] Go  [m1] Cards ▾"]);
        let list = menu.list(1, 80).unwrap().concat();
        assert!(
            list.starts_with("Cards:[2] Gun") && list.ends_with("end"),
            "{list}"
        );
    }
}
