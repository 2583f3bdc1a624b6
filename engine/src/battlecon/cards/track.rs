//! What a fighter keeps count of from beat to beat: tokens, levels, forms and lasting effects.

use serde::Deserialize;

use super::Card;

/// A track's value is one byte, whose meaning depends on its [`Scale`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Track {
    pub name: String,
    /// Where it differs from the name.
    plural: Option<String>,
    #[serde(skip)]
    pub slug: String,
    pub scale: Scale,
    #[serde(default)]
    pub start: u8,
    /// Tokens can be discarded by the opponent's effects; counters and the like cannot.
    #[serde(default)]
    pub tokens: bool,
    /// It sits on the opponent, who is also the one to ante it.
    #[serde(default)]
    pub on_opponent: bool,
    /// The totals that may be anted in one beat. Only a fighter's first track can be anted.
    #[serde(default)]
    pub ante: Vec<u8>,
    /// The numbers that each anted token gives.
    pub each: Option<Card>,
    /// What anting exactly so many gives.
    #[serde(default, rename = "tier")]
    pub tiers: Vec<Tier>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scale {
    /// A number up to this maximum.
    UpTo(u8),
    /// 0 or 1.
    Flag,
    /// One of these states, by its place in the list. The second is the one that counts as held.
    States(Vec<String>),
    /// Any of these cards, one bit each.
    Set(Vec<Card>),
    /// 0, or one more than the slot of one of the opponent's cards.
    OpposingCard,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tier {
    pub anted: u8,
    pub gives: Card,
}

impl Track {
    pub fn plural(&self) -> &str {
        self.plural.as_deref().unwrap_or(&self.name)
    }

    /// How many `value` stands for.
    pub fn count(&self, value: u8) -> u8 {
        match self.scale {
            Scale::UpTo(_) | Scale::Flag => value,
            Scale::States(_) => u8::from(value == 1),
            Scale::Set(_) => value.count_ones() as u8,
            Scale::OpposingCard => value.min(1),
        }
    }

    /// The value that counts the most.
    pub fn full(&self) -> u8 {
        match &self.scale {
            Scale::UpTo(most) => *most,
            Scale::Flag | Scale::States(_) | Scale::OpposingCard => 1,
            Scale::Set(cards) => (0..cards.len().min(8)).map(|index| 1 << index).sum(),
        }
    }

    /// The cards of a set that `value` holds, each with its bit.
    pub fn members(&self, value: u8) -> impl Iterator<Item = (u8, &Card)> + Clone {
        let cards = match &self.scale {
            Scale::Set(cards) => cards.as_slice(),
            _ => &[],
        };
        let bits = (0..8).map(|index| 1 << index);
        bits.zip(cards).filter(move |(bit, _)| value & bit != 0)
    }

    /// The cards that anting `value` puts in force.
    pub fn cards_for(&self, value: u8) -> impl Iterator<Item = &Card> {
        let tiers = self.tiers.iter().filter(move |tier| tier.anted == value);
        let members = self.members(value).map(|(_, card)| card);
        members.chain(tiers.map(|tier| &tier.gives))
    }

    /// The values that an ante of `anted` can be raised to, with `held` still in the pool. A set
    /// gives one member a beat.
    pub fn raises(&self, held: u8, anted: u8) -> impl Iterator<Item = u8> {
        let members = self.members(held).map(|(bit, _)| bit);
        let members = members.filter(move |_| anted == 0 && !self.ante.is_empty());
        let affordable = anted + 1..=anted + if self.is_set() { 0 } else { self.count(held) };
        let totals = self.ante.iter().copied();
        members.chain(totals.filter(move |total| affordable.contains(total)))
    }

    /// "2 Malice", "Fire" or "Divine Rush".
    pub fn describe(&self, value: u8) -> String {
        match self.scale {
            Scale::Set(_) => self.reading(value),
            _ if self.full() == 1 => self.name.clone(),
            _ if value == 1 => format!("1 {}", self.name),
            _ => format!("{value} {}", self.plural()),
        }
    }

    /// "3", "Fire, Wind", "Elemental" or "none".
    pub fn reading(&self, value: u8) -> String {
        match &self.scale {
            Scale::UpTo(_) => value.to_string(),
            Scale::States(states) => states.get(usize::from(value)).cloned().unwrap_or_default(),
            Scale::Flag if value == 0 => "gone".to_owned(),
            Scale::Flag => "in force".to_owned(),
            Scale::Set(_) if value > 0 => {
                Vec::from_iter(self.members(value).map(|(_, card)| card.name())).join(", ")
            }
            Scale::Set(_) | Scale::OpposingCard => "none".to_owned(),
        }
    }

    pub fn is_set(&self) -> bool {
        matches!(self.scale, Scale::Set(_))
    }
}
