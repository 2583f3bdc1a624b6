//! Kallistar is either Human or Elemental.

use super::prelude::*;

handles! {
    tracks: FORM, HUMAN_AT_ANTE, ELEMENTAL_AT_ANTE;
    states of FORM: HUMAN, ELEMENTAL;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("two-forms", &TwoForms),
        ("flare", &Flare),
        ("caustic", &Caustic),
        ("ignition", &Ignition),
        ("blazing", &Blazing),
        ("supernova", &Supernova),
        ("chain-of-destruction", &ChainOfDestruction),
    ],
    ..Module::EMPTY
};

fn form(beat: &Beat, me: Seat) -> Value {
    beat.track(me, FORM)
}

struct TwoForms;

impl Hooks for TwoForms {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match (moment, form(play, me)) {
            (Moment::AnteOpens, HUMAN) => play.set_flag(me, HUMAN_AT_ANTE, true),
            (Moment::AnteOpens, _) => {
                play.set_flag(me, ELEMENTAL_AT_ANTE, true);
                play.lose_life(me, 1);
            }
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match stat {
            Stat::Soak => when(beat.flag(me, HUMAN_AT_ANTE), 1),
            Stat::Power | Stat::Priority => when(beat.flag(me, ELEMENTAL_AT_ANTE), 2),
            _ => 0,
        }
    }
}

struct Flare;

impl Hooks for Flare {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, FORM, HUMAN);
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
        play.set_track(me, FORM, ELEMENTAL);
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
        fighter.track(FORM) == ELEMENTAL
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.defeat(me)
    }
}

struct ChainOfDestruction;

impl Hooks for ChainOfDestruction {
    fn may_finish(&self, fighter: &Combatant) -> bool {
        fighter.track(FORM) == HUMAN
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play[me].fighter.life > 3 && play.confirm(me, "Pay 3 life to attack again?")? {
            play.lose_life(me, 3);
            play.repeat(me);
        }
        Ok(())
    }
}
