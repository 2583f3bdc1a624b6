//! Byron's life is reset from his Masks after every beat.

use super::prelude::*;

handles! {
    tracks: MASKS, UNMASKED, LIFE_LOST;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("masks", &Masks),
        ("soulless", &Soulless),
        ("heartless", &Trigger(heartless)),
        ("faceless", &Trigger(faceless)),
        ("breathless", &Trigger(breathless)),
    ],
    overrides: &[("masks", &Masks), ("deathless", &Deathless)],
};

const LIFE_PER_MASK: u8 = 3;

fn unmask(play: &mut Play, me: Seat) {
    if play.raise(me, UNMASKED) {
        play.lose_tokens(me, 1);
    }
}

/// Time is judged on the life that he has, unless he is on the bench by then.
fn is_judged_now(beat: &Beat, me: Seat) -> bool {
    let turn = &beat[me].turn;
    let leaves = turn.tags_out
        || turn.base.is_none() && matches!(turn.kind, PlayKind::CrossTag | PlayKind::CrossFinisher);
    beat.number == beat.last_beat && !beat.pulsed && !leaves
}

struct Masks;

impl Hooks for Masks {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::DamageSettled if play[me].turn.taken > 0 => unmask(play, me),
            Moment::BeatEnds if !is_judged_now(play, me) => {
                let life = LIFE_PER_MASK * play.count(me, MASKS);
                play.set_life(me, life.saturating_sub(play.count(me, LIFE_LOST)));
            }
            _ => {}
        }
        Ok(())
    }
}

impl Overrides for Masks {
    fn suffer(&self, play: &mut Play, me: Seat, harm: Harm, amount: u8) -> u8 {
        if harm == Harm::LifeLoss {
            play.increase(me, LIFE_LOST, amount);
        }
        amount
    }
}

struct Soulless;

impl Hooks for Soulless {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let most = beat.pool(me).map_or(0, |masks| masks.full());
        when(stat == Stat::Soak, most - beat.track(me, MASKS))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        unmask(play, me);
        Ok(())
    }
}

struct Deathless;

impl Overrides for Deathless {
    fn suffer(&self, play: &mut Play, me: Seat, harm: Harm, amount: u8) -> u8 {
        play.limited(me, harm, amount, 1)
    }
}

fn heartless(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.lose_life(me.other(), play.stat(me.other(), Stat::Soak).unsigned_abs());
    play.gain_passive(me, Passive::IgnoresSoak);
    Ok(())
}

fn faceless(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.carry(me, me, Stat::Priority, play[me].turn.dealt.cast_signed());
    Ok(())
}

fn breathless(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.leap(me, me, play.far_side(me) | play[me].space)
        .map(|_| ())
}
