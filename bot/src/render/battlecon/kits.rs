//! "Read cards": the full text of one side's cards.

use facedown_engine::battlecon::{CardName, Seat};

use super::choice::{Page, Pick, Whose};
use super::panel::PanelContext;
use super::{faces, sides};
use crate::message::{Embed, Look, Message, escape};

/// One fighter at a time, the `wanted` one or else the first: three kits can overfill a message.
pub(super) fn page(
    context: PanelContext,
    whose: Whose,
    pick: &Pick,
    wanted: Option<&str>,
) -> Option<Message> {
    let PanelContext { scene, view, keys } = context;
    let (seat, other_side, label) = match whose {
        Whose::Mine => (view.seat, Whose::Theirs, "Their cards"),
        Whose::Theirs => (view.seat.other(), Whose::Mine, "My cards"),
    };
    let team = team(context, seat);
    let named = team.iter().find(|(name, _)| wanted == Some(&name.slug));
    let &(shown, finisher) = named.or(team.first())?;

    let kit = faces::kit(scene.library.fighter(&shown.slug)?, finisher);
    let mut message = Message::text(format!("The cards of **{}**", scene.name(seat))).embed(kit);
    let striker = (context.duel()).and_then(|_| sides::striker_of(&view.public, seat));
    if let Some(striker) = striker {
        let title = format!("Striker: {}", escape(&striker.name));
        message = message.embed(Embed::new(title, faces::striker(&striker)));
    }

    let team_mates = team.iter().filter(|(name, _)| *name != shown);
    let team_mates = team_mates.map(|(name, _)| {
        let page = Page::Kit(whose, pick.clone(), name.slug.clone());
        keys.button(format!("{}'s cards", name.name), page)
    });
    let buttons = [
        context.back(pick.clone()).look(Look::Primary),
        keys.button(label, Page::Cards(other_side, pick.clone())),
    ];
    Some(message.buttons(buttons.into_iter().chain(team_mates)))
}

/// Those in the duel, each with their Finisher's slug, or before it those who may fight it.
fn team(context: PanelContext<'_>, seat: Seat) -> Vec<(&CardName, Option<&str>)> {
    if let Some(side) = context.side(seat) {
        let fighters = [&side.fighter].into_iter().chain(&side.bench);
        return fighters
            .map(|fighter| (&fighter.name, Some(fighter.finisher.slug.as_str())))
            .collect();
    }
    let team = &context.view.public.teams[seat];
    let may_fight = |name: &&CardName| match &team.fighting {
        Some(fighting) => fighting == *name,
        None => !team.out.contains(name),
    };
    let candidates = team.fighters.iter().filter(may_fight);
    candidates.map(|name| (name, None)).collect()
}
