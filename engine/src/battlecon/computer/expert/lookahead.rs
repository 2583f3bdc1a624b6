//! Looking past the beat: a position's estimate is replaced by the value of solving it.

use foldhash::HashMap;

use super::solver::Solver;
use crate::battlecon::beat::{Beat, BeatStage};
use crate::battlecon::computer::contest::{Contest, Mix, Strategy};
use crate::battlecon::computer::equilibrium::{Equilibrium, Limits, pairings};
use crate::battlecon::computer::model::sign;
use crate::battlecon::computer::network::{MOST_ESTIMATED, Network};
use crate::battlecon::{BySeat, PlayKind, Seat};

/// The stages that it may play for one decision.
const BUDGET: u64 = 500_000;
/// How many pairs of each side get a second look, beyond those in the mix.
const RUNNERS_UP: usize = 3;
const STEPS_TO_RANK: u64 = 50_000;
/// How likely each is taken to be, in deciding which pairings to look at first.
const RUNNER_UP_CHANCE: f64 = 0.15;
/// A win now is worth a little more than a win next beat, or it might be put off for ever.
const DELAY: f32 = 0.999;

pub(crate) struct Lookahead<'c> {
    solver: Solver<'c>,
    solved: HashMap<Beat<'c>, f32>,
}

impl<'c> Lookahead<'c> {
    pub fn new() -> Self {
        Self {
            solver: Solver::brisk(Network::trained()),
            solved: HashMap::default(),
        }
    }

    /// For Red, of a beat that awaits new pairs or has ended. `None` at any other stage, and once
    /// the budget is spent.
    pub fn value(&mut self, beat: Beat<'c>) -> Option<f32> {
        use BeatStage::{Done, Reselection, Selection};
        if let Some(&value) = self.solved.get(&beat) {
            return Some(value);
        }
        if self.is_spent() || !matches!(beat.stage, Done | Selection | Reselection) {
            return None;
        }
        let value = DELAY * self.solver.solve_next_pairs(beat).equilibrium.value as f32;
        self.solved.insert(beat, value);
        Some(value)
    }

    fn is_spent(&self) -> bool {
        self.solver.steps >= BUDGET
    }

    /// Solves the game again among the strategies of `first` and its runners-up. The likeliest
    /// pairings get a deeper value, as many as the budget allows.
    pub fn refine(&mut self, contest: &mut Contest<'c>, first: Equilibrium) -> Equilibrium {
        if Seat::BOTH.into_iter().any(|seat| first.is_sure_win(seat)) {
            return first;
        }
        let candidates = BySeat::from_fn(|seat| with_runners_up(contest, seat, &first));
        let chosen = BySeat::from_fn(|seat| Vec::from_iter(candidates[seat].iter().map(|it| it.0)));
        let BySeat([reds, blues]) = &candidates;
        let chances = reds
            .iter()
            .flat_map(|red| blues.iter().map(|blue| red.1 * blue.1));
        let mut cells = Vec::from_iter(pairings(&chosen).zip(chances).enumerate());
        // Cancels come first, since a beat that is half played is the hardest to estimate.
        let urgency =
            |&(_, (pairing, chance)): &(_, (_, f64))| chance + f64::from(cancels(contest, pairing));
        cells.sort_by(|one, other| urgency(other).total_cmp(&urgency(one)));

        let estimates = contest.payoffs_among(&chosen);
        let mut deeper = vec![None; estimates.len()];
        for (place, (pairing, _)) in cells {
            deeper[place] = self.after(contest, pairing);
        }
        Equilibrium::of(&chosen, &filled_in(&deeper, &estimates))
    }

    /// What `mine` gets against the opponent's mix.
    pub fn against(
        &mut self,
        contest: &mut Contest<'c>,
        me: Seat,
        mine: Strategy,
        theirs: &Mix,
    ) -> f64 {
        let share = |&(theirs, chance): &(Strategy, f64)| {
            let deeper = self.after(contest, BySeat::seated(me, mine, theirs));
            let payoff =
                deeper.map_or_else(|| contest.payoff(me, mine, theirs), |it| it * sign(me));
            f64::from(payoff) * chance
        };
        theirs.iter().map(share).sum()
    }

    /// [`Self::value`], of where the best choices take a pairing.
    fn after(&mut self, contest: &mut Contest<'c>, pairing: BySeat<Strategy>) -> Option<f32> {
        if self.is_spent() {
            return None;
        }
        let (staged, before) = (contest.staged(pairing), contest.search.steps);
        let after = contest.search.play_out(staged);
        self.solver.steps += contest.search.steps - before;
        self.value(after)
    }
}

fn cancels(contest: &Contest, pairing: BySeat<Strategy>) -> bool {
    let kind = |seat| {
        contest
            .beat
            .kind_of(seat, contest.pairs[seat][pairing[seat].pair])
    };
    Seat::BOTH.map(kind).contains(&PlayKind::Cancel)
}

/// Where there is no deeper value, the estimate is taken to be as far out as the others were.
fn filled_in(deeper: &[Option<f32>], estimates: &[f32]) -> Vec<f32> {
    let cells = deeper.iter().zip(estimates);
    let errors = Vec::from_iter(
        cells
            .clone()
            .filter_map(|(deeper, estimate)| Some((*deeper)? - estimate)),
    );
    let usual_error = errors.iter().sum::<f32>() / errors.len().max(1) as f32;
    let value = |(deeper, &estimate): (&Option<f32>, &f32)| match *deeper {
        Some(value) => value,
        None if estimate.abs() > MOST_ESTIMATED => estimate,
        None => (estimate + usual_error).clamp(-MOST_ESTIMATED, MOST_ESTIMATED),
    };
    cells.map(value).collect()
}

/// The side's mix, and after it the best few strategies with other pairs.
fn with_runners_up(contest: &mut Contest, me: Seat, first: &Equilibrium) -> Mix {
    let limits = Limits {
        steps: contest.search.steps + STEPS_TO_RANK,
        ..Limits::GENEROUS
    };
    let (all, mut mix) = (contest.strategies(me), first.mixes[me].clone());
    let most = mix.len() + RUNNERS_UP;
    for (strategy, _) in contest.ranked_with_played_plans(me, &all, first, limits) {
        if mix.len() < most && mix.iter().all(|(it, _)| it.pair != strategy.pair) {
            mix.push((strategy, RUNNER_UP_CHANCE));
        }
    }
    mix
}
