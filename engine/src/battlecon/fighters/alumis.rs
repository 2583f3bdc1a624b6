//! Alumis has a marker, the Shadow, that trails the opponent.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("shadow", &Shadow),
        ("arcane", &Trigger(arcane)),
        ("horrific", &Trigger(horrific)),
        ("ghastly", &Trigger(ghastly)),
        ("sinister", &Trigger(sinister)),
        ("dread", &Reaches(dread)),
        ("aphotic-terror", &AphoticTerror),
        ("umbral-vice", &UmbralVice),
    ],
    overrides: &[("shadow", &Shadow), ("tenebrous", &Tenebrous)],
    ..Module::EMPTY
};

fn is_on_shadow(beat: &Beat, me: Seat) -> bool {
    beat.marker(me) == Some(beat[me].space)
}

struct Shadow;

impl Hooks for Shadow {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Enters && play.marker(me).is_none() {
            play.set_pieces(me, MARKER, play[me.other()].space);
        }
        Ok(())
    }
}

impl Overrides for Shadow {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        let theirs = play[me.other()].space;
        if let (Moment::Moved(_), Some(shadow)) = (moment, play.marker(me))
            && shadow.distance(theirs) >= 2
        {
            play.set_pieces(me, MARKER, theirs.offset(theirs.direction_to(shadow)));
        }
        Ok(())
    }
}

struct Tenebrous;

impl Overrides for Tenebrous {
    fn rewrite(&self, play: &Play, me: Seat, planned: &mut Move) {
        if planned.mover() != me {
            planned.stops = play.pieces(me, MARKER);
        }
    }

    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if matches!(moment, Moment::Moved(step) if play.marker(me) == Some(step.to)) {
            play.lose_life(me.other(), 2);
        }
        Ok(())
    }
}

fn arcane(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let was_on_shadow = is_on_shadow(play, me);
    play.walk(me, Walk::new(me, Way::Either, Span::exactly(1)))?;
    play.boost_stat(
        me,
        Stat::Soak,
        when(was_on_shadow || is_on_shadow(play, me), 2),
    );
    Ok(())
}

fn horrific(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.move_opponent_toward(me, play.marker(me), Span::up_to(1))
}

fn ghastly(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.boost_stat(me, Stat::Power, when(is_on_shadow(play, me), 2));
    Ok(())
}

fn sinister(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let shadow = play.pieces(me, MARKER) & play.unoccupied();
    if !shadow.is_empty() {
        play.leap(me, me, shadow | play[me].space)?;
    }
    Ok(())
}

fn dread(beat: &Beat, me: Seat) -> bool {
    !(beat.pieces(me, MARKER) & beat.far_side(me)).is_empty()
}

struct AphoticTerror;

impl Hooks for AphoticTerror {
    fn origin(&self, beat: &Beat, me: Seat) -> Option<Spaces> {
        Some(beat.pieces(me, MARKER))
    }
}

struct UmbralVice;

impl Hooks for UmbralVice {
    fn closes(&self, beat: &Beat, me: Seat, _: Motion) -> Spaces {
        (beat.marker(me)).map_or(Spaces::NONE, |shadow| !shadow.within(Span::up_to(1)))
    }
}
