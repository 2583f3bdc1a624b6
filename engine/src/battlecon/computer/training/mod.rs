//! Trains `expert`'s network by self-play. `docs/computer.md` has the method.

mod descent;
mod self_play;

use self::descent::Descent;
pub use self::descent::Sample;
use super::network::Network;
use super::network::inputs::{Inputs, Layout};
use crate::Chance;
use crate::battlecon::Library;

const PASSES: usize = 12;
const BATCH: usize = 256;
/// It falls evenly from this to 0.
const FIRST_RATE: f32 = 0.003;
const DECAY: f32 = 1.2;
/// The largest starting weight in each group of `Layers::weights_mut`.
const SCATTER: [f32; 4] = [0.03, 0.3, 0.05, 0.2];
/// One sample in so many is kept out of the fit, to measure it by.
const HELD_OUT: usize = 50;

pub struct Trainer<'c> {
    library: &'c Library,
    network: Network,
}

/// Typical errors on the samples that were held out, where values run from -1 to 1.
pub struct Errors {
    pub weighted_sum: f32,
    pub network: f32,
}

impl<'c> Trainer<'c> {
    /// Starts from a network that corrects nothing, with rows for each of the library's cards.
    pub fn new(library: &'c Library) -> Option<Self> {
        let network = Network::blank(Layout::of(library)?);
        Some(Self { library, network })
    }

    /// One duel between random fighters.
    pub fn self_play(&self, chance: &mut Chance) -> Option<Vec<Sample>> {
        let met = self_play::duel(self.library, &self.network, chance)?;
        let sample = |(beat, target)| {
            let mut features = Vec::new();
            let list = |owner, row: usize, amount| features.push((owner, row as u16, amount));
            let lead = Inputs::new(&self.network.layout, &beat).read(&beat, list);
            features.shrink_to_fit();
            Sample {
                features,
                lead,
                target,
            }
        };
        Some(met.into_iter().map(sample).collect())
    }

    /// Fits a new network from random weights, so that nothing lingers of samples since dropped.
    pub fn fit(&mut self, samples: &[Sample], chance: &mut Chance) -> Errors {
        // The newest are held out together, since the beats of one duel give each other away.
        let (fitted, held_out) = samples.split_at(samples.len() - samples.len() / HELD_OUT);
        let mut network = Network::blank(self.network.layout.clone());
        let weighted_sum = typical_error(&network, held_out);
        scatter(&mut network, chance);
        let (mut descent, mut order) = (Descent::new(network.layout.rows), Vec::from_iter(fitted));
        let batches = fitted.len() / BATCH;
        for pass in 0..PASSES {
            chance.shuffle(&mut order);
            for (number, batch) in order.chunks_exact(BATCH).enumerate() {
                let done = (pass * batches + number) as f32 / (PASSES * batches) as f32;
                descent.step(&mut network.layers, batch, FIRST_RATE * (1.0 - done), DECAY);
            }
        }
        self.network = network;
        Errors {
            weighted_sum,
            network: typical_error(&self.network, held_out),
        }
    }

    /// The contents of `weights.postcard`.
    pub fn into_bytes(self) -> postcard::Result<Vec<u8>> {
        self.network.into_bytes()
    }
}

fn scatter(network: &mut Network, chance: &mut Chance) {
    for (weights, most) in network.layers.weights_mut().into_iter().zip(SCATTER) {
        weights.fill_with(|| (chance.fraction() as f32 * 2.0 - 1.0) * most);
    }
    // These go straight to the output.
    for weights in network.layers.rows.as_flattened_mut() {
        weights[0] = 0.0;
    }
}

fn typical_error(network: &Network, samples: &[Sample]) -> f32 {
    let squares = samples.iter().map(|it| it.error(&network.layers).powi(2));
    (squares.sum::<f32>() / samples.len() as f32).sqrt()
}
