//! Shekhtur turns the damage she deals into Malice.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("malice", &Malice),
    ("combination", &Combination),
    ("jugular", &Jugular),
    ("brand", &Brand),
    ("coffin-nails", &CoffinNails),
    ("soul-breaker", &SoulBreaker),
];

const HIT_LAST_BEAT: usize = 1;
const COFFIN_NAILS: usize = 2;
const SOUL_BREAKER: usize = 3;

struct Malice;

impl Hooks for Malice {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::DealtDamage(damage) => play.gain_tokens(me, damage)?,
            Moment::BeatEnds => {
                let hit = play[me].turn.hit && !play[me].is_striking();
                play[me].fighter.tracks[HIT_LAST_BEAT] = hit.into();
            }
            _ => {}
        }
        Ok(())
    }

    fn grants(&self, beat: &Beat, me: Seat, passive: Passive) -> bool {
        match passive {
            Passive::OpponentHasNoSoakOrStunGuard => beat.track(me, COFFIN_NAILS) > 0,
            Passive::OpponentCannotAnte => beat.track(me, SOUL_BREAKER) > 0,
            _ => false,
        }
    }
}

struct Combination;

impl Hooks for Combination {
    fn can_hit(&self, beat: &Beat, _: Seat) -> bool {
        beat.distance() < 3
    }

    fn grants(&self, beat: &Beat, me: Seat, passive: Passive) -> bool {
        passive == Passive::IgnoresSoak && beat.stat(me, Stat::Priority) >= 7
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.boost_stat(me, Stat::Power, when(play.track(me, HIT_LAST_BEAT) > 0, 2));
        Ok(())
    }
}

struct Jugular;

impl Hooks for Jugular {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, POOL, 3);
        Ok(())
    }
}

struct Brand;

impl Hooks for Brand {
    fn grants(&self, beat: &Beat, me: Seat, passive: Passive) -> bool {
        passive == Passive::IgnoresStunGuard && beat.stat(me, Stat::Priority) >= 6
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let prompt = "Drain 1 life from the opponent for each 2 Malice?";
        let drained = play.offer_amounts(me, [2, 4].into_iter(), prompt)? / 2;
        play.lose_life(me.other(), drained);
        play.gain_life(me, drained);
        Ok(())
    }
}

struct CoffinNails;

impl Hooks for CoffinNails {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, COFFIN_NAILS, 1);
        Ok(())
    }
}

struct SoulBreaker;

impl Hooks for SoulBreaker {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, SOUL_BREAKER, 1);
        Ok(())
    }
}
