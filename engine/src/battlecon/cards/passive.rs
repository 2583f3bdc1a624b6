//! The vocabulary of effects that hold for a whole beat.

use serde::{Deserialize, Serialize};

/// A standing effect, from the point of view of the card's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Wins a Priority tie even against another Finisher.
    OutranksFinishers,
    /// My range is measured from my marker.
    RangeFromMarker,
    /// When the opponent moves other than directly, I shift as far the same way.
    ShadowsOpponent,
    /// The opponent's triggered effects are negated, but not those of their Unique Ability.
    NegatesTriggers,
    /// The tokens that I gave the opponent give them nothing when anted.
    NegatesGifts,
    /// My anted tokens give nothing.
    NegatesOwnAnte,
    /// The opponent can make no optional ante.
    OpponentCannotAnte,
    /// My style has no numbers and no effects.
    BlankStyle,
    /// My stun check comes after my On Damage effects.
    StunsLast,
    UnlimitedStunGuard,
    /// I gain no tokens.
    GainsNoTokens,
    /// My marker cannot be placed or moved.
    MarkerFixed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Passives(u32);

impl Passives {
    pub const fn of(mut passives: &[Passive]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = passives {
            bits |= 1 << *first as u32;
            passives = rest;
        }
        Self(bits)
    }

    pub const fn contains(self, passive: Passive) -> bool {
        self.0 & (1 << passive as u32) != 0
    }

    pub fn insert(&mut self, passive: Passive) {
        self.0 |= 1 << passive as u32;
    }

    pub fn extend(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
