//! Eligor turns the damage he takes into Vengeance.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("vengeance", &Vengeance),
        ("counter", &Counter),
        ("martial", &Martial),
        ("retribution", &Retribution),
        ("aegis", &Aegis),
        ("sweet-revenge", &SweetRevenge),
    ],
    ..Module::EMPTY
};

struct Vengeance;

impl Hooks for Vengeance {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Wounded {
                damage,
                by_attack: true,
            } => play.gain_tokens(me, damage),
            _ => Ok(()),
        }
    }
}

struct Counter;

impl Hooks for Counter {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.bases_match() {
            play.stun(me.other())?;
        }
        Ok(())
    }
}

struct Martial;

impl Hooks for Martial {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let by = when(play[me].turn.taken > 0, 2) + when(play.held(me) == 5, 2);
        play.boost_stat(me, Stat::Power, by);
        Ok(())
    }
}

struct Retribution;

impl Hooks for Retribution {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Soaked(soaked) => play.gain_tokens(me, soaked.min(2)),
            _ => Ok(()),
        }
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let spaces = play[me.other()].space.neighbours() | play[me].space;
        play.leap(me, me, spaces).map(|_| ())
    }
}

struct Aegis;

impl Hooks for Aegis {
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match stat {
            Stat::Power => beat.printed_power(me.other()),
            _ => 0,
        }
    }
}

struct SweetRevenge;

impl Hooks for SweetRevenge {
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        Aegis.printed(beat, me, stat).saturating_mul(3)
    }
}
