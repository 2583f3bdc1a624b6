//! What a tap on a board or a panel amounts to.

use facedown_engine::battlecon::{Answer, SeatView, Stage};

use super::Scene;
use super::choice::Choice;
use super::panel::{self, Desk};
use crate::render::Reply;

/// Reads a button's `key` and `choice` for the seat that tapped it. Whether an answer is legal is
/// for the referee to say.
pub(crate) fn tap(scene: &Scene, view: &SeatView, key: u64, choice: &str) -> Reply<Answer> {
    let desk = Desk::new(scene, view);
    match Choice::read(choice).filter(|_| key == panel::key(view)) {
        Some(choice) => act(desk, choice),
        None if view.public.stage == Stage::Over => act(desk, Choice::Show(Default::default())),
        None => Reply::Panel(desk.notice(
            "That button was for an earlier step, so nothing changed. Here is the game now.",
        )),
    }
}

pub(super) fn act(desk: Desk, choice: Choice) -> Reply<Answer> {
    match choice {
        Choice::Show(page) => Reply::Panel(desk.show(&page)),
        Choice::Answer(_) if desk.ask().is_none() => Reply::Panel(not_asked(desk)),
        Choice::Answer(answer) => Reply::Answer(answer),
    }
}

pub(super) fn not_asked(desk: Desk) -> crate::message::Private {
    desk.notice(&match desk.view.public.stage {
        Stage::Over => "This game is over, so nothing changed.".to_owned(),
        _ => format!(
            "The game is waiting for {}, so nothing changed.",
            desk.opponent()
        ),
    })
}
