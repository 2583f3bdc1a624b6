//! Mikhail's style is blank unless he antes a Seal.

use super::prelude::*;

handles! {
    tracks: SEAL, BRACED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("seals", &Seals),
        ("immutable", &Immutable),
        ("the-fourth-seal", &TheFourthSeal),
    ],
    overrides: &[("apocalyptic", &Apocalyptic)],
};

struct Seals;

impl Hooks for Seals {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Assembled if play.anted(me) == 0 => play.blank_style(me),
            _ => Ok(()),
        }
    }
}

struct Immutable;

impl Hooks for Immutable {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.raise(me, BRACED) && play.discard_token(me)? {
            play.boost_stat(me, Stat::Soak, 3);
        }
        Ok(())
    }
}

struct Apocalyptic;

impl Overrides for Apocalyptic {
    fn forbids(&self, _: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me && act == Act::GainTokens
    }
}

struct TheFourthSeal;

impl Hooks for TheFourthSeal {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat.held(me) == 0
    }
}
