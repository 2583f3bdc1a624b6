//! Cesar's Threat Level rises every beat, and he survives one defeat.

use super::prelude::*;

handles! {
    tracks: THREAT_LEVEL, DEFEAT_IMMUNITY, ENDLESS_VIGIL, LEVEL_AT_ANTE, OVERHEATED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("threat-level", &ThreatLevel),
        ("fueled", &Fueled),
        ("level-4-protocol", &Level4Protocol),
        ("endless-vigil", &EndlessVigil),
    ],
    overrides: &[("unstoppable", &Unstoppable)],
};

const IMMUNE: u8 = 3;
const STALLED: u8 = 4;

fn raise_level(play: &mut Play, me: Seat) -> Flow<u8> {
    let level = (play.held(me) + 1) % (STALLED + 1);
    play.set_track(me, POOL, level.into());
    if level == 0 && play.flag(me, ENDLESS_VIGIL) {
        play.defeat(me)?;
    }
    Ok(level)
}

struct ThreatLevel;

impl Hooks for ThreatLevel {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::AnteOpens => {
                let level = raise_level(play, me)?;
                play.set_track(me, LEVEL_AT_ANTE, level.into());
                if level == STALLED {
                    play.stun(me)?;
                }
            }
            Moment::Falling if play.flag(me, DEFEAT_IMMUNITY) => {
                play.set_flag(me, DEFEAT_IMMUNITY, false);
                play.gain_life(me, 1);
                play.stun(me)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let benefit = match (stat, beat.count(me, LEVEL_AT_ANTE)) {
            (Stat::Power, level @ 1..=3) | (Stat::StunGuard, level @ 1..=2) => level,
            (Stat::Soak, STALLED) => 2,
            _ => 0,
        };
        (benefit * (1 + beat.count(me, ENDLESS_VIGIL))).cast_signed()
    }

    fn grants(&self) -> &'static [Grant] {
        &[(Passive::StunImmunity, |beat, me| {
            beat.count(me, LEVEL_AT_ANTE) == IMMUNE && !beat.flag(me, OVERHEATED)
        })]
    }
}

struct Unstoppable;

impl Overrides for Unstoppable {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment != Moment::MadeMoveEffect {
            return Ok(());
        }
        let advance = Walk::new(me, Way::Toward, Span { min: 1, max: 2 });
        // Two Cesars would otherwise chase each other for ever.
        play.once_removed(|play| play.walk(me, advance).map(|_| ()))
    }
}

struct Fueled;

impl Hooks for Fueled {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if raise_level(play, me)? == STALLED {
            play.raise(me, OVERHEATED);
            play.stun(me)?;
        }
        Ok(())
    }
}

struct Level4Protocol;

impl Hooks for Level4Protocol {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if std::mem::take(&mut play[me].turn.stunned) {
            play.note(me, "is no longer stunned");
        }
        Ok(())
    }
}

struct EndlessVigil;

impl Hooks for EndlessVigil {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, POOL, 0);
        play.raise(me, ENDLESS_VIGIL);
        Ok(())
    }
}
