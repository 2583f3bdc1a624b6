//! Fits the evaluation's weights by self-play. `docs/computer.md` has the method.

use std::fmt::Write;

use super::contest::Contest;
use super::equilibrium::{Limits, draw};
use super::evaluation::{Evaluator, Features, OWN, SHARED, Weights, describe};
use super::model::{Valuer, sign, squash};
use super::search::{Effort, Search};
use crate::Chance;
use crate::battlecon::beat::{Beat, BeatStage};
use crate::battlecon::duel::Corner;
use crate::battlecon::{BySeat, Fighter, Library, Position, Seat, Setup};

/// How much of the next position's error is passed back to this one.
const CARRY: f32 = 0.75;
/// How hard each weight is pulled toward where it began, in samples' worth.
const RESTRAINT: f32 = 6.0;
const PASSES: usize = 40;

/// The weights in one row: the shared ones, then each fighter's in the library's order.
pub struct Tuner<'c> {
    library: &'c Library,
    weights: Vec<f32>,
    /// The fighters whose weights are fitted, one of whom is in every duel. Unless that is all of
    /// them, the shared weights are kept too.
    fitted: Vec<&'c Fighter>,
}

/// A position's features, and what self-play found it to be worth.
pub struct Sample {
    features: Vec<(usize, f32)>,
    target: f32,
}

impl<'c> Tuner<'c> {
    /// Starts from the weights that are built in.
    pub fn new(library: &'c Library) -> Self {
        let tuned = Weights::tuned();
        let mut weights = tuned.shared.clone();
        weights.resize(SHARED, 0.0);
        for fighter in library.fighters() {
            let end = weights.len() + OWN;
            weights.extend(tuned.fighters.get(fighter.slug()).into_iter().flatten());
            weights.resize(end, 0.0);
        }
        let fitted = library.fighters().iter().collect();
        Self {
            library,
            weights,
            fitted,
        }
    }

    /// Fits only the fighters who have no weights yet, so that the others play as they did.
    pub fn for_newcomers(library: &'c Library) -> Self {
        let mut tuner = Self::new(library);
        (tuner.fitted).retain(|fighter| !Weights::tuned().fighters.contains_key(fighter.slug()));
        tuner
    }

    fn is_fitted(&self, weight: usize) -> bool {
        let fighters = self.library.fighters();
        match weight.checked_sub(SHARED) {
            None => self.fitted.len() == fighters.len(),
            Some(own) => (self.fitted.iter()).any(|it| it.slug == fighters[own / OWN].slug),
        }
    }

    fn weights(&self) -> Weights {
        let (shared, own) = self.weights.split_at(SHARED);
        let slugs = self
            .library
            .fighters()
            .iter()
            .map(|fighter| fighter.slug.clone());
        Weights {
            shared: shared.to_vec(),
            fighters: slugs.zip(own.chunks(OWN).map(<[f32]>::to_vec)).collect(),
        }
    }

    /// One duel of equilibrium play between random fighters, three in four with Strikers.
    pub fn self_play(&self, chance: &mut Chance) -> Option<Vec<Sample>> {
        let (weights, library) = (self.weights(), self.library);
        let is_classic = chance.below(4) == 0;
        let corners = BySeat::all(|seat| {
            let setup = Setup::suggested(match seat {
                Seat::Red => chance.pick(&self.fitted)?,
                Seat::Blue => chance.pick(library.fighters())?,
            });
            let striker = chance.pick(library.strikers())?.slug.clone();
            let reserve = Vec::new();
            Some(match is_classic {
                true => Corner::Classic(setup),
                false => Corner::Striker {
                    setup,
                    striker,
                    reserve,
                },
            })
        })?;
        let position = Position::from_corners(library, corners, Seat::Red).ok()?;
        let mut beat = position.load(library, library.strikers()).ok()?;
        let mut evaluator = Evaluator::new(&weights, &beat);
        let mut met = Vec::new();
        while !matches!(beat.stage, BeatStage::Over(_)) {
            let (solved, next) = play_beat(&weights, beat, chance)?;
            met.push((self.features(&beat), evaluator.value(&beat), solved));
            beat = next;
        }
        // Each target is the solved value, not the result, which leaves out the luck of the picks.
        let mut error = 0.0;
        let sample = |(features, guess, solved): (_, f32, f32)| {
            let target = (solved + CARRY * error).clamp(-1.0, 1.0);
            error = target - guess;
            Sample { features, target }
        };
        Some(met.into_iter().rev().map(sample).collect())
    }

    fn features(&self, beat: &Beat) -> Vec<(usize, f32)> {
        let mut listed = Vec::new();
        for seat in Seat::BOTH {
            let mut fighters = self.library.fighters().iter();
            let place = fighters.position(|it| it.slug == beat[seat].fighter.sheet.slug);
            let own_from = SHARED + OWN * place.unwrap_or_default();
            describe(
                beat,
                seat,
                &mut FeatureCollector {
                    listed: &mut listed,
                    own_from,
                    sign: sign(seat),
                },
            );
        }
        listed.sort_by_key(|&(index, _)| index);
        let alike = listed.chunk_by(|one, other| one.0 == other.0);
        let summed = alike.map(|alike| (alike[0].0, alike.iter().map(|(_, amount)| amount).sum()));
        summed.filter(|&(_, amount)| amount != 0.0).collect()
    }

    /// Least squares, one weight at a time. Returns the typical error before and after.
    pub fn fit(&mut self, samples: &[Sample]) -> (f32, f32) {
        let mut uses = vec![Vec::new(); self.weights.len()];
        let mut scores = vec![0.0; samples.len()];
        for (number, sample) in samples.iter().enumerate() {
            for &(index, amount) in &sample.features {
                uses[index].push((number, amount));
                scores[number] += self.weights[index] * amount;
            }
        }
        let error = |scores: &[f32]| {
            let squares = samples
                .iter()
                .zip(scores)
                .map(|(it, &score)| (it.target - squash(score)).powi(2));
            (squares.sum::<f32>() / samples.len() as f32).sqrt()
        };
        for (weight, uses) in uses.iter_mut().enumerate() {
            if !self.is_fitted(weight) {
                uses.clear();
            }
        }
        let (before, start) = (error(&scores), self.weights.clone());
        for _ in 0..PASSES {
            for ((weight, uses), start) in self.weights.iter_mut().zip(&uses).zip(&start) {
                let (mut pull, mut stiffness) = (RESTRAINT * (start - *weight), RESTRAINT);
                for &(number, amount) in uses {
                    let score = scores[number];
                    let slope = amount * (1.0 + score * score).powf(-1.5);
                    pull += slope * (samples[number].target - squash(score));
                    stiffness += slope * slope;
                }
                let change = pull / stiffness;
                *weight += change;
                for &(number, amount) in uses {
                    scores[number] += change * amount;
                }
            }
        }
        (before, error(&scores))
    }

    /// The text of `weights.toml`.
    pub fn text(&self) -> String {
        let row = |weights: &[f32]| {
            Vec::from_iter(weights.iter().map(|it| format!("{it:.3}"))).join(", ")
        };
        let Weights { shared, fighters } = self.weights();
        let mut text = format!(
            "# Written by the `tune` example. evaluation.rs says what each place holds.\n\
             shared = [{}]\n\n[fighters]\n",
            row(&shared)
        );
        for (slug, own) in fighters {
            let _ = writeln!(text, "{slug} = [{}]", row(&own));
        }
        text
    }
}

/// The beat's solved value, and the position that one play of its equilibrium leads to.
fn play_beat<'c>(
    weights: &'c Weights,
    mut beat: Beat<'c>,
    chance: &mut Chance,
) -> Option<(f32, Beat<'c>)> {
    beat.stage = BeatStage::Opening;
    beat = Search::new(weights, &beat, Effort::Quick).play_out(beat);
    let mut solved = None;
    while matches!(beat.stage, BeatStage::Selection | BeatStage::Reselection) {
        let mut contest = Contest::new(weights, beat, &[], Effort::Thorough);
        let equilibrium = contest.equilibrium(Limits::GENEROUS);
        solved.get_or_insert(equilibrium.value as f32);
        let staged = contest.staged(BySeat::all(|seat| draw(&equilibrium.mixes[seat], chance))?);
        beat = contest.search.play_through_clashes(staged, chance)?;
    }
    Some((solved?, beat))
}

struct FeatureCollector<'a> {
    listed: &'a mut Vec<(usize, f32)>,
    own_from: usize,
    sign: f32,
}

impl Features for FeatureCollector<'_> {
    fn shared(&mut self, index: usize, amount: f32) {
        self.listed.push((index, amount * self.sign));
    }

    fn own(&mut self, index: usize, amount: f32) {
        self.shared(self.own_from + index, amount);
    }
}
