//! Where a fighter's own rules meet the beat.

use super::movement::Moved;
use super::{Beat, Combatant, Flow, Play};
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{Passive, Slots, Timing};
use crate::battlecon::{Seat, Stat, TrackView};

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

    /// The value of a printed Power of X.
    fn x_power(&self, beat: &Beat, me: Seat) -> i8 {
        0
    }

    /// Whether I have `passive` just now.
    fn grants(&self, beat: &Beat, me: Seat, passive: Passive) -> bool {
        false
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

    /// Added to each hit on me, before Soak.
    fn extra_damage(&self) -> u8 {
        0
    }

    /// The most damage that I can take in the whole beat.
    fn damage_limit(&self, beat: &Beat, me: Seat) -> Option<u8> {
        None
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
    pub paid: u8,
    pub moved: Moved,
}

/// Something that has just happened, from the point of view of the one who hears of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moment {
    /// The beat begins, or I tag in during it.
    Enters,
    AnteOpens,
    /// I have anted from my own pool.
    Anted,
    /// The opponent has turned these cards face up.
    Shown(Slots),
    /// My pair or Finisher is in force. Reveal effects are still to come.
    Assembled,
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
    /// My On Damage effects are still to come.
    DealtDamage(u8),
    /// Everything that follows from one lot of damage to me is over, even if I soaked it all.
    DamageSettled,
    Stunned,
    /// The opponent has changed space.
    OpponentMoved {
        passed_me: bool,
    },
    /// The opponent had to move to one of these spaces, and all were closed.
    OpponentStuck(Spaces),
    /// The opponent's effect has moved either of us, or had to try.
    OpponentsMoveEffect,
    /// One of the opponent's effects was negated by my passive.
    Negated,
    /// My discard piles have moved on.
    Cycled,
    /// My cards are put away.
    BeatEnds,
}

/// How the opponent is about to move.
#[derive(Clone, Copy)]
pub(crate) struct Motion {
    /// By my effect, and not their own.
    pub forced: bool,
    pub direct: bool,
}

impl Motion {
    pub fn is_own_walk(self) -> bool {
        !self.forced && !self.direct
    }
}
