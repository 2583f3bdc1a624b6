//! `/deck`.

use facedown_engine::bubblegum::{Deck, DeckError, Kind, Library};
use facedown_engine::text::slug;

use super::{PINK, plural};
use crate::message::{Embed, Message, Private, escape};

/// More remarks than this go into an attached file, so that none is lost.
const MOST_SHOWN: usize = 12;
/// Those that a player chooses: the deck's, and then the set-up pool's.
pub(super) const KINDS: [Kind; 9] = [
    Kind::Equipment,
    Kind::Enhancement,
    Kind::Global,
    Kind::FlashEffect,
    Kind::Character,
    Kind::Item,
    Kind::Location,
    Kind::MinorDisaster,
    Kind::MajorDisaster,
];

/// A deck's cards by kind, with its `list` attached as a file.
pub(crate) fn show(library: &Library, name: &str, deck: &Deck, list: String) -> Private {
    let has_own_pool = deck.has_own_pool(library);
    let kinds = KINDS
        .into_iter()
        .filter(|kind| has_own_pool || kind.is_playable());
    let summary = summary(library, deck);
    let mut embed = Embed::new(format!("Deck: {}", escape(name)), summary).colour(PINK);
    for kind in kinds {
        let counted = deck.counted(library, |it| it == kind).into_iter();
        let cards = counted.map(|(card, copies)| format!("{copies} {}", library[card].name));
        let heading = format!("{kind} ({})", size(library, deck, |it| it == kind));
        embed = embed.field(heading, cards.collect::<Vec<_>>().join(", "));
    }
    let stem: String = slug(name).chars().filter(char::is_ascii).collect();
    let stem = if stem.contains(char::is_alphanumeric) {
        &stem
    } else {
        "deck"
    };
    Private::new(
        Message::from(embed)
            .file(format!("{stem}.txt"), list)
            .trimmed(),
    )
}

/// Plain text: "40 cards, with the default set-up pool."
pub(crate) fn summary(library: &Library, deck: &Deck) -> String {
    let pool = if deck.has_own_pool(library) {
        "its own"
    } else {
        "the default"
    };
    format!(
        "{} cards, with {pool} set-up pool.",
        size(library, deck, Kind::is_playable)
    )
}

fn size(library: &Library, deck: &Deck, wanted: impl Fn(Kind) -> bool) -> usize {
    deck.counted(library, wanted)
        .iter()
        .map(|(_, copies)| copies)
        .sum()
}

/// The deck as it was understood, and what in its file was not read as cards.
pub(crate) fn imported(
    library: &Library,
    name: &str,
    deck: &Deck,
    notes: &[String],
    replaced: bool,
) -> Private {
    let saved = if replaced {
        "Saved, in place of the deck that had this name."
    } else {
        "Saved."
    };
    show(library, name, deck, deck.export(library)).map(|mut message| {
        message.content = format!("{saved} Play it with the `deck` option of `/bubblegum`.");
        if !notes.is_empty() {
            message = message.embed(Embed::new("Not read as cards", remarks(notes)));
        }
        message.trimmed()
    })
}

/// Every problem at once.
pub(crate) fn refusal(error: &DeckError) -> Private {
    let problems = &error.problems;
    let title = format!("That deck has {}", plural(problems.len(), "problem"));
    let mut message =
        Message::from(Embed::new(title, remarks(problems)).footer("Nothing was changed."));
    if problems.len() > MOST_SHOWN {
        message = message.file("problems.txt", error.to_string());
    }
    Private::new(message.trimmed())
}

fn remarks(all: &[String]) -> String {
    let mut lines: Vec<_> = all.iter().take(MOST_SHOWN).map(|it| escape(it)).collect();
    if let more @ 1.. = all.len().saturating_sub(MOST_SHOWN) {
        lines.push(format!("…and {more} more."));
    }
    lines.join("\n")
}

pub(crate) fn list(names: &[String]) -> Private {
    let mut lines: Vec<_> = names.iter().map(|it| format!("- {}", escape(it))).collect();
    if lines.is_empty() {
        lines.push("You have none yet.".into());
    }
    lines.push(
        "`/deck export` with the name `default` gives a list to start from, `/deck cards` shows \
         what it may hold, and `/deck import` saves yours."
            .into(),
    );
    Private::new(
        Embed::new("Your decks", lines.join("\n"))
            .colour(PINK)
            .into(),
    )
}
