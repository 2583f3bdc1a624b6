//! Shekhtur turns the damage she deals into Malice.

use super::prelude::*;

handles! {
    tracks: MALICE, HIT_LAST_BEAT, COFFIN_NAILS, SOUL_BREAKER;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("malice", &Malice),
        ("combination", &Combination),
        ("jugular", &Jugular),
        ("brand", &Brand),
        ("coffin-nails", &Raises(COFFIN_NAILS)),
        ("soul-breaker", &Raises(SOUL_BREAKER)),
    ],
    overrides: &[("malice", &Malice)],
};

struct Malice;

impl Hooks for Malice {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::DealtDamage(damage) => play.gain_tokens(me, damage)?,
            Moment::BeatEnds => {
                let hit = play[me].turn.hit && !play[me].is_striking();
                play.set_quietly(me, HIT_LAST_BEAT, hit.into());
            }
            _ => {}
        }
        Ok(())
    }

    fn grants(&self) -> &'static [Grant] {
        &[(Passive::OpponentHasNoSoakOrStunGuard, |beat, me| {
            beat.flag(me, COFFIN_NAILS)
        })]
    }
}

impl Overrides for Malice {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who != me && matches!(act, Act::Ante(_)) && beat.flag(me, SOUL_BREAKER)
    }
}

struct Combination;

impl Hooks for Combination {
    fn can_hit(&self, beat: &Beat, _: Seat) -> bool {
        beat.distance() < 3
    }

    fn grants(&self) -> &'static [Grant] {
        &[(Passive::IgnoresSoak, |beat, me| {
            beat.stat(me, Stat::Priority) >= 7
        })]
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.boost_stat(me, Stat::Power, when(play.flag(me, HIT_LAST_BEAT), 2));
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
    fn grants(&self) -> &'static [Grant] {
        &[(Passive::IgnoresStunGuard, |beat, me| {
            beat.stat(me, Stat::Priority) >= 6
        })]
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let prompt = "Drain 1 life from the opponent for each 2 Malice?";
        let drained = play.offer_amounts(me, [2, 4].into_iter(), prompt)? as u8 / 2;
        play.lose_life(me.other(), drained);
        play.gain_life(me, drained);
        Ok(())
    }
}
