//! Khadath hems the opponent in with his marker, the Trap.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("gate-trap", &GateTrap),
        ("hunters", &Hunters),
        ("teleport", &Teleport),
        ("evacuation", &Evacuation),
        ("blight", &Blight),
        ("lure", &Lure),
        ("snare", &Snare),
        ("dimensional-exile", &DimensionalExile),
        ("planar-crossing", &PlanarCrossing),
    ],
    overrides: &[("snare", &Snare)],
    ..Module::EMPTY
};

fn is_near_trap(beat: &Beat, me: Seat) -> bool {
    matches!(beat.marker_gap(me), Some(0 | 1))
}

fn is_trapped(beat: &Beat, me: Seat) -> bool {
    beat.marker_gap(me) == Some(0)
}

struct GateTrap;

impl Hooks for GateTrap {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let penalty = match play.marker_gap(me) {
            Some(0) => -3,
            Some(1) => -1,
            _ => 0,
        };
        play.hamper(me, Stat::Priority, penalty);
        Ok(())
    }

    fn closes(&self, beat: &Beat, me: Seat, motion: Motion) -> Spaces {
        match beat.marker(me) {
            Some(trap) if motion.is_own_walk() && trap != beat[me].space => {
                trap.beyond(beat[me.other()].space.direction_to(trap))
            }
            _ => Spaces::NONE,
        }
    }
}

struct Hunters;

impl Hooks for Hunters {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if is_near_trap(play, me) {
            play.boost_stat(me, Stat::Power, 2);
            play.boost_stat(me, Stat::Priority, 2);
        }
        Ok(())
    }
}

struct Teleport;

impl Hooks for Teleport {
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        beat.marker_is_between(me)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let trap = play.marker(me);
        play.place_marker(me, Spaces::ALL.keep(|space| Some(space) != trap))
    }
}

struct Evacuation;

impl Hooks for Evacuation {
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        is_trapped(beat, me)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.place_marker(me, play[me].space.into())?;
        let retreat = Walk::new(me, Way::Away, Span::exactly(1));
        play.walk(me, retreat).map(|_| ())
    }
}

struct Blight;

impl Hooks for Blight {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let Some(range) = play.range(me) else {
            return Ok(());
        };
        let in_range = play[me].space.within(range);
        play.place_marker(me, in_range.without(play[me.other()].space))
    }
}

struct Lure;

impl Hooks for Lure {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let pull = Walk::new(me.other(), Way::Toward, Span::ANY).never_passing();
        play.walk(me, pull).map(|_| ())
    }
}

struct Snare;

impl Hooks for Snare {
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        is_near_trap(beat, me)
    }
}

impl Overrides for Snare {
    fn forbids(&self, _: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me && act == Act::PlacePiece
    }
}

struct DimensionalExile;

impl Hooks for DimensionalExile {
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        is_trapped(beat, me)
    }
}

struct PlanarCrossing;

impl Hooks for PlanarCrossing {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.rearrange(me)
    }
}
