//! Aria fights with three droids. A set of them has one bit for each, in the order of her pieces.

use super::prelude::*;

handles! {
    tracks: UNDEPLOYED, MERGED, SOURCE, ATTACKED;
    pieces: DAMPENING, MAGNETRON, TURRET;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("droids", &Droids),
        ("photovoltaic", &Trigger(photovoltaic)),
        ("ionic", &Trigger(ionic)),
        ("laser", &Laser),
        ("catalyst", &Catalyst),
        ("dimensional", &Trigger(dimensional)),
        ("reconfiguration", &Reconfiguration),
        ("laser-lattice", &LaserLattice),
        ("synchro-merge", &Trigger(synchro_merge)),
    ],
    ..Module::EMPTY
};

const DROIDS: [PieceId; 3] = [DAMPENING, MAGNETRON, TURRET];
const EVERY_DROID: Value = 0b111;

fn droids(set: Value) -> impl Iterator<Item = PieceId> {
    DROIDS
        .into_iter()
        .filter(move |droid| set & bit(droid.0) != 0)
}

fn on_board(beat: &Beat, me: Seat) -> Value {
    let placed = droids(EVERY_DROID).filter(|&droid| beat.piece(me, droid).is_some());
    placed.map(|droid| bit(droid.0)).sum()
}

fn is_near(beat: &Beat, me: Seat, droid: PieceId) -> bool {
    matches!(beat.piece_gap(me, droid), Some(0 | 1))
}

fn add_droid(play: &mut Play, me: Seat, spaces: Spaces) -> Flow {
    let spare = !(on_board(play, me) | play.track(me, MERGED));
    let chosen = play.choose_member(me, MERGED, "Which droid do you add?", spare)?;
    droids(chosen).try_for_each(|droid| play.place_piece(me, droid, spaces))
}

fn take_off(play: &mut Play, me: Seat, set: Value) {
    for droid in droids(set) {
        play.set_pieces(me, droid, None);
    }
}

/// Picks the droid that attacks, out of `among`. A 0 there stands for Aria herself.
fn choose_source(
    play: &mut Play,
    me: Seat,
    among: impl Iterator<Item = Value> + Clone,
) -> Flow<Value> {
    let offer = |beat: &Beat, source| match droids(source).next() {
        Some(droid) => beat.piece_offer(me, droid),
        None => Offer::new("self", "Yourself"),
    };
    let prompt = "Where does the attack come from?";
    let source = play
        .choose(me, DecisionKind::Other, prompt, among, offer)?
        .unwrap_or_default();
    play.set_track(me, SOURCE, source);
    if let Some(droid) = droids(source).next() {
        let name = play.piece_name(me, droid);
        play.note(me, format_args!("attacks from {name}"));
    }
    Ok(source)
}

fn source(beat: &Beat, me: Seat) -> Option<Spaces> {
    Some(beat.pieces(me, droids(beat.track(me, SOURCE)).next()?))
}

struct Droids;

impl Hooks for Droids {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Enters && play.flag(me, UNDEPLOYED) {
            play.set_flag(me, UNDEPLOYED, false);
            if on_board(play, me) == 0 {
                add_droid(play, me, play[me].space.into())?;
            }
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(
            matches!(stat, Stat::Power | Stat::StunGuard),
            beat.count(me, MERGED),
        )
    }

    fn penalty(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match stat {
            Stat::Power => when(is_near(beat, me, DAMPENING), -1),
            Stat::Priority => when(is_near(beat, me, MAGNETRON), -1),
            _ => 0,
        }
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.lose_life(me.other(), is_near(play, me, TURRET).into());
        Ok(())
    }
}

fn photovoltaic(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    if cue.timing == Timing::AfterActivating {
        return add_droid(play, me, play[me].space.into());
    }
    let prompt = "Take which droids off the board, for +1 Power each?";
    let taken = play.choose_members(me, MERGED, prompt, on_board(play, me))?;
    take_off(play, me, taken);
    play.boost_stat(me, Stat::Power, taken.count_ones() as i8);
    Ok(())
}

fn ionic(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    let them = me.other();
    if cue.timing == Timing::StartOfBeat {
        return play.move_opponent_toward(me, play.piece(me, MAGNETRON), Span::up_to(1));
    }
    if let Some(base) = play[them].turn.base.filter(|_| !play[them].is_striking()) {
        let total = play.printed(them, Stat::Priority) - base.printed.priority + 3;
        play[them].turn.reprinted_priority = Some(total);
        play.note(them, "has a base of Priority 3");
    }
    Ok(())
}

struct Laser;

impl Hooks for Laser {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Aiming && play.power(me).is_some() {
            let droids = play.bits(me, MERGED, on_board(play, me));
            choose_source(play, me, std::iter::once(0).chain(droids))?;
        }
        Ok(())
    }

    fn origin(&self, beat: &Beat, me: Seat) -> Option<Spaces> {
        source(beat, me)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.piece_gap(me, TURRET) == Some(3) {
            play.lose_life(me.other(), 3);
        }
        Ok(())
    }
}

struct Catalyst;

impl Hooks for Catalyst {
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        beat.piece_is_between(me, DAMPENING)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let is_charged = play.piece(me, MAGNETRON) == Some(play[me].space);
        play.boost_stat(me, Stat::Priority, when(is_charged, 4));
        Ok(())
    }
}

fn dimensional(play: &mut Play, me: Seat, _: Cue) -> Flow {
    match play.distance() {
        3 => play.boost_stat(me, Stat::Power, 2),
        _ => play.gain_passive(me, Passive::DoesNotStun),
    }
    Ok(())
}

struct Reconfiguration;

impl Hooks for Reconfiguration {
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        droids(EVERY_DROID).any(|droid| beat.piece_gap(me, droid) == Some(0))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        add_droid(play, me, play.unoccupied())
    }
}

struct LaserLattice;

impl Hooks for LaserLattice {
    fn origin(&self, beat: &Beat, me: Seat) -> Option<Spaces> {
        source(beat, me)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let fresh = play.bits(me, MERGED, on_board(play, me) & !play.track(me, ATTACKED));
        if let droid @ 1.. = choose_source(play, me, fresh)? {
            play.include(me, ATTACKED, droid);
            play.repeat(me);
        }
        Ok(())
    }
}

fn synchro_merge(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let prompt = "Which droids leave the duel?";
    let merged = play.choose_members(me, MERGED, prompt, !play.track(me, MERGED))?;
    take_off(play, me, merged);
    play.include(me, MERGED, merged);
    Ok(())
}
