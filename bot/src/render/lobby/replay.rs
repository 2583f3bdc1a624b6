//! Paging through a finished solitaire.

use super::title;
use crate::message::{Button, Embed, Look, Message, Private};
use crate::model::{Action, Game};

pub(crate) fn page(game: &Game, pages: Vec<Embed>, page: u32) -> Private {
    let last = pages.len().saturating_sub(1) as u32;
    let page = page.min(last);
    let Some(embed) = pages.into_iter().nth(page as usize) else {
        return Private::text(format!("{} ended before it was dealt.", title(game)));
    };
    let step = |label, page| Button::new(label, &Action::Replay(game.id, page));
    let steps = [
        (page < last).then(|| step("Next", page + 1).look(Look::Primary)),
        (page > 0).then(|| step("Previous", page - 1)),
        (page > 1).then(|| step("First", 0)),
        (page + 1 < last).then(|| step("Last", last)),
        Some(Button::new("Text file", &Action::Transcript(game.id))),
    ];
    let heading = format!("Replay of {}: {} of {}", title(game), page + 1, last + 1);
    Private::new(
        Message::text(heading)
            .embed(embed)
            .buttons(steps.into_iter().flatten()),
    )
}

pub(crate) fn file(game: &Game, text: String) -> Private {
    Private::new(Message::text(title(game)).file(format!("game-{}.txt", game.id), text))
}
