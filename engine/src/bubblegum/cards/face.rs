//! What is printed on a card.

use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::effect::{Blow, Effect, Flirt, has_effect};

/// A card, by its number in `cards.toml`. The default is a blank that no game holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card(pub(super) u16);

/// A card's name, figures and rules.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Face {
    #[serde(rename = "number")]
    pub card: Card,
    pub name: String,
    pub(super) short: Option<String>,
    /// Its name on the card and in LackeyCCG, where that is misspelt.
    pub(super) misprint: Option<String>,
    pub(super) aliases: Vec<String>,
    pub kind: Kind,
    /// For a Battlesuit, the figures that replace its wearer's.
    pub figures: Figures,
    pub skills: Vec<Skill>,
    /// A party must meet everything in any one of these groups.
    pub needs: Vec<Vec<Need>>,
    pub gear: Option<Gear>,
    pub uses: u8,
    pub boomer: bool,
    /// Not from the series, but of "universal feel".
    pub universal: bool,
    /// The printed effect does not work in a solitaire, so this is Facedown's reading of it.
    pub adapted: bool,
    pub(crate) male: bool,
    pub(crate) bonus: Figures,
    pub(crate) effects: Vec<Effect>,
    pub(crate) fight: Vec<Blow>,
    pub(crate) charm: Vec<Flirt>,
    pub(super) note: Option<String>,
}

impl Face {
    /// What to call it where room is tight: "Priss", "GD-42".
    pub fn short(&self) -> &str {
        self.short.as_deref().unwrap_or(&self.name)
    }

    /// A Combat card's names in a fight and in a Recruit try.
    pub fn halves(&self) -> (&str, &str) {
        let halves = self.name.split_once(" / ");
        halves.unwrap_or((self.short(), self.short()))
    }

    /// Every name that it is known by.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let (fight, charm) = self.halves();
        let aliases = self
            .misprint
            .iter()
            .chain(&self.aliases)
            .map(String::as_str);
        [&self.name, fight, charm].into_iter().chain(aliases)
    }

    /// Whether it is a Disaster that has to be fought.
    pub fn fights(&self) -> bool {
        self.kind.is_disaster() && self.figures.defense > 0
    }

    /// Whether it explodes at Position One, and not where it is fought.
    pub fn is_time_bomb(&self) -> bool {
        has_effect!(self, Effect::TimeBomb(_))
    }

    pub(crate) fn printed_name(&self) -> &str {
        self.misprint.as_deref().unwrap_or(&self.name)
    }

    pub(crate) fn has(&self, effect: &Effect) -> bool {
        self.effects.contains(effect)
    }

    pub(crate) fn is_suit(&self) -> bool {
        matches!(self.gear, Some(Gear::Hardsuit | Gear::Battlesuit))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Character,
    Equipment,
    Enhancement,
    Global,
    FlashEffect,
    Haven,
    Item,
    Location,
    MinorDisaster,
    MajorDisaster,
    #[default]
    Combat,
}

impl Kind {
    pub fn is_disaster(self) -> bool {
        matches!(self, Self::MinorDisaster | Self::MajorDisaster)
    }

    /// Whether it belongs in the player's deck, as against the set-up pool.
    pub fn is_playable(self) -> bool {
        matches!(
            self,
            Self::Equipment | Self::Enhancement | Self::Global | Self::FlashEffect
        )
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FlashEffect => formatter.write_str("Flash Effect"),
            Self::MinorDisaster => formatter.write_str("Minor Disaster"),
            Self::MajorDisaster => formatter.write_str("Major Disaster"),
            Self::Combat => formatter.write_str("Combat card"),
            one_word => write!(formatter, "{one_word:?}"),
        }
    }
}

/// The sorts of Equipment that rules refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gear {
    Hardsuit,
    Battlesuit,
    Pack,
    Gun,
    Vehicle,
}

/// Abilities, or changes to them. The order of the fields decides who is weakest (ruling 24).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Figures {
    pub attack: i32,
    pub defense: i32,
    pub movement: i32,
    pub charm: i32,
}

impl Figures {
    /// `amount` of Attack, Defense and Movement.
    pub(crate) fn all_round(amount: i32) -> Self {
        Self {
            attack: amount,
            defense: amount,
            movement: amount,
            charm: 0,
        }
    }
}

impl Add for Figures {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            attack: self.attack + other.attack,
            defense: self.defense + other.defense,
            movement: self.movement + other.movement,
            charm: self.charm + other.charm,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Skill {
    Acrobatics,
    Bureaucracy,
    Communications,
    Computer,
    Driving,
    Flying,
    Genius,
    Hunter,
    Investigation,
    Marksman,
    Mech,
    Military,
    Music,
    Pilot,
    Police,
    #[serde(rename = "Savoir-Faire")]
    SavoirFaire,
    Seduction,
    Streetwise,
    Strength,
    Student,
    Survival,
    Teacher,
    Tech,
}

impl Skill {
    /// Other spellings that are printed on cards.
    pub fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Teacher => &["Teaching"],
            Self::Streetwise => &["Streewise"],
            _ => &[],
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SavoirFaire => formatter.write_str("Savoir-Faire"),
            one_word => write!(formatter, "{one_word:?}"),
        }
    }
}

/// One thing that a Location asks of the party.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    /// One Character with at least this much Attack.
    Attack(i32),
    Character(String),
    /// This many Knight Sabers, each wearing any Hardsuit.
    SuitedSabers(usize),
    #[serde(untagged)]
    Skill(Skill),
}

impl fmt::Display for Need {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Attack(least) => write!(formatter, "someone with Attack {least}"),
            Self::Character(name) => formatter.write_str(name),
            Self::SuitedSabers(count) => write!(formatter, "{count} Sabers in Hardsuits"),
            Self::Skill(skill) => skill.fmt(formatter),
        }
    }
}
