//! Picking a Striker: for a duel, or in a draft.

use facedown_engine::battlecon::{Answer, CardName, Format, Stage, StrikerFace};

use super::choice::Page;
use super::panel::PanelContext;
use super::{Coaching, faces, hand, lines, small};
use crate::message::{Embed, Look, Message, escape};

const INTRODUCTION: &str = "A Striker is an ally card with three uses, which the hints will show \
    you one at a time. Any Striker will do for a first duel.";

/// Whether the page offers one Striker and nothing else, since no term has been explained yet.
pub(super) fn is_introduction(
    context: PanelContext,
    page: &Page,
    picked: Option<&CardName>,
) -> bool {
    let is_first = context.view.public.stage == Stage::Prepare && context.scene.history.is_empty();
    let is_home = matches!(page, Page::Question(_)) && picked.is_none();
    context.scene.coaching == Coaching::Teaching && is_first && is_home
}

pub(super) fn introduction(context: PanelContext, offered: &[StrikerFace]) -> Message {
    let keys = context.keys;
    let first = offered.first().map(|striker| {
        let answer = Answer::Striker(striker.slug.clone());
        keys.button(format!("Start with {}", striker.name), answer)
            .look(Look::Success)
    });
    let others = keys.button("Choose my own set-up", Page::Strikers);
    Message::from(Embed::new("Your Striker", INTRODUCTION))
        .buttons(first.into_iter().chain([others]))
}

pub(super) fn prompt(
    context: PanelContext,
    offered: &[StrikerFace],
    picked: Option<&CardName>,
    page: &Page,
) -> Message {
    let public = &context.view.public;
    let (title, lead) = match (public.stage, public.format) {
        (Stage::Draft { .. }, _) => ("Draft a Striker", "Keep one. The rest pass across."),
        (_, Format::Match) => (
            "Pick your Striker",
            "It is spent on this duel, win or lose.",
        ),
        _ => ("Pick your Striker", ""),
    };
    let embed = match page {
        Page::StrikersInFull => offered.iter().fold(Embed::new(title, lead), |embed, it| {
            embed.field(escape(&it.name), faces::striker(it))
        }),
        _ => {
            let legend = small(&format!("Its Strike: {}", hand::LEGEND));
            let each = Vec::from_iter(offered.iter().map(in_brief)).join("\n\n");
            Embed::new(title, lines([lead.to_owned(), legend, each]))
        }
    };
    Message::from(embed).buttons(offered.iter().map(|striker| {
        let is_picked = picked.map(|picked| picked.slug == striker.slug);
        (context.keys).pick(
            &striker.name,
            Answer::Striker(striker.slug.clone()),
            is_picked,
        )
    }))
}

fn in_brief(striker: &StrikerFace) -> String {
    let StrikerFace {
        name,
        attack,
        assist_tags,
        boost_tags,
        ..
    } = striker;
    let strike = hand::entry(name, &hand::printed(attack), &attack.tags);
    format!(
        "{strike}\n*Assist* {} · *Boost* {}",
        escape(assist_tags),
        escape(boost_tags)
    )
}
