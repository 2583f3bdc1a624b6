//! Heketch antes Dark Force to appear beside the opponent.

use super::prelude::*;

handles! {
    tracks: DARK_FORCE, LIVING_NIGHTMARE;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("dark-force", &DarkForce),
        ("rasping", &Rasping),
        ("knives", &Knives),
        ("million-knives", &MillionKnives),
        ("living-nightmare", &Raises(LIVING_NIGHTMARE)),
    ],
    overrides: &[("dark-force", &DarkForce), ("merciless", &Merciless)],
};

struct DarkForce;

impl Hooks for DarkForce {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Anted(Ante::Own(..)) => play.jump(me, play[me.other()].space.neighbours()),
            _ => Ok(()),
        }
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.distance() >= 3 || play.flag(me, LIVING_NIGHTMARE) {
            play.gain_tokens(me, 1)?;
        }
        Ok(())
    }
}

impl Overrides for DarkForce {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me && act == Act::StunFirst && !beat[me].is_striking()
    }
}

struct Merciless;

impl Overrides for Merciless {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if matches!(moment, Moment::Moved(step) if step.passes()) {
            play.lose_life(me.other(), 2);
            play.gain_passive(me, Passive::OpponentCannotMove);
        }
        Ok(())
    }
}

struct Rasping;

impl Hooks for Rasping {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.gain_life(me, play[me].turn.dealt.div_ceil(2));
        Ok(())
    }
}

struct Knives;

impl Hooks for Knives {
    fn grants(&self) -> &'static [Grant] {
        &[(Passive::DoesNotStun, |beat, _| beat.adjacent())]
    }
}

struct MillionKnives;

impl Hooks for MillionKnives {
    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        if cue.moved.steps > 0 && !play.adjacent() {
            play.repeat(me);
        }
        Ok(())
    }
}
