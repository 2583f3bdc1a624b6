//! Borneo has seven bases of his own, and can stop the clock.

use super::prelude::*;

handles! {
    tracks: MAMA_MAZZAROTH, HEXED, PASSED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("hex", &Hex),
        ("scene-shift", &SceneShift),
        ("mama-mazzaroth", &Trigger(mama_mazzaroth)),
    ],
    overrides: &[("borrowed-bases", &BorrowedBases), ("hex", &Hex)],
};

/// After the one in which Mama Mazzaroth is played.
const BEATS_LEFT: u8 = 2;

struct BorrowedBases;

impl Overrides for BorrowedBases {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me && act == Act::LoseOnTime && beat.flag(me, MAMA_MAZZAROTH)
    }
}

struct Hex;

impl Hooks for Hex {
    fn reaches(&self, _: &Beat, _: Seat) -> bool {
        true
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.raise(me, HEXED);
        play.note(me.other(), "has no more triggered effects this beat");
        Ok(())
    }
}

impl Overrides for Hex {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        use Timing::{AfterActivating, BeforeActivating, EndOfBeat, OnDamage, OnHit};
        who != me
            && beat.flag(me, HEXED)
            && matches!(
                act,
                Act::Effect(BeforeActivating | OnHit | OnDamage | AfterActivating | EndOfBeat)
            )
    }
}

struct SceneShift;

impl Hooks for SceneShift {
    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        play.set_flag(me, PASSED, cue.moved.switched_sides);
        Ok(())
    }

    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        beat.flag(me, PASSED)
    }
}

fn mama_mazzaroth(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let number = play.last_beat.saturating_sub(BEATS_LEFT).max(1);
    play.number = number;
    play.note(me, format_args!("turns the clock to beat {number}"));
    play.raise(me, MAMA_MAZZAROTH);
    Ok(())
}
