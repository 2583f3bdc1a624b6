//! Where the `normal` player goes, and what it does there.

use super::best;
use super::fight::is_hopeless;
use crate::bubblegum::cards::Effect;
use crate::bubblegum::score::count;
use crate::bubblegum::table::QUORUM;
use crate::bubblegum::{Aim, Answer, Kind, LAST_TURN, Position, View};

/// The turn's move: to the most useful Position, or as near to it as the party can get.
pub(super) fn go(view: &View) -> Option<Answer> {
    let here = view.table.at;
    let goal = Position::all().max_by_key(|&at| appeal(view, at) - here.distance(at))?;
    if goal == here {
        return Some(Answer::Proceed);
    }
    let step = best(view, |answer| match *answer {
        Answer::Move(to) => Some(100 - 10 * to.distance(goal) - 5 * i32::from(is_risky(view, to))),
        _ => None,
    });
    // An extra move gets there now, and frees a place in the hand besides.
    let dash = best(view, |answer| match *answer {
        Answer::Play(_, Aim::At(to)) => Some(100 - to.distance(goal)),
        _ => None,
    });
    dash.or(step)
}

fn appeal(view: &View, at: Position) -> i32 {
    let table = view.table;
    let is_here = i32::from(at == table.at);
    if at == Position::HAVEN {
        return appeal_of_haven(view);
    }
    if !view.may_stop(at) && is_here == 0 {
        return -100;
    }
    if at == Position::ONE {
        return if is_risky(view, at) && spare_turns(view) > 2 {
            20
        } else {
            60
        };
    }
    let mut appeal = 0;
    if view.has_spoils(at) && view.meets_needs(at) {
        appeal += if view.items_at(at) > 0 { 40 } else { 5 };
    }
    if view.has_recruit(at) && wants_recruit(view) {
        appeal = appeal.max(35) + 5;
    }
    if appeal > 0 {
        appeal += 10 * is_here - 18 * i32::from(is_risky(view, at));
    }
    appeal
}

/// The Haven is worth a visit for the cards that can be played only there.
fn appeal_of_haven(view: &View) -> i32 {
    let table = view.table;
    let is_stuck = |kind| matches!(kind, Kind::Equipment | Kind::Enhancement);
    let stuck = count(
        table
            .hand
            .iter()
            .filter(|&&card| is_stuck(view.library[card].kind)),
    );
    let spare = spare_turns(view);
    if table.at == Position::HAVEN {
        // Staying put draws a fresh card for each one played.
        let room = 5 - count(&table.hand);
        return if spare > 5 && room >= 2 || spare > 8 && room >= 1 {
            70
        } else {
            1
        };
    }
    let is_last_call = view.gate().is_open() && table.at != Position::ONE;
    match stuck {
        _ if !table.haven.is_empty() && table.party.len() < QUORUM => 70,
        3.. if spare > 2 => 70,
        2 if spare > 6 => 70,
        1.. if is_last_call && spare > 1 => 70,
        1.. => 25,
        _ => 3,
    }
}

/// Turns left over if nothing goes wrong.
pub(super) fn spare_turns(view: &View) -> i32 {
    let gate = view.gate();
    let needed = count(0..gate.items_missing + 2 * gate.members_missing) + 2;
    i32::from(LAST_TURN) - i32::from(view.table.turn) - needed
}

fn is_risky(view: &View, at: Position) -> bool {
    let mut foes = view.table.sites[at].foes.iter();
    view.would_hurt(at) || foes.any(|foe| is_hopeless(view, foe))
}

/// Whether a recruit is worth a journey: for the gate or for skills, once no Item is within reach.
fn wants_recruit(view: &View) -> bool {
    let table = view.table;
    let mut wanted = Position::middle()
        .filter(|&at| view.items_at(at) > 0)
        .peekable();
    let has_items_left = wanted.peek().is_some();
    let can_scavenge = wanted.any(|at| view.meets_needs(at) && !is_risky(view, at));
    let is_short = view.gate().members_missing > 0;
    !can_scavenge && (is_short || has_items_left && table.party.len() <= QUORUM)
}

/// Whether to Scavenge, recruit or face Largo here.
pub(super) fn venture(view: &View) -> Option<Answer> {
    let table = view.table;
    let choice = best(view, |answer| match *answer {
        Answer::FaceLargo => Some(100),
        Answer::Scavenge => Some(50),
        // Two Sabers alone seldom survive a Major Disaster, so a recruit comes before a Scavenge.
        Answer::Recruit(by) if table.party.len() < QUORUM => {
            Some(60 + view.figures(table.member(by)?).charm)
        }
        Answer::Recruit(by) if wants_recruit(view) => {
            Some(10 + view.figures(table.member(by)?).charm)
        }
        Answer::Play(card, Aim::At(Position::HAVEN)) => {
            let is_worth_it =
                view.library[card].has(&Effect::ExtraMove) && appeal_of_haven(view) > 3;
            is_worth_it.then_some(1)
        }
        _ => None,
    });
    choice.or(Some(Answer::Proceed))
}
