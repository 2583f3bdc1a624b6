//! What a position between beats is worth, as a weighted sum.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::model::{Model, Valuer, sign, squash};
use crate::battlecon::beat::{Beat, BeatStage, Combatant};
use crate::battlecon::cards::{Lasts, Slot, Slots};
use crate::battlecon::{Fighter, Seat};

// Where each group of features begins among those that all fighters share.
const LIFE: usize = 0;
const FINISHER: usize = LIFE + 4;
const STRIKER: usize = FINISHER + 2;
const CARRIED: usize = STRIKER + 4;
const CORNERED: usize = CARRIED + 3;
const FEW_BASES: usize = CORNERED + 2;
/// Each standard base in hand, at distance 1, 2, 3 and more.
const BASES: usize = FEW_BASES + 1;
pub(super) const SHARED: usize = BASES + 6 * 4;

// The same, among those that each fighter has weights of their own for.
const DISTANCE: usize = 0;
/// Each style in hand, and the Unique Base.
const CARDS: usize = DISTANCE + 6;
const TRACKS: usize = CARDS + 6;
/// Only so many of the tracks that outlast a beat are weighed.
const WEIGHED_TRACKS: usize = 4;
const POOL_SQUARED: usize = TRACKS + WEIGHED_TRACKS;
const MARKER: usize = POOL_SQUARED + 1;
pub(super) const OWN: usize = MARKER + 4;

/// Fitted by self-play: see `tuning`.
#[derive(Clone, Default, Deserialize)]
pub(super) struct Weights {
    pub shared: Vec<f32>,
    /// A fighter who is not listed is judged by the shared weights alone.
    pub fighters: BTreeMap<String, Vec<f32>>,
}

impl Weights {
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Weights> =
            LazyLock::new(|| toml::from_str(include_str!("weights.toml")).unwrap_or_default());
        &TUNED
    }
}

impl Model for Weights {
    fn valuer<'c>(&'c self, beat: &Beat<'c>) -> Box<dyn Valuer + 'c> {
        Box::new(Evaluator::new(self, beat))
    }
}

/// Takes the features of one side.
pub(super) trait Features {
    fn shared(&mut self, index: usize, amount: f32);
    fn own(&mut self, index: usize, amount: f32);
}

/// The weights that one duel needs, looked up once.
pub(super) struct Evaluator<'c> {
    shared: [f32; SHARED],
    fighters: Vec<(&'c Fighter, [f32; OWN])>,
}

impl<'c> Evaluator<'c> {
    pub fn new(weights: &Weights, beat: &Beat<'c>) -> Self {
        let fighters = beat.sides.0.iter().flat_map(|side| side.team());
        let with_weights = |fighter: &Combatant<'c>| {
            let own = weights.fighters.get(&fighter.sheet.slug);
            (fighter.sheet.0, padded(own.map_or(&[], Vec::as_slice)))
        };
        Self {
            shared: padded(&weights.shared),
            fighters: fighters.map(with_weights).collect(),
        }
    }

    /// Red's, before it is squashed.
    pub fn lead(&self, beat: &Beat) -> f32 {
        self.score(beat, Seat::Red) - self.score(beat, Seat::Blue)
    }

    fn score(&self, beat: &Beat, seat: Seat) -> f32 {
        let sheet = beat[seat].fighter.sheet.0;
        let own = self
            .fighters
            .iter()
            .find(|(it, _)| std::ptr::eq(*it, sheet));
        let mut sum = WeightedSum {
            shared: &self.shared,
            own: own.map_or(&[0.0; OWN], |(_, own)| own),
            total: 0.0,
        };
        describe(beat, seat, &mut sum);
        sum.total
    }
}

impl Valuer for Evaluator<'_> {
    fn value(&mut self, beat: &Beat) -> f32 {
        match beat.stage {
            BeatStage::Over(verdict) => verdict.winner.map_or(0.0, sign),
            _ => squash(self.lead(beat)),
        }
    }
}

struct WeightedSum<'w> {
    shared: &'w [f32; SHARED],
    own: &'w [f32; OWN],
    total: f32,
}

impl Features for WeightedSum<'_> {
    fn shared(&mut self, index: usize, amount: f32) {
        self.total += self.shared[index] * amount;
    }

    fn own(&mut self, index: usize, amount: f32) {
        self.total += self.own[index] * amount;
    }
}

fn padded<const N: usize>(weights: &[f32]) -> [f32; N] {
    std::array::from_fn(|index| weights.get(index).copied().unwrap_or_default())
}

pub(super) fn describe(beat: &Beat, me: Seat, out: &mut impl Features) {
    let (side, distance) = (&beat[me], usize::from(beat.distance()));
    let beats_left = f32::from(beat.last_beat - beat.number) + 1.0;
    for fighter in side.team() {
        let life = f32::from(fighter.life);
        out.shared(LIFE, life / 10.0);
        out.shared(LIFE + 1, life.sqrt());
        out.shared(LIFE + 2, life / beats_left / 2.0);
    }
    let standing = f32::from(beat[Seat::Red].team_life() + beat[Seat::Blue].team_life());
    out.shared(LIFE + 3, f32::from(side.team_life()) / standing * 2.0);

    let (fighter, hand) = (&side.fighter, side.hand());
    let trumps = Slots::from(Slot::STRIKER) | Slot::SPECIAL_ACTION;
    if fighter.can_finish() && !(fighter.owned() & trumps).is_empty() {
        out.shared(FINISHER + usize::from((hand & trumps).is_empty()), 1.0);
    }
    match () {
        () if fighter.special => out.shared(STRIKER + 3, 1.0),
        () if hand.contains(Slot::STRIKER) => out.shared(STRIKER, 1.0),
        () if fighter.discard2.contains(Slot::STRIKER) => out.shared(STRIKER + 1, 1.0),
        () if fighter.striker.is_some() => out.shared(STRIKER + 2, 1.0),
        () => {}
    }
    let carried = side.carried;
    let lead = |mine: i8, theirs: i8| (f32::from(mine) - f32::from(theirs)) / 2.0;
    out.shared(CARRIED, lead(carried.power, carried.opponent_power));
    out.shared(
        CARRIED + 1,
        lead(carried.priority, carried.opponent_priority),
    );
    out.shared(CARRIED + 2, f32::from(carried.opponent_immobilized));
    let room_behind = side.space.beyond(-beat.forward(me)).size();
    if room_behind < 2 {
        out.shared(CORNERED + room_behind, 1.0);
    }
    out.shared(
        FEW_BASES,
        5usize.saturating_sub((hand & Slots::BASES).size()) as f32,
    );

    out.own(DISTANCE + distance - 1, 1.0);
    for slot in hand & Slots::KIT {
        match slot.index().checked_sub(Slot::STRIKE.index()) {
            Some(base) => out.shared(BASES + base * 4 + distance.min(4) - 1, 1.0),
            None => out.own(CARDS + slot.index(), 1.0),
        }
    }
    // What lasts is worth less as time runs out.
    let horizon = (beats_left.min(9.0) / 9.0).sqrt();
    let tracks = fighter.sheet.tracks.iter().zip(fighter.tracks);
    let lasting = tracks.filter(|(track, _)| track.lasts != Lasts::ThisBeat);
    for (index, (track, value)) in lasting.take(WEIGHED_TRACKS).enumerate() {
        let count = f32::from(track.count(value));
        out.own(TRACKS + index, count * horizon);
        if index == 0 {
            out.own(POOL_SQUARED, count * count * horizon / 5.0);
        }
    }
    let (mine, theirs) = (side.space, beat[me.other()].space);
    for spaces in fighter.pieces {
        for piece in spaces {
            if let gap @ (0 | 1) = piece.distance(theirs) {
                out.own(MARKER + usize::from(gap), 1.0);
            }
            out.own(MARKER + 2, f32::from(piece.is_between(mine, theirs)));
            out.own(MARKER + 3, f32::from(piece == mine));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tuned_weights_cover_every_feature() {
        let weights = Weights::tuned();
        assert_eq!(weights.shared.len(), SHARED);
        assert!(weights.fighters.values().all(|own| own.len() == OWN));
    }
}
