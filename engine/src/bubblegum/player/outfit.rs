//! How the `normal` player equips its party.

use super::best;
use crate::bubblegum::cards::Effect;
use crate::bubblegum::table::take;
use crate::bubblegum::{Aim, Answer, Card, Gear, Kind, Member, View};

/// The next card to play or hand over outside Combat, if any is worth it.
pub(super) fn prepare(view: &View) -> Option<Answer> {
    let (library, table) = (view.library, view.table);
    best(view, |answer| match *answer {
        Answer::PickUp(_) => Some(200),
        Answer::Play(card, Aim::On(_)) if library[card].has(&Effect::Revives) => Some(200),
        Answer::Play(card, Aim::On(who)) => Some(100 + fit(view, card, table.member(who)?)),
        Answer::Play(card, _) if library[card].kind == Kind::Global => {
            let face = &library[card];
            Some(100 + 10 * face.bonus.defense + i32::from(is_for_fights(view, card)))
        }
        Answer::Play(card, Aim::Nothing) if library[card].has(&Effect::Draws) => Some(300),
        Answer::Play(_, Aim::Carried(..)) => Some(50),
        Answer::Play(card, Aim::Give(_, who) | Aim::Fetch(_, who))
        | Answer::Use(_, Aim::Give(card, who)) => {
            let is_bare = view.worn(table.member(who)?).is_none();
            is_bare.then(|| 50 + i32::from(library.is_made_for(card, who)))
        }
        Answer::Use(card, Aim::Nothing) if library[card].has(&Effect::ExcusesSkill) => {
            let is_one_short = view.lacking(table.at).iter().any(|group| group.len() == 1);
            let is_wanted = view.items_at(table.at) > 0 && !view.meets_needs(table.at);
            (is_wanted && is_one_short).then_some(10)
        }
        Answer::Hand(card, from, to) => gain(view, card, table.member(from)?, table.member(to)?),
        _ => None,
    })
}

fn is_for_fights(view: &View, card: Card) -> bool {
    let mut effects = view.library[card].effects.iter();
    effects.any(|effect| matches!(effect, Effect::Weakens { .. } | Effect::Shields(_)))
}

/// How well a card from the hand suits a Character. Most go to the weakest, who is attacked.
fn fit(view: &View, card: Card, member: &Member) -> i32 {
    let (face, figures) = (&view.library[card], view.figures(member));
    let strength = figures.attack + figures.defense;
    if face.is_suit() {
        might(view, member, Some(card)) - might(view, member, view.worn(member))
    } else if face.gear == Some(Gear::Gun) {
        -strength - 10 * i32::from(view.worn(member).is_some())
    } else if face.bonus.charm > 0 {
        figures.charm
    } else if face.bonus.defense > 0 {
        -strength
    } else {
        strength
    }
}

/// What the party gains if `card` changes hands. Only a gain counts, so nothing goes round in circles.
fn gain(view: &View, card: Card, giver: &Member, taker: &Member) -> Option<i32> {
    let face = &view.library[card];
    let is_fresh = giver.committed.is_none() && taker.committed.is_none();
    if face.gear == Some(Gear::Gun) {
        return (is_fresh && view.worn(giver).is_some() && view.worn(taker).is_none()).then_some(1);
    }
    if !face.is_suit() || !is_fresh {
        return None;
    }
    let mut kept: Vec<_> = view.wearable(giver).collect();
    take(&mut kept, |&suit| suit == card);
    let best_in = |member, suits: &[Card]| {
        let mights = suits.iter().map(|&suit| might(view, member, Some(suit)));
        mights.max().unwrap_or(might(view, member, None))
    };
    let (had, has): (Vec<_>, Vec<_>) = (
        view.wearable(giver).collect(),
        view.wearable(taker).collect(),
    );
    let before = best_in(giver, &had) + best_in(taker, &has);
    let after = best_in(giver, &kept) + best_in(taker, &[has.as_slice(), &[card]].concat());
    Some(after - before)
}

fn might(view: &View, member: &Member, suit: Option<Card>) -> i32 {
    let figures = view.figures_in(member.card, suit);
    figures.attack + figures.defense
}
