//! A player's saved solitaire decks.

use facedown_engine::bubblegum::{Deck, Library, Reading};
use facedown_engine::text;

use super::{DeckOrder, Outcome};
use crate::games::Games;
use crate::message::{Message, Private, escape};
use crate::model::{Refusal, SavedDeck, UserId, limits};
use crate::render::bubblegum::{catalogue, deck};

/// Names the default deck, unless the player has called one of their own so.
const DEFAULT: &str = "default";

pub(super) async fn obey(games: &Games, user: UserId, order: DeckOrder) -> Outcome {
    let page = match order {
        DeckOrder::Import { name, file } => import(games, user, name.trim(), file).await?,
        DeckOrder::Show(name) => show(games, user, &name, Deck::export).await?,
        DeckOrder::ExportWithPool(name) => show(games, user, &name, Deck::export_with_pool).await?,
        DeckOrder::Cards => catalogue::page(&games.cards().bubblegum, 0),
        DeckOrder::List => deck::list(&names(games, user).await?),
        DeckOrder::Delete(name) => delete(games, user, name).await?,
    };
    Ok(page.into())
}

pub(crate) async fn names(games: &Games, user: UserId) -> Result<Vec<String>, Refusal> {
    let decks = games.read(move |tx| Ok(tx.db.decks(user)?)).await?;
    Ok(decks.into_iter().map(|deck| deck.name).collect())
}

/// One of the user's decks, or the default one.
pub(super) async fn called(games: &Games, user: UserId, name: &str) -> Result<SavedDeck, Refusal> {
    let library = &games.cards().bubblegum;
    let mut decks = games.read(move |tx| Ok(tx.db.decks(user)?)).await?;
    decks.push(SavedDeck {
        name: DEFAULT.to_owned(),
        list: library.default_deck().export(library),
    });
    find(decks, name).ok_or(Refusal::NoSuchDeck)
}

/// Refuses a bad list with every problem in it.
pub(super) async fn read(games: &Games, file: impl Into<Vec<u8>>) -> Result<Reading, Refusal> {
    let file = file.into();
    let reading = games.compute(move |cards| Deck::read(&cards.bubblegum, &file));
    reading.await?.map_err(Refusal::BadDeck)
}

async fn show(
    games: &Games,
    user: UserId,
    name: &str,
    export: fn(&Deck, &Library) -> String,
) -> Result<Private, Refusal> {
    let (library, saved) = (&games.cards().bubblegum, called(games, user, name).await?);
    let deck = read(games, saved.list).await?.deck;
    Ok(deck::show(
        library,
        &saved.name,
        &deck,
        export(&deck, library),
    ))
}

async fn import(
    games: &Games,
    user: UserId,
    name: &str,
    file: Vec<u8>,
) -> Result<Private, Refusal> {
    if !(1..=limits::DECK_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(Refusal::BadDeckName);
    }
    let (library, reading) = (&games.cards().bubblegum, read(games, file).await?);
    let saved = SavedDeck {
        name: name.to_owned(),
        list: reading.deck.export(library),
    };
    let saving = games.write(move |tx| {
        let decks = tx.db.decks(user)?;
        let earlier = decks
            .iter()
            .find(|deck| is_same_name(&deck.name, &saved.name));
        match earlier {
            Some(earlier) => tx.db.delete_deck(user, &earlier.name)?,
            None if decks.len() >= limits::DECKS => return Err(Refusal::TooManyDecks),
            None => {}
        }
        tx.db.put_deck(user, &saved)?;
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

async fn delete(games: &Games, user: UserId, name: String) -> Result<Private, Refusal> {
    let deleting = games.write(move |tx| {
        let saved = find(tx.db.decks(user)?, &name).ok_or(Refusal::NoSuchDeck)?;
        tx.db.delete_deck(user, &saved.name)?;
        Ok(saved)
    });
    let SavedDeck { name, list } = deleting.await?;
    let text = format!(
        "**{}** is deleted. This file imports it again.",
        escape(&name)
    );
    Ok(Private::new(Message::text(text).file("deck.txt", list)))
}

/// The deck of that very name, or else the only one that differs in accents or punctuation alone.
fn find(mut decks: Vec<SavedDeck>, name: &str) -> Option<SavedDeck> {
    if let Some(place) = decks.iter().position(|deck| is_same_name(&deck.name, name)) {
        return Some(decks.swap_remove(place));
    }
    let words = text::words(name);
    decks.retain(|deck| !words.is_empty() && text::words(&deck.name) == words);
    let [only] = decks.try_into().ok()?;
    Some(only)
}

/// Saving under such a name replaces the deck, so it is strict.
fn is_same_name(saved: &str, given: &str) -> bool {
    saved.to_lowercase() == given.trim().to_lowercase()
}
