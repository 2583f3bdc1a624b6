//! The order of a beat.

use super::play::Halt;
use super::{After, Ante, Beat, Flow, Fork, Moment, Narration, Play, Script, SlotPair};
use crate::battlecon::cards::{Slot, Timing};
use crate::battlecon::{BySeat, Seat, Verdict};

/// What a beat does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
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

impl Stage {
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
    pub fn at(&self, stage: Stage) -> Self {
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

    /// Calls `visit` with each way to play the present stage that begins with `script`. It is also
    /// given the choices made, and the seats that made any beyond `script`.
    pub fn each_step(
        &self,
        script: &mut Vec<u8>,
        choosers: BySeat<bool>,
        visit: &mut impl FnMut(&Self, &[u8], BySeat<bool>),
    ) {
        let mut next = *self;
        let Err(fork) = next.step(Script::Then(script), None) else {
            return visit(&next, script, choosers);
        };
        let choosers = BySeat::from_fn(|seat| choosers[seat] || seat == fork.seat);
        for option in 0..fork.options {
            script.push(option);
            self.each_step(script, choosers, visit);
            script.pop();
        }
    }
}

impl Play<'_, '_> {
    fn run_stage(&mut self) -> Flow<Stage> {
        match self.stage {
            Stage::Opening => self.open(),
            Stage::Boost(seat) => self.boost(seat),
            Stage::EmergencyBoost(seat) => Ok(self.emergency_boost(seat)),
            Stage::AnteOpens(seat) => self.open_ante(seat),
            Stage::AnteTurn { seat, after } => self.ante_turn(seat, after),
            Stage::AnteCloses => self.close_ante(),
            Stage::Anting(seat, ante) => self.ante(seat, ante),
            Stage::Reveal(pairs) => self.reveal(pairs),
            Stage::Pulse(seat) => self.rearrange_for_pulse(seat),
            Stage::ClashReveal(bases) => self.reveal_bases(bases),
            Stage::Start { seat, last } => {
                self.trigger(seat, Timing::StartOfBeat)?;
                let seat = seat.other();
                Ok(match last {
                    false => Stage::Start { seat, last: true },
                    true => self.next_activation(),
                })
            }
            Stage::Before(seat) => {
                self.trigger(seat, Timing::BeforeActivating)?;
                Ok(Stage::Aim(seat))
            }
            Stage::Aim(seat) => Ok(match self.aim(seat)? {
                true => Stage::Wound(seat),
                false => Stage::After(seat),
            }),
            Stage::Wound(seat) => self.wound(seat).map(|()| Stage::After(seat)),
            Stage::After(seat) => {
                self.finish_activation(seat)?;
                Ok(match self.begins_again(seat) {
                    true => Stage::Before(seat),
                    false => self.next_activation(),
                })
            }
            Stage::End { seat, last } => {
                self.trigger(seat, Timing::EndOfBeat)?;
                let seat = seat.other();
                Ok(match last {
                    false => Stage::End { seat, last: true },
                    true => Stage::Recycle,
                })
            }
            Stage::Recycle => self.recycle(),
            resting @ (Stage::Selection
            | Stage::FaceDown
            | Stage::Reselection
            | Stage::Clash
            | Stage::Done
            | Stage::Over(_)) => Ok(resting),
        }
    }

    fn open(&mut self) -> Flow<Stage> {
        for seat in self.active.first() {
            self.enter(seat)?;
        }
        self.announce_to_both(Moment::BeatBegins)?;
        self.fill_empty_hands()?;
        Ok(Stage::Selection)
    }

    /// Puts the fighter's Unique Ability in force, with the cards that it holds.
    pub(super) fn enter(&mut self, me: Seat) -> Flow {
        let sheet = self[me].fighter.sheet.0;
        self[me].turn.stack.push(&sheet.ability);
        self.put_held_cards_in_force(me);
        self.announce(me, Moment::Enters)
    }
}
