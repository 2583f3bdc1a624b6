//! Jager antes a Signature to attack in place of his pair.

use super::prelude::*;

handles! {
    tracks: SIGNATURES, SIGNATURE_POWER, SIGNATURE_PRIORITY, REPEATED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("signatures", &Signatures),
        ("wolfs-fang-fugue", &Trigger(wolfs_fang_fugue)),
        ("refined", &Trigger(refined)),
        ("hounding", &Trigger(hounding)),
        ("menacing", &Trigger(menacing)),
        ("sign-of-the-wolf", &Trigger(sign_of_the_wolf)),
    ],
    ..Module::EMPTY
};

fn has_anted_signature(beat: &Beat, me: Seat) -> bool {
    beat[me].turn.is_replaced && !beat[me].is_finishing()
}

struct Signatures;

impl Hooks for Signatures {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match stat {
            _ if !has_anted_signature(beat, me) => 0,
            Stat::Power => beat.count(me, SIGNATURE_POWER).cast_signed(),
            Stat::Priority => beat.count(me, SIGNATURE_PRIORITY).cast_signed(),
            _ => 0,
        }
    }

    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Comparing
            && Seat::BOTH
                .into_iter()
                .all(|seat| has_anted_signature(play, seat))
            && play.priority_lead(me) == 0
        {
            for seat in Seat::BOTH {
                play.restore_pair(seat);
                play.note(seat, "loses the tied Signature, and plays the pair");
            }
        }
        Ok(())
    }
}

fn wolfs_fang_fugue(play: &mut Play, me: Seat, _: Cue) -> Flow {
    if play.raise(me, REPEATED) {
        play.walk(me, Walk::new(me, Way::Either, Span::exactly(1)))?;
        play.repeat(me);
    }
    Ok(())
}

fn refined(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.set_track(me, SIGNATURE_POWER, 1);
    play.set_track(me, SIGNATURE_PRIORITY, 1);
    Ok(())
}

fn hounding(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.set_track(me, SIGNATURE_PRIORITY, 3);
    Ok(())
}

fn menacing(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    let (them, fighter) = (me.other(), &play[me].fighter);
    let theirs = play
        .attacking_pair(them)
        .map(|pair| play.deck(them).slug(pair.base));
    let mut discarded = (fighter.discard1 | fighter.discard2) & Slots::BASES;
    if discarded.any(|base| Some(play.deck(me).slug(base)) == theirs) {
        play.become_active(me, cue.timing);
    }
    Ok(())
}

fn sign_of_the_wolf(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let chosen = play.offer_member(me, SIGNATURES, "Attack with a Signature?", Value::MAX)?;
    if let Some(signature) = play.member(me, SIGNATURES, chosen) {
        play.exclude(me, SIGNATURES, chosen);
        play[me].turn.reprinted_priority = Some(play.printed(me, Stat::Priority));
        play.replace_pair(me, signature);
        play.repeat(me);
    }
    Ok(())
}
