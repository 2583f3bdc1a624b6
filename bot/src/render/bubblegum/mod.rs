//! The Bubblegum Crisis solitaire: one message, edited in place.

mod board;
pub(crate) mod catalogue;
mod consequences;
mod controls;
pub(crate) mod deck;
mod details;
mod faces;
mod labels;
mod map;
mod menus;
mod news;
mod party;
mod prompt;
mod replay;
mod story;
mod sums;
#[cfg(test)]
mod tests;

pub(crate) use board::board;
pub(crate) use faces::{card, skill};
pub(crate) use menus::{tap, typed};
pub(crate) use replay::{replay_pages, replay_text};

use facedown_engine::bubblegum::{Card, Library};

use crate::model::{GameId, Timestamp};

const PINK: u32 = 0xE8_5D9E;

/// What a board shows besides the game itself.
pub(crate) struct Scene {
    pub game: GameId,
    /// The player's name, unescaped.
    pub name: String,
    pub stakes: Stakes,
}

#[derive(Clone, Copy)]
pub(crate) enum Stakes {
    Ordinary,
    Veteran,
    /// It ranks if it is finished before this time.
    Daily(Timestamp),
    /// A daily deal whose day is over.
    Lapsed,
}

/// "Priss, Nene and Leon".
fn and_list(mut names: Vec<String>) -> String {
    match names.pop() {
        Some(last) if names.is_empty() => last,
        Some(last) => format!("{} and {last}", names.join(", ")),
        None => String::new(),
    }
}

/// The cards' short names, with copies together: "Taunt ×2".
fn names(library: &Library, cards: impl IntoIterator<Item = Card>) -> Vec<String> {
    let name = |(card, copies): (Card, usize)| match copies {
        1 => library[card].short().to_owned(),
        _ => format!("{} ×{copies}", library[card].short()),
    };
    tally(cards).into_iter().map(name).collect()
}

/// "**Hand:** Taunt, Reload", or nothing if there are no `parts`.
fn headed(heading: &str, parts: Vec<String>, separator: &str) -> Option<String> {
    (!parts.is_empty()).then(|| format!("**{heading}:** {}", parts.join(separator)))
}

/// Each of `all` once, in order of first appearance, with how often it appears.
fn tally<T: PartialEq>(all: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counted: Vec<(T, usize)> = Vec::new();
    for one in all {
        match counted.iter_mut().find(|(seen, _)| *seen == one) {
            Some((_, copies)) => *copies += 1,
            None => counted.push((one, 1)),
        }
    }
    counted
}

/// "1 Item", "2 Items".
fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
