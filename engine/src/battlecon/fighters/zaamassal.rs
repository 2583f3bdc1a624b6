//! Zaamassal's active paradigms are a set of cards that stay in force.

use super::prelude::*;

handles! {
    tracks: PARADIGMS, RESILIENT;
    members of PARADIGMS: PAIN, FLUIDITY, HASTE, RESILIENCE, DISTORTION;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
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
    ],
    ..Module::EMPTY
};

const EVERY_PARADIGM: Value = PAIN | FLUIDITY | HASTE | RESILIENCE | DISTORTION;

/// A style that offers one paradigm.
struct Offers(Value);

impl Hooks for Offers {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let Some(pool) = play
            .pool(me)
            .filter(|_| !play.includes(me, PARADIGMS, self.0))
        else {
            return Ok(());
        };
        let offer = |beat: &Beat, assumes| match (assumes, beat.track(me, POOL)) {
            (true, _) => Offer::new("yes", format!("Assume {}", pool.reading(self.0)))
                .detail(beat.member_offer(me, PARADIGMS, self.0).detail),
            (false, 0) => Offer::new("no", "Assume none"),
            (false, active) => Offer::new("no", format!("Keep {}", pool.reading(active))),
        };
        let (prompt, options) = ("Assume a new paradigm?", [true, false].into_iter());
        if play.choose(me, DecisionKind::Other, prompt, options, offer)? == Some(true) {
            play.set_track(me, PARADIGMS, self.0);
        }
        Ok(())
    }
}

struct Paradigms;

impl Hooks for Paradigms {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Stunned {
            play.set_track(me, PARADIGMS, 0);
        }
        Ok(())
    }

    /// The Soak can outlast Resilience, so the ability is what gives it.
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Soak && beat.flag(me, RESILIENT), 2)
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
        play.set_flag(me, RESILIENT, cue.timing == Timing::StartOfBeat);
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
        let paradigm = play.choose_member(
            me,
            PARADIGMS,
            "Which paradigm do you assume?",
            EVERY_PARADIGM,
        )?;
        if !play.includes(me, PARADIGMS, paradigm) {
            play.set_track(me, PARADIGMS, paradigm);
        }
        Ok(())
    }
}

struct OpenTheGate;

impl Hooks for OpenTheGate {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let trios = (0..=EVERY_PARADIGM).filter(|set| set.count_ones() == 3);
        let offer = |beat: &Beat, trio| beat.members_offer(me, PARADIGMS, trio);
        let prompt = "Which three paradigms do you assume?";
        if let Some(trio) = play.choose(me, DecisionKind::Other, prompt, trios, offer)? {
            play.set_track(me, PARADIGMS, trio);
        }
        Ok(())
    }
}
