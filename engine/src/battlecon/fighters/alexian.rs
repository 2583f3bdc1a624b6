//! Alexian's hits hand the opponent Chivalry to ante against him.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("chivalry", &Chivalry),
        ("regal", &Regal),
        ("steeled", &Steeled),
        ("hail-the-king", &HailTheKing),
    ],
    ..Module::EMPTY
};

struct Chivalry;

impl Hooks for Chivalry {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Hitting => play.gain_tokens(me, 1),
            _ => Ok(()),
        }
    }
}

struct Regal;

impl Hooks for Regal {
    fn closes(&self, beat: &Beat, me: Seat, motion: Motion) -> Spaces {
        match motion.is_own_walk() && beat.adjacent() {
            true => beat[me.other()].space.beyond(beat.forward(me)),
            false => Spaces::NONE,
        }
    }
}

struct Steeled;

impl Hooks for Steeled {
    fn bonus(&self, beat: &Beat, _: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Soak, beat.distance() - 1)
    }
}

struct HailTheKing;

impl Hooks for HailTheKing {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Power, beat[me].turn.soaked)
    }
}
