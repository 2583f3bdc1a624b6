//! The vocabulary of `cards.toml`. `wording` says what each entry does, in the player's terms.

use serde::Deserialize;

use super::{Figures, Skill};

/// A rule of a card. Each string is another card's full name.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Effect {
    // Characters, and what they carry.
    KnightSaber,
    Prevents(String),
    Evades(String),
    Martyr {
        foe: String,
        during: String,
    },
    BuysOff(String),
    ShutsDown(String),
    MadeFor {
        owner: String,
        bonus: i32,
    },
    DoublesBonuses,
    AlwaysWounds,
    Surges {
        every: u32,
        attack: i32,
    },
    Summons,
    ReachesOrbit,
    Flies {
        seats: usize,
        movement: i32,
    },
    ExcusesSkill,
    SavesCarrier,
    OneEach,

    // Disasters.
    Nemesis,
    Beguiles,
    MatchesParty,
    TimeBomb(u8),
    Steals,
    MeltsDown {
        health: i32,
        rounds: u8,
    },
    ChasesVehicles,
    Grows,
    Blockades,
    Grounds,
    RedrawsHand,
    WrecksVehicle,
    Slows(u8),
    SecondCard,
    Rallies {
        turns: u8,
        boomers: i32,
        others: i32,
    },
    Obliterates {
        computers: usize,
    },

    // Places.
    Lair,
    Home,
    InOrbit,
    KnownTo(String),
    Salvages,

    // Globals.
    HelpsEveryone {
        copies: usize,
    },
    Escorts(Skill),
    Weakens {
        boomers: i32,
        others: i32,
    },
    DeliversHardsuit,
    Shields(i32),
    Surveys,
    Reorders(usize),
    Peeks,
    Recycled,

    // Flash Effects.
    ExtraMove,
    Heals,
    HealsTheBattered,
    Reloads,
    Blocks,
    Reflects,
    ChangesFoe(Figures),
    ChangesParty(Figures),
    ExtraCard,
    Coaches {
        needs: String,
        bonus: i32,
    },
    Recovers(usize),
    Revives,
    Draws,
    Shames(i32),
    Arms,
}

impl Effect {
    /// The other cards that it refers to.
    pub(super) fn names(&self) -> Vec<&String> {
        match self {
            Self::Prevents(name)
            | Self::Evades(name)
            | Self::BuysOff(name)
            | Self::ShutsDown(name)
            | Self::KnownTo(name)
            | Self::MadeFor { owner: name, .. }
            | Self::Coaches { needs: name, .. } => vec![name],
            Self::Martyr { foe, during } => vec![foe, during],
            _ => Vec::new(),
        }
    }
}

/// `Some(value)` for the first of a face's effects that matches the pattern.
macro_rules! find_effect {
    ($face:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        $face.effects.iter().find_map(|effect| match effect {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        })
    };
}

/// Whether one of a face's effects matches the pattern.
macro_rules! has_effect {
    ($face:expr, $pattern:pat $(if $guard:expr)?) => {
        $face.effects.iter().any(|effect| matches!(effect, $pattern $(if $guard)?))
    };
}

pub(crate) use {find_effect, has_effect};

/// What a Combat card does in a fight, for the side that drew it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Blow {
    Attack(i32),
    AttackEach(i32),
    DoubleAttack,
    Defense(i32),
    TheirAttack(i32),
    TheirDefense(i32),
    DrawAgain,
    StopAttack,
    Cancel,
}

/// What a Combat card does to Charm in a Recruit try, for the side that drew it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Flirt {
    Own(i32),
    ByGender { male: i32, female: i32 },
    Double,
    Halve,
    Theirs(i32),
    Eclipse,
    NoFlash,
}
