//! The `expert` level: a learned value, and a look past the beat at the likeliest outcomes.

pub(super) mod lookahead;
pub(super) mod preparation;
pub(super) mod solver;

use self::lookahead::Lookahead;
use self::solver::{Solved, Solver};
use super::contest::{Contest, Strategy, best};
use super::equilibrium::draw;
use super::model::sign;
use super::network::Network;
use super::search::{Effort, Search};
use crate::Chance;
use crate::battlecon::beat::{Beat, BeatStage, Fork, SlotPair};
use crate::battlecon::{DuelAnswer, Seat};

/// An option that seems this much worse than the best, out of a range of 2, gets no second look.
const NEAR: f32 = 0.12;
/// How many of a choice's outcomes get a second look.
const OUTCOMES_COMPARED: usize = 4;
/// Once a choice has cost this many stages, no more of its options are played out.
const STEPS_TO_PLAY_OUT: u64 = 200_000;
/// A pair that seems worth less than this is not searched further for a forced win.
const PROMISING: f64 = 0.5;

/// The beat solved as deeply as the expert does for a pair.
pub(super) fn study(beat: Beat) -> Solved {
    Solver::careful().solve(beat).refined()
}

/// What `pair` gets with its best ante against the opponent's mix. It is given the benefit of the
/// doubt: the better of its first appearance and a look past the beat.
pub(super) fn worth_of_pair(solved: &mut Solved, me: Seat, pair: SlotPair) -> Option<f64> {
    let Solved {
        contest,
        equilibrium,
    } = solved;
    let (pair, theirs) = (contest.place_of(me, pair), &equilibrium.mixes[me.other()]);
    if equilibrium.mixes[me].iter().any(|(it, _)| it.pair == pair) {
        return Some(equilibrium.value_for(me));
    }
    let options = contest.strategies_with(me, pair);
    let (strategy, at_first) = contest.best_reply(me, &options, theirs)?;
    let deeper = Lookahead::new().against(contest, me, strategy, theirs);
    Some(deeper.max(at_first))
}

/// A pair, a Boost or an Emergency Boost.
pub(super) fn select(
    beat: Beat,
    me: Seat,
    can_boost: bool,
    chance: &mut Chance,
) -> Option<DuelAnswer> {
    let mut solver = Solver::careful();
    let mut plain = solver.solve(beat);
    if can_boost && let Some((stage, _)) = solver.best_boost(me, &mut plain) {
        return Some(match stage {
            BeatStage::EmergencyBoost(_) => DuelAnswer::EmergencyBoost,
            _ => DuelAnswer::Boost,
        });
    }
    let Solved {
        contest,
        equilibrium,
    } = plain.refined();
    let strategy = draw(&equilibrium.mixes[me], chance)?;
    Some(DuelAnswer::Lock {
        pair: beat.deck(me).pair(contest.pairs[me][strategy.pair]),
        pass: contest.plans[me].len() == 1,
    })
}

/// An ante that wins with `pair` whatever the opponent has set, if one is found.
///
/// The beat's equilibrium may rest on another winning pair, and then says nothing about this one.
pub(super) fn winning_ante<'c>(
    beat: Beat<'c>,
    begun: &[u8],
    me: Seat,
    pair: SlotPair,
) -> Option<(Contest<'c>, Strategy)> {
    let mut solver = Solver::careful();
    let mut contest = solver.contest(beat, begun);
    contest.pairs[me] = vec![pair];
    let solved = solver.solve_contest(contest);
    if solved.equilibrium.value_for(me) < PROMISING {
        return None;
    }
    let Solved {
        contest,
        equilibrium,
    } = solved.refined();
    let (strategy, _) =
        best(equilibrium.mixes[me].iter().copied()).filter(|_| equilibrium.is_sure_win(me))?;
    Some((contest, strategy))
}

/// The best option at the fork that `choices` lead to. The few that seem best are each played out,
/// and judged by solving the beat that follows.
pub(super) fn decide(beat: &Beat, choices: &[u8], fork: Fork) -> u8 {
    let mut search = Search::new(Network::trained(), beat, Effort::Thorough);
    let mut ranked = Vec::from_iter(search.option_values(beat, choices, fork));
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    let Some(&(first, top)) = ranked.first() else {
        return 0;
    };
    let mut outcomes: Vec<(u8, f32, Beat)> = Vec::new();
    for (option, worth) in ranked
        .into_iter()
        .take_while(|&(_, worth)| worth > top - NEAR)
    {
        if outcomes.len() == OUTCOMES_COMPARED || search.steps > STEPS_TO_PLAY_OUT {
            break;
        }
        let after = search.play_out_with(*beat, [choices, &[option]].concat(), |_, _| {});
        if outcomes.iter().all(|(.., other)| *other != after) {
            outcomes.push((option, worth, after));
        }
    }
    if outcomes.len() < 2 || top >= 1.0 {
        return first;
    }
    let mut lookahead = Lookahead::new();
    let deepened = outcomes.into_iter().map(|(option, worth, after)| {
        let solved = lookahead.value(after).map(|value| value * sign(fork.seat));
        (option, f64::from(solved.unwrap_or(worth)))
    });
    best(deepened).map_or(first, |(option, _)| option)
}
