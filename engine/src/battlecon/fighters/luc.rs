//! Luc saves up Time, which his data file handles but for these three cards.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("fusion", &Fusion),
    ("temporal-recursion", &TemporalRecursion),
    ("stasis-charge", &StasisCharge),
];

struct Fusion;

impl Hooks for Fusion {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let (them, damage) = (me.other(), play[me].turn.dealt);
        let room = play[them].space.beyond(play.forward(me)).size();
        let push = Walk::new(them, Way::Away, Span::up_to(damage.cast_signed())).furthest();
        if !play.walk(me, push)?.resisted && usize::from(damage) > room {
            play.lose_life(them, 2);
        }
        Ok(())
    }
}

struct TemporalRecursion;

impl Hooks for TemporalRecursion {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.repeat(me);
        Ok(())
    }
}

struct StasisCharge;

impl Hooks for StasisCharge {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Negated => play.gain_tokens(me, 1),
            _ => Ok(()),
        }
    }
}
