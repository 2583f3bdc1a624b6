//! A finished game, turn by turn. It is told from the log, so it holds only what the player saw.

use facedown_engine::bubblegum::{Event, Position, View};

use super::{PINK, Scene, and_list, board, names, story};
use crate::message::{Embed, escape, limits, plain};

/// The deal, then a page for each turn, then the score.
pub(crate) fn replay_pages(scene: &Scene, view: &View) -> Vec<Embed> {
    let library = view.library;
    let mut deal = vec![format!("{}'s game #{}", escape(&scene.name), scene.game)];
    if view.table.turn > 0 {
        deal.extend(Position::all().map(|at| format!("**{at}** {}", view.location(at).name)));
    }
    let mut pages = vec![Embed::new("Bubblegum Crisis: the deal", deal.join("\n"))];

    let is_new_turn = |event: &Event| matches!(event, Event::TurnBegan { .. });
    for events in view.log.chunk_by(|_, next| !is_new_turn(next)) {
        let (title, lines) = match events {
            [Event::TurnBegan { turn, at, party }, rest @ ..] => {
                let party = and_list(names(library, party.iter().copied()));
                let start = format!("{party} at {at} {}.", view.location(*at).name);
                (
                    format!("Turn {turn}"),
                    [vec![start], story::lines(library, rest)].concat(),
                )
            }
            _ => ("Earlier".into(), story::lines(library, events)),
        };
        pages.extend(
            paragraphs(lines)
                .into_iter()
                .map(|text| Embed::new(&title, text)),
        );
    }
    let outcome = view.table.outcome.iter();
    pages.extend(outcome.map(|it| Embed::new(board::verdict(it), board::score(it))));
    pages.into_iter().map(|page| page.colour(PINK)).collect()
}

/// A long fight runs on to further pages.
fn paragraphs(lines: Vec<String>) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for line in lines {
        match paragraphs.last_mut() {
            Some(last) if last.len() + line.len() < limits::DESCRIPTION => {
                *last += &format!("\n{line}");
            }
            _ => paragraphs.push(line),
        }
    }
    paragraphs
}

pub(crate) fn replay_text(scene: &Scene, view: &View) -> String {
    let pages = replay_pages(scene, view);
    let pages = pages.iter().map(|page| plain::embed_lines(page).join("\n"));
    pages.collect::<Vec<_>>().join("\n\n") + "\n"
}
