//! What a tap on a board or a panel amounts to.

use facedown_engine::battlecon::{Answer, SeatView, Stage};

use super::Scene;
use super::choice::Choice;
use super::panel::{self, PanelContext};
use crate::message::Private;
use crate::render::Meaning;

/// Reads a button's `key` and `choice` for the seat that tapped it. Whether an answer is legal is
/// for the referee to say.
pub(crate) fn tap(
    scene: &Scene,
    view: &SeatView,
    key: u64,
    choice: &str,
) -> Meaning<Answer, Private> {
    let context = PanelContext::new(scene, view);
    match Choice::read(choice).filter(|_| key == panel::key(view)) {
        Some(choice) => act(context, choice),
        None if view.public.stage == Stage::Over => act(context, Choice::Show(Default::default())),
        None => Meaning::Show(context.notice(
            "That button was for an earlier step, so nothing changed. Here is the game now.",
        )),
    }
}

pub(super) fn act(context: PanelContext, choice: Choice) -> Meaning<Answer, Private> {
    match choice {
        Choice::Show(page) => Meaning::Show(context.show(&page)),
        Choice::Answer(_) if context.ask().is_none() => Meaning::Show(not_asked(context)),
        Choice::Answer(answer) => Meaning::Answer(answer),
    }
}

pub(super) fn not_asked(context: PanelContext) -> Private {
    context.notice(&match context.view.public.stage {
        Stage::Over => "This game is over, so nothing changed.".to_owned(),
        _ => format!(
            "The game is waiting for {}, so nothing changed.",
            context.opponent()
        ),
    })
}
