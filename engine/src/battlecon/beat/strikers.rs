//! A Striker played face up: Boosts and Assists.

use super::{Beat, BeatStage, Flow, Play};
use crate::battlecon::cards::{Card, Slot, Timing};
use crate::battlecon::{DuelEvent, Seat, Striker};

impl<'c> Beat<'c> {
    /// The Striker, if it is in hand as far as anyone can see.
    pub fn striker_in_hand(&self, me: Seat) -> Option<&'c Striker> {
        let striker = self[me].fighter.striker?.0;
        self[me].hand().contains(Slot::STRIKER).then_some(striker)
    }
}

impl<'c> Play<'_, 'c> {
    pub(super) fn boost(&mut self, me: Seat) -> Flow<BeatStage> {
        if let Some(striker) = self.striker_in_hand(me) {
            self.tell(|_, _| DuelEvent::Boosted {
                seat: me,
                striker: striker.name.clone(),
            });
            self.play_face_up(me, &striker.boost)?;
        }
        Ok(BeatStage::Selection)
    }

    pub(super) fn emergency_boost(&mut self, me: Seat) -> BeatStage {
        if let Some(striker) = self[me].fighter.striker.take() {
            self[me].fighter.special = true;
            self[me].reserve = None;
            self.tell(|_, _| DuelEvent::EmergencyBoosted {
                seat: me,
                striker: striker.name.clone(),
            });
        }
        BeatStage::Selection
    }

    pub(super) fn assist(&mut self, me: Seat) -> Flow {
        let Some(striker) = self.striker_in_hand(me) else {
            return Ok(());
        };
        self.tell(|_, _| DuelEvent::Assisted {
            seat: me,
            striker: striker.name.clone(),
        });
        self.play_face_up(me, &striker.assist)
    }

    fn play_face_up(&mut self, me: Seat, card: &'c Card) -> Flow {
        self[me].turn.played |= Slot::STRIKER;
        self[me].turn.stack.push(card);
        self.trigger(me, Timing::Now)
    }
}
