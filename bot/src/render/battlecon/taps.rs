//! What a tap on a board or a panel amounts to.

use facedown_engine::battlecon::{Answer, DuelEvent, SeatView, Stage, computer};

use super::choice::{Choice, Page};
use super::panel::{self, PanelContext};
use super::{Coaching, Scene, coach};
use crate::message::Private;
use crate::model::Pick;
use crate::render::Meaning;

/// A tap or a typed line, once it is understood.
pub(crate) struct Reading {
    pub meaning: Meaning<Answer, Private>,
    /// What is selected from now on, if that changes.
    pub selected: Option<Pick>,
}

impl From<Private> for Reading {
    fn from(page: Private) -> Self {
        Self {
            meaning: Meaning::Show(page),
            selected: None,
        }
    }
}

/// Reads a button's `key` and `choice` for the seat that tapped it. Whether an answer is legal is
/// for the referee to say.
pub(crate) fn tap(
    scene: &Scene,
    view: &SeatView,
    selected: &Pick,
    key: u64,
    choice: &str,
) -> Reading {
    let context = PanelContext::new(scene, view, selected);
    match Choice::read(choice) {
        Some(choice) if key == panel::key(view) => act(context, choice),
        _ if view.public.stage == Stage::Over => context.show(&context.home()).into(),
        choice => match choice
            .and_then(|it| it.pick())
            .filter(|_| was_boosted(context))
        {
            Some(pick) => {
                let text = "A Boost came first, so nothing is locked yet. Check your pair.";
                let page = PanelContext::new(scene, view, &pick).notice(text);
                Reading {
                    selected: Some(pick),
                    ..page.into()
                }
            }
            None => {
                let text = "That button was for an earlier step, so nothing changed. Here is the game now.";
                context.notice(text).into()
            }
        },
    }
}

/// Whether a Boost is all that has happened while the seat picks its pair.
fn was_boosted(context: PanelContext) -> bool {
    let log = context.duel().map_or(&[][..], |duel| &duel.log);
    let is_boost = |it| {
        matches!(
            it,
            &DuelEvent::Boosted { .. } | &DuelEvent::EmergencyBoosted { .. }
        )
    };
    let is_reveal = |it| matches!(it, &DuelEvent::Revealed { .. });
    context.unlocked().is_some() && log.iter().any(is_boost) && !log.iter().any(is_reveal)
}

pub(super) fn act(context: PanelContext, choice: Choice) -> Reading {
    if matches!(choice, Choice::Show(Page::Suggestion))
        && let Some(reading) = suggest(context)
    {
        return reading;
    }
    let selected = context.unlocked().and_then(|_| choice.pick());
    let meaning = match choice {
        Choice::Show(page) => Meaning::Show(context.show(&page)),
        Choice::Answer(_) if context.ask().is_none() => Meaning::Show(not_asked(context)),
        Choice::Answer(answer) => Meaning::Answer(answer),
    };
    Reading { meaning, selected }
}

/// `None` in a game between people, which gets facts and never advice.
fn suggest(context: PanelContext) -> Option<Reading> {
    let PanelContext { scene, view, .. } = context;
    context
        .unlocked()
        .filter(|_| scene.coaching != Coaching::Off)?;
    let suggestion = computer::suggestion(scene.library, context.duel()?, view.seat)?;
    let pick = Pick::from(&suggestion.pair);
    let page = PanelContext::new(scene, view, &pick).remark(&coach::suggested(&suggestion));
    Some(Reading {
        selected: Some(pick),
        ..page.into()
    })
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
