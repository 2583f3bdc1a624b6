//! Lymn's cards read Disparity, the gap between the two Priorities.

use super::prelude::*;

handles! {
    tracks: DISPARITY;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("disparity", &React(disparity)),
        ("maddening", &Maddening),
        ("chimeric", &Bonus(chimeric)),
        ("surreal", &Surreal),
        ("reverie", &Trigger(reverie)),
        ("fathomless", &Fathomless),
        ("visions", &Visions),
        ("megrim", &Megrim),
        ("conceit", &Megrim),
    ],
    ..Module::EMPTY
};

fn gap(beat: &Beat, me: Seat) -> i8 {
    beat.count(me, DISPARITY).cast_signed()
}

fn disparity(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    if moment == Moment::Ordered {
        play.increase(me, DISPARITY, play.priority_lead(me).unsigned_abs());
    }
    Ok(())
}

struct Maddening;

impl Hooks for Maddening {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match (stat, gap(beat, me)) {
            (Stat::Soak, 3..=4) => 2,
            (Stat::Soak, 5..) => 5,
            _ => 0,
        }
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        for seat in me.first() {
            // Nothing raises a Striker Attack.
            let most = play[seat]
                .is_striking()
                .then(|| play.printed(seat, Stat::Power));
            let power = gap(play, me).min(most.unwrap_or(i8::MAX));
            play[seat].turn.reprinted_power = Some(power);
            play.note(seat, format_args!("has a printed Power of {power}"));
        }
        Ok(())
    }
}

fn chimeric(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    match (stat, gap(beat, me)) {
        (Stat::Power, 2..=3) => 1,
        (Stat::Power, 4..=5) => 3,
        (Stat::Power, 6..) => 6,
        _ => 0,
    }
}

struct Surreal;

impl Hooks for Surreal {
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::MaxRange, gap(beat, me))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.leap_within_range(me)
    }
}

fn reverie(play: &mut Play, me: Seat, _: Cue) -> Flow {
    if gap(play, me) >= 3 {
        play.lose_life(me, 2);
    }
    if gap(play, me) >= 5 {
        play.stun(me)?;
    }
    Ok(())
}

struct Fathomless;

impl Hooks for Fathomless {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match (stat, gap(beat, me)) {
            (Stat::Power, 6..) => 4,
            (Stat::Power | Stat::StunGuard, 3..) => 2,
            _ => 0,
        }
    }

    fn grants(&self) -> &'static [Grant] {
        &[(Passive::StunImmunity, |beat, me| gap(beat, me) >= 6)]
    }

    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        if gap(play, me) >= 8 {
            play.become_active(me, cue.timing);
            play.leap(me, me, play.unoccupied())?;
        }
        Ok(())
    }
}

struct Visions;

impl Hooks for Visions {
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Power, gap(beat, me).min(5))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.advance(me, Span::up_to(gap(play, me))).map(|_| ())
    }
}

struct Megrim;

impl Hooks for Megrim {
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        gap(beat, me) >= 3
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.lose_life(me.other(), play.count(me, DISPARITY));
        Ok(())
    }
}
