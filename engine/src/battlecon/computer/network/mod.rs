//! The learned value of a position: the weighted sum, corrected by a small neural network.

mod attacks;
mod features;
pub(super) mod inputs;
pub(super) mod layers;

use std::hash::BuildHasher;
use std::sync::LazyLock;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use serde::{Deserialize, Serialize};

use self::inputs::{Inputs, Layout};
use self::layers::{Layers, Row, Sums};
use super::model::{Model, Valuer, sign, squash};
use crate::battlecon::beat::{Beat, BeatStage};

/// No estimate goes beyond this, so that a forced win always stands out from a likely one.
pub(super) const MOST_ESTIMATED: f32 = 0.98;
/// The file holds each weight as a whole number of these.
const GRAIN: f32 = 1.0 / 2048.0;

#[derive(Clone, Default)]
pub(super) struct Network {
    pub layout: Layout,
    pub layers: Layers,
}

/// The contents of `weights.postcard`.
#[derive(Serialize, Deserialize)]
struct Stored {
    layout: Layout,
    weights: Vec<i16>,
}

impl Network {
    /// The one that is built in: see `training`.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("weights.postcard")).unwrap_or_default()
        });
        &TRAINED
    }

    /// With every weight 0, it corrects nothing.
    pub fn blank(layout: Layout) -> Self {
        let layers = Layers {
            rows: vec![Row::default(); layout.rows],
            ..Layers::default()
        };
        Self { layout, layers }
    }

    pub fn from_bytes(bytes: &[u8]) -> postcard::Result<Self> {
        let Stored { layout, weights } = postcard::from_bytes(bytes)?;
        let mut network = Self::blank(layout);
        let places = network.layers.weights_mut().into_iter().flatten();
        (places.zip(weights)).for_each(|(place, weight)| *place = f32::from(weight) * GRAIN);
        Ok(network)
    }

    #[cfg(feature = "tuning")]
    pub fn into_bytes(mut self) -> postcard::Result<Vec<u8>> {
        let weights = self.layers.weights_mut().into_iter().flatten();
        postcard::to_allocvec(&Stored {
            weights: weights.map(|it| (*it / GRAIN).round() as i16).collect(),
            layout: self.layout,
        })
    }
}

impl Model for Network {
    fn valuer<'c>(&'c self, beat: &Beat<'c>) -> Box<dyn Valuer + 'c> {
        Box::new(LearnedValuer {
            layers: &self.layers,
            inputs: Inputs::new(&self.layout, beat),
            known: HashMap::default(),
        })
    }
}

struct LearnedValuer<'c> {
    layers: &'c Layers,
    inputs: Inputs<'c>,
    /// By [`key`]. Many ways through a beat end alike.
    known: HashMap<u64, f32>,
}

impl Valuer for LearnedValuer<'_> {
    fn value(&mut self, beat: &Beat) -> f32 {
        let estimate = || {
            let mut sums = Sums::default();
            let rows = &self.layers.rows;
            let lead = (self.inputs).read(beat, |seat, row, by| sums.add(seat, &rows[row], by));
            MOST_ESTIMATED * squash(lead + self.layers.correction(&sums))
        };
        match beat.stage {
            BeatStage::Over(verdict) => verdict.winner.map_or(0.0, sign),
            BeatStage::Done => *self.known.entry(key(beat)).or_insert_with(estimate),
            _ => estimate(),
        }
    }
}

/// Tells apart the positions between the beats of one duel.
fn key(beat: &Beat) -> u64 {
    let sides = (beat.sides.0.each_ref()).map(|side| {
        (
            side.space,
            &side.fighter,
            &side.bench,
            side.reserve,
            side.carried,
        )
    });
    FixedState::default().hash_one((beat.number, beat.active, sides))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battlecon::computer::tests::whole_library;

    /// If this fails, a card or a feature has changed, and the network needs training again.
    #[test]
    fn the_trained_network_has_a_row_for_every_feature() {
        let layout = Layout::of(&whole_library());
        assert_eq!(Some(&Network::trained().layout), layout.as_ref());
    }
}
