//! Cesar's Threat Level rises every beat, and he survives one defeat.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("threat-level", &ThreatLevel),
    ("unstoppable", &Unstoppable),
    ("fueled", &Fueled),
    ("level-4-protocol", &Level4Protocol),
    ("endless-vigil", &EndlessVigil),
];

const DEFEAT_IMMUNITY: usize = 1;
const VIGIL: usize = 2;
const IMMUNE: u8 = 3;
const STALLED: u8 = 4;

/// The memo holds the level reached in the ante, and this bit once Fueled has stalled him.
const OVERHEATED: u8 = 0b1000;

fn raise_level(play: &mut Play, me: Seat) -> Flow<u8> {
    let level = (play.held(me) + 1) % (STALLED + 1);
    play.set_track(me, POOL, level);
    if level == 0 && play.track(me, VIGIL) > 0 {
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
                play[me].turn.memo = level;
                if level == STALLED {
                    play.stun(me)?;
                }
            }
            Moment::Falling if play.track(me, DEFEAT_IMMUNITY) > 0 => {
                play.set_track(me, DEFEAT_IMMUNITY, 0);
                play.gain_life(me, 1);
                play.stun(me)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let benefit = match (stat, beat[me].turn.memo & !OVERHEATED) {
            (Stat::Power, level @ 1..=3) | (Stat::StunGuard, level @ 1..=2) => level,
            (Stat::Soak, STALLED) => 2,
            _ => 0,
        };
        (benefit * (1 + beat.track(me, VIGIL))).cast_signed()
    }

    fn grants(&self, beat: &Beat, me: Seat, passive: Passive) -> bool {
        passive == Passive::StunImmunity && beat[me].turn.memo == IMMUNE
    }
}

struct Unstoppable;

impl Hooks for Unstoppable {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment != Moment::OpponentsMoveEffect {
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
            play[me].turn.memo |= OVERHEATED;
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
        play.set_track(me, VIGIL, 1);
        Ok(())
    }
}
