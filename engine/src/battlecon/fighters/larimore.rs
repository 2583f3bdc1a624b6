//! Larimore charges in the ante, and gains Firepower for it as the beat ends.

use super::prelude::*;

handles! {
    tracks: FIREPOWER, CHARGE, LIT;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("firepower", &Trigger(firepower)),
        ("dragonbreath", &Bonus(dragonbreath)),
        ("dire", &Dire),
        ("incinerating", &Trigger(incinerating)),
        ("might", &Trigger(might)),
        ("dragonflare", &Dragonflare),
    ],
    overrides: &[("charge-3", &FullCharge)],
};

fn firepower(play: &mut Play, me: Seat, _: Cue) -> Flow {
    match play[me].is_striking() {
        true => Ok(()),
        false => play.gain_tokens(me, play.count(me, CHARGE)),
    }
}

struct FullCharge;

impl Overrides for FullCharge {
    fn rewrite(&self, play: &Play, me: Seat, planned: &mut Move) {
        let turn = &play[me].turn;
        let mut cards = [turn.style, turn.base].into_iter().flatten();
        if planned.owner == me
            && cards.any(|card| play.source().is_some_and(|source| source.is(&card)))
        {
            planned.path = Path::Skipped;
        }
    }
}

fn dragonbreath(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    -when(stat == Stat::StunGuard, beat.count(me, CHARGE))
}

struct Dire;

impl Hooks for Dire {
    fn grants(&self) -> &'static [Grant] {
        &[(Passive::StunImmunity, |beat, me| {
            beat.stat(me, Stat::Priority) < 0
        })]
    }
}

fn incinerating(play: &mut Play, me: Seat, _: Cue) -> Flow {
    if let paid @ 1.. = play.offer_amounts(me, 1..=2, "Push the opponent 1 space for each?")? {
        play.move_opponent(me, Way::Away, Span::exactly(paid as i8))?;
    }
    Ok(())
}

fn might(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    let push = Walk::new(me.other(), Way::Away, Span::up_to(cue.paid as i8)).furthest();
    play.walk(me, push).map(|_| ())
}

struct Dragonflare;

impl Hooks for Dragonflare {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.raise(me, LIT);
        Ok(())
    }

    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat.flag(me, LIT)
    }
}
