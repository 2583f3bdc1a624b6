//! What each card can be played or used on. A card with nothing to affect has no aim (ruling 10).

use super::offers::{destinations, is_outside_combat};
use crate::bubblegum::cards::{Effect, Flirt};
use crate::bubblegum::table::{FULL_PARTY, distinct};
use crate::bubblegum::{
    Aim, Card, Combat, Gear, Kind, Member, Piece, PileName, Position, Stage, Stat, View,
};

/// For a card in the hand.
pub(super) fn aims_for_play(view: &View, card: Card) -> Vec<Aim> {
    let (table, face) = (view.table, &view.library[card]);
    match (face.kind, &table.stage) {
        (Kind::Equipment | Kind::Enhancement, Stage::Equipping) => {
            let party = table.party.iter().filter(|_| table.at == Position::HAVEN);
            let has_one = |member: &Member| member.enhancements.contains(&card);
            let may_take = |member: &&Member| !(face.has(&Effect::OneEach) && has_one(member));
            on_each(party.chain(&table.haven).filter(may_take))
        }
        (Kind::Global, Stage::Equipping) => only_if(!table.this_turn.played_global),
        (Kind::FlashEffect, _) if !is_tied_up(view) => {
            let effects = face.effects.iter();
            effects
                .flat_map(|effect| flash_aims(view, effect))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn is_tied_up(view: &View) -> bool {
    let forbids = |&card: &Card| view.library[card].charm.contains(&Flirt::NoFlash);
    matches!(&view.table.stage, Stage::Charming(attempt) if attempt.drawn.ours.iter().any(forbids))
}

fn flash_aims(view: &View, effect: &Effect) -> Vec<Aim> {
    let table = view.table;
    let party = table.party.iter();
    let fighting = table
        .combat
        .as_ref()
        .filter(|_| table.stage == Stage::Fighting);
    let is_charming = matches!(table.stage, Stage::Charming(_));
    let would_hurt = || fighting.is_some_and(|combat| view.exchange(combat).damage_to_target() > 0);
    match effect {
        Effect::ExtraMove if is_outside_combat(view) => {
            let is_move_phase = matches!(table.stage, Stage::Equipping | Stage::Moving);
            let stops = destinations(view).into_iter().map(Aim::At);
            stops
                .filter(|_| is_move_phase || !table.is_fight_due())
                .collect()
        }
        Effect::Heals => on_each(party.filter(|member| member.damage > 0)),
        Effect::HealsTheBattered => {
            on_each(party.filter(|member| 2 * member.damage >= view.lethal_damage(member.card)))
        }
        Effect::Reloads => table
            .living()
            .flat_map(|it| guns_to_reload(view, it))
            .collect(),
        Effect::Blocks => match &table.stage {
            Stage::Barrage { blocked, .. } => {
                let strikes = view.barrage(blocked).into_iter();
                let hurt = strikes.filter(|(_, strike)| strike.damage > 0);
                hurt.map(|(who, _)| Aim::On(who)).collect()
            }
            _ => only_if(would_hurt()),
        },
        Effect::Reflects => only_if(would_hurt()),
        Effect::ChangesFoe(_) | Effect::ChangesParty(_) => only_if(fighting.is_some()),
        Effect::ExtraCard => only_if(fighting.is_some() || is_charming),
        Effect::Shames(_) => only_if(is_charming),
        Effect::Coaches { needs, .. } => {
            let mut in_play = table.living().flat_map(|member| &member.enhancements);
            let is_ready = in_play.any(|&card| view.library[card].name == *needs);
            pupils(view, fighting)
                .into_iter()
                .filter(|_| is_ready)
                .collect()
        }
        Effect::Recovers(count) => only_if(table.discard.len() >= *count),
        Effect::Revives => table.killed.iter().copied().map(Aim::On).collect(),
        Effect::Draws => only_if(view.draw_pile.size + table.discard.len() > 0),
        Effect::Arms => {
            let mut aims = gifts(view, &in_hand(view, Gear::Gun), Aim::Give);
            aims.extend(gifts(view, &view.guns_to_draw, Aim::Fetch));
            aims
        }
        _ => Vec::new(),
    }
}

fn guns_to_reload(view: &View, member: &Member) -> Vec<Aim> {
    let is_low = |piece: &&Piece| {
        let face = &view.library[piece.card];
        face.gear == Some(Gear::Gun) && piece.uses < face.uses
    };
    let guns = distinct(member.gear.iter().filter(is_low).map(|piece| piece.card));
    let aims = guns.into_iter().map(|gun| Aim::Carried(gun, member.card));
    aims.collect()
}

/// The abilities that count in the round or the Recruit try whose cards are in view.
fn pupils(view: &View, fighting: Option<&Combat>) -> Vec<Aim> {
    if let Stage::Charming(attempt) = &view.table.stage {
        return vec![Aim::Raise(Stat::Charm, attempt.by)];
    }
    let Some(Combat { round, .. }) = fighting else {
        return Vec::new();
    };
    // The attackers' Attack is pooled, so it makes no difference whose is raised.
    let attacker = round.attackers.first().filter(|_| round.retreat.is_none());
    let attack = attacker.map(|&who| Aim::Raise(Stat::Attack, who));
    let defense = round.target.map(|who| Aim::Raise(Stat::Defense, who));
    attack.into_iter().chain(defense).collect()
}

/// For a card in play that has a use to spare, outside Combat or before a round.
pub(super) fn aims_for_use(view: &View, card: Card) -> Vec<Aim> {
    let face = &view.library[card];
    let effects = face.effects.iter();
    let mut aims: Vec<_> = effects.flat_map(|it| use_aims(view, card, it)).collect();
    if let Some(combat) = &view.table.combat {
        match face.gear {
            Some(Gear::Gun) => aims.extend(gunners(view, combat, card)),
            Some(Gear::Vehicle) => {
                let foe = &view.library[combat.foe.card];
                aims.extend(only_if(foe.has(&Effect::ChasesVehicles)));
            }
            _ => {}
        }
    }
    aims
}

fn use_aims(view: &View, card: Card, effect: &Effect) -> Vec<Aim> {
    let table = view.table;
    let combat = table.combat.as_ref();
    let is_facing = |name: &str| combat.is_some_and(|it| view.library[it.foe.card].name == name);
    let is_away = table.at != Position::HAVEN;
    match effect {
        Effect::BuysOff(foe) => only_if(is_facing(foe)),
        Effect::Martyr { foe, during } => {
            only_if(is_facing(foe) && view.lasting().any(|face| face.name == *during))
        }
        Effect::Summons if combat.is_none() && is_away && table.party.len() < FULL_PARTY => {
            on_each(table.haven.iter())
        }
        Effect::ExcusesSkill => only_if(combat.is_none() && !table.this_turn.skill_excused),
        Effect::Escorts(_) if combat.is_none() && !table.this_turn.fought => {
            let copies = table.globals.iter().filter(|global| global.card == card);
            let could_help = |who: Card| copies.clone().any(|copy| copy.helps != Some(who));
            on_each(table.party.iter().filter(|member| could_help(member.card)))
        }
        Effect::Weakens { .. } => {
            only_if(combat.is_some_and(|it| it.round.spent.iter().all(|&(used, _)| used != card)))
        }
        Effect::DeliversHardsuit if is_away => {
            gifts(view, &in_hand(view, Gear::Hardsuit), Aim::Give)
        }
        Effect::Shields(_) if combat.is_some() => {
            on_each(table.party.iter().filter(|member| member.shield.is_none()))
        }
        Effect::Surveys => {
            let is_covered = |&at: &Position| {
                let facedown = &view.facedown[at];
                facedown.item || facedown.disasters.size > 0
            };
            Position::middle().filter(is_covered).map(Aim::At).collect()
        }
        Effect::Reorders(_) => only_if(view.draw_pile.size > 0),
        Effect::Peeks => {
            let piles = [
                (PileName::Draw, &view.draw_pile),
                (PileName::Combat, &view.combat_pile),
                (PileName::Reserve, &view.reserve),
            ];
            let stocked = piles.into_iter().filter(|(_, pile)| pile.size > 0);
            stocked.map(|(name, _)| Aim::Pile(name)).collect()
        }
        _ => Vec::new(),
    }
}

/// The attackers who can fire `gun`: once a round, and not after fighting with something else.
fn gunners(view: &View, combat: &Combat, gun: Card) -> Vec<Aim> {
    let round = &combat.round;
    on_each(view.table.party.iter().filter(|member| {
        round.attackers.contains(&member.card)
            && member.committed.is_none_or(|committed| committed == gun)
            && !round.spent.contains(&(gun, Aim::On(member.card)))
            && member.carried().any(|card| card == gun)
    }))
}

fn in_hand(view: &View, gear: Gear) -> Vec<Card> {
    let hand = view.table.hand.iter().copied();
    distinct(hand.filter(|&card| view.library[card].gear == Some(gear)))
}

/// Each of `cards` for each party member.
fn gifts(view: &View, cards: &[Card], aim: fn(Card, Card) -> Aim) -> Vec<Aim> {
    let for_each = |&card| view.table.party.iter().map(move |it| aim(card, it.card));
    cards.iter().flat_map(for_each).collect()
}

fn on_each<'a>(members: impl Iterator<Item = &'a Member>) -> Vec<Aim> {
    members.map(|member| Aim::On(member.card)).collect()
}

fn only_if(is_playable: bool) -> Vec<Aim> {
    is_playable.then_some(Aim::Nothing).into_iter().collect()
}
