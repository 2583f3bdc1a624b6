//! Voco lays zombies, which soak hits for him and bite whoever stands on them.

use super::prelude::*;

handles! {
    pieces: ZOMBIES;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("zombies", &Zombies),
        ("monster", &Trigger(monster)),
        ("metal", &React(metal)),
        ("hellraising", &Trigger(hellraising)),
        ("abyssal", &Trigger(abyssal)),
        ("thunderous", &Trigger(thunderous)),
        ("shred", &Trigger(shred)),
        ("z-mosh", &Trigger(z_mosh)),
        ("the-wave", &Trigger(the_wave)),
    ],
    ..Module::EMPTY
};

const Z_MOSH: &str = "z-mosh";

fn zombies_in(beat: &Beat, me: Seat, spaces: Spaces) -> i8 {
    (beat.pieces(me, ZOMBIES) & spaces).size() as i8
}

struct Zombies;

impl Hooks for Zombies {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::WasHit && !play[me].is_striking() {
            let beside = play[me.other()].space.neighbours();
            play.boost_stat(me, Stat::Soak, zombies_in(play, me, beside));
            if play[me].turn.base.is_none_or(|base| base.slug != Z_MOSH) {
                play.remove_pieces(me, ZOMBIES, beside);
            }
        }
        Ok(())
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.confirm(
            me,
            "Remove the Zombie under the opponent, for 1 of their life?",
        )? {
            play.remove_pieces(me, ZOMBIES, play[me.other()].space);
            play.lose_life(me.other(), 1);
        }
        Ok(())
    }
}

fn monster(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let mut visited = Spaces::from(play[me].space);
    let mut has_moved = play.advance(me, Span::exactly(1))?.steps > 0;
    // Without the stop on a space already visited, he could hop to and fro for ever.
    while has_moved && (play.pieces(me, ZOMBIES) & !visited).contains(play[me].space) {
        visited = visited | play[me].space;
        has_moved = play.advance(me, Span::up_to(1))?.steps > 0;
    }
    Ok(())
}

fn metal(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    if let Moment::Moved(step) = moment {
        play.add_pieces(
            me,
            ZOMBIES,
            (step.crossed() | step.from).without(play[me.other()].space),
        );
    }
    Ok(())
}

fn hellraising(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.add_pieces(me, ZOMBIES, play.between());
    Ok(())
}

fn abyssal(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.add_pieces(me, ZOMBIES, play.covered(me));
    Ok(())
}

fn thunderous(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.add_pieces(me, ZOMBIES, play[me].space);
    play.advance(me, Span::exactly(2)).map(|_| ())
}

fn shred(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.boost_stat(me, Stat::Power, zombies_in(play, me, play.far_side(me)));
    Ok(())
}

fn z_mosh(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let around = play[me.other()].space.within(Span::up_to(1));
    play.boost_stat(me, Stat::Power, 3 * zombies_in(play, me, around));
    Ok(())
}

fn the_wave(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.remove_pieces(me, ZOMBIES, play[me.other()].space);
    play.move_opponent(me, Way::Either, Span::exactly(1))?;
    if play.pieces(me, ZOMBIES).contains(play[me.other()].space) {
        play.repeat(me);
    }
    Ok(())
}
