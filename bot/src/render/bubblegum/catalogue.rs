//! `/deck cards`: every card that a deck or its set-up pool may hold, by kind.

use facedown_engine::bubblegum::{Face, Kind, Library};

use super::deck::KINDS;
use super::{PINK, faces};
use crate::message::{Button, Embed, MenuEntry, Message, Private, Select};
use crate::model::Action;

/// About a phone's screen.
const CARDS_A_PAGE: usize = 6;

struct Page<'a> {
    kind: Kind,
    /// How many cards of its kind come before it.
    after: usize,
    of_its_kind: usize,
    faces: Vec<&'a Face>,
}

/// A `number` past the end gives the last page.
pub(crate) fn page(library: &Library, number: u32) -> Private {
    let pages = pages(library);
    let number = (number as usize).min(pages.len().saturating_sub(1));
    let Some(page) = pages.get(number) else {
        return Private::text("There are no cards.");
    };
    let (first, last) = (page.after + 1, page.after + page.faces.len());
    let title = format!("{}: {first} to {last} of {}", page.kind, page.of_its_kind);
    let lines = Vec::from_iter(page.faces.iter().map(|face| faces::line(face)));
    let embed = Embed::new(title, lines.join("\n")).footer(place(page.kind));

    let open = |number: usize| Action::DeckCards(number as u32);
    let turns = [
        ("Previous", number.checked_sub(1)),
        ("Next", Some(number + 1)),
    ];
    let turns = (turns.into_iter()).filter_map(|(label, to)| {
        Some(Button::new(
            label,
            &open(to.filter(|to| *to < pages.len())?),
        ))
    });
    let firsts = pages.iter().enumerate().filter(|(_, page)| page.after == 0);
    let kinds = firsts.map(|(number, page)| {
        let name = format!("{} ({})", page.kind, page.of_its_kind);
        MenuEntry::new(name, place(page.kind), &open(number))
    });
    let message = Message::from(embed.colour(PINK)).buttons(turns);
    Private::new(message.select(Select::new("Another kind", kinds)))
}

fn place(kind: Kind) -> &'static str {
    match kind.is_playable() {
        true => "For the deck: up to 3 of each",
        false => "For a set-up pool of your own",
    }
}

fn pages(library: &Library) -> Vec<Page<'_>> {
    let pages = KINDS.into_iter().flat_map(|kind| {
        let mut faces = Vec::from_iter(library.faces().filter(|face| face.kind == kind));
        faces.sort_by_key(|face| &face.name);
        let page = |(some, number): (&[_], usize)| Page {
            kind,
            after: number * CARDS_A_PAGE,
            of_its_kind: faces.len(),
            faces: some.to_vec(),
        };
        Vec::from_iter(faces.chunks(CARDS_A_PAGE).zip(0..).map(page))
    });
    pages.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Cards;

    #[test]
    fn next_leads_through_every_legal_card_once() {
        let library = &Cards::built_in().bubblegum;
        let (mut text, mut next) = (String::new(), Some(Action::DeckCards(0)));
        while let Some(Action::DeckCards(number)) = next {
            let message = page(library, number).exposed();
            assert_eq!(message.check(), Ok(()));
            text += &format!("\n{}", message.embeds[0].description);
            let choices = message.choices();
            next = (choices.iter().find(|(label, _)| *label == "Next"))
                .and_then(|(_, id)| id.action());
        }
        for face in library.faces() {
            let is_chosen = !matches!(face.kind, Kind::Combat | Kind::Haven);
            let times = text.matches(&format!("\n**{}** ·", face.name)).count();
            assert_eq!(times, usize::from(is_chosen), "{}", face.name);
        }
    }
}
