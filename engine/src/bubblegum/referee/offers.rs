//! Every legal answer, worked out from the player's own view so that no offer can leak a card.

use super::aims::{aims_for_play, aims_for_use};
use crate::bubblegum::cards::Effect;
use crate::bubblegum::table::{FULL_PARTY, distinct};
use crate::bubblegum::{Aim, Answer, Card, Combat, Errand, Piece, Position, Stage, View};

/// The answers that move the game on come first.
pub(in crate::bubblegum) fn offers(view: &View) -> Vec<Answer> {
    let table = view.table;
    if table.outcome.is_some() {
        return Vec::new();
    }
    if let Some(errand) = table.errand {
        return errand_picks(view, errand);
    }
    let mut offers = ways_on(view);
    if table.stage != Stage::Choosing {
        offers.extend(plays(view));
        offers.extend(uses(view));
        offers.extend(arrangements(view));
        offers.extend(table.out_of_reach.map(|_| Answer::GiveUp));
    }
    offers
}

fn errand_picks(view: &View, errand: Errand) -> Vec<Answer> {
    let (cards, may_stop) = match errand {
        Errand::Reorder { placed, of } => (view.draw_pile.known.get(placed..of), true),
        Errand::Recover { .. } => (Some(view.table.discard.as_slice()), false),
    };
    let picks = distinct(cards.unwrap_or_default().iter().copied());
    let stop = may_stop.then_some(Answer::Proceed).into_iter();
    stop.chain(picks.into_iter().map(Answer::Pick)).collect()
}

pub(super) fn ways_on(view: &View) -> Vec<Answer> {
    let table = view.table;
    let mut ways = Vec::new();
    match (&table.stage, &table.combat) {
        (Stage::Choosing, _) => {
            let sabers = view.library.with(Effect::KnightSaber);
            let unpicked = sabers.filter(|&saber| table.member(saber).is_none());
            ways.extend(unpicked.map(Answer::Pick));
        }
        (Stage::Equipping | Stage::Moving, _) => {
            ways.push(Answer::Proceed);
            ways.extend(destinations(view).into_iter().map(Answer::Move));
        }
        (Stage::Planning, Some(combat)) => {
            ways.push(Answer::Fight);
            let exits = table.at.neighbours().filter(|&to| view.may_stop(to));
            ways.extend(exits.map(Answer::Retreat));
            ways.extend(line_ups(view, combat).into_iter().map(Answer::Attackers));
        }
        (Stage::Arrived | Stage::Lull, _) => {
            ways.extend(ventures(view));
            ways.push(Answer::Proceed);
        }
        _ => ways.push(Answer::Proceed),
    }
    ways
}

/// Where one move can end.
pub(super) fn destinations(view: &View) -> Vec<Position> {
    let (from, movement) = (view.table.at, view.movement());
    let reach = |to| match view.location(to).has(&Effect::InOrbit) {
        true => movement.min(1),
        false => movement,
    };
    Position::all()
        .filter(|&to| (1..=reach(to)).contains(&from.distance(to)) && view.may_stop(to))
        .collect()
}

/// Scavenging, recruiting and facing Largo.
pub(in crate::bubblegum) fn ventures(view: &View) -> Vec<Answer> {
    let table = view.table;
    let mut ventures = Vec::new();
    if table.this_turn.moved_late {
        return ventures;
    }
    if table.at == Position::ONE && table.here().foes.is_empty() {
        ventures.push(Answer::FaceLargo);
    }
    let may_begin = table.stage == Stage::Arrived && !view.is_blockaded();
    // Losing a skill part-way does not end a Scavenge.
    let may_scavenge = table.this_turn.scavenging || may_begin && view.meets_needs(table.at);
    if may_scavenge && view.has_spoils(table.at) {
        ventures.push(Answer::Scavenge);
    }
    if may_begin && table.here().recruit.is_some() && table.party.len() < FULL_PARTY {
        let party = table.party.iter();
        ventures.extend(party.map(|member| Answer::Recruit(member.card)));
    }
    ventures
}

/// The other groups that could attack. The target and whoever has fired cannot stand back.
fn line_ups(view: &View, combat: &Combat) -> Vec<Vec<Card>> {
    let (foe, round) = (combat.foe.card, &combat.round);
    let mut groups = vec![Vec::new()];
    for member in &view.table.party {
        if !view.may_attack(member, foe) {
            continue;
        }
        let who = member.card;
        let joined = groups
            .iter()
            .map(|group| [group.as_slice(), &[who]].concat());
        let joined: Vec<_> = joined.collect();
        let has_fired = round.spent.iter().any(|&(_, aim)| aim == Aim::On(who));
        if has_fired || round.target == Some(who) {
            groups.clear();
        }
        groups.extend(joined);
    }
    let sizes = 1..=view.most_attackers(foe);
    groups.retain(|group| sizes.contains(&group.len()) && *group != round.attackers);
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

pub(super) fn plays(view: &View) -> Vec<Answer> {
    let mut plays = Vec::new();
    for card in distinct(view.table.hand.iter().copied()) {
        let aims = aims_for_play(view, card).into_iter();
        plays.extend(aims.map(|aim| Answer::Play(card, aim)));
    }
    plays
}

pub(super) fn uses(view: &View) -> Vec<Answer> {
    let table = view.table;
    let is_time = table.stage == Stage::Planning || is_outside_combat(view);
    let in_combat = table.combat.is_some();
    let is_ready = |piece: &&Piece| view.library[piece.card].uses == 0 || piece.is_ready(in_combat);
    let gear = table.party.iter().flat_map(|member| &member.gear);
    let ready = table.globals.iter().chain(gear).filter(is_ready);
    let members = table.party.iter().map(|member| member.card);
    let sources = ready.map(|piece| piece.card).chain(members);

    let mut uses = Vec::new();
    for card in distinct(sources.filter(|_| is_time)) {
        let aims = aims_for_use(view, card).into_iter();
        uses.extend(aims.map(|aim| Answer::Use(card, aim)));
    }
    uses
}

/// Changing suits, handing things over, and leaving or collecting Characters.
pub(super) fn arrangements(view: &View) -> Vec<Answer> {
    let table = view.table;
    let mut offers = Vec::new();
    if is_outside_combat(view) || table.stage == Stage::Planning {
        for member in table
            .party
            .iter()
            .filter(|member| member.committed.is_none())
        {
            let worn = view.worn(member);
            let spare = distinct(view.wearable(member).filter(|&card| Some(card) != worn));
            offers.extend(
                spare
                    .into_iter()
                    .map(|suit| Answer::Wear(suit, member.card)),
            );
        }
    }
    if !is_outside_combat(view) {
        return offers;
    }
    let is_home = table.at == Position::HAVEN;
    let near = table
        .party
        .iter()
        .chain(table.haven.iter().filter(|_| is_home));
    let mut holders: Vec<_> = near.map(|member| (member.card, &member.gear)).collect();
    if is_home {
        holders.push((table.here().location, &table.here().loose));
        if table.party.len() < FULL_PARTY {
            offers.extend(table.haven.iter().map(|member| Answer::PickUp(member.card)));
        }
        if table.party.len() > 1 {
            offers.extend(
                table
                    .party
                    .iter()
                    .map(|member| Answer::DropOff(member.card)),
            );
        }
    }
    for &(from, gear) in &holders {
        for card in distinct(gear.iter().map(|piece| piece.card)) {
            let others = holders.iter().filter(|&&(to, _)| to != from);
            offers.extend(others.map(|&(to, _)| Answer::Hand(card, from, to)));
        }
    }
    offers
}

pub(super) fn is_outside_combat(view: &View) -> bool {
    use Stage::{Arrived, Equipping, Lull, Moving};
    matches!(view.table.stage, Equipping | Moving | Arrived | Lull)
}
