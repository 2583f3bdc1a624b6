//! Striker packs: TOML files of Strikers, built in or written by a host.

mod canonical;
mod document;
mod problem;
mod vet;

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::de::ValueDeserializer;

use document::{Document, Node};
use problem::Flaw;
pub use problem::{PackError, PackProblem};

use super::cards::PrintedStriker;
use super::{Library, Striker};
use crate::text::{self, slug};

/// Strikers that have passed every check, in alphabetical order.
#[derive(Clone, Debug)]
pub struct StrikerPack {
    strikers: Vec<PrintedStriker>,
}

impl StrikerPack {
    /// A larger file is refused unread.
    pub const MOST_BYTES: usize = 1 << 20;

    /// Reads a file in any common encoding, and reports all its problems at once.
    pub fn read(bytes: &[u8]) -> Result<Self, PackError> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(PackError::of_file("a Striker pack can be at most 1 MB"));
        }
        let text = text::decode(bytes);
        let mut flaws = Vec::new();
        let mut strikers = BTreeMap::new();
        for node in Document::parse(&text, &mut flaws).strikers() {
            let Some(striker) = read_striker(node, &mut flaws) else {
                continue;
            };
            let cause = format!("there is already a Striker named {}", striker.name);
            if strikers.insert(slug(&striker.name), striker).is_some() {
                flaws.push(node.at("name").flaw(cause));
            }
        }
        if !flaws.is_empty() {
            Err(PackError::locate(flaws, &text))
        } else if strikers.is_empty() {
            Err(PackError::of_file(
                "the file has no Striker; each begins with the line [[striker]]",
            ))
        } else {
            let strikers = strikers.into_values().collect();
            Ok(Self { strikers })
        }
    }

    /// Marks the cards as a host's. One that replaces a card of `library` takes its spelling.
    pub fn hosts_own(mut self, library: &Library) -> Self {
        for striker in &mut self.strikers {
            striker.hosts_own = true;
            if let Some(replaced) = library.striker(&slug(&striker.name)) {
                striker.name.clone_from(&replaced.name);
            }
        }
        self
    }

    /// The pack in one fixed layout, with the text that players will read as comments.
    pub fn canonical(&self) -> Result<String, toml::ser::Error> {
        let cards = self.strikers.iter().map(canonical::striker);
        Ok(cards.collect::<Result<Vec<_>, _>>()?.join("\n"))
    }
}

impl IntoIterator for StrikerPack {
    type Item = Striker;
    type IntoIter = std::vec::IntoIter<Striker>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.strikers.into_iter().map(Striker::from)).into_iter()
    }
}

fn read_striker(node: Node, flaws: &mut Vec<Flaw>) -> Option<PrintedStriker> {
    let known = flaws.len();
    vet::written(node, flaws);
    if flaws.len() > known {
        return None;
    }
    match PrintedStriker::deserialize(ValueDeserializer::from(node.0.clone())) {
        Ok(striker) => {
            vet::card(&striker, node, flaws);
            Some(striker)
        }
        Err(error) => {
            flaws.push(Flaw::of_toml(&error, node.0.span().start));
            None
        }
    }
}
