//! A finished game, beat by beat or as a file.

use facedown_engine::battlecon::{PlayedBeat, PlayedDuel, PublicView, Seat};

use super::arena::arena;
use super::board::heading;
use super::panel::retold;
use super::sides::{self, Detail};
use super::{PRESENT, Scene, coach};
use crate::message::{Button, Embed, Look, Message, Private, plain};
use crate::model::Action;
use crate::render::LookBack;

/// Only ended beats are told, so a pair that lay face down when the game stopped stays secret.
pub(crate) fn past(scene: &Scene, view: &PublicView, wanted: LookBack) -> Private {
    let duels = (1..).zip(&scene.history);
    let moments: Vec<_> = duels
        .flat_map(|(number, duel)| {
            let number = view.format.is_series().then_some(number);
            duel.beats
                .iter()
                .map(move |beat| Moment { number, duel, beat })
        })
        .collect();
    let message = match wanted {
        LookBack::Replay(page) => replay(scene, &moments, page),
        LookBack::Transcript => transcript(scene, view, &moments),
        LookBack::Review => moments
            .first()
            .map(|_| coach::review(scene, view.format.is_series()).buttons([to_replay(scene)])),
    };
    let empty = || {
        Message::text(format!(
            "Game {} ended before any beat was played.",
            scene.game
        ))
    };
    Private::new(message.unwrap_or_else(empty).trimmed())
}

struct Moment<'a> {
    /// Which duel of a series.
    number: Option<u8>,
    duel: &'a PlayedDuel<'a>,
    beat: &'a PlayedBeat,
}

impl Moment<'_> {
    fn title(&self) -> String {
        let duel = self.number.map(|number| format!("Duel {number} · "));
        format!("{}Beat {}", duel.unwrap_or_default(), self.beat.before.beat)
    }

    /// The table as the beat began, then what happened.
    fn message(&self, scene: &Scene) -> Message {
        let mut table = Embed::new(self.title(), "").colour(PRESENT);
        // A card that has since been renamed costs the picture, and not the story.
        if let Ok(board) = self.beat.before.board(scene.library, self.duel.strikers) {
            table.description = arena(&board);
            for seat in Seat::BOTH {
                let facts = sides::side(&board, seat, None, Detail::Usual);
                table = table.field(heading(&board, seat, &scene.name(seat)), facts);
            }
        }
        Message::from(table).embed(retold(scene, self.beat, "What happened"))
    }
}

fn replay(scene: &Scene, moments: &[Moment], page: u32) -> Option<Message> {
    let last = u32::try_from(moments.len()).ok()?.checked_sub(1)?;
    let page = page.min(last);
    let mut message = moments.get(page as usize)?.message(scene);
    message.content = format!(
        "Replay of game {}: {} of {}",
        scene.game,
        page + 1,
        last + 1
    );
    let steps = [
        (
            "Next",
            Some(page + 1).filter(|&next| next <= last),
            Look::Primary,
        ),
        ("Previous", page.checked_sub(1), Look::Secondary),
        ("First", Some(0).filter(|_| page > 1), Look::Secondary),
        (
            "Last",
            Some(last).filter(|_| page + 1 < last),
            Look::Secondary,
        ),
    ];
    let steps = steps.into_iter().filter_map(|(label, page, look)| {
        Some(Button::new(label, &Action::Replay(scene.game, page?)).look(look))
    });
    Some(message.buttons(steps).buttons([
        Button::new("Review", &Action::Review(scene.game)),
        Button::new("Text file", &Action::Transcript(scene.game)),
    ]))
}

fn to_replay(scene: &Scene) -> Button {
    Button::new("Replay", &Action::Replay(scene.game, 0))
}

fn transcript(scene: &Scene, view: &PublicView, moments: &[Moment]) -> Option<Message> {
    moments.first()?;
    let [red, blue] = Seat::BOTH.map(|seat| scene.name(seat));
    let title = format!(
        "Game {}, {}: {red} against {blue}",
        scene.game,
        view.format.name()
    );
    let message = Message::text(title);
    let beats = moments.iter().map(|moment| moment.message(scene));
    let pages: Vec<_> = [message.clone()]
        .into_iter()
        .chain(beats)
        .map(|page| plain::text(&page))
        .collect();

    let file = format!("facedown-{}.txt", scene.game);
    Some(
        message
            .file(file, pages.join("\n\n") + "\n")
            .buttons([to_replay(scene)]),
    )
}
