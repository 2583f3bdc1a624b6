//! Magdelina turns Trance into Levels.

use super::prelude::*;

handles! {
    tracks: TRANCE, LEVEL, LEVEL_AT_ANTE, MUST_HIT;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("ascension", &Ascension),
        ("spiritual", &Spiritual),
        ("sanctimonious", &Sanctimonious),
        ("excelsius", &Excelsius),
        ("apotheosis", &Apotheosis),
    ],
    overrides: &[("safety", &Safety)],
};

struct Ascension;

impl Hooks for Ascension {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::AnteOpens {
            play.set_track(me, LEVEL_AT_ANTE, play.track(me, LEVEL));
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let raised = matches!(stat, Stat::Power | Stat::Priority | Stat::StunGuard);
        when(raised, beat.track(me, LEVEL_AT_ANTE))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.flag(me, MUST_HIT) && !play[me].turn.hit {
            return Ok(());
        }
        if play.held(me) <= play.count(me, LEVEL) {
            return play.gain_tokens(me, 1);
        }
        play.set_track(me, POOL, 0);
        play.increase(me, LEVEL, 1);
        Ok(())
    }
}

struct Safety;

impl Overrides for Safety {
    fn suffer(&self, play: &mut Play, me: Seat, harm: Harm, amount: u8) -> u8 {
        play.limited(me, harm, amount, play.count(me, LEVEL) + 3)
    }
}

struct Spiritual;

impl Hooks for Spiritual {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Assembled => play.set_flag(me, MUST_HIT, true),
            Moment::LosingStyle => play.set_flag(me, MUST_HIT, false),
            _ => {}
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
        play.increase(me, LEVEL, 1);
        Ok(())
    }
}
