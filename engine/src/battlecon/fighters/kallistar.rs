//! Kallistar is either Human or Elemental.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("two-forms", &TwoForms),
    ("flare", &Flare),
    ("caustic", &Caustic),
    ("ignition", &Ignition),
    ("blazing", &Blazing),
    ("supernova", &Supernova),
    ("chain-of-destruction", &ChainOfDestruction),
];

const HUMAN: u8 = 0;
const ELEMENTAL: u8 = 1;

/// The memo holds the form that she had in the ante.
const ANTED_HUMAN: u8 = 1;
const ANTED_ELEMENTAL: u8 = 2;

fn form(beat: &Beat, me: Seat) -> u8 {
    beat.track(me, POOL)
}

struct TwoForms;

impl Hooks for TwoForms {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match (moment, form(play, me)) {
            (Moment::AnteOpens, HUMAN) => play[me].turn.memo = ANTED_HUMAN,
            (Moment::AnteOpens, _) => {
                play[me].turn.memo = ANTED_ELEMENTAL;
                play.lose_life(me, 1);
            }
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match (beat[me].turn.memo, stat) {
            (ANTED_HUMAN, Stat::Soak) => 1,
            (ANTED_ELEMENTAL, Stat::Power | Stat::Priority) => 2,
            _ => 0,
        }
    }
}

struct Flare;

impl Hooks for Flare {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, POOL, HUMAN);
        Ok(())
    }
}

struct Caustic;

impl Hooks for Caustic {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Soak && form(beat, me) == HUMAN, 2)
    }
}

struct Ignition;

impl Hooks for Ignition {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, POOL, ELEMENTAL);
        Ok(())
    }
}

struct Blazing;

impl Hooks for Blazing {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::MaxRange && form(beat, me) == ELEMENTAL, 1)
    }
}

struct Supernova;

impl Hooks for Supernova {
    fn may_finish(&self, fighter: &Combatant) -> bool {
        fighter.tracks[POOL] == ELEMENTAL
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.defeat(me)
    }
}

struct ChainOfDestruction;

impl Hooks for ChainOfDestruction {
    fn may_finish(&self, fighter: &Combatant) -> bool {
        fighter.tracks[POOL] == HUMAN
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play[me].fighter.life > 3 && play.confirm(me, "Pay 3 life to attack again?")? {
            play.lose_life(me, 3);
            play.repeat(me);
        }
        Ok(())
    }
}
