//! **Cards**: the full text of one fighter's cards, a screen at a time.

use facedown_engine::battlecon::{CardFace, CardName, FighterView, PublicView, Seat, Stage};

use super::choice::{Page, Whose};
use super::panel::PanelContext;
use super::{Scene, faces, lines, sides};
use crate::message::{Button, Embed, Look, Message, Private, escape};
use crate::model::{Action, KitPage, KitSection};

/// In place of the panel, with the way back to it.
pub(super) fn on_panel(
    context: PanelContext,
    whose: Whose,
    fighter: Option<&str>,
    section: KitSection,
) -> Option<Message> {
    let (me, keys) = (context.view.seat, context.keys);
    let (seat, other_side) = match whose {
        Whose::Mine => (me, "Their cards"),
        Whose::Theirs => (me.other(), "My cards"),
    };
    let link = |KitPage(seat, fighter, section)| {
        let whose = if seat == me {
            Whose::Mine
        } else {
            Whose::Theirs
        };
        keys.tap(Page::Cards(
            whose,
            context.selected.clone(),
            fighter,
            section,
        ))
    };
    let wanted = KitPage(seat, fighter.map(String::from), section);
    let (embed, links) = page(
        context.scene,
        &context.view.public,
        &wanted,
        other_side,
        link,
    )?;
    let back = context.back().look(Look::Primary);
    Some(Message::from(embed).buttons([back].into_iter().chain(links)))
}

/// From the board's button. It holds only what is public.
pub(crate) fn kit_for_anyone(scene: &Scene, view: &PublicView, wanted: &KitPage) -> Private {
    let other_side = format!("{}'s cards", scene.names[wanted.0.other()]);
    let link = |page| Action::Kit(scene.game, page);
    Private::new(match page(scene, view, wanted, &other_side, link) {
        Some((embed, links)) => Message::from(embed).buttons(links).trimmed(),
        None => Message::text("The fighters are not known yet."),
    })
}

fn page(
    scene: &Scene,
    view: &PublicView,
    &KitPage(seat, ref wanted, section): &KitPage,
    other_side: &str,
    link: impl Fn(KitPage) -> Action,
) -> Option<(Embed, Vec<Button>)> {
    let team = team(view, seat);
    let named = team
        .iter()
        .find(|(name, _)| wanted.as_ref() == Some(&name.slug));
    let &(shown, in_duel) = named.or(team.first())?;
    let kit = scene.library.fighter(&shown.slug)?.kit();
    let embed = Embed::new(format!("{}: {}", scene.name(seat), shown.name), "");
    let (embed, label, other_section) = match section {
        KitSection::Attacks => {
            let embed = (embed.long_field("Styles", kit.styles.iter().map(faces::card)))
                .long_field(
                    "Own bases",
                    [&kit.base]
                        .into_iter()
                        .chain(&kit.own_bases)
                        .map(faces::card),
                )
                .field("Out of the hand", lines(in_duel.map(sides::piles)));
            (embed, "Ability, Finisher…", KitSection::Ability)
        }
        KitSection::Ability => {
            let is_held = |face: &&CardFace| in_duel.is_none_or(|it| it.finisher.slug == face.slug);
            let finishers = faces::cards(kit.finishers.iter().filter(is_held));
            let embed = (embed.long_field("Unique Ability", faces::ability(&kit)))
                .field("Finisher, at 7 life or less", finishers);
            let striker = in_duel.and_then(|it| view.striker(&it.striker.as_ref()?.0.slug));
            let embed = striker.iter().fold(embed, |embed, striker| {
                embed.field(
                    format!("Striker: {}", escape(&striker.name)),
                    faces::striker(striker),
                )
            });
            (embed, "Styles and bases", KitSection::Attacks)
        }
    };
    let mut links = vec![
        Button::new(other_side, &link(KitPage(seat.other(), None, section))),
        Button::new(label, &link(KitPage(seat, wanted.clone(), other_section))),
    ];
    for (mate, _) in team.iter().filter(|(name, _)| *name != shown) {
        let page = KitPage(seat, Some(mate.slug.clone()), section);
        links.push(Button::new(format!("{}'s cards", mate.name), &link(page)));
    }
    Some((embed, links))
}

/// Those in the duel, each as they stand, or before it those who may fight it.
fn team(view: &PublicView, seat: Seat) -> Vec<(&CardName, Option<&FighterView>)> {
    if let Some(duel) = view.duel.as_ref().filter(|_| view.stage == Stage::Duel) {
        let side = &duel.board.sides[seat];
        let fighters = [&side.fighter].into_iter().chain(&side.bench);
        return fighters.map(|it| (&it.name, Some(it))).collect();
    }
    let team = &view.teams[seat];
    let may_fight = |name: &&CardName| match &team.fighting {
        Some(fighting) => fighting == *name,
        None => !team.out.contains(name),
    };
    let candidates = team.fighters.iter().filter(may_fight);
    candidates.map(|name| (name, None)).collect()
}
