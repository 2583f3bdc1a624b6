//! Finding a beat's equilibrium, from all of its pairings or from as few as will do.

use foldhash::HashMap;

use super::contest::{Contest, Mix, Strategy, best};
use super::evaluation::sign;
use super::matrix;
use crate::Chance;
use crate::battlecon::{BySeat, Seat};

/// The stages that one equilibrium may cost before the best so far has to do.
const BUDGET: u64 = 600_000;
/// A beat in which a side has many antes often uses up its budget, so that sets the usual wait.
const BUDGET_WITH_MANY_ANTES: u64 = 400_000;
/// A side with more ways to make its own ante does not try each with every pair.
const FEW_ANTES: usize = 8;
const PROMISING_PAIRS: usize = 2;
/// A gain this small, out of a range of 2, is not worth another round.
const TOLERANCE: f64 = 0.002;

pub(super) struct Equilibrium {
    /// For Red.
    pub value: f64,
    pub mixes: BySeat<Mix>,
}

impl Equilibrium {
    /// `payoffs` are Red's, one row for each of Red's strategies.
    pub fn of(strategies: &BySeat<Vec<Strategy>>, payoffs: &[f32]) -> Self {
        let solved = matrix::solve(payoffs, strategies[Seat::Blue].len());
        let chances = BySeat([solved.rows, solved.columns]);
        let mix = |seat| {
            let mix = strategies[seat]
                .iter()
                .copied()
                .zip(chances[seat].iter().copied());
            mix.filter(|&(_, chance)| chance > 0.0).collect()
        };
        Self {
            value: solved.value,
            mixes: BySeat::from_fn(mix),
        }
    }

    pub fn value_for(&self, seat: Seat) -> f64 {
        self.value * f64::from(sign(seat))
    }
}

impl Contest<'_> {
    /// The double oracle method: solve a small game, add each side's best reply to it out of all
    /// their strategies, and stop when neither reply gains anything. Most pairings are never played.
    pub fn equilibrium(&mut self) -> Equilibrium {
        let all = BySeat::from_fn(|seat| self.strategies(seat));
        let mut chosen = BySeat::from_fn(|seat| Vec::from_iter(all[seat].first().copied()));
        let mut played = Played::default();
        loop {
            let mut payoffs = Vec::new();
            for &red in &chosen[Seat::Red] {
                let row = chosen[Seat::Blue].iter();
                payoffs.extend(row.map(|&blue| played.payoff(self, BySeat([red, blue]))));
            }
            let equilibrium = Equilibrium::of(&chosen, &payoffs);
            let mut grew = false;
            for me in Seat::BOTH {
                let theirs = &equilibrium.mixes[me.other()];
                let reply = match self.has_many_antes(me) {
                    true => played.good_reply(self, me, &all[me], &equilibrium.mixes),
                    false => best(
                        played
                            .worths(self, me, all[me].iter().copied(), theirs)
                            .into_iter(),
                    ),
                };
                if let Some((reply, gets)) = reply
                    && gets > equilibrium.value_for(me) + TOLERANCE
                    && !chosen[me].contains(&reply)
                {
                    chosen[me].push(reply);
                    grew = true;
                }
            }
            if !grew {
                return equilibrium;
            }
        }
    }
}

impl Contest<'_> {
    fn budget(&self) -> u64 {
        match Seat::BOTH.into_iter().any(|seat| self.has_many_antes(seat)) {
            true => BUDGET_WITH_MANY_ANTES,
            false => BUDGET,
        }
    }

    fn has_many_antes(&self, me: Seat) -> bool {
        self.plans[me]
            .iter()
            .filter(|plan| plan.is_all_own())
            .count()
            > FEW_ANTES
    }
}

/// The pairings searched so far.
#[derive(Default)]
struct Played(HashMap<BySeat<Strategy>, f32>);

impl Played {
    /// For Red.
    fn payoff(&mut self, contest: &mut Contest, strategies: BySeat<Strategy>) -> f32 {
        let BySeat([red, blue]) = strategies;
        *(self.0.entry(strategies)).or_insert_with(|| contest.payoff(Seat::Red, red, blue))
    }

    fn against(&mut self, contest: &mut Contest, me: Seat, mine: Strategy, theirs: &Mix) -> f64 {
        let share = |&(theirs, chance): &(Strategy, f64)| {
            f64::from(self.payoff(contest, BySeat::seated(me, mine, theirs)) * sign(me)) * chance
        };
        theirs.iter().map(share).sum()
    }

    /// What each of `options` gets against the opponent's mix, for as long as the budget lasts.
    fn worths(
        &mut self,
        contest: &mut Contest,
        me: Seat,
        options: impl Iterator<Item = Strategy>,
        theirs: &Mix,
    ) -> Vec<(Strategy, f64)> {
        let budget = contest.budget();
        let worth = |mine| {
            (contest.search.steps < budget).then(|| (mine, self.against(contest, me, mine, theirs)))
        };
        options.map_while(worth).collect()
    }

    /// Short of trying `all`: every pair with the plans now played, then every plan with the best
    /// few of those pairs.
    fn good_reply(
        &mut self,
        contest: &mut Contest,
        me: Seat,
        all: &[Strategy],
        mixes: &BySeat<Mix>,
    ) -> Option<(Strategy, f64)> {
        let theirs = &mixes[me.other()];
        let is_played = |plan| plan == 0 || mixes[me].iter().any(|(it, _)| it.plan == plan);
        let familiar = all.iter().copied().filter(|it| is_played(it.plan));
        let mut ranked = self.worths(contest, me, familiar, theirs);
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut pairs = Vec::new();
        for (strategy, _) in &ranked {
            if pairs.len() < PROMISING_PAIRS && !pairs.contains(&strategy.pair) {
                pairs.push(strategy.pair);
            }
        }
        let promising = all.iter().copied().filter(|it| pairs.contains(&it.pair));
        best(
            ranked
                .into_iter()
                .chain(self.worths(contest, me, promising, theirs)),
        )
    }
}

/// One of `options`, in proportion to its weight.
pub(super) fn draw<T: Copy>(options: &[(T, f64)], chance: &mut Chance) -> Option<T> {
    let total: f64 = options.iter().map(|(_, weight)| weight).sum();
    let mut left = chance.fraction() * total;
    let drawn = options.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    drawn.or(options.last()).map(|&(option, _)| option)
}
