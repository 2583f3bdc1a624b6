//! A pack as TOML, where every value remembers its place in the file.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Flaw;
use crate::text::slug;

/// A parsed file, with its keys and the vocabulary's words in their one spelling.
#[derive(Default)]
pub(super) struct Document<'i> {
    strikers: Vec<Spanned<DeValue<'i>>>,
}

/// One value of a [`Document`].
#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub &'a Spanned<DeValue<'a>>);

impl<'i> Document<'i> {
    pub fn parse(text: &'i str, flaws: &mut Vec<Flaw>) -> Self {
        let mut document = Self::default();
        let table = DeTable::parse(text).map_err(|error| flaws.push(Flaw::of_toml(&error, 0)));
        for (key, mut value) in table.map(Spanned::into_inner).unwrap_or_default() {
            respell(value.get_mut(), flaws);
            let at = key.span().start;
            match (slug(key.get_ref()).as_str(), value.into_inner()) {
                ("striker", DeValue::Array(strikers)) => document.strikers.extend(strikers),
                _ => flaws.push(Flaw {
                    at,
                    cause: "a pack holds only Strikers; each begins with the line [[striker]]"
                        .into(),
                }),
            }
        }
        document.strikers.sort_by_key(|each| each.span().start);
        document
    }

    pub fn strikers(&self) -> impl Iterator<Item = Node<'_>> {
        self.strikers.iter().map(Node)
    }
}

/// Makes `Stun_Guard` and `"On Hit"` read as `stun-guard` and `"on-hit"`. Free text is only trimmed.
fn respell(value: &mut DeValue, flaws: &mut Vec<Flaw>) {
    match value {
        DeValue::String(word) => {
            let spelt = slug(word);
            *word = if spelt == "n-a" {
                "N/A".into()
            } else {
                spelt.into()
            };
        }
        DeValue::Array(items) => {
            for item in items.iter_mut() {
                respell(item.get_mut(), flaws);
            }
        }
        DeValue::Table(table) => {
            for (key, mut value) in std::mem::take(table) {
                let (place, key) = (key.span(), slug(key.get_ref()));
                match (key.as_str(), value.get_mut()) {
                    ("name" | "quote", DeValue::String(text)) => {
                        *text = text.trim().to_owned().into();
                    }
                    (_, value) => respell(value, flaws),
                }
                let twice = Flaw {
                    at: place.start,
                    cause: format!("`{key}` is given twice"),
                };
                let earlier = table.insert(Spanned::new(place, key.into()), value);
                flaws.extend(earlier.map(|_| twice));
            }
        }
        _ => {}
    }
}

impl<'a> Node<'a> {
    pub fn get(self, key: &str) -> Option<Self> {
        self.0.get_ref().get(key).map(Node)
    }

    /// The value of this key, or failing that the table itself: the place to blame.
    pub fn at(self, key: &str) -> Self {
        self.get(key).unwrap_or(self)
    }

    /// The items of an array, or the values of a table.
    pub fn children(self) -> Vec<Self> {
        match self.0.get_ref() {
            DeValue::Array(items) => items.iter().map(Node).collect(),
            DeValue::Table(table) => table.values().map(Node).collect(),
            _ => Vec::new(),
        }
    }

    pub fn flaw(self, cause: impl Into<String>) -> Flaw {
        Flaw {
            at: self.0.span().start,
            cause: cause.into(),
        }
    }
}
