//! The end of a beat: cards cycle, and the clock moves on.

use super::{Act, Beat, BeatStage, Flow, Moment, Play, Turn};
use crate::battlecon::cards::{Lasts, Slot, Slots, Timing};
use crate::battlecon::{BySeat, DecisionKind, DuelEvent, Offer, Seat, Verdict, wording};

impl Play<'_, '_> {
    pub(super) fn recycle(&mut self) -> Flow<BeatStage> {
        let order = self.active.first();
        for seat in order {
            self.trigger(seat, Timing::Recycle)?;
        }
        for seat in order {
            self.put_away(seat)?;
        }
        for side in &mut self.sides.0 {
            side.carried = side.turn.next_beat;
        }
        for seat in order {
            if self[seat].turn.tags_out {
                self.swap_partners(seat);
            }
        }
        for side in &mut self.sides.0 {
            side.turn = Turn::default();
        }
        Ok(self.advance_clock())
    }

    pub(super) fn put_away(&mut self, me: Seat) -> Flow {
        if !self[me].turn.keeps_piles {
            self.cycle(me)?;
        }
        let side = &mut self[me];
        side.fighter.discard1 |= std::mem::take(&mut side.turn.played);
        self.announce(me, Moment::BeatEnds)?;
        let side = &mut self[me];
        let renewed = side.turn.renewed;
        (side.fighter)
            .lapse(|id, track| track.lasts == Lasts::ThisBeat || renewed & 1 << id.0 == 0);
        Ok(())
    }

    fn cycle(&mut self, me: Seat) -> Flow {
        if self[me].fighter.discard2.contains(Slot::STRIKER) {
            self.offer_other_striker(me)?;
        }
        let fighter = &mut self[me].fighter;
        fighter.discard2 = std::mem::take(&mut fighter.discard1);
        self.announce(me, Moment::Cycled)
    }

    fn offer_other_striker(&mut self, me: Seat) -> Flow {
        let (Some(used), Some(other)) = (self[me].fighter.striker, self[me].reserve) else {
            return Ok(());
        };
        let offer = |_: &Beat, swap| match swap {
            false => Offer::new("keep", format!("Keep {}", used.name)).detail(wording::uses(&used)),
            true => Offer::new("swap", format!("Take {}", other.name)).detail(format!(
                "{} {} leaves the duel.",
                wording::uses(&other),
                used.name
            )),
        };
        let (prompt, options) = ("Which Striker do you reclaim?", [false, true].into_iter());
        if self.choose(me, DecisionKind::Other, prompt, options, offer)? == Some(true) {
            self[me].fighter.striker = self[me].reserve.take();
            self.note(
                me,
                format_args!("takes {} in place of {}", other.name, used.name),
            );
        }
        Ok(())
    }

    /// A player with no style or no base cycles their discards until they have both.
    pub(super) fn fill_empty_hands(&mut self) -> Flow {
        for seat in self.active.first() {
            // Two cycles empty both piles.
            for _ in 0..2 {
                let hand = self[seat].hand();
                if (hand & Slots::STYLES).is_empty() || (hand & Slots::BASES).is_empty() {
                    self.note(seat, "has no pair to set, so cycles the discards once more");
                    self.cycle(seat)?;
                }
            }
        }
        Ok(())
    }

    fn advance_clock(&mut self) -> BeatStage {
        self.tell(|beat, _| DuelEvent::BeatEnded { beat: beat.number });
        if std::mem::take(&mut self.pulsed) {
            return BeatStage::Done;
        }
        if self.number < self.last_beat {
            self.number += 1;
            return BeatStage::Done;
        }
        self.end_duel(self.winner_on_time(), true)
    }

    fn winner_on_time(&self) -> Option<Seat> {
        // The cards are put away, but the abilities of those now on the board still have their say.
        let mut beat = **self;
        for side in &mut beat.sides.0 {
            side.turn.stack.push(&side.fighter.sheet.0.ability);
        }
        BySeat::from_fn(|seat| (!beat.may(seat, Act::LoseOnTime), beat[seat].team_life())).higher()
    }

    pub(super) fn end_duel(&mut self, winner: Option<Seat>, on_time: bool) -> BeatStage {
        let verdict = Verdict { winner, on_time };
        self.tell(|_, _| DuelEvent::Ended { verdict });
        BeatStage::Over(verdict)
    }
}
