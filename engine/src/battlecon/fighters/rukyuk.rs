//! Rukyuk cannot hit without anting Ammo.

use super::prelude::*;

handles! {
    tracks: AMMO, NEEDS_NO_AMMO, WIDENED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("ammo", &Ammo),
        ("gunner", &Gunner),
        ("fully-automatic", &FullyAutomatic),
        ("force-grenade", &ForceGrenade),
    ],
    ..Module::EMPTY
};

struct Ammo;

impl Hooks for Ammo {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat[me].turn.anted > 0 || beat.flag(me, NEEDS_NO_AMMO)
    }
}

/// What he buys is the style's own range, so whatever strips that strips this.
struct Gunner;

impl Hooks for Gunner {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.raise(me, WIDENED);
        play.note(me, "widens the style's range by 1 at each end");
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match (stat, beat.flag(me, WIDENED)) {
            (Stat::MinRange, true) => -1,
            (Stat::MaxRange, true) => 1,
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
            play.raise(me, NEEDS_NO_AMMO);
        }
        Ok(())
    }
}
