//! Magdelina turns Trance into Levels.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("ascension", &Ascension),
    ("safety", &Safety),
    ("spiritual", &Spiritual),
    ("sanctimonious", &Sanctimonious),
    ("excelsius", &Excelsius),
    ("apotheosis", &Apotheosis),
];

const LEVEL: usize = 1;
const TOP_LEVEL: u8 = 5;

/// The memo holds her Level as it was in the ante, and this bit if she played Spiritual.
const MUST_HIT: u8 = 0b1000;

fn gain_level(play: &mut Play, me: Seat) {
    play.set_track(me, LEVEL, (play.track(me, LEVEL) + 1).min(TOP_LEVEL));
}

struct Ascension;

impl Hooks for Ascension {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::AnteOpens {
            play[me].turn.memo = play.track(me, LEVEL);
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let raised = matches!(stat, Stat::Power | Stat::Priority | Stat::StunGuard);
        when(raised, beat[me].turn.memo & !MUST_HIT)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let turn = &play[me].turn;
        if turn.memo & MUST_HIT != 0 && !turn.hit {
            return Ok(());
        }
        if play.held(me) <= play.track(me, LEVEL) {
            return play.gain_tokens(me, 1);
        }
        play.set_track(me, POOL, 0);
        gain_level(play, me);
        Ok(())
    }
}

struct Safety;

impl Hooks for Safety {
    fn damage_limit(&self, beat: &Beat, me: Seat) -> Option<u8> {
        Some(beat.track(me, LEVEL) + 3)
    }
}

struct Spiritual;

impl Hooks for Spiritual {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Assembled {
            play[me].turn.memo |= MUST_HIT;
        }
        Ok(())
    }
}

struct Sanctimonious;

impl Hooks for Sanctimonious {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::MaxRange, beat.held(me))
    }
}

struct Excelsius;

impl Hooks for Excelsius {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.track(me, LEVEL) >= 2 {
            play.walk(me, Walk::new(me.other(), Way::Away, Span::up_to(2)))?;
        }
        Ok(())
    }
}

struct Apotheosis;

impl Hooks for Apotheosis {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        gain_level(play, me);
        Ok(())
    }
}
