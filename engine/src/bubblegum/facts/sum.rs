//! Arithmetic that remembers where each figure came from, so that it can be spelt out.

use serde::{Deserialize, Serialize};

use crate::bubblegum::Card;

/// Terms that are applied from left to right, starting at 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sum(pub Vec<Term>);

/// A card, and what it does to the running total.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term(pub Card, pub Step);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Add(i32),
    Double,
    Halve,
    Zero,
}

impl Sum {
    pub(super) fn of(source: Card, amount: i32) -> Self {
        Self(vec![Term(source, Step::Add(amount))])
    }

    /// Adds a term, unless it is 0.
    pub(super) fn add(&mut self, source: Card, amount: i32) {
        if amount != 0 {
            self.apply(source, Step::Add(amount));
        }
    }

    pub(super) fn apply(&mut self, source: Card, step: Step) {
        self.0.push(Term(source, step));
    }

    /// Never below 0.
    pub fn total(&self) -> i32 {
        let total = self.0.iter().fold(0_i32, |total, term| match term.1 {
            Step::Add(amount) => total.saturating_add(amount),
            Step::Double => total.saturating_mul(2),
            Step::Halve => total / 2,
            Step::Zero => 0,
        });
        total.max(0)
    }
}
