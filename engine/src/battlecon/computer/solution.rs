//! A position's equilibrium from every one of its pairings, for people to read.

use super::contest::{Contest, Mix, Strategy, pair_name};
use super::equilibrium::{Equilibrium, pairings};
use super::evaluation::Weights;
use super::model::sign;
use super::plans::Plan;
use super::search::Effort;
use crate::battlecon::beat::{Beat, Narration, Script};
use crate::battlecon::{BySeat, DuelEvent, Library, Position, PositionError, Seat};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// How many each side has: every pair with every ante.
    pub strategies: BySeat<usize>,
    /// How many were searched, not counting those within clashes.
    pub pairings: usize,
    /// From -1, a sure win for Blue, to 1, a sure win for Red.
    pub value: f64,
    /// The most that either side could gain by deviating, as a share of the range of the payoffs.
    pub exploitability: f64,
    /// The likeliest first.
    pub mixes: BySeat<Vec<Share>>,
}

/// One part of a mixed strategy.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// "Focused Strike", or "Focused Strike + Fire".
    pub play: String,
    /// From 0 to 1.
    pub chance: f64,
}

/// Solves the coming beat of a classic duel. Antes are taken as simultaneous, clashes are games
/// of their own, and a Cancel is judged as it stands, before new pairs are set.
pub fn solve(library: &Library, position: &Position) -> Result<Solution, PositionError> {
    let mut beat = position.load_standing(library, &[])?;
    beat.rehearse(&[]);
    let mut contest = Contest::new(Weights::tuned(), beat, &[], Effort::Exact);
    let strategies = BySeat::from_fn(|seat| contest.strategies(seat));
    let payoffs = Vec::from_iter(pairings(&strategies).map(|it| contest.search_pairing(it)));
    let equilibrium = Equilibrium::of(&strategies, &payoffs);
    let name = |seat: Seat, strategy: Strategy| {
        let pair = pair_name(&beat, seat, contest.pairs[seat][strategy.pair]);
        let antes = plan_names(beat, &contest.plans[seat][strategy.plan]);
        [vec![pair], antes].concat().join(" + ")
    };
    Ok(Solution {
        strategies: BySeat::from_fn(|seat| strategies[seat].len()),
        pairings: payoffs.len(),
        value: equilibrium.value,
        exploitability: exploitability(&strategies, &payoffs, &equilibrium),
        mixes: BySeat::from_fn(|seat| shares(&equilibrium.mixes[seat], |it| name(seat, it))),
    })
}

/// Strategies that read the same are added together.
pub(super) fn shares(mix: &Mix, name: impl Fn(Strategy) -> String) -> Vec<Share> {
    let mut shares: Vec<Share> = Vec::new();
    for &(strategy, chance) in mix {
        let play = name(strategy);
        match shares.iter_mut().find(|share| share.play == play) {
            Some(share) => share.chance += chance,
            None => shares.push(Share { play, chance }),
        }
    }
    shares.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    shares
}

fn plan_names(mut beat: Beat, plan: &Plan) -> Vec<String> {
    let mut narration = Narration::default();
    for deed in plan.due.iter().chain(&plan.antes) {
        beat.stage = deed.stage;
        // What a side must do in every ante is worth naming only if it involved a choice.
        let is_chosen =
            !deed.choices.is_empty() || plan.due.as_ref().is_none_or(|due| due.stage != deed.stage);
        let _ = beat.step(
            Script::ThenFirst(&deed.choices),
            is_chosen.then_some(&mut narration),
        );
    }
    let name = |event| match event {
        DuelEvent::Anted { tokens, .. } => Some(tokens),
        DuelEvent::Moved { to, .. } => Some(format!("space {to}")),
        DuelEvent::TrackChanged { track, value, .. } => Some(format!("{track} {value}")),
        _ => None,
    };
    narration.log.into_iter().filter_map(name).collect()
}

fn exploitability(strategies: &BySeat<Vec<Strategy>>, payoffs: &[f32], found: &Equilibrium) -> f64 {
    let width = strategies[Seat::Blue].len();
    let gain = |me: Seat| {
        let them = me.other();
        let place = |strategy| strategies[them].iter().position(|&it| it == strategy);
        let mix = found.mixes[them].iter();
        let mix = Vec::from_iter(mix.filter_map(|&(it, chance)| Some((place(it)?, chance))));
        let gets = |mine| {
            let share = |&(theirs, chance): &(usize, f64)| {
                let BySeat([row, column]) = BySeat::seated(me, mine, theirs);
                f64::from(payoffs[row * width + column] * sign(me)) * chance
            };
            mix.iter().map(share).sum::<f64>()
        };
        (0..strategies[me].len())
            .map(|mine| gets(mine) - found.value_for(me))
            .fold(0.0, f64::max)
    };
    let extreme =
        |pick: fn(f32, f32) -> f32| payoffs.iter().copied().reduce(pick).unwrap_or_default();
    let range = f64::from(extreme(f32::max) - extreme(f32::min));
    if range > 0.0 {
        gain(Seat::Red).max(gain(Seat::Blue)) / range
    } else {
        0.0
    }
}
