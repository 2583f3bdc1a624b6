//! Heketch antes Dark Force to appear beside the opponent.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("dark-force", &DarkForce),
    ("merciless", &Merciless),
    ("rasping", &Rasping),
    ("knives", &Knives),
    ("million-knives", &MillionKnives),
    ("living-nightmare", &LivingNightmare),
];

const NIGHTMARE: usize = 1;

struct DarkForce;

impl Hooks for DarkForce {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment != Moment::Anted {
            return Ok(());
        }
        let spaces =
            play[me.other()].space.neighbours() & (play.open_for_leap(me) | play[me].space);
        // Restrictions hold, but no card is in force yet to react to the move.
        if let Some(space) = play.choose_landing(me, me, "Where do you appear?", spaces)? {
            play.place(me, space);
        }
        Ok(())
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.distance() >= 3 || play.track(me, NIGHTMARE) > 0 {
            play.gain_tokens(me, 1)?;
        }
        Ok(())
    }

    fn grants(&self, _: &Beat, _: Seat, passive: Passive) -> bool {
        passive == Passive::StunsLast
    }
}

struct Merciless;

impl Hooks for Merciless {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if let Moment::OpponentMoved { passed_me: true } = moment {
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
    fn grants(&self, beat: &Beat, _: Seat, passive: Passive) -> bool {
        passive == Passive::DoesNotStun && beat.adjacent()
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

struct LivingNightmare;

impl Hooks for LivingNightmare {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, NIGHTMARE, 1);
        Ok(())
    }
}
