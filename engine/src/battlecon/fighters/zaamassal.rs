//! Zaamassal's active paradigms are a set of cards that stay in force.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("paradigms", &Paradigms),
    ("haste", &Haste),
    ("resilience", &Resilience),
    ("distortion", &Distortion),
    ("paradigm-shift", &AnyParadigm),
    ("open-the-gate", &OpenTheGate),
    ("plane-divider", &AnyParadigm),
    ("malicious", &Offers(PAIN)),
    ("sinuous", &Offers(FLUIDITY)),
    ("urgent", &Offers(HASTE)),
    ("sturdy", &Offers(RESILIENCE)),
    ("warped", &Offers(DISTORTION)),
];

/// Each paradigm's bit, in the order of the data file.
const PAIN: u8 = 1;
const FLUIDITY: u8 = 1 << 1;
const HASTE: u8 = 1 << 2;
const RESILIENCE: u8 = 1 << 3;
const DISTORTION: u8 = 1 << 4;
const EVERY_PARADIGM: u8 = 0b1_1111;

/// In the memo. The Soak can outlast the paradigm, so the ability is what gives it.
const RESILIENT: u8 = 1;

fn set_paradigms(play: &mut Play, me: Seat, paradigms: u8) {
    let (Some(pool), before) = (play.pool(me), play.track(me, POOL)) else {
        return;
    };
    let stack = &mut play[me].turn.stack;
    let lost = pool.members(before & !paradigms);
    stack.retain(|_, card| lost.clone().all(|(_, paradigm)| !paradigm.is(card)));
    for (_, paradigm) in pool.members(paradigms & !before) {
        stack.push(paradigm);
    }
    play.set_track(me, POOL, paradigms);
}

fn is_active(beat: &Beat, me: Seat, paradigm: u8) -> bool {
    beat.track(me, POOL) & paradigm != 0
}

/// A style that offers one paradigm.
struct Offers(u8);

impl Hooks for Offers {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let Some(pool) = play.pool(me).filter(|_| !is_active(play, me, self.0)) else {
            return Ok(());
        };
        let offer = |beat: &Beat, assumes| match (assumes, beat.track(me, POOL)) {
            (true, _) => Offer::new("yes", format!("Assume {}", pool.reading(self.0)))
                .detail(beat.member_offer(me, self.0).detail),
            (false, 0) => Offer::new("no", "Assume none"),
            (false, active) => Offer::new("no", format!("Keep {}", pool.reading(active))),
        };
        let (prompt, options) = ("Assume a new paradigm?", [true, false].into_iter());
        if play.choose(me, DecisionKind::Other, prompt, options, offer)? == Some(true) {
            set_paradigms(play, me, self.0);
        }
        Ok(())
    }
}

struct Paradigms;

impl Hooks for Paradigms {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match (moment, play.pool(me)) {
            (Moment::Enters, Some(pool)) => play.arm(me, pool, play.track(me, POOL)),
            (Moment::Stunned, _) => set_paradigms(play, me, 0),
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Soak && beat[me].turn.memo == RESILIENT, 2)
    }
}

struct Haste;

impl Hooks for Haste {
    fn closes(&self, beat: &Beat, _: Seat, _: Motion) -> Spaces {
        if beat.adjacent() {
            Spaces::ALL
        } else {
            Spaces::NONE
        }
    }
}

struct Resilience;

impl Hooks for Resilience {
    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        play[me].turn.memo = if cue.timing == Timing::StartOfBeat {
            RESILIENT
        } else {
            0
        };
        Ok(())
    }
}

struct Distortion;

impl Hooks for Distortion {
    fn reaches(&self, beat: &Beat, _: Seat) -> bool {
        beat.distance() == 3
    }
}

struct AnyParadigm;

impl Hooks for AnyParadigm {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let paradigm = play.choose_member(me, "Which paradigm do you assume?", EVERY_PARADIGM)?;
        if !is_active(play, me, paradigm) {
            set_paradigms(play, me, paradigm);
        }
        Ok(())
    }
}

struct OpenTheGate;

impl Hooks for OpenTheGate {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let Some(pool) = play.pool(me) else {
            return Ok(());
        };
        let trios = (0..=EVERY_PARADIGM).filter(|set| set.count_ones() == 3);
        let offer = |_: &Beat, trio| {
            let names = pool.reading(trio);
            Offer::new(crate::text::slug(&names), names)
        };
        let prompt = "Which three paradigms do you assume?";
        if let Some(trio) = play.choose(me, DecisionKind::Other, prompt, trios, offer)? {
            set_paradigms(play, me, trio);
        }
        Ok(())
    }
}
