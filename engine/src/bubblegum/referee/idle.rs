//! Stages that need not wait for the player. Like the offers, they follow from the view alone.

use super::offers::{arrangements, plays, uses, ways_on};
use crate::bubblegum::cards::Effect;
use crate::bubblegum::{Aim, Answer, Card, Combat, Gear, Position, Stage, View};

/// Whether the stage holds no decision. What can just as well wait for the next stage is none.
pub(super) fn has_no_decision(view: &View) -> bool {
    let table = view.table;
    match table.stage {
        _ if table.errand.is_some() => false,
        Stage::Choosing | Stage::Equipping | Stage::Moving | Stage::Planning => false,
        Stage::Charming(_) | Stage::Fighting => plays(view).is_empty(),
        Stage::Barrage { ref blocked, .. } => {
            use Effect::{Blocks, Draws, Heals, HealsTheBattered};
            let strikes = view.barrage(blocked);
            strikes.iter().all(|(_, strike)| strike.damage == 0)
                || !can_play(view, |it| {
                    matches!(it, Blocks | Draws | Heals | HealsTheBattered)
                })
        }
        Stage::Arrived | Stage::Lull => {
            let could_prepare = table.is_fight_due() && !arrangements(view).is_empty();
            can_only_proceed(view)
                && !could_prepare
                && !can_play(view, |effect| *effect == Effect::ExtraMove)
        }
    }
}

/// Whether all that the player could do here is to be rid of a card, or can wait.
pub(in crate::bubblegum) fn is_idle_question(view: &View) -> bool {
    use Effect::{Coaches, Draws, ExtraCard, Shames};
    let table = view.table;
    match (&table.stage, &table.combat) {
        _ if table.errand.is_some() || table.outcome.is_some() => false,
        (Stage::Charming(attempt), _) => {
            view.contest(attempt).succeeds()
                || !can_play(view, |it| {
                    matches!(it, Coaches { .. } | Draws | ExtraCard | Shames(_))
                })
        }
        (Stage::Fighting, Some(combat)) => is_round_settled(view, combat) && !can_save_a_gun(view),
        (Stage::Arrived | Stage::Lull, _) => {
            let has_a_point = match table.is_fight_due() {
                true => view.handover_among(arrangements(view)).is_some(),
                false => can_hurry_home_to_equip(view),
            };
            can_only_proceed(view) && !has_a_point
        }
        _ => false,
    }
}

fn is_round_settled(view: &View, combat: &Combat) -> bool {
    use Effect::{Blocks, ChangesFoe, ChangesParty, Coaches, Draws, ExtraCard, Reflects};
    let (exchange, target) = (view.exchange(combat), combat.round.target);
    let damage = exchange.damage_to_target();
    let is_fatal = target.is_some_and(|who| view.would_kill(who, damage));
    let suit = target.and_then(|who| view.worn(view.table.member(who)?));
    // Any other damage heals as the Combat ends.
    let is_lasting = is_fatal
        || view.would_hurt(view.table.at)
        || suit.is_some_and(|suit| view.library[suit].gear == Some(Gear::Battlesuit));
    let is_won_unhurt = exchange.health_left == 0 && (damage == 0 || !is_lasting);
    let changes_it = |effect: &Effect| match effect {
        Blocks
        | ChangesFoe(_)
        | ChangesParty(_)
        | Coaches { .. }
        | Draws
        | ExtraCard
        | Reflects => true,
        Effect::Heals | Effect::HealsTheBattered => is_fatal,
        _ => false,
    };
    is_won_unhurt || !can_play(view, changes_it)
}

/// An empty gun is discarded as the round ends.
fn can_save_a_gun(view: &View) -> bool {
    let mut gear = view.table.party.iter().flat_map(|member| &member.gear);
    gear.any(|piece| piece.uses == 0 && view.library[piece.card].gear == Some(Gear::Gun))
        && can_play(view, |effect| *effect == Effect::Reloads)
}

/// An extra move to anywhere else can be made next turn, before its own.
fn can_hurry_home_to_equip(view: &View) -> bool {
    let leads_home = |answer: &Answer| matches!(answer, Answer::Play(_, Aim::At(Position::HAVEN)));
    view.holds_gear() && plays(view).iter().any(leads_home)
}

/// Whether no Scavenge or Recruit try is on offer, or could be after playing a card.
fn can_only_proceed(view: &View) -> bool {
    use Effect::{DeliversHardsuit, ExcusesSkill, Summons};
    let could_qualify = || {
        view.table.stage == Stage::Arrived
            && view.has_spoils(view.table.at)
            && can_play(view, |it| {
                matches!(it, DeliversHardsuit | ExcusesSkill | Summons)
            })
    };
    ways_on(view) == [Answer::Proceed] && !could_qualify()
}

fn can_play(view: &View, wanted: impl Fn(&Effect) -> bool) -> bool {
    let is_wanted = |card: Card| view.library[card].effects.iter().any(&wanted);
    plays(view).into_iter().chain(uses(view)).any(
        |answer| matches!(answer, Answer::Play(card, _) | Answer::Use(card, _) if is_wanted(card)),
    )
}
