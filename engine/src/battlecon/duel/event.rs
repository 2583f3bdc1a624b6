//! What happens in a duel. Every event is public.
//!
//! Events name cards as players read them, so an old log needs no cards to be retold. A `source`
//! is the card, token or ability responsible.

use serde::{Deserialize, Serialize};

use crate::battlecon::{BySeat, Seat, Space, Stat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DuelEvent {
    /// The opponent's pair is unlocked.
    Boosted {
        seat: Seat,
        striker: String,
    },
    /// The Striker is swapped for a Special Action, and the opponent's pair is unlocked.
    EmergencyBoosted {
        seat: Seat,
        striker: String,
    },
    /// `tokens` reads like "2 Malice" or "Fire".
    Anted {
        seat: Seat,
        tokens: String,
    },
    Assisted {
        seat: Seat,
        striker: String,
    },
    Revealed {
        plays: BySeat<Shown>,
    },
    /// `seat` throws out the opponent's pair, and both set new ones.
    Cancelled {
        seat: Seat,
    },
    /// Nothing on either pair applies, and both set new ones.
    DoubleCancel {
        cause: DoubleCancel,
    },
    /// `seat` stops the beat and rearranges the board. The clock does not advance.
    Pulsed {
        seat: Seat,
    },
    /// Both pick another base.
    Clashed {
        priority: i8,
    },
    BasesRevealed {
        bases: BySeat<String>,
    },
    /// A clash with no base left to pick: the beat ends.
    OutOfBases,
    /// `tie_break` is set if the priorities are equal.
    Ordered {
        active: Seat,
        priorities: BySeat<i8>,
        tie_break: Option<TieBreak>,
    },
    BecameActive {
        seat: Seat,
        source: String,
    },
    Moved {
        seat: Seat,
        from: Space,
        to: Space,
        source: String,
    },
    /// A move had no legal ending, or was refused.
    Stayed {
        seat: Seat,
        source: String,
    },
    /// `to` is `None` when the marker leaves the board.
    MarkerMoved {
        seat: Seat,
        marker: String,
        to: Option<Space>,
        source: String,
    },
    /// `seat`'s own figure changes, for this beat or the next.
    Modified {
        seat: Seat,
        stat: Stat,
        by: i8,
        next_beat: bool,
        source: String,
    },
    /// `text` follows `seat`'s name: "cannot be hit this beat".
    Noted {
        seat: Seat,
        text: String,
        source: String,
    },
    /// `value` is the track's new reading: "3", "Fire, Wind", "Elemental". `seat` is the one on
    /// whom the track sits.
    TrackChanged {
        seat: Seat,
        track: String,
        value: String,
        source: String,
    },
    /// `seat` is stunned, so does not activate.
    Skipped {
        seat: Seat,
    },
    Hit {
        seat: Seat,
        attack: String,
        distance: u8,
    },
    Missed {
        seat: Seat,
        attack: String,
        why: Miss,
    },
    ActivatesAgain {
        seat: Seat,
    },
    /// `seat` faced `power`, soaked some, took `damage` and has `life` left. `damage` is below
    /// `power - soaked` where a card limits it.
    Damaged {
        seat: Seat,
        power: u8,
        soaked: u8,
        damage: u8,
        life: u8,
        source: String,
    },
    /// `source` is `None` for the ordinary stun from damage.
    Stunned {
        seat: Seat,
        source: Option<String>,
    },
    /// `stun_guard` is `None` if Stun Immunity did it.
    ResistedStun {
        seat: Seat,
        stun_guard: Option<u8>,
    },
    /// Life gained or lost, which is not damage.
    LifeChanged {
        seat: Seat,
        by: i8,
        life: u8,
        source: String,
    },
    /// The partner, `fighter`, takes the board.
    TaggedIn {
        seat: Seat,
        fighter: String,
    },
    /// `source` is set if an effect did it, and not damage.
    Defeated {
        seat: Seat,
        fighter: String,
        source: Option<String>,
    },
    /// The next event, if any, belongs to another beat.
    BeatEnded {
        beat: u8,
    },
    Ended {
        verdict: Verdict,
    },
    /// A corrected rule changed this beat, so play resumes from the last step that still holds.
    Rewound,
}

/// A revealed pair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shown {
    /// The style, the Striker or the Special Action.
    pub top: String,
    pub base: String,
    pub kind: PlayKind,
    /// What attacks: "Focused Strike", or the name of the Striker Attack or Finisher.
    pub attack: String,
}

/// What a pair amounts to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PlayKind {
    #[default]
    Pair,
    Strike,
    /// By Special Action or by Striker; that card leaves the game.
    Finisher,
    Cancel,
    Pulse,
    /// The partner tags in and makes the Striker Attack.
    CrossTag,
    /// The partner tags in and makes their Finisher.
    CrossFinisher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DoubleCancel {
    TwoCancels,
    TwoPulses,
    TiedFinishers,
    TiedStrikers,
}

/// Why equal priorities did not clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TieBreak {
    Finisher,
    StrikerAttack,
    WinsTies,
    OpponentLosesTies,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Miss {
    /// Its range is N/A.
    NoAttack,
    OutOfRange {
        min: i8,
        max: i8,
        distance: u8,
    },
    /// The attacker's own card sets a condition that is not met.
    Condition {
        source: String,
    },
    /// `source` is `None` if an earlier event of this beat told of the dodge.
    Dodged {
        source: Option<String>,
    },
}

/// How a duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// The last beat passed with both sides standing.
    pub on_time: bool,
}
