//! Abarene earns a poison with each hit, and antes any of them.

use super::prelude::*;

handles! {
    tracks: POISONS, REGAINED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("poisons", &React(poisons)),
        ("dizziness", &Weakens(Stat::Power, -2)),
        ("fatigue", &Weakens(Stat::Priority, -3)),
        ("lethal", &Lethal),
        ("intoxicating", &Trigger(intoxicating)),
        ("pestilent", &Pestilent),
        ("tares", &Bonus(tares)),
        ("flytrap", &Trigger(flytrap)),
    ],
    overrides: &[
        ("lethargy", &Lethargy),
        ("barbed", &Barbed),
        ("pestilent", &Pestilent),
    ],
};

fn regain(play: &mut Play, me: Seat, poison: Value) {
    if poison != 0 {
        play.raise(me, REGAINED);
        play.include(me, POISONS, poison);
    }
}

fn regain_their_pick(play: &mut Play, me: Seat) -> Flow {
    let prompt = "Which poison does the opponent regain?";
    let poison = play.impose_member(me, POISONS, prompt, !play.track(me, POISONS))?;
    regain(play, me, poison);
    Ok(())
}

fn poisons(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    match moment {
        Moment::Hitting => regain_their_pick(play, me),
        _ => Ok(()),
    }
}

/// A poison that lowers one of the opponent's figures.
struct Weakens(Stat, i8);

impl Hooks for Weakens {
    fn penalty(&self, _: &Beat, _: Seat, stat: Stat) -> i8 {
        when(stat == self.0, self.1)
    }
}

struct Lethargy;

impl Overrides for Lethargy {
    fn rewrite(&self, _: &Play, me: Seat, planned: &mut Move) {
        let them = me.other();
        if planned.owner == them && !planned.is_void() {
            planned.path = Path::Walk(Walk::new(them, Way::Either, Span::exactly(1)));
        }
    }
}

struct Lethal;

impl Hooks for Lethal {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Power, beat.held(me))
    }

    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        match cue.timing {
            Timing::BeforeActivating => play.leap(me, me, Spaces::EDGES).map(|_| ()),
            _ if play.flag(me, REGAINED) => Ok(()),
            _ => regain_their_pick(play, me),
        }
    }
}

fn intoxicating(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let spent = play[me].turn.anted & !play.track(me, POISONS);
    let poison = play.choose_member(me, POISONS, "Which poison do you regain?", spent)?;
    regain(play, me, poison);
    Ok(())
}

struct Barbed;

impl Overrides for Barbed {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if let Moment::Moved(step) = moment {
            let entered = (step.crossed() | step.to) & play[me].space.neighbours();
            play.lose_life(me.other(), 2 * entered.size() as u8);
        }
        Ok(())
    }
}

struct Pestilent;

impl Hooks for Pestilent {
    fn closes(&self, beat: &Beat, me: Seat, _: Motion) -> Spaces {
        beat.far_side(me.other())
    }
}

impl Overrides for Pestilent {
    fn rewrite(&self, _: &Play, _: Seat, planned: &mut Move) {
        planned.crosses = false;
    }
}

fn tares(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    when(
        stat == Stat::MaxRange,
        beat.bits(me, POISONS, !beat.track(me, POISONS)).count(),
    )
}

fn flytrap(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.hamper(me, Stat::Priority, -2 * play.held(me).cast_signed());
    play.set_track(me, POISONS, 0);
    Ok(())
}
