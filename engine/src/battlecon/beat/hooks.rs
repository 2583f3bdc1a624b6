//! What a card's own code adds to its owner's side of the beat.

use super::{Ante, Beat, Combatant, Flow, Motion, Moved, Play, Step};
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{Passive, Slots, Timing, Value};
use crate::battlecon::{Seat, Stat, TrackView};

/// A passive, and the test of whether I have it just now.
pub(crate) type Grant = (Passive, fn(&Beat, Seat) -> bool);

/// The rules of one card that the vocabulary cannot express. They hold while the card is in force,
/// and `me` is its owner.
#[expect(unused_variables, reason = "the defaults do nothing")]
pub(crate) trait Hooks: Sync {
    /// The `own` part of one of the card's effects.
    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        Ok(())
    }

    /// Standing rules that act. Unlike effects, they are not put in order and cannot be negated.
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        Ok(())
    }

    /// Added to my figure whenever it is read.
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        0
    }

    /// Added to the opponent's figure whenever it is read.
    fn penalty(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        0
    }

    /// For a style or a base: the part of a figure that varies and yet counts as printed, as an X
    /// does.
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        0
    }

    /// Passives that hold only sometimes.
    fn grants(&self) -> &'static [Grant] {
        &[]
    }

    /// Where my range is measured from, if not from me. From no space at all, the attack misses.
    fn origin(&self, beat: &Beat, me: Seat) -> Option<Spaces> {
        None
    }

    /// Whether the opponent is in range, whatever the figures say.
    fn reaches(&self, beat: &Beat, me: Seat) -> bool {
        false
    }

    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        true
    }

    /// Whether the opponent's attack misses me.
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        false
    }

    /// The spaces that the opponent can neither enter nor cross.
    fn closes(&self, beat: &Beat, me: Seat, motion: Motion) -> Spaces {
        Spaces::NONE
    }

    /// For a Unique Ability: something to show on the board that no track holds.
    fn reminder(&self, beat: &Beat, me: Seat) -> Option<TrackView> {
        None
    }

    /// A Finisher's own condition.
    fn may_finish(&self, fighter: &Combatant) -> bool {
        true
    }
}

impl std::fmt::Debug for dyn Hooks {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Hooks")
    }
}

/// The effect being resolved, and what it has done so far.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub timing: Timing,
    /// As a value of the fighter's pool: a count, or one bit of a set.
    pub paid: Value,
    pub moved: Moved,
}

/// Something that has just happened to one side, in the order of a beat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moment {
    /// The beat begins, or I tag in during it.
    Enters,
    /// Both fighters have entered, and no pair is set yet.
    BeatBegins,
    AnteOpens,
    Anted(Ante),
    AnteCloses,
    /// The opponent has turned these cards face up.
    Shown(Slots),
    /// Both attacks are in force. Reveal effects are still to come.
    Assembled,
    /// Priorities are about to be compared, for the first time or after a clash.
    Comparing,
    /// One of us has been made active.
    Ordered,
    /// My Before Activating effects are over, and the range check is still to come.
    Aiming,
    /// I hit. My On Hit effects are still to come.
    Hitting,
    /// My On Hit effects are over.
    Hit,
    /// The attacker's On Hit effects are over, and damage is still to come.
    WasHit,
    /// The rest of the damage is still to come.
    Soaked(u8),
    /// My life is 0, and I am about to be defeated.
    Falling,
    /// I have survived some damage. The stun check is still to come.
    Wounded {
        damage: u8,
        by_attack: bool,
    },
    Stunned,
    /// My On Damage effects are over.
    DealtDamage(u8),
    /// Everything that follows from one lot of damage to me is over, even if I soaked it all.
    DamageSettled,
    /// My attack has hit or missed, and my After Activating effects are still to come.
    Attacked,
    /// I have changed space.
    Moved(Step),
    /// I had to move to one of these spaces, and all were closed.
    Stuck(Spaces),
    /// My effect has moved either of us, or had to try.
    MadeMoveEffect,
    /// A card of mine has forbidden an effect.
    Negated,
    /// My style is about to leave the attack.
    LosingStyle,
    /// My discard piles have moved on.
    Cycled,
    /// My cards are put away.
    BeatEnds,
}
