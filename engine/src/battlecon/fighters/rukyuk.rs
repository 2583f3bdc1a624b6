//! Rukyuk cannot hit without anting Ammo.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("ammo", &Ammo),
    ("gunner", &Gunner),
    ("fully-automatic", &FullyAutomatic),
    ("force-grenade", &ForceGrenade),
];

/// Values of the memo.
const NEEDS_NO_AMMO: u8 = 1;
const WIDENED: u8 = 2;

struct Ammo;

impl Hooks for Ammo {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat[me].turn.anted > 0 || beat[me].turn.memo == NEEDS_NO_AMMO
    }
}

/// What he buys is the style's own range, so whatever strips that strips this.
struct Gunner;

impl Hooks for Gunner {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play[me].turn.memo = WIDENED;
        play.note(me, "widens the style's range by 1 at each end");
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match (stat, beat[me].turn.memo) {
            (Stat::MinRange, WIDENED) => -1,
            (Stat::MaxRange, WIDENED) => 1,
            _ => 0,
        }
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
