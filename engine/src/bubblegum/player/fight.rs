//! How the `normal` player fights, and spends its Flash Effects.

use super::best;
use super::route::spare_turns;
use crate::bubblegum::cards::{Effect, has_effect};
use crate::bubblegum::{Aim, Answer, Card, Combat, Exchange, Foe, Gear, Kind, Position, Try, View};

/// Whether a fight would last over three rounds, with a Combat card worth about 1 in each.
fn drags_on(damage: i32, health: i32) -> bool {
    3 * (damage.max(0) + 1) < health
}

/// Whether the party's best attackers would take too long over a Disaster.
pub(super) fn is_hopeless(view: &View, foe: &Foe) -> bool {
    let party = view.table.party.iter();
    let mut attacks: Vec<_> = party.map(|member| view.figures(member).attack).collect();
    attacks.sort_unstable();
    let attack: i32 = attacks
        .iter()
        .rev()
        .take(view.most_attackers(foe.card))
        .sum();
    drags_on(
        attack - view.foe_figures(foe).defense,
        view.full_health(foe.card),
    )
}

/// Before a round: spend uses if it will be hard, and run if it cannot be won.
pub(super) fn plan(view: &View, combat: &Combat) -> Option<Answer> {
    let (library, table) = (view.library, view.table);
    let forecast = view.exchange(combat);
    let (dealt, taken) = (
        combat.health - forecast.health_left,
        forecast.damage_to_target(),
    );
    let is_hard = forecast.health_left > 0 || taken > 1;
    let help = best(view, |answer| match *answer {
        Answer::Play(card, Aim::Nothing) if library[card].has(&Effect::Draws) => Some(50),
        Answer::Use(card, Aim::On(who)) if library[card].gear == Some(Gear::Gun) => {
            (forecast.health_left > 0 && view.worn(table.member(who)?).is_none()).then_some(10)
        }
        Answer::Use(card, Aim::On(who)) if has_effect!(library[card], Effect::Shields(_)) => {
            (combat.round.target == Some(who) && taken > 1).then_some(20)
        }
        Answer::Use(card, Aim::Nothing) if library[card].kind != Kind::Character => {
            let is_look = has_effect!(library[card], Effect::Reorders(_));
            let ends_it = library[card].kind != Kind::Global;
            (is_hard && !is_look).then_some(30 + i32::from(ends_it))
        }
        _ => None,
    });
    let is_doomed = view.is_melting_down(combat) && dealt < combat.health + 3;
    let can_come_back = spare_turns(view) > 0;
    let is_losing = taken > 0 && can_come_back && drags_on(dealt, combat.health);
    let is_stalemate = combat.round.number > 20;
    if is_doomed || help.is_none() && (is_losing || is_stalemate) {
        return best(view, |answer| match *answer {
            Answer::Retreat(Position::HAVEN) => Some(3),
            Answer::Retreat(to) => Some(1 + i32::from(!view.is_hostile(to))),
            _ => None,
        });
    }
    help
}

/// With the round's cards in view: the Flash Effect that improves it most.
pub(super) fn flash(view: &View, combat: &Combat) -> Option<Answer> {
    let now = view.exchange(combat);
    best(view, |answer| {
        let Answer::Play(card, aim) = *answer else {
            return None;
        };
        match (view.library[card].effects.first()?, aim) {
            (Effect::Draws | Effect::Reloads, _) => Some(1),
            (Effect::Heals | Effect::HealsTheBattered, Aim::On(who)) => {
                let is_enough = now.damage_to_target() < view.lethal_damage(who);
                let saves = combat.round.target == Some(who) && is_killed(view, &now) && is_enough;
                // Damage is about to heal anyway, so the card may as well make room for another.
                Some(if saves {
                    100
                } else {
                    (now.health_left == 0).into()
                })
            }
            (Effect::ExtraCard, _) => Some(is_killed(view, &now).into()),
            (Effect::Recovers(_) | Effect::Arms, _) => None,
            _ => {
                let mut imagined = combat.clone();
                imagined.round.spent.push((card, aim));
                Some(
                    worth(view, &view.exchange(&imagined)) - worth(view, &now) - thrift(view, card),
                )
            }
        }
    })
}

/// What keeping a card is worth. Early on, a small boost is better spent to draw something else.
fn thrift(view: &View, card: Card) -> i32 {
    let is_boost = has_effect!(
        view.library[card],
        Effect::ChangesFoe(_) | Effect::ChangesParty(_)
    );
    if is_boost && view.gate().items_missing > 1 {
        -1
    } else {
        1
    }
}

fn worth(view: &View, exchange: &Exchange) -> i32 {
    let victory = if exchange.health_left == 0 { 20 } else { 0 };
    let death = if is_killed(view, exchange) { 100 } else { 0 };
    let wound = if exchange.health_left == 0 {
        0
    } else {
        exchange.damage_to_target()
    };
    victory - exchange.health_left - death - wound
}

fn is_killed(view: &View, exchange: &Exchange) -> bool {
    let on_target = exchange.on_target.as_ref();
    on_target.is_some_and(|(who, strike)| view.would_kill(*who, strike.damage))
}

/// Before a Location strikes: protect whoever it would Kill.
pub(super) fn shelter(view: &View, blocked: &[Card]) -> Option<Answer> {
    let strikes = view.barrage(blocked);
    best(view, |answer| match *answer {
        Answer::Play(_, Aim::On(who)) => {
            let (_, strike) = strikes.iter().find(|(struck, _)| *struck == who)?;
            view.would_kill(who, strike.damage).then_some(1)
        }
        _ => None,
    })
}

/// With a try's cards in view: anything that could turn a failure round, or is no loss.
pub(super) fn charm(view: &View, attempt: &Try) -> Option<Answer> {
    let contest = view.contest(attempt);
    let shortfall = contest.theirs.total() - contest.ours.total();
    best(view, |answer| match *answer {
        Answer::Play(card, _) => match view.library[card].effects.first()? {
            Effect::Shames(_) => (shortfall < 2).then_some(2),
            Effect::Coaches { .. } | Effect::ExtraCard => (0..2).contains(&shortfall).then_some(1),
            _ => None,
        },
        _ => None,
    })
}
