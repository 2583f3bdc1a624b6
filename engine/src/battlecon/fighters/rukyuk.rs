//! Rukyuk cannot hit without anting Ammo.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("ammo", &Ammo),
    ("fully-automatic", &FullyAutomatic),
    ("force-grenade", &ForceGrenade),
];

/// In the memo.
const NEEDS_NO_AMMO: u8 = 1;

struct Ammo;

impl Hooks for Ammo {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat[me].turn.anted > 0 || beat[me].turn.memo == NEEDS_NO_AMMO
    }
}

struct FullyAutomatic;

impl Hooks for FullyAutomatic {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.repeat(me);
        Ok(())
    }
}

struct ForceGrenade;

impl Hooks for ForceGrenade {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Assembled {
            play[me].turn.memo = NEEDS_NO_AMMO;
        }
        Ok(())
    }
}
