//! The value of a beat once its pairs are face up, when both sides choose as well as they can.

use std::hash::BuildHasher;

use foldhash::HashMap;
use rustc_hash::FxBuildHasher;
use tinyvec::TinyVec;

use super::matrix::{self, Mixes};
use super::model::{Model, Valuer, sign};
use crate::battlecon::beat::{Beat, BeatStage, Fork, Script, Side};
use crate::battlecon::cards::Slot;
use crate::battlecon::{BySeat, Seat};

/// How much trouble a search takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// A clash is judged as it stands, unplayed.
    Quick,
    /// A clash is solved as a game of its own.
    Thorough,
    /// As thorough, and with no limit on any one pairing.
    Exact,
}

/// The stages that one pairing may play before its remaining choices go unsearched.
const STEPS_PER_PAIRING: u64 = 4_000;
/// The same for one option of a choice. A Striker pack can put billions of ways behind one.
const STEPS_PER_OPTION: u64 = 5 * STEPS_PER_PAIRING;

/// The value must beat the first for Red to want it, and the second for Blue.
type Window = BySeat<f32>;
const OPEN: Window = BySeat([f32::NEG_INFINITY, f32::INFINITY]);

type Choices = TinyVec<[u8; 22]>;

pub(super) struct Search<'c> {
    pub valuer: Box<dyn Valuer + 'c>,
    effort: Effort,
    /// Stages played so far: the measure of work.
    pub steps: u64,
    hurry_after: u64,
    /// By a hash of the state. Most of a clash's cells were met before as first pairings.
    known: HashMap<u64, f32>,
    /// The states that the stages under way have ended in, innermost last.
    endings: Vec<Beat<'c>>,
}

/// One stage whose choices are being tried.
struct Junction<'b, 'c> {
    beat: &'b Beat<'c>,
    choices: Choices,
    /// Who made its first choice.
    chooser: Seat,
    /// Where its own part of [`Search::endings`] begins.
    first_ending: usize,
}

impl Junction<'_, '_> {
    /// With no piece on the board, a Pulse to the right half mirrors one to the left.
    fn options_to_try(&self, fork: Fork) -> u8 {
        let is_symmetrical = || {
            let mut fighters = self.beat.sides.0.iter().flat_map(Side::team);
            fighters.all(|fighter| fighter.pieces.iter().all(|spaces| spaces.is_empty()))
        };
        match self.beat.stage {
            BeatStage::Pulse(_) if self.choices.is_empty() && is_symmetrical() => {
                fork.options.div_ceil(2)
            }
            _ => fork.options,
        }
    }
}

impl<'c> Search<'c> {
    pub fn new(model: &'c dyn Model, beat: &Beat<'c>, effort: Effort) -> Self {
        Self {
            valuer: model.valuer(beat),
            effort,
            steps: 0,
            hurry_after: u64::MAX,
            known: HashMap::default(),
            endings: Vec::new(),
        }
    }

    /// For Red, of `face_down` going on to `reveal` its pairs or its clash bases.
    pub fn pairing(&mut self, face_down: &Beat<'c>, reveal: BeatStage) -> f32 {
        // A beat is large, and most pairings need only this one copy.
        let mut beat = *face_down;
        beat.stage = reveal;
        if self.effort == Effort::Quick {
            return self.afresh(&mut beat);
        }
        if beat.step(Script::Then(&[]), None).is_err() {
            return self.afresh(&mut face_down.at(reveal));
        }
        self.steps += 1;
        let key = FxBuildHasher.hash_one::<&Beat>(&beat);
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        let value = self.afresh(&mut beat);
        self.known.insert(key, value);
        value
    }

    /// For Red, of a beat at any stage, which is used up as working space.
    pub fn afresh(&mut self, beat: &mut Beat<'c>) -> f32 {
        if self.effort != Effort::Exact {
            self.hurry_after = self.steps + STEPS_PER_PAIRING;
        }
        self.value(beat, OPEN)
    }

    fn value(&mut self, beat: &mut Beat<'c>, window: Window) -> f32 {
        loop {
            if beat.stage == BeatStage::Clash && self.effort != Effort::Quick {
                return self.clash(beat).value as f32;
            }
            if beat.stage.rests() || beat.stage.is_ante() {
                return self.valuer.value(beat);
            }
            let checkpoint = *beat;
            if let Err(fork) = self.step(beat, &[]) {
                let mut junction = Junction {
                    beat: &checkpoint,
                    choices: Choices::new(),
                    chooser: fork.seat,
                    first_ending: self.endings.len(),
                };
                let value = self.branch(&mut junction, fork, window, Repeats::Unlikely);
                self.endings.truncate(junction.first_ending);
                return value;
            }
        }
    }

    fn step(&mut self, beat: &mut Beat<'c>, choices: &[u8]) -> Result<(), Fork> {
        self.steps += 1;
        // A Pulse has 42 placings of the fighters, and as many times over for its markers.
        let only_markers_left = matches!(beat.stage, BeatStage::Pulse(_)) && choices.len() >= 2;
        let hurried =
            self.steps > self.hurry_after || only_markers_left && self.effort != Effort::Exact;
        let script = if hurried {
            Script::ThenFirst(choices)
        } else {
            Script::Then(choices)
        };
        beat.step(script, None)
    }

    /// Alpha-beta over one choice.
    fn branch(
        &mut self,
        junction: &mut Junction<'_, 'c>,
        fork: Fork,
        mut window: Window,
        repeats: Repeats,
    ) -> f32 {
        let (me, direction) = (fork.seat, sign(fork.seat));
        let repeats = match repeats {
            _ if me != junction.chooser => Repeats::Count,
            Repeats::Unlikely if fork.is_order => Repeats::Skip,
            repeats => repeats,
        };
        let mut best = -direction * f32::INFINITY;
        for option in 0..junction.options_to_try(fork) {
            junction.choices.push(option);
            let mut next = *junction.beat;
            let value = match self.step(&mut next, &junction.choices) {
                Err(fork) => self.branch(junction, fork, window, repeats),
                Ok(()) if repeats == Repeats::Skip && self.has_met(junction, &next) => best,
                Ok(()) => self.value(&mut next, window),
            };
            junction.choices.pop();
            if value * direction > best * direction {
                best = value;
                if best * direction >= window[me.other()] * direction {
                    break;
                }
                window[me] = (best * direction).max(window[me] * direction) * direction;
            }
        }
        best
    }

    fn has_met(&mut self, junction: &Junction, ending: &Beat<'c>) -> bool {
        let met = self
            .endings
            .iter()
            .skip(junction.first_ending)
            .any(|other| other == ending);
        if !met {
            self.endings.push(*ending);
        }
        met
    }

    /// Each base in each hand, with its chance in the clash's equilibrium.
    pub fn clash_bases(&mut self, beat: &Beat<'c>) -> BySeat<Vec<(Slot, f64)>> {
        let Mixes { rows, columns, .. } = self.clash(beat);
        let with_bases = |seat, chances| beat.bases_in_hand(seat).zip(chances).collect();
        BySeat([with_bases(Seat::Red, rows), with_bases(Seat::Blue, columns)])
    }

    fn clash(&mut self, beat: &Beat<'c>) -> Mixes {
        let [reds, blues] = Seat::BOTH.map(|seat| beat.bases_in_hand(seat));
        let cells = reds.flat_map(|red| blues.map(move |blue| BySeat([red, blue])));
        let payoffs = cells.map(|bases| self.pairing(beat, BeatStage::ClashReveal(bases)));
        matrix::solve(&Vec::from_iter(payoffs), blues.size())
    }

    /// The best option at the fork that `choices` lead to.
    pub fn best_option(&mut self, beat: &Beat<'c>, choices: &[u8], fork: Fork) -> u8 {
        let options = self.option_values(beat, choices, fork);
        let best = options.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(0, |(option, _)| option)
    }

    /// Each option at the fork that `choices` lead to, with its worth to the side that chooses.
    pub fn option_values(
        &mut self,
        beat: &Beat<'c>,
        choices: &[u8],
        fork: Fork,
    ) -> impl Iterator<Item = (u8, f32)> {
        (0..fork.options).map(move |option| {
            let limit = self.steps + STEPS_PER_OPTION;
            let value = self.after_choices(beat, &[choices, &[option]].concat(), limit);
            (option, value * sign(fork.seat))
        })
    }

    /// Once `limit` steps have been played, each choice that remains takes its first option.
    fn after_choices(&mut self, beat: &Beat<'c>, choices: &[u8], limit: u64) -> f32 {
        let mut next = *beat;
        self.steps += 1;
        let script = match self.steps > limit {
            true => Script::ThenFirst(choices),
            false => Script::Then(choices),
        };
        match next.step(script, None) {
            Ok(()) => self.afresh(&mut next),
            Err(fork) => {
                let values = (0..fork.options)
                    .map(|option| self.after_choices(beat, &[choices, &[option]].concat(), limit));
                let direction = sign(fork.seat);
                values.fold(-1.0, |best: f32, value| best.max(value * direction)) * direction
            }
        }
    }

    /// Plays on with the best choices, as far as the next secret pick or the end of the beat.
    pub fn play_out(&mut self, beat: Beat<'c>) -> Beat<'c> {
        self.play_out_with(beat, Vec::new(), |_, _| {})
    }

    /// As [`Self::play_out`], drawing the bases of any clash from its equilibrium.
    #[cfg(feature = "tuning")]
    pub fn play_through_clashes(
        &mut self,
        beat: Beat<'c>,
        chance: &mut crate::Chance,
    ) -> Option<Beat<'c>> {
        let mut beat = self.play_out(beat);
        while beat.stage == BeatStage::Clash {
            let mixes = self.clash_bases(&beat);
            let bases = BySeat::all(|seat| super::equilibrium::draw(&mixes[seat], chance))?;
            beat = self.play_out(beat.at(BeatStage::ClashReveal(bases)));
        }
        Some(beat)
    }

    /// As [`Self::play_out`] once `choices` are made, showing `watch` each stage with the choices made in it.
    pub fn play_out_with(
        &mut self,
        mut beat: Beat<'c>,
        mut choices: Vec<u8>,
        mut watch: impl FnMut(Beat<'c>, &[u8]),
    ) -> Beat<'c> {
        while !beat.stage.rests() {
            let mut next = beat;
            match next.step(Script::Then(&choices), None) {
                Ok(()) => {
                    watch(beat, &choices);
                    (beat, choices) = (next, Vec::new());
                }
                Err(fork) => choices.push(self.best_option(&beat, &choices, fork)),
            }
        }
        beat
    }
}

/// What to do when two ways through a stage end in the same state.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeats {
    /// Only a choice of order makes them common enough to look for.
    Unlikely,
    /// One side made every choice, so a second way to the same state cannot do better.
    Skip,
    /// The other side had a say, and may be happy to repeat a state.
    Count,
}
