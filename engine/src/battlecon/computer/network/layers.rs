//! The network's arithmetic.

use crate::battlecon::{BySeat, Seat};

pub(crate) const WIDE: usize = 32;
pub(crate) const NARROW: usize = 16;

/// What one feature adds to the first layer: for the side that has it, and for the opponent.
pub(crate) type Row = [[f32; WIDE]; 2];

/// Two layers of rectified units, run once from each side's point of view.
#[derive(Clone, Default)]
pub(crate) struct Layers {
    pub rows: Vec<Row>,
    pub middle: [[f32; NARROW]; WIDE],
    pub middle_bias: [f32; NARROW],
    pub output: [f32; NARROW],
}

/// The sums that reach the first layer.
#[derive(Default)]
pub(crate) struct Sums(pub BySeat<[f32; WIDE]>);

impl Sums {
    #[inline]
    pub fn add(&mut self, owner: Seat, [own, opposing]: &Row, amount: f32) {
        add_scaled(&mut self.0[owner], own, amount);
        add_scaled(&mut self.0[owner.other()], opposing, amount);
    }
}

impl Layers {
    /// What is added to Red's lead.
    pub fn correction(&self, sums: &Sums) -> f32 {
        self.score(&sums.0[Seat::Red]) - self.score(&sums.0[Seat::Blue])
    }

    /// The first sum also goes straight to the output, so a feature can simply be worth something.
    fn score(&self, sums: &[f32; WIDE]) -> f32 {
        let middle = self.middle_sums(sums).into_iter().zip(self.output);
        sums[0]
            + middle
                .map(|(sum, weight)| sum.max(0.0) * weight)
                .sum::<f32>()
    }

    pub fn middle_sums(&self, sums: &[f32; WIDE]) -> [f32; NARROW] {
        let mut middle = self.middle_bias;
        for (sum, weights) in sums.iter().zip(&self.middle) {
            add_scaled(&mut middle, weights, sum.max(0.0));
        }
        middle
    }

    /// Every weight, in the order of the file.
    pub fn weights_mut(&mut self) -> [&mut [f32]; 4] {
        [
            self.rows.as_flattened_mut().as_flattened_mut(),
            self.middle.as_flattened_mut(),
            &mut self.middle_bias,
            &mut self.output,
        ]
    }
}

#[inline]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], more: &[f32; N], by: f32) {
    for (sum, more) in sums.iter_mut().zip(more) {
        *sum += more * by;
    }
}
