//! Tag Team: partners trading places, and one carrying on alone.

use super::{BeatStage, Cue, Flow, Hooks, Play, Turn};
use crate::battlecon::cards::{Slot, Timing};
use crate::battlecon::{Carried, DuelEvent, Seat};

/// The Tag base's own effect.
pub(crate) struct TagBase;

impl Hooks for TagBase {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play[me].turn.tags_out = true;
        Ok(())
    }
}

impl Play<'_, '_> {
    /// The outgoing fighter recycles at once. The partner takes over the attack, and whatever the
    /// opponent has already done to it.
    pub(super) fn cross_tag(&mut self, me: Seat) -> Flow {
        self.trigger(me, Timing::Recycle)?;
        self.put_away(me)?;
        // They were the outgoing fighter's tokens, and must not be read as the partner's.
        self[me.other()].turn.gifts_anted = 0;
        self.swap_partners(me);
        let outgoing = self[me].turn;
        self[me].turn = Turn {
            pair: outgoing.pair,
            kind: outgoing.kind,
            penalty: outgoing.penalty,
            gifts_anted: outgoing.gifts_anted,
            has_moved: outgoing.has_moved,
            has_crossed: outgoing.has_crossed,
            keeps_piles: true,
            ..Turn::default()
        };
        self.enter(me)
    }

    pub(super) fn swap_partners(&mut self, me: Seat) {
        let side = &mut self[me];
        let Some(partner) = &mut side.bench else {
            return;
        };
        std::mem::swap(&mut side.fighter, partner);
        partner.lapse(|_, _| true);
        side.carried = Carried::default();

        let them = &mut self[me.other()];
        them.carried = them.carried.own_bonuses();
        them.fighter.lapse(|_, track| track.on_opponent);
        for opponent in them.team_mut() {
            let values = opponent
                .tracks
                .iter_mut()
                .zip(&mut opponent.tracks_on_bench);
            for (track, (on_board, on_bench)) in opponent.sheet.0.tracks.iter().zip(values) {
                if track.on_opponent {
                    std::mem::swap(on_board, on_bench);
                }
            }
        }
        self.tell(|beat, _| DuelEvent::TaggedIn {
            seat: me,
            fighter: beat[me].fighter.sheet.name.clone(),
        });
    }

    /// Ends the duel, or just the beat if there is a partner to carry on.
    pub(super) fn after_defeat(&mut self, me: Seat) -> BeatStage {
        if self[me].bench.is_none() {
            return self.end_duel(Some(me.other()), false);
        }
        self.swap_partners(me);
        let side = &mut self[me];
        side.bench = None;
        side.fighter.striker = None;
        side.fighter.discard1 -= Slot::STRIKER;
        side.fighter.discard2 -= Slot::STRIKER;
        side.fighter.special = true;
        side.turn = Turn {
            keeps_piles: true,
            ..Turn::default()
        };
        let next_beat = &mut self[me.other()].turn.next_beat;
        *next_beat = next_beat.own_bonuses();
        self.note(
            me,
            "fights on alone, with a Special Action in place of the Strikers",
        );
        BeatStage::Recycle
    }
}
