//! Claus pushes the opponent instead of passing them.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[("cyclone", &Trigger(cyclone))],
    overrides: &[("gale", &Gale)],
    ..Module::EMPTY
};

struct Gale;

impl Overrides for Gale {
    fn steer(&self, play: &mut Play, me: Seat, step: Step) -> Flow<Option<Moved>> {
        if step.owner != me || step.mover != me || !step.passes() || play[me].is_striking() {
            return Ok(None);
        }
        let (them, theirs) = (me.other(), play[me.other()].space);
        let beside = theirs.offset_within(-play.forward(me));
        let mut steps = step.from.distance(beside);
        if steps > 0 {
            play.arrive(play.step_to(me, me, beside, false))?;
        }
        if !play.resists(them)? {
            let pushed = play.arrive(play.step_to(me, them, step.to, false))?.steps;
            play.damage(them, pushed)?;
            steps += pushed;
        }
        Ok(Some(Moved {
            steps,
            ..Moved::default()
        }))
    }
}

fn cyclone(play: &mut Play, me: Seat, _: Cue) -> Flow {
    if play[me.other()].space.is_edge() {
        play.lose_life(me.other(), 3);
    }
    Ok(())
}
