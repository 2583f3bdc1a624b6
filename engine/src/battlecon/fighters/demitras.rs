//! Demitras gains Crescendo by hitting, and loses it by being hit.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("crescendo", &Crescendo),
        ("vapid", &Vapid),
        ("illusory", &Illusory),
    ],
    ..Module::EMPTY
};

struct Crescendo;

impl Hooks for Crescendo {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Priority, beat.held(me))
    }

    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Hitting => play.gain_tokens(me, 1)?,
            Moment::WasHit => play.lose_tokens(me, 1),
            _ => {}
        }
        Ok(())
    }
}

struct Vapid;

impl Hooks for Vapid {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.stat(me.other(), Stat::Priority) <= 3 {
            play.stun(me.other())?;
        }
        Ok(())
    }
}

struct Illusory;

impl Hooks for Illusory {
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        beat.held(me) <= 2 && beat.priority_lead(me) < 0
    }
}
