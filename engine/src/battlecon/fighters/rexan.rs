//! Rexan loads the opponent with Curses.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("curses", &Curses),
    ("unyielding", &Unyielding),
    ("devastating", &Devastating),
    ("enervating", &Enervating),
    ("vainglorious", &Vainglorious),
    ("overlords", &Overlords),
    ("malediction", &Malediction),
    ("zero-hour", &ZeroHour),
];

const MOST_CURSES: u8 = 3;

/// Bits of the memo.
const WAS_HIT: u8 = 1;
const WARDED: u8 = 2;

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
            Moment::WasHit if mine.memo & WAS_HIT == 0 && theirs.gifts_anted == 0 => {
                play[me].turn.memo |= WAS_HIT;
                curse(play, me)
            }
            Moment::BeatEnds if !mine.hit && !mine.was_hit => {
                play.gain_tokens(me, theirs.gifts_anted)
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

impl Hooks for Devastating {
    fn damage_limit(&self, _: &Beat, _: Seat) -> Option<u8> {
        Some(4)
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
        let pulled = play.walk(me, Walk::new(me.other(), Way::Toward, Span::up_to(most)))?;
        play.boost_stat(me, Stat::Power, -pulled.steps.cast_signed());
        Ok(())
    }
}

struct Malediction;

impl Hooks for Malediction {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play[me].turn.memo |= WARDED;
        curse(play, me)
    }

    fn damage_limit(&self, beat: &Beat, me: Seat) -> Option<u8> {
        (beat[me].turn.memo & WARDED != 0).then_some(2)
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
