//! The order of a beat.

use super::play::Halt;
use super::{After, Ante, Beat, Flow, Fork, Moment, Narration, Play, Script, SlotPair};
use crate::battlecon::cards::{Slot, Timing};
use crate::battlecon::{BySeat, Seat, Verdict};

/// What a beat does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BeatStage {
    Opening,
    /// Rests until someone Boosts or both lock a pair.
    Selection,
    Boost(Seat),
    EmergencyBoost(Seat),
    AnteOpens(Seat),
    AnteTurn {
        seat: Seat,
        after: After,
    },
    Anting(Seat, Ante),
    AnteCloses,
    /// Rests until it is given the pairs.
    FaceDown,
    /// Rests until it is given new pairs, after a Cancel.
    Reselection,
    Reveal(BySeat<SlotPair>),
    Pulse(Seat),
    /// Rests until it is given new bases.
    Clash,
    ClashReveal(BySeat<Slot>),
    Start {
        seat: Seat,
        last: bool,
    },
    Before(Seat),
    Aim(Seat),
    Wound(Seat),
    After(Seat),
    End {
        seat: Seat,
        last: bool,
    },
    Recycle,
    /// The state is that of the next beat's start.
    Done,
    Over(Verdict),
}

impl BeatStage {
    /// Both pairs are locked, and neither is revealed.
    pub fn is_ante(self) -> bool {
        matches!(
            self,
            Self::AnteOpens(_)
                | Self::AnteTurn { .. }
                | Self::Anting(..)
                | Self::AnteCloses
                | Self::FaceDown
        )
    }

    /// Nothing more happens without a secret pick, or a new beat.
    pub fn rests(self) -> bool {
        matches!(
            self,
            Self::Selection
                | Self::FaceDown
                | Self::Reselection
                | Self::Clash
                | Self::Done
                | Self::Over(_)
        )
    }
}

impl Beat<'_> {
    /// A copy that does `stage` next.
    pub fn at(&self, stage: BeatStage) -> Self {
        Self { stage, ..*self }
    }

    /// Plays one stage. After a fork the state is half-way through it: fit to show, not to go on.
    pub fn step(&mut self, script: Script, narration: Option<&mut Narration>) -> Result<(), Fork> {
        // Reborrowed so that the three references can share one lifetime.
        let mut play = Play::new(self, script, narration.map(|narration| &mut *narration));
        play.stage = match play.run_stage() {
            Ok(next) => next,
            Err(Halt::Fell(seat)) => play.after_defeat(seat),
            Err(Halt::Waiting(fork)) => return Err(fork),
        };
        Ok(())
    }

    /// Plays one stage in silence, with the first option for each choice beyond `choices`.
    pub fn rehearse(&mut self, choices: &[u8]) {
        // This script never runs out, so there is no fork to report.
        let _ = self.step(Script::ThenFirst(choices), None);
    }
}

impl Play<'_, '_> {
    fn run_stage(&mut self) -> Flow<BeatStage> {
        match self.stage {
            BeatStage::Opening => self.open(),
            BeatStage::Boost(seat) => self.boost(seat),
            BeatStage::EmergencyBoost(seat) => Ok(self.emergency_boost(seat)),
            BeatStage::AnteOpens(seat) => self.open_ante(seat),
            BeatStage::AnteTurn { seat, after } => self.ante_turn(seat, after),
            BeatStage::AnteCloses => self.close_ante(),
            BeatStage::Anting(seat, ante) => self.ante(seat, ante),
            BeatStage::Reveal(pairs) => self.reveal(pairs),
            BeatStage::Pulse(seat) => self.rearrange_for_pulse(seat),
            BeatStage::ClashReveal(bases) => self.reveal_bases(bases),
            BeatStage::Start { seat, last } => {
                self.trigger(seat, Timing::StartOfBeat)?;
                let seat = seat.other();
                Ok(match last {
                    false => BeatStage::Start { seat, last: true },
                    true => self.next_activation(),
                })
            }
            BeatStage::Before(seat) => {
                self.trigger(seat, Timing::BeforeActivating)?;
                Ok(BeatStage::Aim(seat))
            }
            BeatStage::Aim(seat) => Ok(match self.aim(seat)? {
                true => BeatStage::Wound(seat),
                false => BeatStage::After(seat),
            }),
            BeatStage::Wound(seat) => self.wound(seat).map(|()| BeatStage::After(seat)),
            BeatStage::After(seat) => {
                self.finish_activation(seat)?;
                Ok(match self.begins_again(seat) {
                    true => BeatStage::Before(seat),
                    false => self.next_activation(),
                })
            }
            BeatStage::End { seat, last } => {
                self.trigger(seat, Timing::EndOfBeat)?;
                let seat = seat.other();
                Ok(match last {
                    false => BeatStage::End { seat, last: true },
                    true => BeatStage::Recycle,
                })
            }
            BeatStage::Recycle => self.recycle(),
            resting @ (BeatStage::Selection
            | BeatStage::FaceDown
            | BeatStage::Reselection
            | BeatStage::Clash
            | BeatStage::Done
            | BeatStage::Over(_)) => Ok(resting),
        }
    }

    fn open(&mut self) -> Flow<BeatStage> {
        for seat in self.active.first() {
            self.enter(seat)?;
        }
        self.announce_to_both(Moment::BeatBegins)?;
        self.fill_empty_hands()?;
        Ok(BeatStage::Selection)
    }

    /// Puts the fighter's Unique Ability in force, with the cards that it holds.
    pub(super) fn enter(&mut self, me: Seat) -> Flow {
        let sheet = self[me].fighter.sheet.0;
        self[me].turn.stack.push(&sheet.ability);
        self.put_held_cards_in_force(me);
        self.announce(me, Moment::Enters)
    }
}
