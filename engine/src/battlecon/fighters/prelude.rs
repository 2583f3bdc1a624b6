//! What a fighter's module is written in.

pub(super) use crate::battlecon::arena::Spaces;
pub(super) use crate::battlecon::beat::{
    Act, Ante, Beat, BeatStage, Combatant, Cue, Flow, Grant, Harm, Hooks, Moment, Motion, Move,
    Moved, Overrides, Path, Play, Step, Walk, Way,
};
pub(super) use crate::battlecon::cards::{
    Handle, MARKER, Module, POOL, Passive, PieceId, Slot, Slots, Span, Timing, TrackId, Value,
};
pub(super) use crate::battlecon::{DecisionKind, Offer, PlayKind, Seat, Stat, TrackView};

/// Declares a constant for each name, and `HANDLES`, by which loading checks that the data file
/// has those names in that order.
macro_rules! handles {
    (
        $(tracks: $($track:ident),+;)?
        $(members of $set:ident: $($member:ident),+;)*
        $(states of $scale:ident: $($state:ident),+;)*
        $(pieces: $($piece:ident),+;)?
    ) => {
        $(handles!(@number TrackId, TrackId, 0; $($track)+);)?
        $(handles!(@number Value, bit, 0; $($member)+);)*
        $(handles!(@number Value, std::convert::identity, 0; $($state)+);)*
        $(handles!(@number PieceId, PieceId, 0; $($piece)+);)?
        const HANDLES: &[Handle] = &[
            $($(Handle::Track($track, stringify!($track)),)+)?
            $($(Handle::Value($set, $member, stringify!($member)),)+)*
            $($(Handle::Value($scale, $state, stringify!($state)),)+)*
            $($(Handle::Piece($piece, stringify!($piece)),)+)?
        ];
    };
    (@number $kind:ty, $make:path, $place:expr; $first:ident $($rest:ident)*) => {
        const $first: $kind = $make($place);
        handles!(@number $kind, $make, $place + 1; $($rest)*);
    };
    (@number $kind:ty, $make:path, $place:expr;) => {};
}
pub(super) use handles;

/// The value of a set that holds only the member at this place.
pub(super) const fn bit(place: u8) -> Value {
    1 << place
}

/// For a bonus or a penalty that holds only sometimes.
pub(super) fn when(applies: bool, amount: impl TryInto<i8>) -> i8 {
    match applies {
        true => amount.try_into().unwrap_or(i8::MAX),
        false => 0,
    }
}

/// The hooks of a card that needs only [`Hooks::trigger`].
pub(super) struct Trigger(pub fn(&mut Play, Seat, Cue) -> Flow);

impl Hooks for Trigger {
    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        self.0(play, me, cue)
    }
}

/// The hooks of a card that needs only [`Hooks::react`].
pub(super) struct React(pub fn(&mut Play, Seat, Moment) -> Flow);

impl Hooks for React {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        self.0(play, me, moment)
    }
}

/// The hooks of a card that needs only [`Hooks::bonus`].
pub(super) struct Bonus(pub fn(&Beat, Seat, Stat) -> i8);

impl Hooks for Bonus {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        self.0(beat, me, stat)
    }
}

/// The hooks of a card that needs only [`Hooks::reaches`].
pub(super) struct Reaches(pub fn(&Beat, Seat) -> bool);

impl Hooks for Reaches {
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        self.0(beat, me)
    }
}

/// The hooks of a card whose one effect sets a flag.
pub(super) struct Raises(pub TrackId);

impl Hooks for Raises {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.raise(me, self.0);
        Ok(())
    }
}

/// The overrides of a card that keeps the opponent's Power and Priority, or both fighters', to
/// their printed totals.
pub(super) enum Caps {
    Opponent,
    Both,
}

impl Overrides for Caps {
    fn settle(&self, beat: &Beat, me: Seat, whose: Seat, stat: Stat, total: i8) -> i8 {
        let is_bound = whose != me || matches!(self, Self::Both);
        match is_bound && matches!(stat, Stat::Power | Stat::Priority) {
            true => total.min(beat.printed(whose, stat)),
            false => total,
        }
    }
}
