//! Tatsumi's bonus depends on where Juto, her marker, stands.

use super::prelude::*;

handles! {
    tracks: JUTO_LIFE, SHELTERED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("juto", &Juto),
        ("fearless", &Fearless),
        ("riptide", &Riptide),
        ("empathic", &Empathic),
        ("wave", &Wave),
        ("whirlpool", &Whirlpool),
        ("tsunamis-collide", &TsunamisCollide),
        ("guardian-xandjinn", &GuardianXandjinn),
    ],
    ..Module::EMPTY
};

const REVIVED_LIFE: Value = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Post {
    Behind,
    Beside,
    Between,
    /// On the opponent's space, or beyond it.
    Forward,
}

fn post(beat: &Beat, me: Seat) -> Option<Post> {
    let ahead = beat[me].space.steps_to(beat.marker(me)?) * beat.forward(me);
    Some(match ahead {
        ..0 => Post::Behind,
        0 => Post::Beside,
        _ if ahead.unsigned_abs() < beat.distance() => Post::Between,
        _ => Post::Forward,
    })
}

struct Juto;

impl Hooks for Juto {
    /// Riptide's shelter outlasts the style, so the ability is what gives it.
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        beat.flag(me, SHELTERED) && beat.attack_distance(me.other()) >= Some(3)
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match (stat, post(beat, me)) {
            (Stat::Soak, Some(Post::Beside)) => 3,
            (Stat::MaxRange, Some(Post::Behind)) | (Stat::StunGuard, Some(Post::Between)) => 2,
            (Stat::Power, Some(Post::Behind))
            | (Stat::Soak, Some(Post::Between))
            | (Stat::Priority, Some(Post::Forward)) => 1,
            _ => 0,
        }
    }

    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            // He lends a Striker no Soak, so pays for none.
            Moment::Soaked(soaked) if !play[me].is_striking() => {
                play.lose_tokens(me, soaked.into())
            }
            Moment::DamageSettled if play.held(me) == 0 => play.set_pieces(me, MARKER, None),
            _ => {}
        }
        Ok(())
    }
}

struct Fearless;

impl Hooks for Fearless {
    fn origin(&self, beat: &Beat, me: Seat) -> Option<Spaces> {
        Some(beat.pieces(me, MARKER))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.marker(me).is_none() {
            play.set_pieces(me, MARKER, play[me].space);
            play.set_track(me, JUTO_LIFE, REVIVED_LIFE);
        }
        Ok(())
    }
}

struct Riptide;

impl Hooks for Riptide {
    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        match (cue.timing, play.marker(me)) {
            (Timing::StartOfBeat, _) if play.marker_is_between(me) => {
                play.raise(me, SHELTERED);
                play.note(me, "cannot be hit from distance 3 or more");
            }
            (Timing::EndOfBeat, Some(juto)) => {
                let mine = play[me].space;
                play.place_marker(
                    me,
                    Spaces::ALL.keep(|space| space.is_between(juto, mine)) | juto | mine,
                )?;
            }
            _ => {}
        }
        Ok(())
    }
}

struct Empathic;

impl Hooks for Empathic {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.offer_swap_with_marker(me)
    }
}

struct Wave;

impl Hooks for Wave {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        match play.marker(me) {
            Some(juto) => play.place_marker(me, juto.beyond(play.forward(me)) | juto),
            None => Ok(()),
        }
    }
}

struct Whirlpool;

impl Hooks for Whirlpool {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.move_opponent_toward(me, play.marker(me), Span::exactly(1))
    }
}

struct TsunamisCollide;

impl Hooks for TsunamisCollide {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat.marker_gap(me) >= Some(2)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if let (Some(Post::Forward), Some(juto)) = (post(play, me), play.marker(me)) {
            let between = juto.distance(play[me].space).cast_signed() - 1;
            play.boost_stat(me, Stat::Power, 3 * between);
            play.boost_stat(me, Stat::Priority, 2 * between);
        }
        Ok(())
    }
}

struct GuardianXandjinn;

impl Hooks for GuardianXandjinn {
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        matches!(beat.marker_gap(me), Some(0 | 1))
    }
}
