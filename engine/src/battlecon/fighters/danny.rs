//! Danny spreads monsters with each attack, and the opponent clears them with theirs.

use super::prelude::*;
use crate::text::slug;

handles! {
    pieces: MONSTERS;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("monsters", &Monsters),
        ("monstrous", &Trigger(monstrous)),
        ("shackled", &Shackled),
        ("sinners", &Trigger(sinners)),
        ("vicious", &Vicious),
        ("hellgate", &Trigger(hellgate)),
        ("the-dark-ride", &Trigger(the_dark_ride)),
    ],
    overrides: &[("monsters", &Monsters)],
};

struct Monsters;

impl Hooks for Monsters {
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        beat.pieces(me, MONSTERS).contains(beat[me.other()].space)
    }

    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Attacked => play.place_pieces(me, MONSTERS, 1, play.covered(me)),
            _ => Ok(()),
        }
    }
}

impl Overrides for Monsters {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Attacked {
            let exposed = play.pieces(me, MONSTERS) & play.covered(me.other());
            let offer = |_: &Beat, space| Offer::space(space, None);
            let space = play.choose(
                me,
                DecisionKind::Space,
                "Which Monster do you lose?",
                exposed,
                offer,
            )?;
            play.remove_pieces(me, MONSTERS, space);
        }
        Ok(())
    }
}

fn monstrous(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.place_pieces(me, MONSTERS, 1, Spaces::ALL)
}

struct Shackled;

impl Hooks for Shackled {
    fn closes(&self, beat: &Beat, me: Seat, _: Motion) -> Spaces {
        beat.pieces(me, MONSTERS)
    }
}

/// Whether at most three monsters need take one step each.
fn is_a_shuffle(from: Spaces, to: Spaces) -> bool {
    let steps = from.zip(to).map(|(from, to)| from.distance(to));
    from.size() == to.size() && steps.clone().all(|step| step <= 1) && steps.sum::<u8>() <= 3
}

fn sinners(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let from = play.pieces(me, MONSTERS);
    let shuffles = Spaces::every_set().filter(|&to| to != from && is_a_shuffle(from, to));
    let offer = |_: &Beat, to: Spaces| {
        let verb = if to == from { "Stay on" } else { "Spaces" };
        Offer::new(slug(&to.to_string()), format!("{verb} {to}"))
    };
    let options = std::iter::once(from).chain(shuffles);
    let to = play.choose(
        me,
        DecisionKind::Other,
        "Where do your Monsters end up?",
        options,
        offer,
    )?;
    play.set_pieces(me, MONSTERS, to.unwrap_or(from));
    Ok(())
}

struct Vicious;

impl Hooks for Vicious {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let my_side = beat[me.other()].space.beyond(-beat.forward(me));
        when(
            stat == Stat::Priority,
            (beat.pieces(me, MONSTERS) & my_side).size(),
        )
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let beyond = play.pieces(me, MONSTERS) & play.far_side(me);
        play.boost_stat(me, Stat::Power, beyond.size() as i8);
        Ok(())
    }
}

fn hellgate(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.place_pieces(me, MONSTERS, 3, Spaces::ALL)
}

fn the_dark_ride(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.remove_pieces(me, MONSTERS, play[me.other()].space);
    play.move_opponent(me, Way::Either, Span::exactly(1))?;
    play.repeat(me);
    Ok(())
}
