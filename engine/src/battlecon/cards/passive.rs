//! The vocabulary of effects that hold for a whole beat.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

/// A standing effect, from the point of view of the card's owner.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Passive {
    StunImmunity,
    IgnoresSoak,
    IgnoresStunGuard,
    /// My damage does not stun.
    DoesNotStun,
    /// Attacks miss me.
    Dodge,
    /// Damage cannot take my life below 1.
    Survives,
    WinsTies,
    LosesTies,
    /// The opponent's effects cannot move me.
    Immovable,
    /// I may refuse each attempt by the opponent to move me.
    MayRefuseBeingMoved,
    /// I may skip each of my own moves.
    MaySkipOwnMoves,
    /// The opponent cannot pass me, even by my own pull. Direct moves are free.
    CannotBePassed,
    /// The opponent's own effects cannot move them away from me. Direct moves are free.
    OpponentCannotRetreat,
    /// The opponent cannot move or be moved.
    OpponentCannotMove,
    /// Hits on me set off no On Hit or On Damage effects.
    NegatesHitEffects,
    /// The opponent's style adds nothing to their range.
    NegatesStyleRange,
    /// The opponent's Power, Priority and range cannot exceed their printed totals.
    CapsOpponent,
    /// The opponent's anted tokens give nothing, and they cannot spend tokens or counters.
    NegatesTokens,
    OpponentHasNoSoakOrStunGuard,

    // The rest are for fighters only.
    /// My style adds nothing to my range.
    IgnoresStyleRange,
    /// My tokens give nothing, whoever antes them.
    NegatesOwnTokens,
    UnlimitedStunGuard,
}

pub(crate) type Passives = EnumSet<Passive>;
