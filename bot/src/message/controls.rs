//! Buttons and menus.

use serde::Serialize;

use super::{ButtonId, limits, shorten};
use crate::model::Action;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum Row {
    Buttons(Vec<Button>),
    Select(Select),
}

impl Row {
    pub fn choices(&self) -> Vec<(&str, &ButtonId)> {
        match self {
            Self::Buttons(buttons) => buttons
                .iter()
                .map(|button| (button.label.as_str(), &button.id))
                .collect(),
            Self::Select(select) => select
                .entries
                .iter()
                .map(|entry| (entry.label.as_str(), &entry.id))
                .collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Button {
    /// Plain text.
    pub label: String,
    pub id: ButtonId,
    pub look: Look,
}

/// Discord's four button colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Look {
    Primary,
    Secondary,
    Success,
    Danger,
}

impl Button {
    /// A grey button that sends `action` back when tapped.
    pub fn new(label: impl AsRef<str>, action: &Action) -> Self {
        Self {
            label: shorten(label.as_ref(), limits::BUTTON_LABEL),
            id: ButtonId::of(action),
            look: Look::Secondary,
        }
    }

    pub fn look(mut self, look: Look) -> Self {
        self.look = look;
        self
    }
}

/// A menu from which one entry is picked.
///
/// Each entry's value is a whole button id, so a pick is handled exactly like a tap. The menu
/// needs no id of its own beyond its row number.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Select {
    pub placeholder: String,
    pub entries: Vec<MenuEntry>,
}

impl Select {
    pub fn new(placeholder: impl AsRef<str>, entries: impl IntoIterator<Item = MenuEntry>) -> Self {
        Self {
            placeholder: shorten(placeholder.as_ref(), limits::PLACEHOLDER),
            entries: entries.into_iter().collect(),
        }
    }
}

/// A line of a menu, in plain text. An empty description is left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct MenuEntry {
    pub label: String,
    /// Whole, for the terminal. It is cut on its way to Discord.
    pub description: String,
    pub id: ButtonId,
}

impl MenuEntry {
    pub fn new(label: impl AsRef<str>, description: impl AsRef<str>, action: &Action) -> Self {
        Self {
            label: shorten(label.as_ref(), limits::ENTRY_TEXT),
            description: description.as_ref().to_owned(),
            id: ButtonId::of(action),
        }
    }
}
