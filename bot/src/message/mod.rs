//! What a player sees, in a form that Discord and the terminal can both show.

mod audience;
mod button_id;
mod controls;
mod escape;
pub(crate) mod limits;
mod phone;
pub(crate) mod plain;
mod trim;

pub(crate) use audience::{Letter, Placement, Private, Public, Reply, Tapped};
pub(crate) use button_id::ButtonId;
pub(crate) use controls::{Button, Look, MenuEntry, Row, Select};
pub(crate) use escape::{escape, fit_lines, is_blank, shorten};

use std::hash::Hasher;

use serde::Serialize;
use siphasher::sip::SipHasher13;

use crate::model::{RoleId, UserId};

/// The parts of a message. Content, descriptions and field values are markdown.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Message {
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    /// The only users whom a mention in `content` may notify.
    pub pings: Vec<UserId>,
    /// The same for a role. Left out of a fingerprint if there is none, as it was at first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pinged_role: Option<RoleId>,
    pub file: Option<File>,
}

impl Message {
    pub fn text(content: impl Into<String>) -> Self {
        Self {
            content: content.into(),
            ..Self::default()
        }
    }

    pub fn embed(mut self, embed: Embed) -> Self {
        self.embeds.push(embed);
        self
    }

    /// Adds buttons on a new row, and on further rows if there are more than five.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let rows = buttons.chunks(limits::BUTTONS_PER_ROW);
        self.rows.extend(rows.map(|row| Row::Buttons(row.to_vec())));
        self
    }

    pub fn select(mut self, select: Select) -> Self {
        self.rows.push(Row::Select(select));
        self
    }

    /// Mentions `user` at the start of the content, the only place from which Discord notifies.
    pub fn ping(mut self, user: UserId) -> Self {
        if !self.pings.contains(&user) {
            self.content = format!("<@{user}> {}", self.content).trim_end().to_owned();
            self.pings.push(user);
        }
        self
    }

    pub fn ping_role(mut self, role: RoleId) -> Self {
        self.content = format!("<@&{role}> {}", self.content);
        self.pinged_role = Some(role);
        self
    }

    pub fn file(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.file = Some(File {
            name: name.into(),
            text: text.into(),
        });
        self
    }

    /// Equal for messages that read the same. It is stored, so the hash is a fixed one.
    pub fn fingerprint(&self) -> i64 {
        let json = serde_json::to_vec(self).unwrap_or_default();
        let mut hasher = SipHasher13::new();
        hasher.write(&(json.len() as u64).to_le_bytes());
        hasher.write(&json);
        hasher.finish().cast_signed()
    }

    /// The label and id of everything that can be tapped, menu entries included, in reading order.
    pub fn choices(&self) -> Vec<(&str, &ButtonId)> {
        self.rows.iter().flat_map(Row::choices).collect()
    }
}

impl From<Embed> for Message {
    fn from(embed: Embed) -> Self {
        Self::default().embed(embed)
    }
}

/// A framed block of text. An empty title, description or footer is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Embed {
    pub title: String,
    pub description: String,
    pub fields: Vec<Field>,
    /// Plain text: Discord shows no markdown here.
    pub footer: String,
    /// `0xRRGGBB`. Never the only way in which something is told.
    pub colour: Option<u32>,
}

impl Embed {
    pub fn new(title: impl Into<String>, description: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            description: description.into(),
            ..Self::default()
        }
    }

    /// Adds a field, unless its value is empty, which Discord would refuse.
    pub fn field(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        let (name, value) = (name.into(), value.into());
        if !value.trim().is_empty() {
            self.fields.push(Field { name, value });
        }
        self
    }

    pub fn footer(mut self, footer: impl Into<String>) -> Self {
        self.footer = footer.into();
        self
    }

    pub fn colour(mut self, colour: u32) -> Self {
        self.colour = Some(colour);
        self
    }
}

/// A headed paragraph of an embed. Never inline, since phones stack them anyway.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Field {
    pub name: String,
    pub value: String,
}

/// An attached text file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct File {
    pub name: String,
    pub text: String,
}
