//! Finding a beat's equilibrium, from all of its pairings or from as few as will do.

use super::contest::{Contest, Mix, Strategy, best};
use super::matrix;
use super::model::sign;
use crate::Chance;
use crate::battlecon::{BySeat, Seat};

const PROMISING_PAIRS: usize = 2;
/// Short of 1, since a mix has rounding errors and a later win counts for a little less.
const SURE: f64 = 0.998;

/// How far the search for an equilibrium goes.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The stages that it may cost before the best so far has to do.
    pub steps: u64,
    /// A beat in which a side has many antes often uses them up, so this sets the usual wait.
    pub steps_with_many_antes: u64,
    /// A side with more ways to make its own ante does not try each with every pair.
    pub few_antes: usize,
    /// A gain this small, out of a range of 2, is not worth another round.
    pub tolerance: f64,
    /// A reply is dropped once it would gain nothing even if each of its unsearched pairings paid
    /// this much more than the game's value. With `None`, they are all searched.
    pub optimism: Option<f64>,
}

impl Limits {
    pub const GENEROUS: Self = Self {
        steps: 600_000,
        steps_with_many_antes: 400_000,
        few_antes: 8,
        tolerance: 0.002,
        optimism: None,
    };
}

#[derive(Clone)]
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

    pub fn is_sure_win(&self, seat: Seat) -> bool {
        self.value_for(seat) > SURE
    }
}

impl Contest<'_> {
    /// The double oracle method: solve a small game, add each side's best reply to it out of all
    /// their strategies, and stop when neither reply gains anything. Most pairings are never played.
    pub fn equilibrium(&mut self, mut limits: Limits) -> Equilibrium {
        let has_many_antes = BySeat::from_fn(|seat| self.own_plans(seat) > limits.few_antes);
        if has_many_antes.0.contains(&true) {
            limits.steps = limits.steps_with_many_antes;
        }
        let all = BySeat::from_fn(|seat| self.strategies(seat));
        let mut chosen = BySeat::from_fn(|seat| Vec::from_iter(all[seat].first().copied()));
        loop {
            let equilibrium = Equilibrium::of(&chosen, &self.payoffs_among(&chosen));
            let mut grew = false;
            for me in Seat::BOTH {
                let options = all[me].iter().copied();
                let reply = match has_many_antes[me] {
                    true => self.good_reply(me, &all[me], &equilibrium, limits),
                    false => best(self.worths(me, options, &equilibrium, limits).into_iter()),
                };
                if let Some((reply, gets)) = reply
                    && gets > equilibrium.value_for(me) + limits.tolerance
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

    /// Red's, one row for each of Red's strategies.
    pub fn payoffs_among(&mut self, strategies: &BySeat<Vec<Strategy>>) -> Vec<f32> {
        let payoff = |BySeat([red, blue]): BySeat<Strategy>| self.payoff(Seat::Red, red, blue);
        pairings(strategies).map(payoff).collect()
    }

    fn own_plans(&self, me: Seat) -> usize {
        let plans = self.plans[me].iter();
        plans.filter(|plan| plan.is_all_own()).count()
    }

    /// What each of `options` gets against the opponent's mix, for as long as the steps last.
    fn worths(
        &mut self,
        me: Seat,
        options: impl Iterator<Item = Strategy>,
        so_far: &Equilibrium,
        limits: Limits,
    ) -> Vec<(Strategy, f64)> {
        let (mut theirs, value) = (so_far.mixes[me.other()].clone(), so_far.value_for(me));
        if limits.optimism.is_some() {
            theirs.sort_by(|one, other| other.1.total_cmp(&one.1));
        }
        let worth = |mine| {
            (self.search.steps < limits.steps).then(|| match limits.optimism {
                Some(optimism) => (mine, value + self.gain(me, mine, &theirs, value, optimism)),
                None => (mine, self.against(me, mine, &theirs)),
            })
        };
        options.map_while(worth).collect()
    }

    /// What `mine` gets beyond `value`. Where that is hopeless, only a part of the loss is found.
    fn gain(&mut self, me: Seat, mine: Strategy, theirs: &Mix, value: f64, optimism: f64) -> f64 {
        let (mut gain, mut unsearched) = (0.0, 1.0);
        for is_known in [true, false] {
            for &(theirs, chance) in theirs {
                if self.has_searched(BySeat::seated(me, mine, theirs)) != is_known {
                    continue;
                }
                if !is_known && gain + unsearched * optimism < 0.0 {
                    return gain;
                }
                gain += (f64::from(self.payoff(me, mine, theirs)) - value) * chance;
                unsearched -= chance;
            }
        }
        gain
    }

    /// Every pair with no ante and with the plans now played, the best against their mix first.
    pub fn ranked_with_played_plans(
        &mut self,
        me: Seat,
        all: &[Strategy],
        so_far: &Equilibrium,
        limits: Limits,
    ) -> Vec<(Strategy, f64)> {
        let is_played = |plan| plan == 0 || so_far.mixes[me].iter().any(|(it, _)| it.plan == plan);
        let options = all.iter().copied().filter(|it| is_played(it.plan));
        let mut ranked = self.worths(me, options, so_far, limits);
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked
    }

    /// Short of trying `all`: every pair with the plans now played, then every plan with the best
    /// few of those pairs.
    fn good_reply(
        &mut self,
        me: Seat,
        all: &[Strategy],
        so_far: &Equilibrium,
        limits: Limits,
    ) -> Option<(Strategy, f64)> {
        let ranked = self.ranked_with_played_plans(me, all, so_far, limits);
        let mut pairs = Vec::new();
        for (strategy, _) in &ranked {
            if pairs.len() < PROMISING_PAIRS && !pairs.contains(&strategy.pair) {
                pairs.push(strategy.pair);
            }
        }
        let promising = all.iter().copied().filter(|it| pairs.contains(&it.pair));
        let promising = self.worths(me, promising, so_far, limits);
        best(ranked.into_iter().chain(promising))
    }
}

/// Row by row, where each row is one of Red's strategies.
pub(super) fn pairings(
    BySeat([reds, blues]): &BySeat<Vec<Strategy>>,
) -> impl Iterator<Item = BySeat<Strategy>> {
    (reds.iter()).flat_map(move |&red| blues.iter().map(move |&blue| BySeat([red, blue])))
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
