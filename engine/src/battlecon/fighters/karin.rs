//! Karin fights alongside Jager, her marker.

use super::prelude::*;

handles! {
    tracks: CROSSED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("howling", &Howling),
        ("coordinated", &Coordinated),
        ("full-moon", &FullMoon),
        ("feral", &Feral),
        ("dual", &Dual),
        ("claw", &Claw),
        ("red-moon-rage", &RedMoonRage),
        ("lunar-cross", &LunarCross),
    ],
    overrides: &[("coordinated", &Coordinated)],
};

fn has_pinned(beat: &Beat, me: Seat) -> bool {
    beat.marker_gap(me) == Some(0)
}

fn has_flanked(beat: &Beat, me: Seat) -> bool {
    let (mine, theirs) = (beat[me].space, beat[me.other()].space);
    beat.marker(me)
        .is_some_and(|jager| theirs.is_between(mine, jager))
}

/// Jager's space, unless he shares it.
fn guarded(beat: &Beat, me: Seat) -> Spaces {
    beat.marker(me)
        .map_or(Spaces::NONE, |jager| beat.unoccupied() & jager)
}

struct Howling;

impl Hooks for Howling {
    fn origin(&self, beat: &Beat, me: Seat) -> Option<Spaces> {
        Some(beat.pieces(me, MARKER))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.boost_stat(me, Stat::Power, when(has_pinned(play, me), 2));
        Ok(())
    }
}

struct Coordinated;

impl Hooks for Coordinated {
    fn closes(&self, beat: &Beat, me: Seat, _: Motion) -> Spaces {
        guarded(beat, me)
    }
}

impl Overrides for Coordinated {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Stuck(wanted) if !(wanted & guarded(play, me)).is_empty() => {
                play.damage(me.other(), 2)
            }
            _ => Ok(()),
        }
    }
}

struct FullMoon;

impl Hooks for FullMoon {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match stat {
            Stat::Soak => when(beat.marker_is_between(me), 2),
            Stat::Power => when(has_flanked(beat, me), 2),
            _ => 0,
        }
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.offer_swap_with_marker(me)
    }
}

struct Feral;

impl Hooks for Feral {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if has_pinned(play, me) {
            play.stun(me.other())?;
        }
        Ok(())
    }
}

struct Dual;

impl Hooks for Dual {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let drags = has_pinned(play, me);
        play.place_marker(me, play.unoccupied() & !guarded(play, me))?;
        if let Some(jager) = play.marker(me).filter(|_| drags) {
            play.leap(me, me.other(), jager.into())?;
        }
        Ok(())
    }
}

struct Claw;

impl Hooks for Claw {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.boost_stat(me, Stat::Power, when(has_pinned(play, me), 2));
        play.move_piece(me, MARKER, Span::exactly(1))
    }
}

struct RedMoonRage;

impl Hooks for RedMoonRage {
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        beat.adjacent() && beat.marker_gap(me) == Some(1) && has_flanked(beat, me)
    }
}

struct LunarCross;

impl Hooks for LunarCross {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.swap_with_piece(me, MARKER)?.switched_sides {
            play.raise(me, CROSSED);
        }
        Ok(())
    }

    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        beat.flag(me, CROSSED)
    }
}
