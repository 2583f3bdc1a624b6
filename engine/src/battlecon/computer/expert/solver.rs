//! Solving a beat with the learned value, Boosts and all.

use super::lookahead::Lookahead;
use crate::battlecon::beat::{Beat, BeatStage, FINISHER_LIFE};
use crate::battlecon::computer::contest::Contest;
use crate::battlecon::computer::equilibrium::{Equilibrium, Limits};
use crate::battlecon::computer::network::Network;
use crate::battlecon::computer::search::{Effort, Search};
use crate::battlecon::{BySeat, Seat};

pub(crate) const CAREFUL: Limits = Limits {
    steps: 400_000,
    steps_with_many_antes: 300_000,
    optimism: Some(0.6),
    ..Limits::GENEROUS
};
const BRISK: Limits = Limits {
    steps: 60_000,
    steps_with_many_antes: 60_000,
    few_antes: 0,
    tolerance: 0.015,
    optimism: Some(0.1),
};

/// The duel may end by the clock within this many more beats.
const CLOSING_BEATS: u8 = 2;

pub(crate) struct Solver<'c> {
    network: &'c Network,
    effort: Effort,
    limits: Limits,
    /// Stages played so far, in all that it has solved.
    pub steps: u64,
}

pub(crate) struct Solved<'c> {
    pub contest: Contest<'c>,
    /// Its mixes are empty if the duel ended before pairs could be set.
    pub equilibrium: Equilibrium,
}

impl Solved<'_> {
    /// After a look past the beat.
    pub fn refined(mut self) -> Self {
        let mut lookahead = Lookahead::new();
        self.equilibrium = lookahead.refine(&mut self.contest, self.equilibrium);
        self
    }
}

impl<'c> Solver<'c> {
    /// For the beat that is being played.
    pub fn careful() -> Self {
        Self {
            network: Network::trained(),
            effort: Effort::Thorough,
            limits: CAREFUL,
            steps: 0,
        }
    }

    /// For the many beats that might follow it, where only the value matters.
    pub fn brisk(network: &'c Network) -> Self {
        Self {
            network,
            effort: Effort::Quick,
            limits: BRISK,
            steps: 0,
        }
    }

    /// `begun` holds the choices already made in the present stage.
    pub fn contest(&self, beat: Beat<'c>, begun: &[u8]) -> Contest<'c> {
        Contest::new(self.network, beat, begun, self.effort)
    }

    pub fn solve(&mut self, beat: Beat<'c>) -> Solved<'c> {
        self.solve_contest(self.contest(beat, &[]))
    }

    pub fn solve_contest(&mut self, mut contest: Contest<'c>) -> Solved<'c> {
        let beat = contest.beat;
        let equilibrium = match beat.stage {
            BeatStage::Over(_) => Equilibrium {
                value: contest.search.valuer.value(&beat).into(),
                mixes: BySeat::default(),
            },
            _ => contest.equilibrium(self.limits),
        };
        self.steps += contest.search.steps;
        Solved {
            contest,
            equilibrium,
        }
    }

    /// The next pairs to be set from `beat` on, once each side has Boosted if that serves it.
    pub fn solve_next_pairs(&mut self, mut beat: Beat<'c>) -> Solved<'c> {
        if matches!(beat.stage, BeatStage::Done | BeatStage::Opening) {
            beat =
                Search::new(self.network, &beat, self.effort).play_out(beat.at(BeatStage::Opening));
        }
        let mut solved = self.solve(beat);
        for seat in beat.active.first() {
            if let Some((_, boosted)) = self.best_boost(seat, &mut solved) {
                solved = boosted;
            }
        }
        solved
    }

    /// The Boost or Emergency Boost that does better for `me` than `plain`, if either does.
    pub fn best_boost(
        &mut self,
        me: Seat,
        plain: &mut Solved<'c>,
    ) -> Option<(BeatStage, Solved<'c>)> {
        let beat = plain.contest.beat;
        if beat.stage != BeatStage::Selection || beat.striker_in_hand(me).is_none() {
            return None;
        }
        // Until the end is near, a Striker's many uses outweigh a Special Action's one.
        let emergency =
            (!beat.tag_team && is_closing(&beat)).then_some(BeatStage::EmergencyBoost(me));
        let (mut best, mut to_beat) = (None, plain.equilibrium.value_for(me));
        for stage in std::iter::once(BeatStage::Boost(me)).chain(emergency) {
            let boosted = self.solve(plain.contest.search.play_out(beat.at(stage)));
            if boosted.equilibrium.value_for(me) > to_beat + self.limits.tolerance {
                to_beat = boosted.equilibrium.value_for(me);
                best = Some((stage, boosted));
            }
        }
        best
    }
}

/// A Finisher or the clock could soon end the duel.
fn is_closing(beat: &Beat) -> bool {
    let is_low = |seat: Seat| beat[seat].team_life() <= FINISHER_LIFE;
    beat.last_beat - beat.number <= CLOSING_BEATS || Seat::BOTH.into_iter().any(is_low)
}
