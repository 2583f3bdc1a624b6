//! Every card of the solitaire, and how to find one by name.

mod effect;
mod face;
mod wording;

use std::collections::{BTreeSet, HashMap};
use std::ops::Index;

use serde::Deserialize;

pub(crate) use effect::{Blow, Effect, Flirt, find_effect, has_effect};
pub use face::{Card, Face, Figures, Gear, Kind, Need, Skill};

use super::deck::Deck;
use crate::text;

/// The cards, and the default deck.
#[derive(Debug)]
pub struct Library {
    faces: Vec<Face>,
    /// For each card number, its place in `faces`.
    places: Vec<Option<usize>>,
    spellings: HashMap<String, Card>,
    blank: Face,
    default_deck: Deck,
}

/// A built-in card file that does not fit the engine.
#[derive(Debug, thiserror::Error)]
#[error("the solitaire's cards: {0}")]
pub struct LibraryError(String);

#[derive(Deserialize)]
struct CardFile {
    card: Vec<Face>,
}

impl Library {
    /// Reads the text of `cards.toml` and of the default deck list.
    pub fn new(cards: &str, default_deck: &str) -> Result<Self, LibraryError> {
        let file: CardFile =
            toml::from_str(cards).map_err(|error| LibraryError(error.to_string()))?;
        let mut library = Self {
            faces: Vec::new(),
            places: Vec::new(),
            spellings: HashMap::new(),
            blank: Face::default(),
            default_deck: Deck::default(),
        };
        for face in file.card {
            library.add(face)?;
        }
        let effects = library.faces().flat_map(|face| &face.effects);
        let is_unknown = |name: &&String| library.faces().all(|face| face.name != **name);
        if let Some(name) = effects.flat_map(Effect::names).find(is_unknown) {
            return Err(LibraryError(format!("no card is called {name}")));
        }
        library.default_deck = Deck::read(&library, default_deck.as_bytes())
            .map_err(|error| LibraryError(error.to_string()))?
            .deck;
        Ok(library)
    }

    fn add(&mut self, face: Face) -> Result<(), LibraryError> {
        for name in face.spellings() {
            let earlier = self.spellings.insert(spelling(name), face.card);
            if earlier.is_some_and(|card| card != face.card) {
                return Err(LibraryError(format!("two cards are called {name}")));
            }
        }
        let number = usize::from(face.card.0);
        self.places.resize(self.places.len().max(number + 1), None);
        if self.places[number].replace(self.faces.len()).is_some() {
            return Err(LibraryError(format!("two cards have number {number}")));
        }
        self.faces.push(face);
        Ok(())
    }

    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        self.faces.iter()
    }

    /// Every skill that some card gives or asks for, in alphabetical order.
    pub fn skills(&self) -> BTreeSet<Skill> {
        let needs = self.faces().flat_map(|face| face.needs.iter().flatten());
        let asked = needs.filter_map(|need| match need {
            Need::Skill(skill) => Some(skill),
            _ => None,
        });
        let given = self.faces().flat_map(|face| &face.skills);
        given.chain(asked).copied().collect()
    }

    pub fn default_deck(&self) -> &Deck {
        &self.default_deck
    }

    /// The card with this name or an accepted variant, whatever its case, spacing or punctuation.
    pub fn find(&self, name: &str) -> Option<Card> {
        self.spellings.get(&spelling(name)).copied()
    }

    /// The card whose name is most like `name`, if that could be a slip of the finger.
    pub(super) fn close_to(&self, name: &str) -> Option<Card> {
        const LIKELY_TYPO: f64 = 0.7;
        // No name is this long, and the comparison is quadratic.
        let typed: String = spelling(name).chars().take(40).collect();
        let likeness = |(known, card): (&String, &Card)| {
            let letters = typed.chars().count().max(known.chars().count());
            (
                *card,
                1.0 - text::typos(&typed, known) as f64 / letters as f64,
            )
        };
        let scored = self.spellings.iter().map(likeness);
        let nearest =
            scored.max_by(|one, other| one.1.total_cmp(&other.1).then(one.0.cmp(&other.0)));
        nearest
            .filter(|(_, likeness)| *likeness >= LIKELY_TYPO)
            .map(|(card, _)| card)
    }

    pub(super) fn holds(&self, card: Card) -> bool {
        self[card].card == card
    }

    /// Every card that has `effect`.
    pub(super) fn with(&self, effect: Effect) -> impl Iterator<Item = Card> {
        let faces = self.faces().filter(move |face| face.has(&effect));
        faces.map(|face| face.card)
    }

    /// The card that plays a part which only one can, such as Largo's.
    pub(super) fn the(&self, part: Effect) -> Card {
        self.with(part).next().unwrap_or_default()
    }

    pub(super) fn is_made_for(&self, suit: Card, wearer: Card) -> bool {
        has_effect!(self[suit], Effect::MadeFor { owner, .. } if *owner == self[wearer].name)
    }
}

/// An unknown number gives a blank card. `Game::check` refuses a save that holds one.
impl Index<Card> for Library {
    type Output = Face;

    fn index(&self, card: Card) -> &Face {
        let place = self.places.get(usize::from(card.0)).copied().flatten();
        let face = place.and_then(|place| self.faces.get(place));
        face.unwrap_or(&self.blank)
    }
}

/// A name's letters and digits, in lower case.
pub(super) fn spelling(name: &str) -> String {
    text::words(name).concat()
}
