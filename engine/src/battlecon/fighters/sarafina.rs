//! Sarafina places her marker, the Projection, and may jump to it in the next ante.

use super::prelude::*;

handles! {
    tracks: RITHERWHYTE;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("projection", &Projection),
        ("implosion", &Projects(4)),
        ("locus", &Projects(3)),
        ("silver", &Projects(2)),
        ("hollow", &Projects(1)),
        ("tactical", &Trigger(tactical)),
        ("field", &Reaches(field)),
        ("ritherwhyte-infusion", &Raises(RITHERWHYTE)),
    ],
    overrides: &[("projection", &Projection), ("silver", &Caps::Opponent)],
};

fn project(play: &mut Play, me: Seat, spaces: Spaces) -> Flow {
    play.place_marker(me, (spaces | play.marker(me)).without(play[me].space))
}

struct Projection;

impl Hooks for Projection {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::AnteOpens => play.lose_life(me, play.count(me, RITHERWHYTE)),
            Moment::Anted(Ante::Own(..)) => {
                let space = play.pieces(me, MARKER);
                play.set_pieces(me, MARKER, None);
                play.jump(me, space)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::MaxRange && beat.flag(me, RITHERWHYTE), 2)
    }
}

impl Overrides for Projection {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me && matches!(act, Act::Ante(Ante::Own(..))) && beat.marker(me).is_none()
    }
}

/// A style that projects at this distance.
struct Projects(i8);

impl Hooks for Projects {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        project(play, me, play[me].space.within(Span::exactly(self.0)))
    }
}

fn tactical(play: &mut Play, me: Seat, _: Cue) -> Flow {
    project(play, me, Spaces::EDGES)
}

fn field(beat: &Beat, me: Seat) -> bool {
    beat.marker_gap(me) == Some(1)
}
