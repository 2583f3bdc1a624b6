//! Computer players. Like a person, they are given a [`View`] and nothing else.

mod fight;
mod outfit;
mod route;

use std::mem::discriminant;

use super::{Answer, Errand, Stage, View};
use crate::Chance;

/// Picks a kind of answer at random, and then one of that kind. It never undoes or gives up.
pub fn random(view: &View, chance: &mut Chance) -> Option<Answer> {
    let is_a_play = |answer: &&Answer| !matches!(answer, Answer::Undo | Answer::GiveUp);
    let offered: Vec<_> = view.offered.iter().filter(is_a_play).collect();
    let kinds: Vec<_> = offered
        .chunk_by(|one, next| discriminant(*one) == discriminant(*next))
        .collect();
    let kind = chance.pick(&kinds)?;
    chance.pick(kind).copied().cloned()
}

/// Plays by rules of thumb: equip, recruit, Scavenge, and run from a hopeless fight.
///
/// Chance only picks its Knight Sabers.
pub fn normal(view: &View, chance: &mut Chance) -> Option<Answer> {
    let table = view.table;
    let preferred = match (&table.stage, &table.combat) {
        _ if matches!(table.errand, Some(Errand::Recover { .. })) => None,
        _ if table.errand.is_some() => Some(Answer::Proceed),
        (Stage::Choosing, _) => random(view, chance),
        (Stage::Equipping | Stage::Moving, _) => outfit::prepare(view).or(route::go(view)),
        (Stage::Arrived | Stage::Lull, _) => outfit::prepare(view).or(route::venture(view)),
        (Stage::Charming(attempt), _) => fight::charm(view, attempt),
        (Stage::Planning, Some(combat)) => fight::plan(view, combat),
        (Stage::Fighting, Some(combat)) => fight::flash(view, combat),
        (Stage::Barrage { blocked, .. }, _) => fight::shelter(view, blocked),
        _ => None,
    };
    let preferred = preferred.filter(|answer| view.offered.contains(answer));
    preferred.or_else(|| view.offered.first().cloned())
}

/// The offer that `worth` values most, if it values any above 0.
fn best(view: &View, worth: impl Fn(&Answer) -> Option<i32>) -> Option<Answer> {
    let valued = view
        .offered
        .iter()
        .rev()
        .filter_map(|it| Some((worth(it)?, it)));
    let (worth, answer) = valued.max_by_key(|&(worth, _)| worth)?;
    (worth > 0).then(|| answer.clone())
}
