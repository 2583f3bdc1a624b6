//! The source of every shuffle and coin toss.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// A portable random generator (ChaCha8) whose state is saved with its game.
///
/// Sampling is done here and not by `rand`, whose methods may change between versions: a saved
/// game and a daily deal must come out the same after an upgrade.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Saved", from = "Saved")]
pub struct Chance(ChaCha8Rng);

#[derive(Serialize, Deserialize)]
struct Saved {
    seed: [u8; 32],
    drawn: u64,
}

impl Chance {
    /// For live games, with a seed from the operating system.
    pub fn from_seed(seed: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// For repeatable games: `--seed`, simulations and tests.
    pub fn from_number(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of `items`, each as likely as the next.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

// The state predicts every hidden card, so it stays out of logs.
impl std::fmt::Debug for Chance {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Chance(..)")
    }
}

impl From<Chance> for Saved {
    fn from(Chance(generator): Chance) -> Self {
        Self {
            seed: generator.get_seed(),
            drawn: u64::try_from(generator.get_word_pos()).unwrap_or(u64::MAX),
        }
    }
}

impl From<Saved> for Chance {
    fn from(saved: Saved) -> Self {
        let mut generator = ChaCha8Rng::from_seed(saved.seed);
        generator.set_word_pos(saved.drawn.into());
        Self(generator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reloaded_generator_carries_on_where_it_stopped() {
        let mut original = Chance::from_number(7);
        original.shuffle(&mut [0; 50]);
        let saved = serde_json::to_string(&original).unwrap();
        let mut reloaded: Chance = serde_json::from_str(&saved).unwrap();
        for _ in 0..100 {
            assert_eq!(reloaded.below(1000), original.below(1000));
        }
    }
}
