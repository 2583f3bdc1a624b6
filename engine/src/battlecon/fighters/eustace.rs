//! Eustace antes Frostflow for Soak, and must keep some back to pay for wounds.

use super::prelude::*;

handles! {
    tracks: FROSTFLOW, PAID_FOR_DAMAGE, PAID_FOR_STUN, THAWED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("frostflow", &Frostflow),
        ("elementary", &Trigger(elementary)),
    ],
    overrides: &[("frostflow", &Frostflow)],
};

struct Frostflow;

impl Hooks for Frostflow {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        let toll = match moment {
            Moment::Wounded { .. } => PAID_FOR_DAMAGE,
            Moment::Stunned => PAID_FOR_STUN,
            _ => return Ok(()),
        };
        if play.raise(me, toll) && !play.discard_token(me)? {
            play.raise(me, THAWED);
            play.lose_life(me, 3);
            play.note(me, "misses for the rest of the beat");
        }
        Ok(())
    }
}

impl Overrides for Frostflow {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me && act == Act::Hit && beat.flag(me, THAWED)
    }

    fn settle(&self, beat: &Beat, me: Seat, whose: Seat, stat: Stat, total: i8) -> i8 {
        let is_frozen =
            || beat.anted(me) > 0 && beat.tokens_work(me, me) && !beat[me].is_striking();
        match whose == me && stat == Stat::MaxRange && is_frozen() {
            true => beat.stat(me, Stat::MinRange),
            false => total,
        }
    }
}

fn elementary(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    play.boost_stat(me, Stat::MaxRange, when(cue.moved.steps > 0, 1));
    Ok(())
}
