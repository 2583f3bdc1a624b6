//! Fitting the network's weights to samples, by gradient descent with AdamW.

use crate::battlecon::Seat;
use crate::battlecon::computer::model::{sign, squash};
use crate::battlecon::computer::network::MOST_ESTIMATED;
use crate::battlecon::computer::network::layers::{Layers, NARROW, Row, Sums, WIDE, add_scaled};

/// How much of the mean gradient, and of its mean square, each step keeps.
const MEMORY: [f32; 2] = [0.9, 0.999];
/// A gradient much smaller than this moves its weight less than a full step.
const FAINT: f32 = 1e-5;

/// A position's features, and what self-play found it to be worth.
pub struct Sample {
    /// Each one's owner, row and amount.
    pub(super) features: Vec<(Seat, u16, f32)>,
    /// Red's, by the weighted sum.
    pub(super) lead: f32,
    pub(super) target: f32,
}

impl Sample {
    fn sums(&self, layers: &Layers) -> Sums {
        let mut sums = Sums::default();
        for &(owner, row, amount) in &self.features {
            sums.add(owner, &layers.rows[usize::from(row)], amount);
        }
        sums
    }

    pub(super) fn error(&self, layers: &Layers) -> f32 {
        MOST_ESTIMATED * squash(self.lead + layers.correction(&self.sums(layers))) - self.target
    }

    /// Adds `share` of the slope of half its squared error to `gradient`.
    pub(super) fn add_gradient(&self, layers: &Layers, share: f32, gradient: &mut Layers) {
        let sums = self.sums(layers);
        let score = self.lead + layers.correction(&sums);
        let spread = 1.0 + score * score;
        let error = MOST_ESTIMATED * squash(score) - self.target;
        let slope = share * error * MOST_ESTIMATED / (spread * spread.sqrt());
        let by_sum =
            Seat::BOTH.map(|it| back_through(layers, &sums.0[it], slope * sign(it), gradient));
        for &(owner, row, amount) in &self.features {
            let [own, opposing] = &mut gradient.rows[usize::from(row)];
            add_scaled(own, &by_sum[owner as usize], amount);
            add_scaled(opposing, &by_sum[owner.other() as usize], amount);
        }
    }
}

/// Given the slope by one side's score, adds to the upper layers' and returns that by each sum.
fn back_through(
    layers: &Layers,
    sums: &[f32; WIDE],
    slope: f32,
    gradient: &mut Layers,
) -> [f32; WIDE] {
    let middle = layers.middle_sums(sums);
    add_scaled(&mut gradient.output, &middle.map(|sum| sum.max(0.0)), slope);
    let by_middle: [f32; NARROW] =
        std::array::from_fn(|unit| f32::from(middle[unit] > 0.0) * layers.output[unit] * slope);
    add_scaled(&mut gradient.middle_bias, &by_middle, 1.0);
    let mut by_sum = [0.0; WIDE];
    for unit in (0..WIDE).filter(|&unit| sums[unit] > 0.0) {
        add_scaled(&mut gradient.middle[unit], &by_middle, sums[unit]);
        let weights = layers.middle[unit].iter().zip(by_middle);
        by_sum[unit] = weights.map(|(weight, slope)| weight * slope).sum();
    }
    by_sum[0] += slope;
    by_sum
}

pub(super) struct Descent {
    gradient: Layers,
    mean: Layers,
    mean_square: Layers,
    steps: i32,
}

impl Descent {
    pub fn new(rows: usize) -> Self {
        let zero = || Layers {
            rows: vec![Row::default(); rows],
            ..Layers::default()
        };
        Self {
            gradient: zero(),
            mean: zero(),
            mean_square: zero(),
            steps: 0,
        }
    }

    /// `decay` pulls the first layer toward 0, so that a rare feature has to earn its weights.
    pub fn step(&mut self, layers: &mut Layers, batch: &[&Sample], rate: f32, decay: f32) {
        for sample in batch {
            sample.add_gradient(layers, 1.0 / batch.len() as f32, &mut self.gradient);
        }
        self.steps += 1;
        let [first, second] = MEMORY.map(|kept| 1.0 / (1.0 - kept.powi(self.steps)));
        let groups = (layers.weights_mut().into_iter().zip([decay, 0.0, 0.0, 0.0]))
            .zip(self.gradient.weights_mut())
            .zip(
                self.mean
                    .weights_mut()
                    .into_iter()
                    .zip(self.mean_square.weights_mut()),
            );
        for (((weights, decay), slopes), (means, squares)) in groups {
            let each = weights
                .iter_mut()
                .zip(slopes)
                .zip(means.iter_mut().zip(squares));
            for ((weight, slope), (mean, square)) in each {
                // A trace is added so that no mean fades to a subnormal number, which is slow.
                let slope = std::mem::take(slope) + 1e-15;
                *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slope;
                *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * slope * slope;
                let step = *mean * first / ((*square * second).sqrt() + FAINT);
                *weight -= rate * (step + decay * *weight);
            }
        }
    }
}
