//! What each condition of the vocabulary asks.

use super::Beat;
use crate::battlecon::Seat;
use crate::battlecon::cards::{Condition, MARKER};

impl Beat<'_> {
    pub fn holds(&self, me: Seat, condition: Condition) -> bool {
        let (side, them) = (&self[me], me.other());
        match condition {
            Condition::Adjacent => self.adjacent(),
            Condition::NotAdjacent => !self.adjacent(),
            Condition::Distant => self.distance() >= 3,
            Condition::Cornered => side.space.is_edge(),
            Condition::OpponentCornered => self[them].space.is_edge(),
            Condition::Hit => side.turn.hit,
            Condition::NotHit => !side.turn.hit,
            Condition::WasHit => side.turn.was_hit,
            Condition::NotWasHit => !side.turn.was_hit,
            Condition::Damaged => side.turn.taken > 0,
            Condition::NotDamaged => side.turn.taken == 0,
            Condition::NotStunned => !self.is_stunned(me),
            Condition::OpponentStunned => self.is_stunned(them),
            Condition::Active => self.active == me,
            Condition::Reactive => self.active != me,
            Condition::Behind => side.fighter.life < self[them].fighter.life,
            Condition::Holding => self.held(me) > 0,
            Condition::NotHolding => self.held(me) == 0,
            Condition::Anted(least) => self.anted(me) >= least,
            Condition::Distance(span) => span.contains(self.distance()),
            Condition::OnMarker => self.pieces(me, MARKER).contains(self[them].space),
            Condition::OpponentMoved => self[them].turn.has_moved,
            Condition::OpponentUnmoved => !self[them].turn.has_moved,
            Condition::SidesSwitched => side.turn.has_crossed || self[them].turn.has_crossed,
            Condition::SidesUnswitched => !self.holds(me, Condition::SidesSwitched),
            Condition::NotCrossed => !side.turn.has_crossed,
        }
    }
}
