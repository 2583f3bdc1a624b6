//! Luc saves up Time, which his data file handles but for these three cards.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("fusion", &Fusion),
        ("temporal-recursion", &TemporalRecursion),
        ("stasis-charge", &StasisCharge),
    ],
    overrides: &[("stasis-charge", &StasisCharge)],
    ..Module::EMPTY
};

struct Fusion;

impl Hooks for Fusion {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let (them, damage) = (me.other(), play[me].turn.dealt);
        let behind = play.far_side(me);
        let path =
            Path::Walk(Walk::new(them, Way::Away, Span::up_to(damage.cast_signed())).furthest());
        let push = play.plan_move(me, path);
        let meets_the_edge = push.path == path
            && (push.barred & behind).is_empty()
            && usize::from(damage) > behind.size();
        if !play.make_move(&push)?.resisted && meets_the_edge {
            play.lose_life(them, 2);
        }
        Ok(())
    }
}

struct TemporalRecursion;

impl Hooks for TemporalRecursion {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.repeat(me);
        Ok(())
    }
}

struct StasisCharge;

impl Hooks for StasisCharge {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Negated => play.gain_tokens(me, 1),
            _ => Ok(()),
        }
    }
}

impl Overrides for StasisCharge {
    fn forbids(&self, _: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        match act {
            Act::Effect(Timing::Now | Timing::Recycle) => false,
            Act::Effect(_) => who != me,
            _ => false,
        }
    }
}
