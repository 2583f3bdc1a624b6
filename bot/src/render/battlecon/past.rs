//! The beats that have ended: one at a time, or as a file.
//!
//! Only those are told, so a pair that lay face down when the game stopped stays secret.

use facedown_engine::battlecon::{DuelEvent, Footnotes, PublicView, Seat};

use super::arena::arena;
use super::board::heading;
use super::choice::Page;
use super::narration::narrate;
use super::panel::PanelContext;
use super::recap::{Recap, lives};
use super::{PRESENT, PastBeat, Scene, review, sides};
use crate::message::{
    Button, Embed, Look, Message, Private, Public, escape, fit_lines, limits, plain,
};
use crate::model::{Action, Cast};
use crate::render::LookBack;

/// What a replay's reader may do beyond paging through it.
#[derive(Clone, Copy)]
pub(crate) struct Openness {
    pub is_over: bool,
    pub may_share: bool,
}

pub(crate) fn past(
    scene: &Scene,
    view: &PublicView,
    wanted: LookBack,
    openness: Openness,
) -> Private {
    let beats = scene.beats();
    let at = |page: u32| beats.get(page as usize).or(beats.last()).copied();
    let message = match wanted {
        LookBack::Replay(page) => at(page).map(|past| replay(scene, view, past, openness)),
        LookBack::FullLog(page) => at(page).map(|past| {
            let back = Button::new("Replay", &Action::Replay(scene.game, past.page));
            Message::from(logged(scene, past)).buttons([back])
        }),
        LookBack::Transcript => at(0).map(|_| transcript(scene, view)),
        LookBack::Review => at(0)
            .map(|_| review::review(scene, view.format.is_series()).buttons([to_replay(scene)])),
    };
    let empty = || Message::text(format!("Game {} has no finished beat to show.", scene.game));
    Private::new(message.unwrap_or_else(empty).trimmed())
}

/// One page of the replay, for the channel. `sharer` is plain text.
pub(crate) fn shared(scene: &Scene, view: &PublicView, page: u32, sharer: &str) -> Option<Public> {
    let past = *scene.beats().get(page as usize)?;
    let text = format!(
        "**{}** shares a beat of {}",
        escape(sharer),
        game_title(scene, view)
    );
    let message = Message::text(text)
        .embed(table(scene, view, past))
        .embed(recapped(scene, past));
    let from_the_start = Button::new("Replay from the start", &Action::Replay(scene.game, 0));
    Some(Public(
        message
            .buttons([from_the_start, full_log(scene, past)])
            .trimmed(),
    ))
}

/// The channel's lasting message about a beat.
pub(super) fn recap(scene: &Scene, number: u8, cast: &Cast, events: &[DuelEvent]) -> Message {
    let is_it = |past: &PastBeat| past.beat.before.beat == number && past.beat.log == events;
    match scene.beats().into_iter().rfind(is_it) {
        Some(past) => Message::from(recapped(scene, past)).buttons([full_log(scene, past)]),
        // A corrected rule has retold it, so the game's history has no page for it.
        None => log_embed(
            format!("Beat {number}"),
            cast,
            events,
            &Footnotes::default(),
        )
        .into(),
    }
}

/// The latest recap, in place of the panel.
pub(super) fn last_beat(context: PanelContext) -> Option<Message> {
    let embed = recapped(context.scene, *context.scene.beats().last()?);
    let log = context
        .keys
        .button("Full log", Page::Log(context.selected.clone()));
    Some(Message::from(embed).buttons([context.back().look(Look::Primary), log]))
}

/// The log of this beat once its pairs are revealed, and until then of the last.
pub(super) fn log(context: PanelContext) -> Option<Message> {
    let PanelContext { scene, view, .. } = context;
    let embed = match context
        .duel()
        .filter(|it| it.board.sides[view.seat].attack.is_some())
    {
        Some(duel) => {
            let cast = Cast::of_this_beat(&view.public)?;
            log_embed(
                "This beat so far".into(),
                &cast,
                &duel.log,
                &duel.footnotes(scene.library),
            )
        }
        None => logged(scene, *scene.beats().last()?),
    };
    Some(Message::from(embed).buttons([context.back().look(Look::Primary)]))
}

fn recapped(scene: &Scene, past: PastBeat) -> Embed {
    let title = format!(
        "Beat {}: {}",
        past.beat.before.beat,
        lives(scene.library, past)
    );
    Embed::new(title, Recap::of(scene.library, past).story())
}

fn logged(scene: &Scene, past: PastBeat) -> Embed {
    let title = format!("Full log of beat {}", past.beat.before.beat);
    let cast = Cast::before(scene.library, past.beat);
    log_embed(title, &cast, &past.beat.log, &past.footnotes(scene.library))
}

fn log_embed(title: String, cast: &Cast, events: &[DuelEvent], footnotes: &Footnotes) -> Embed {
    Embed::new(
        title,
        fit_lines(&narrate(cast, events, footnotes), limits::DESCRIPTION),
    )
}

fn full_log(scene: &Scene, past: PastBeat) -> Button {
    Button::new("Full log", &Action::FullLog(scene.game, past.page))
}

/// As the beat began.
fn table(scene: &Scene, view: &PublicView, past: PastBeat) -> Embed {
    let duel = view
        .format
        .is_series()
        .then(|| format!("Duel {} · ", past.duel_number));
    let title = format!(
        "{}Before beat {}",
        duel.unwrap_or_default(),
        past.beat.before.beat
    );
    let mut table = Embed::new(title, "").colour(PRESENT);
    // A card that has since been renamed costs the picture, and not the story.
    if let Ok(board) = past.beat.before.board(scene.library, past.duel.strikers) {
        table.description = arena(&board);
        for seat in Seat::BOTH {
            let facts = sides::in_full(&board, seat, None);
            table = table.field(heading(&board, seat, &scene.name(seat)), facts);
        }
    }
    table
}

fn replay(scene: &Scene, view: &PublicView, past: PastBeat, openness: Openness) -> Message {
    let (game, page) = (scene.game, past.page);
    let last = scene.beats().last().map_or(page, |last| last.page);
    let heading = format!("Replay of game {game}: {} of {}", page + 1, last + 1);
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
        Some(Button::new(label, &Action::Replay(game, page?)).look(look))
    });
    let others = [
        ("Full log", Action::FullLog(game, page), true),
        ("Share", Action::ShareReplay(game, page), openness.may_share),
        ("Review", Action::Review(game), openness.is_over),
        ("Text file", Action::Transcript(game), openness.is_over),
    ];
    let others = others.iter().filter(|(.., is_open)| *is_open);
    (Message::text(heading)
        .embed(table(scene, view, past))
        .embed(recapped(scene, past)))
    .buttons(steps)
    .buttons(others.map(|(label, action, _)| Button::new(label, action)))
}

fn to_replay(scene: &Scene) -> Button {
    Button::new("Replay", &Action::Replay(scene.game, 0))
}

fn game_title(scene: &Scene, view: &PublicView) -> String {
    let [red, blue] = Seat::BOTH.map(|seat| scene.name(seat));
    format!(
        "Game {}, {}: {red} against {blue}",
        scene.game,
        view.format.name()
    )
}

fn transcript(scene: &Scene, view: &PublicView) -> Message {
    let message = Message::text(game_title(scene, view));
    let beats = scene.beats().into_iter().map(|past| Message {
        embeds: vec![
            table(scene, view, past),
            recapped(scene, past),
            logged(scene, past),
        ],
        ..Message::default()
    });
    let pages = [message.clone()].into_iter().chain(beats);
    let text = Vec::from_iter(pages.map(|page| plain::text(&page))).join("\n\n") + "\n";
    (message.file(format!("facedown-{}.txt", scene.game), text)).buttons([to_replay(scene)])
}
