//! A player's saved solitaire decks.

use facedown_engine::bubblegum::{Deck, Reading};

use super::{DeckOrder, Refusal, Response, Tables};
use crate::message::{Message, Private, escape, limits};
use crate::render::bubblegum::deck;
use crate::store::{SavedDeck, UserId};

/// As many as an autocomplete can offer.
pub(super) const MOST_DECKS: usize = limits::ENTRIES;
/// Short enough for a button's id, however it has to be escaped.
pub(super) const LONGEST_NAME: usize = 32;
/// Names the default deck, unless the player has called one of their own so.
const DEFAULT: &str = "default";

impl Tables {
    pub async fn deck_names(&self, user: UserId) -> Result<Vec<String>, Refusal> {
        let decks = self.read(move |_, db| Ok(db.decks(user)?)).await?;
        Ok(decks.into_iter().map(|deck| deck.name).collect())
    }

    /// One of the user's decks, or the default one.
    pub(super) async fn deck_called(&self, user: UserId, name: &str) -> Result<SavedDeck, Refusal> {
        let library = &self.cards().bubblegum;
        let mut decks = self.read(move |_, db| Ok(db.decks(user)?)).await?;
        decks.push(SavedDeck {
            name: DEFAULT.to_owned(),
            list: library.default_deck().export(library),
        });
        decks
            .into_iter()
            .find(|deck| is_called(deck, name))
            .ok_or(Refusal::NoSuchDeck)
    }

    /// Refuses a bad list with every problem in it.
    pub(super) async fn read_deck(&self, file: impl Into<Vec<u8>>) -> Result<Reading, Refusal> {
        let (tables, file) = (self.clone(), file.into());
        let reading = self.compute(move || Deck::read(&tables.cards().bubblegum, &file));
        reading
            .await?
            .map_err(|error| Refusal::worded(deck::refusal(&error)))
    }

    pub(super) async fn keep_decks(
        &self,
        user: UserId,
        order: DeckOrder,
    ) -> Result<Response, Refusal> {
        let answer = match order {
            DeckOrder::Import { name, file } => self.import(user, name.trim(), file).await?,
            DeckOrder::Show(name) => {
                let saved = self.deck_called(user, &name).await?;
                deck::show(
                    &self.cards().bubblegum,
                    &saved.name,
                    &self.read_deck(saved.list).await?.deck,
                )
            }
            DeckOrder::List => deck::list(&self.deck_names(user).await?),
            DeckOrder::Delete(name) => self.delete(user, name).await?,
        };
        Ok(answer.into())
    }

    async fn import(&self, user: UserId, name: &str, file: Vec<u8>) -> Result<Private, Refusal> {
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(Refusal::BadDeckName);
        }
        let (library, reading) = (&self.cards().bubblegum, self.read_deck(file).await?);
        let saved = SavedDeck {
            name: name.to_owned(),
            list: reading.deck.export(library),
        };
        let saving = self.write(move |referee| {
            let decks = referee.db.decks(user)?;
            let earlier = decks.iter().find(|deck| is_called(deck, &saved.name));
            match earlier {
                Some(earlier) => referee.db.delete_deck(user, &earlier.name)?,
                None if decks.len() >= MOST_DECKS => return Err(Refusal::TooManyDecks),
                None => {}
            }
            referee.db.put_deck(user, &saved)?;
            Ok(earlier.is_some())
        });
        let replaced = saving.await?;
        Ok(deck::imported(
            library,
            name,
            &reading.deck,
            &reading.notes,
            replaced,
        ))
    }

    async fn delete(&self, user: UserId, name: String) -> Result<Private, Refusal> {
        self.write(move |referee| {
            let mut decks = referee.db.decks(user)?.into_iter();
            let saved = decks
                .find(|deck| is_called(deck, &name))
                .ok_or(Refusal::NoSuchDeck)?;
            referee.db.delete_deck(user, &saved.name)?;
            let text = format!(
                "**{}** is deleted. This file imports it again.",
                escape(&saved.name)
            );
            Ok(Private(Message::text(text).file("deck.txt", saved.list)))
        })
        .await
    }
}

fn is_called(deck: &SavedDeck, name: &str) -> bool {
    deck.name.to_lowercase() == name.trim().to_lowercase()
}
