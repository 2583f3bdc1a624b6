//! Trying every way on from a choice, by the rules that referee it.

use std::collections::HashSet;

use crate::battlecon::BySeat;
use crate::battlecon::beat::{Beat, Script};

/// Every game waits while an answer is applied, and a Striker pack can make the ways through one
/// stage number in the billions. So a walk stops here.
const MOST_STEPS: u32 = 5_000;

pub(super) struct Walk {
    steps_left: u32,
    /// Who has had a choice to make on any of the ways so far.
    pub choosers: BySeat<bool>,
}

impl Walk {
    pub fn new() -> Self {
        Self {
            steps_left: MOST_STEPS,
            choosers: BySeat::default(),
        }
    }

    /// Each state that `stage` can end in after `script`. `None` once the steps are used up.
    pub fn endings<'c>(&mut self, stage: &Beat<'c>, script: &[u8]) -> Option<HashSet<Beat<'c>>> {
        let mut endings = HashSet::new();
        self.gather(stage, &mut script.to_vec(), &mut endings)?;
        Some(endings)
    }

    fn gather<'c>(
        &mut self,
        stage: &Beat<'c>,
        script: &mut Vec<u8>,
        endings: &mut HashSet<Beat<'c>>,
    ) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let mut next = *stage;
        let Err(fork) = next.step(Script::Then(script), None) else {
            endings.insert(next);
            return Some(());
        };
        self.choosers[fork.seat] = true;
        for option in 0..fork.options {
            script.push(option);
            self.gather(stage, script, endings)?;
            script.pop();
        }
        Some(())
    }
}
