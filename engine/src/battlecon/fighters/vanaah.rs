//! Vanaah's one token travels through her discards.

use super::prelude::*;

handles! {
    tracks: DIVINE_RUSH;
    states of DIVINE_RUSH: IN_PLAY, READY, DISCARD_1, DISCARD_2;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("divine-rush", &DivineRush),
        ("reaping", &Reaping),
        ("glorious", &Glorious),
        ("vengeance", &Vengeance),
    ],
    ..Module::EMPTY
};

struct DivineRush;

impl Hooks for DivineRush {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match (moment, play.track(me, POOL)) {
            (Moment::Cycled, DISCARD_2) => play.set_track(me, POOL, READY),
            (Moment::Cycled, DISCARD_1) => play.set_quietly(me, POOL, DISCARD_2),
            (Moment::BeatEnds, IN_PLAY) => play.set_quietly(me, POOL, DISCARD_1),
            _ => {}
        }
        Ok(())
    }
}

struct Reaping;

impl Hooks for Reaping {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if !play.discard_token(me.other())? {
            play.set_track(me, POOL, READY);
        }
        Ok(())
    }
}

struct Glorious;

impl Hooks for Glorious {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat.priority_lead(me) >= 0
    }
}

struct Vengeance;

impl Hooks for Vengeance {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat.priority_lead(me) <= 0
    }
}
