//! A player's saved solitaire decks.

use super::{DeckOrder, Refusal, Response, Tables};
use crate::message::{Private, escape, limits};
use crate::render::bubblegum::deck;
use crate::render::lobby::account;
use crate::store::{SavedDeck, UserId};

/// As many as an autocomplete can offer.
pub(super) const MOST_DECKS: usize = limits::ENTRIES;
/// Short enough for a button's id, however it has to be escaped.
pub(super) const LONGEST_NAME: usize = 32;

impl Tables {
    pub async fn deck_names(&self, user: UserId) -> Result<Vec<String>, Refusal> {
        let decks = self.read(move |_, db| Ok(db.decks(user)?)).await?;
        Ok(decks.into_iter().map(|deck| deck.name).collect())
    }

    pub(super) async fn saved_deck(
        &self,
        user: UserId,
        name: String,
    ) -> Result<SavedDeck, Refusal> {
        let decks = self.read(move |_, db| Ok(db.decks(user)?)).await?;
        let found = decks.into_iter().find(|deck| is_called(deck, &name));
        found.ok_or(Refusal::NoSuchDeck)
    }

    pub(super) async fn keep_decks(
        &self,
        user: UserId,
        order: DeckOrder,
    ) -> Result<Response, Refusal> {
        let answer = match order {
            DeckOrder::Import { name, file } => self.import(user, &name, file).await?,
            DeckOrder::Show(name) => {
                let saved = self.saved_deck(user, name).await?;
                deck::show(&self.cards().bubblegum, &saved.name, &saved.list, &[])
            }
            DeckOrder::List => account::decks(&self.deck_names(user).await?),
            DeckOrder::Delete(name) => {
                let saved = self.saved_deck(user, name).await?;
                let name = saved.name.clone();
                self.write(move |referee| Ok(referee.db.delete_deck(user, &name)?))
                    .await?;
                let text = format!(
                    "**{}** is deleted. This file imports it again.",
                    escape(&saved.name)
                );
                Private(Private::text(text).0.file("deck.txt", saved.list))
            }
        };
        Ok(answer.into())
    }

    async fn import(&self, user: UserId, name: &str, file: Vec<u8>) -> Result<Private, Refusal> {
        let name = name.trim().to_owned();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(Refusal::BadDeckName);
        }
        let tables = self.clone();
        let reading = self.compute(move || deck::import(&tables.cards().bubblegum, &file));
        let imported = reading.await?.map_err(Refusal::Worded)?;
        let mut answer = deck::show(
            &self.cards().bubblegum,
            &name,
            &imported.list,
            &imported.notes,
        );
        let saved = SavedDeck {
            name,
            list: imported.list,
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
        let saved = if saving.await? {
            "Saved, in place of your earlier deck of that name."
        } else {
            "Saved."
        };
        answer.0.content = format!("{saved} {}", answer.0.content);
        Ok(answer)
    }
}

fn is_called(deck: &SavedDeck, name: &str) -> bool {
    deck.name.to_lowercase() == name.trim().to_lowercase()
}
