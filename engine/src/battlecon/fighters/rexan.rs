//! Rexan loads the opponent with Curses.

use super::prelude::*;

handles! {
    tracks: CURSE, WAS_HIT, WARDED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("curses", &Curses),
        ("unyielding", &Unyielding),
        ("enervating", &Enervating),
        ("vainglorious", &Vainglorious),
        ("overlords", &Overlords),
        ("malediction", &Malediction),
        ("zero-hour", &ZeroHour),
    ],
    overrides: &[("devastating", &Devastating), ("malediction", &Malediction)],
};

const MOST_CURSES: u8 = 3;

fn curse(play: &mut Play, me: Seat) -> Flow {
    if play.held(me) == MOST_CURSES {
        play.lose_life(me.other(), 2);
    }
    play.gain_tokens(me, 1)
}

struct Curses;

impl Hooks for Curses {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        let (mine, theirs) = (&play[me].turn, &play[me.other()].turn);
        match moment {
            Moment::WasHit if !play.flag(me, WAS_HIT) && theirs.gifts_anted == 0 => {
                play.raise(me, WAS_HIT);
                curse(play, me)
            }
            Moment::BeatEnds if !mine.hit && !mine.was_hit => {
                play.gain_tokens(me, theirs.gifts_anted as u8)
            }
            _ => Ok(()),
        }
    }
}

struct Unyielding;

impl Hooks for Unyielding {
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        beat[me.other()].turn.gifts_anted > 0
    }

    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        beat.held(me) == MOST_CURSES
    }
}

struct Devastating;

impl Overrides for Devastating {
    fn suffer(&self, play: &mut Play, me: Seat, harm: Harm, amount: u8) -> u8 {
        play.limited(me, harm, amount, 4)
    }
}

struct Enervating;

impl Hooks for Enervating {
    fn penalty(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        -when(stat == Stat::Power, beat.held(me))
    }
}

struct Vainglorious;

impl Hooks for Vainglorious {
    fn penalty(&self, beat: &Beat, _: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Power && beat.adjacent(), -2)
    }
}

struct Overlords;

impl Hooks for Overlords {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let most = play.power(me).unwrap_or(0).cast_signed();
        let path = Path::Walk(Walk::new(me.other(), Way::Toward, Span::up_to(most)));
        let pull = play.plan_move(me, path);
        let steps = play.make_move(&pull)?.steps;
        play.boost_stat(me, Stat::Power, -when(pull.path == path, steps));
        Ok(())
    }
}

struct Malediction;

impl Hooks for Malediction {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.raise(me, WARDED);
        curse(play, me)
    }
}

impl Overrides for Malediction {
    fn suffer(&self, play: &mut Play, me: Seat, harm: Harm, amount: u8) -> u8 {
        match play.flag(me, WARDED) {
            true => play.limited(me, harm, amount, 2),
            false => amount,
        }
    }
}

struct ZeroHour;

impl Hooks for ZeroHour {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.held(me) == MOST_CURSES {
            play.defeat(me.other())?;
        }
        Ok(())
    }
}
