//! The vocabulary of triggered effects. Card files and Striker packs are written in it.

use serde::{Deserialize, Serialize};

use super::{Passive, Span};

/// Something a card does at one moment of the beat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Effect {
    pub when: Timing,
    #[serde(rename = "if", default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<Condition>,
    /// Makes the effect optional, at a price in the fighter's own tokens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pay: Option<Cost>,
    /// Carried out in order.
    #[serde(rename = "do", default)]
    pub actions: Vec<Action>,
    /// The wording of what the fighter's module does, after any `actions`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Timing {
    /// As an Assist or a Boost is played.
    Now,
    Reveal,
    StartOfBeat,
    BeforeActivating,
    OnHit,
    /// After the attacker's On Hit effects, before damage.
    WhenHit,
    OnDamage,
    /// After the attacker's On Damage effects.
    WhenDamaged,
    AfterActivating,
    EndOfBeat,
    Recycle,
}

impl Timing {
    pub const COUNT: usize = Self::Recycle as usize + 1;
}

/// Checked as the effect resolves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Condition {
    Adjacent,
    NotAdjacent,
    /// The fighters are 3 or more apart.
    Distant,
    /// I stand on space 1 or 7.
    Cornered,
    OpponentCornered,
    /// I have hit this beat.
    Hit,
    NotHit,
    WasHit,
    NotWasHit,
    /// I have taken damage this beat.
    Damaged,
    NotDamaged,
    NotStunned,
    OpponentStunned,
    Active,
    Reactive,
    /// I have less life than the opponent.
    Behind,

    // The rest are for fighters only.
    /// My first track counts at least 1.
    Holding,
    /// My first track counts 0.
    NotHolding,
    /// I have anted at least so many from my pool.
    Anted(u8),
    /// Between the fighters.
    Distance(Span),
    /// The opponent stands on a piece of my first kind.
    OnMarker,
    /// The opponent has changed space this beat.
    OpponentMoved,
    OpponentUnmoved,
    /// Either fighter has moved to the other's far side this beat.
    SidesSwitched,
    SidesUnswitched,
    /// I have not moved to the opponent's far side this beat.
    NotCrossed,
}

impl Condition {
    /// Whether it asks what has moved this beat, which is recorded only on demand.
    pub fn reads_moves(self) -> bool {
        use Condition::{
            NotCrossed, OpponentMoved, OpponentUnmoved, SidesSwitched, SidesUnswitched,
        };
        matches!(
            self,
            OpponentMoved | OpponentUnmoved | SidesSwitched | SidesUnswitched | NotCrossed
        )
    }
}

/// Written `2` or `"any"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cost {
    /// Any number, which the actions read as [`Tally::Paid`].
    Any,
    #[serde(untagged)]
    Exactly(u8),
}

/// Something countable, from the point of view of the effect's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tally {
    /// This beat, after Soak.
    DamageTaken,
    /// This beat.
    DamageSoaked,
    /// By my latest hit.
    DamageDealt,
    /// Empty spaces between the fighters.
    SpacesBetween,
    /// Spaces covered by this effect's latest move.
    SpacesMoved,
    /// 1 if this effect's latest move switched the fighters' sides.
    SideSwitched,
    /// What my first track counts. Fighters only.
    Held,
    /// My own tokens anted this beat. Fighters only.
    Anted,
    /// Tokens paid for this effect. Fighters only.
    Paid,
}

/// Written `2` or `{ each = 2, per = "damage-taken" }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = r#"expected a small whole number, or one such as { each = 1, per = "damage-taken" }"#
)]
pub(crate) enum Amount {
    Fixed(i8),
    Counted { each: i8, per: Tally },
}

/// How far a move goes. Written `1`, `[1, 2]`, `{ up-to = "damage-dealt" }` or
/// `{ exactly = "damage-dealt" }`. A span from 0 lets the mover stay put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    rename_all_fields = "kebab-case",
    expecting = r#"expected spaces such as 1, [0, 2] or { up-to = "damage-dealt" }"#
)]
pub(crate) enum Steps {
    Fixed(Span),
    UpTo { up_to: Tally },
    Exactly { exactly: Tally },
}

/// Written as its name (`"stun"`), or as a table if it takes a value (`{ push = 2 }`).
/// Bonuses and penalties last for the beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Action {
    Advance(Steps),
    /// An advance that never passes the opponent.
    Approach(Steps),
    Retreat(Steps),
    Move(Steps),
    Pull(Steps),
    Push(Steps),
    MoveOpponent(Steps),
    AdvanceUntilAdjacent,
    /// As far as possible, past the opponent if there is room.
    AdvanceFully,
    /// Move directly to any unoccupied space.
    Teleport,
    /// Move directly to a space beside the opponent; staying counts if already there.
    TeleportAdjacent,
    /// Move the opponent directly to any unoccupied space.
    TeleportOpponent,

    Range(Span),
    Power(Amount),
    Priority(Amount),
    Soak(Amount),
    StunGuard(Amount),
    OpponentRange(Span),
    OpponentPower(Amount),
    OpponentPriority(Amount),
    PowerNextBeat(i8),
    PriorityNextBeat(i8),
    OpponentPowerNextBeat(i8),
    OpponentPriorityNextBeat(i8),
    /// The opponent cannot move or be moved next beat.
    ImmobilizeNextBeat,
    /// Gain a passive for the rest of the beat.
    Gain(Passive),
    /// Attacks miss me this beat if this effect's latest move switched the fighters' sides.
    DodgeIfSwitched,

    /// Ignores Stun Guard, but not Stun Immunity.
    Stun,
    /// Damage without a hit: it can be soaked, stun and defeat.
    Damage(Amount),
    GainLife(Amount),
    LoseLife(Amount),
    OpponentGainsLife(Amount),
    OpponentLosesLife(Amount),
    BecomeActive,
    /// Once this activation is over, or at once at End of Beat. It works once a beat.
    ActivateAgain,
    /// The opponent picks a base in their hand, which is discarded with their pair.
    OpponentDiscardsBase,
    /// The opponent gives up one of their own tokens, if they hold any.
    OpponentDiscardsToken,

    /// Adds to my first track. From a set, I pick a missing token that I did not ante. Fighters only.
    GainTokens(u8),
    /// Fills my first track. Fighters only.
    Refill,
    /// My anted tokens go back to the pool and have no effect. Fighters only.
    ReturnAnte,
    /// Fighters only.
    MoveMarker(Span),
}
