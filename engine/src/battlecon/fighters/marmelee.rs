//! Marmelee spends Concentration, and loses it all to a stun.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("concentration", &Concentration),
        ("astral-cannon", &AstralCannon),
    ],
    ..Module::EMPTY
};

struct Concentration;

impl Hooks for Concentration {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Stunned {
            play.set_track(me, POOL, 0);
        }
        Ok(())
    }
}

struct AstralCannon;

impl Hooks for AstralCannon {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, POOL, 0);
        Ok(())
    }
}
