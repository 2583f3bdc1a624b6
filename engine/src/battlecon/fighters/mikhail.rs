//! Mikhail's style is blank unless he antes a Seal.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("seals", &Seals),
    ("immutable", &Immutable),
    ("the-fourth-seal", &TheFourthSeal),
];

/// In the memo: Immutable has answered a hit.
const BRACED: u8 = 1;

struct Seals;

impl Hooks for Seals {
    fn grants(&self, beat: &Beat, me: Seat, passive: Passive) -> bool {
        passive == Passive::BlankStyle && beat[me].turn.anted == 0
    }
}

struct Immutable;

impl Hooks for Immutable {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let first_hit = std::mem::replace(&mut play[me].turn.memo, BRACED) != BRACED;
        if first_hit && play.discard_token(me)? {
            play.boost_stat(me, Stat::Soak, 3);
        }
        Ok(())
    }
}

struct TheFourthSeal;

impl Hooks for TheFourthSeal {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat.held(me) == 0
    }
}
