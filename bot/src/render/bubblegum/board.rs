//! The game's message.

use facedown_engine::bubblegum::{Ending, LAST_TURN, Outcome, Stage, View};

use super::menus::Menu;
use super::{PINK, Scene, Stakes, controls, details, map, news, party, prompt};
use crate::message::{Embed, Message, Public, escape};

/// The whole game at a glance, with its controls. Once it is over, the score in their place.
pub(crate) fn board(scene: &Scene, view: &View) -> Public {
    let embed = match &view.table.outcome {
        Some(outcome) => ending(scene, view, outcome),
        None => live(scene, view),
    };
    Public(controls::add_main(Message::from(embed), scene, view).trimmed())
}

/// The board with one of its menus open, or a page of details in its place.
pub(super) fn with_menu(scene: &Scene, view: &View, menu: Menu, page: usize) -> Message {
    let details = details::page(frame(scene, view, []), view, menu);
    let embed = details.unwrap_or_else(|| live(scene, view));
    controls::add_menu(Message::from(embed), scene, view, menu, page).trimmed()
}

fn frame(scene: &Scene, view: &View, body: impl IntoIterator<Item = String>) -> Embed {
    let title = match view.table.turn {
        0 => "Bubblegum Crisis".to_owned(),
        turn => format!("Bubblegum Crisis · turn {turn} of {LAST_TURN}"),
    };
    let lines = [signature(scene, view)].into_iter().chain(body);
    Embed::new(title, Vec::from_iter(lines).join("\n").trim_end()).colour(PINK)
}

/// Whose game it is, how it stands, and until when it counts.
fn signature(scene: &Scene, view: &View) -> String {
    let (kind, deadline) = match scene.stakes {
        Stakes::Ordinary => ("game", None),
        Stakes::Veteran => ("veteran game", None),
        Stakes::Daily(end) => (
            "daily deal",
            Some(format!("ranks until <t:{end}:t>, <t:{end}:R>")),
        ),
        Stakes::Lapsed => (
            "daily deal",
            Some("its day is over, so it will not rank".into()),
        ),
    };
    let mut parts = vec![format!("{}'s {kind} #{}", escape(&scene.name), scene.game)];
    if view.table.turn > 0 && view.table.outcome.is_none() {
        parts.push(format!("score {}", view.score()));
        parts.extend(deadline);
    }
    format!("-# {}", parts.join(" · "))
}

/// What has happened, then the table, and last the question, next to its buttons.
fn live(scene: &Scene, view: &View) -> Embed {
    let mut lines = Vec::new();
    if view.table.stage != Stage::Choosing {
        let is_busy = view.table.combat.is_some() || controls::is_window(view);
        lines.extend(news::news(view).filter(|_| !controls::is_window(view)));
        lines.extend([String::new(), map::pyramid(view)]);
        if !is_busy {
            lines.extend(map::notes(view));
            lines.push(String::new());
        }
        lines.extend(party::in_brief(view));
    }
    let (question, details) = prompt::prompt(view);
    frame(scene, view, lines).long_field(&question, details)
}

fn ending(scene: &Scene, view: &View, outcome: &Outcome) -> Embed {
    let news = news::news(view).filter(|_| outcome.ending != Ending::GaveUp);
    frame(scene, view, news).field(verdict(outcome), score(outcome))
}

pub(super) fn verdict(outcome: &Outcome) -> &'static str {
    match outcome.ending {
        Ending::LargoDestroyed => "You win: Largo is destroyed",
        Ending::AllKilled => "You lose: everyone has been Killed",
        Ending::OutOfTime => "You lose: time has run out",
        Ending::GaveUp => "You lose: the game was given up",
    }
}

pub(super) fn score(outcome: &Outcome) -> String {
    let line = |(what, count, points)| format!("{what:<16}{count:>3}{points:>+6}\n");
    let lines: String = outcome.lines().into_iter().map(line).collect();
    format!("```\n{lines}{:<19}{:>6}\n```", "Score", outcome.points())
}
