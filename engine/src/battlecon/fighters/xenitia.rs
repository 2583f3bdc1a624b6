//! Xenitia draws life in the ante, and her cards read how much.

use super::prelude::*;

handles! {
    tracks: DRAW;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("drawing-blood", &DrawingBlood),
        ("draining", &Trigger(draining)),
        ("razor", &Razor),
        ("rending", &Rending),
        ("purging", &Trigger(purging)),
        ("bloodweapon", &Bonus(bloodweapon)),
        ("exsanguinate", &Exsanguinate),
        ("phlebotomy", &Phlebotomy),
    ],
    overrides: &[("drawing-blood", &DrawingBlood), ("guilty", &Guilty)],
};

fn drawn(beat: &Beat, me: Seat) -> u8 {
    beat.count(me, DRAW)
}

/// Drawing nothing matches no figure.
fn matches_draw(beat: &Beat, me: Seat, figure: i8) -> bool {
    figure > 0 && figure.unsigned_abs() == drawn(beat, me)
}

struct DrawingBlood;

impl Hooks for DrawingBlood {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Anted(Ante::Own(..)) => play.lose_life(me, drawn(play, me)),
            Moment::DealtDamage(_) if drawn(play, me) == 0 => play.gain_life(me, 1),
            _ => {}
        }
        Ok(())
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.gain_life(me, drawn(play, me));
        Ok(())
    }
}

impl Overrides for DrawingBlood {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me
            && matches!(act, Act::Ante(Ante::Own(_, life)) if life >= beat[me].fighter.life.into())
    }
}

fn draining(play: &mut Play, me: Seat, _: Cue) -> Flow {
    if play.distance() == drawn(play, me) {
        play.gain_life(me, 2);
        play.lose_life(me.other(), 1);
    }
    Ok(())
}

struct Guilty;

impl Overrides for Guilty {
    fn suffer(&self, play: &mut Play, me: Seat, harm: Harm, amount: u8) -> u8 {
        if harm == Harm::Damage && amount == drawn(play, me) {
            0
        } else {
            amount
        }
    }
}

struct Razor;

impl Hooks for Razor {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::StunGuard, drawn(beat, me))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if matches_draw(play, me, play.stat(me.other(), Stat::StunGuard)) {
            play.gain_passive(me, Passive::IgnoresStunGuard);
        }
        Ok(())
    }
}

struct Rending;

impl Hooks for Rending {
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        matches_draw(beat, me, beat.stat(me.other(), Stat::Priority))
    }
}

fn purging(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let steps = Span::exactly(drawn(play, me).cast_signed());
    play.walk(me, Walk::new(me, Way::Either, steps)).map(|_| ())
}

fn bloodweapon(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    when(stat.is_range(), drawn(beat, me))
}

struct Exsanguinate;

impl Hooks for Exsanguinate {
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Power, 4 + drawn(beat, me))
    }
}

struct Phlebotomy;

impl Hooks for Phlebotomy {
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat.is_range(), drawn(beat, me))
    }
}
