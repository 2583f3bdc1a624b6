//! Gerard spends Gold in the ante, to hire mercenaries and to activate them.

use super::prelude::*;

handles! {
    tracks: GOLD, MERCENARIES, HIRING, ACTIVATION, LACKEY_GONE, INITIATION;
    members of MERCENARIES: MAGE, GUNSLINGER, HEAVY_KNIGHT, BRAWLER, ARCHER, TREBUCHET, BOOKIE,
        LACKEY;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("gold", &Gold),
        ("bookie", &Trigger(bookie)),
        ("villainous", &Trigger(villainous)),
        ("gilded", &Bonus(gilded)),
        ("avaricious", &Bonus(avaricious)),
        ("hooked", &Trigger(hooked)),
        ("initiation", &Raises(INITIATION)),
        ("ultra-beatdown", &Trigger(ultra_beatdown)),
    ],
    overrides: &[("gold", &Gold)],
};

const DISCOUNT: u8 = 2;

fn is_rich(beat: &Beat, me: Seat) -> bool {
    beat.count(me, GOLD) > beat.count(me, MERCENARIES)
}

fn price(beat: &Beat, me: Seat, track: TrackId, mercenary: Value) -> u8 {
    let price = (beat.member(me, track, mercenary)).map_or(0, |card| card.printed.price);
    match track == HIRING && beat.flag(me, INITIATION) {
        true => price.saturating_sub(DISCOUNT),
        false => price,
    }
}

struct Gold;

impl Hooks for Gold {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Anted(Ante::Own(track, mercenary)) => {
                play.lose_tokens(me, price(play, me, track, mercenary).into());
                if track == HIRING {
                    play.set_quietly(me, INITIATION, 0);
                    play.include(me, MERCENARIES, mercenary);
                }
            }
            Moment::BeatEnds if play.includes(me, HIRING, LACKEY) => {
                play.exclude(me, MERCENARIES, LACKEY);
                play.set_quietly(me, LACKEY_GONE, 1);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Overrides for Gold {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        let (Act::Ante(Ante::Own(track, mercenary)), true) = (act, who == me) else {
            return false;
        };
        let is_his = beat.includes(me, MERCENARIES, mercenary);
        let is_gone = mercenary == LACKEY && beat.flag(me, LACKEY_GONE);
        let is_available = if track == HIRING {
            !is_his && !is_gone
        } else {
            is_his
        };
        !is_available || price(beat, me, track, mercenary) > beat.count(me, GOLD)
    }
}

fn bookie(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.gain_tokens(me, (!play.is_stunned(me)).into())
}

fn villainous(play: &mut Play, me: Seat, _: Cue) -> Flow {
    match play.adjacent() && play[me.other()].space.is_edge() {
        true => play.gain_tokens(me, 2),
        false => Ok(()),
    }
}

fn gilded(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    match (stat, is_rich(beat, me)) {
        (Stat::Soak, true) => 2,
        (Stat::StunGuard, false) => 4,
        _ => 0,
    }
}

fn avaricious(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    let raised = if is_rich(beat, me) {
        Stat::Power
    } else {
        Stat::Priority
    };
    when(stat == raised, 1)
}

fn hooked(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.walk(me, Walk::new(me, Way::Away, Span::ANY).furthest())
        .map(|_| ())
}

fn ultra_beatdown(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let (prompt, company) = (
        "Dismiss a mercenary to attack again?",
        play.track(me, MERCENARIES),
    );
    if let dismissed @ 1.. = play.offer_member(me, MERCENARIES, prompt, company)? {
        play.exclude(me, MERCENARIES, dismissed);
        play.exclude(me, ACTIVATION, dismissed);
        play.repeat(me);
    }
    Ok(())
}
