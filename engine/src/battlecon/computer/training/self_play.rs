//! Duels that the network plays against itself, and what they teach.

use crate::Chance;
use crate::battlecon::beat::{Beat, BeatStage};
use crate::battlecon::cards::Card;
use crate::battlecon::computer::equilibrium::draw;
use crate::battlecon::computer::expert::solver::{Solved, Solver};
use crate::battlecon::computer::model::Model;
use crate::battlecon::computer::network::Network;
use crate::battlecon::duel::Corner;
use crate::battlecon::{BySeat, Fighter, Library, Pair, Position, Seat, Setup};

/// How much of the next position's error is passed back to this one.
const CARRY: f32 = 0.7;
/// How much of that goes into the target. The rest would add more noise than it takes out bias.
const TRUST: f32 = 0.6;
/// How often a side plays at random, so that the network also meets what it would avoid.
const WANDERING: f64 = 0.06;

/// One beat, or one choice of new pairs after a Cancel.
struct Met<'c> {
    beat: Beat<'c>,
    estimate: f32,
    solved: f32,
    /// What followed says nothing about it, since a side played at random.
    wandered: bool,
}

/// The positions of one duel, each with its worth for Red.
pub(super) fn duel<'c>(
    library: &'c Library,
    network: &'c Network,
    chance: &mut Chance,
) -> Option<Vec<(Beat<'c>, f32)>> {
    let mut beat = opening(library, chance)?
        .load(library, library.strikers())
        .ok()?;
    let (mut valuer, mut met) = (network.valuer(&beat), Vec::new());
    while !matches!(beat.stage, BeatStage::Over(_)) {
        let Solved {
            mut contest,
            equilibrium,
        } = Solver::brisk(network).solve_next_pairs(beat);
        let wanders = BySeat::from_fn(|_| chance.fraction() < WANDERING);
        met.push(Met {
            beat,
            estimate: valuer.value(&beat),
            solved: equilibrium.value as f32,
            wandered: wanders.0.contains(&true),
        });
        if let BeatStage::Over(_) = contest.beat.stage {
            break;
        }
        let strategies = BySeat::all(|seat| match wanders[seat] {
            true => chance.pick(&contest.strategies(seat)).copied(),
            false => draw(&equilibrium.mixes[seat], chance),
        })?;
        let staged = contest.staged(strategies);
        beat = contest.search.play_through_clashes(staged, chance)?;
    }
    // Each target is the solved value, not the result, which leaves out the luck of the picks.
    let mut error = 0.0;
    let with_target = |met: Met<'c>| {
        let carried = if met.wandered { 0.0 } else { CARRY * error };
        let corrected = (met.solved + carried).clamp(-1.0, 1.0);
        error = corrected - met.estimate;
        (met.beat, met.solved + TRUST * (corrected - met.solved))
    };
    Some(met.into_iter().rev().map(with_target).collect())
}

/// Of twenty duels, one is in Tag Team, nine are classic and ten have Strikers.
fn opening(library: &Library, chance: &mut Chance) -> Option<Position> {
    let kind = chance.below(20);
    let corners = BySeat::all(|_| {
        let mut fighters = Vec::from_iter(library.fighters());
        fighters
            .retain(|it| kind > 0 || library.strikers().iter().any(|card| card.slug == it.slug));
        chance.shuffle(&mut fighters);
        let setup = any_setup(library, fighters.first()?, chance)?;
        Some(match kind {
            0 => Corner::TagTeam([setup, any_setup(library, fighters.last()?, chance)?]),
            1..10 => Corner::Classic(setup),
            _ => Corner::Striker {
                setup,
                striker: chance.pick(library.strikers())?.slug.clone(),
                reserve: Vec::new(),
            },
        })
    })?;
    Position::from_corners(library, corners, *chance.pick(&Seat::BOTH)?).ok()
}

fn any_setup(library: &Library, fighter: &Fighter, chance: &mut Chance) -> Option<Setup> {
    let mut styles = Vec::from_iter(&fighter.styles);
    let mut bases = Vec::from_iter(fighter.six_bases(&library.bases).each());
    bases.push(&fighter.base);
    chance.shuffle(&mut styles);
    chance.shuffle(&mut bases);
    let pair = |(style, base): (&Card, &Card)| Pair::new(&style.slug, &base.slug);
    let mut pairs = styles.into_iter().zip(bases).map(pair);
    Some(Setup {
        fighter: fighter.slug.clone(),
        finisher: chance.pick(&fighter.finishers)?.slug.clone(),
        discard1: pairs.next()?,
        discard2: pairs.next()?,
    })
}
