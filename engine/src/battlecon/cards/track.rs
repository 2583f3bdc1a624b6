//! What a fighter keeps count of: tokens, levels, forms and lasting effects.

use serde::Deserialize;

use super::Card;

/// What a track holds. Its meaning depends on the track's [`Scale`].
pub(crate) type Value = u16;

/// A track, by its place in the fighter's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TrackId(pub u8);

/// A fighter's first track: the one that payments and the stock effects draw on.
pub(crate) const POOL: TrackId = TrackId(0);

impl TrackId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Track {
    pub name: String,
    /// Where it differs from the name.
    plural: Option<String>,
    /// Made from the name, unless the file gives it.
    pub slug: String,
    pub scale: Scale,
    pub start: Value,
    /// A flag that is set in a new duel, though clear in a position that leaves it out.
    pub set_at_set_up: bool,
    pub lasts: Lasts,
    /// Neither shown nor narrated.
    pub hidden: bool,
    /// Left off the board while it holds nothing, as a flag always is.
    pub hidden_if_none: bool,
    /// Tokens can be discarded by the opponent's effects; counters and the like cannot.
    pub tokens: bool,
    /// It sits on the opponent, who is also the one to ante it.
    pub on_opponent: bool,
    pub in_force: InForce,
    /// The totals that may be anted in one beat.
    pub ante: Vec<u8>,
    /// Its ante only amends an earlier declaration, so nothing forbids it.
    pub amends: bool,
    /// What an offer to ante it says, with `{}` for the number or the card: "Hire {}".
    pub label: Option<String>,
    /// The wording of what the fighter's module does when it is anted.
    pub own: Option<String>,
    /// The numbers that each anted token gives.
    pub each: Option<Card>,
    /// What exactly so many give.
    #[serde(rename = "tier")]
    pub tiers: Vec<Tier>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scale {
    /// 0 or 1.
    #[default]
    Flag,
    /// A number up to this maximum.
    UpTo(u8),
    /// One of these states, by its place in the list. The second is the one that counts as held.
    States(Vec<String>),
    /// Any of these cards, one bit each.
    Set(Vec<Card>),
    /// The cards of the track with this slug. Loading turns it into a [`Self::Set`].
    SameAs(String),
    /// 0, or one more than the slot of one of the opponent's cards.
    OpposingCard,
}

/// How long a track keeps a value before it goes back to its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Lasts {
    #[default]
    Duel,
    /// Until the end of the beat after the one that set it, or until its fighter leaves the board.
    NextBeat,
    /// It is never saved. An ante fills such a track, where it draws on any other.
    ThisBeat,
}

/// When a track's cards join the fighter's attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum InForce {
    /// Once anted, from the end of the Reveal effects, unless tokens are negated.
    #[default]
    Anted,
    /// As long as the track holds them.
    Held,
    /// Once anted, in place of the whole pair. They cannot be anted with anything but a style.
    AsPair,
    Never,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tier {
    pub anted: Value,
    pub gives: Card,
}

impl Track {
    /// Any value that a module wants to remember until the beat ends.
    pub fn for_one_beat(name: String) -> Self {
        Self {
            name,
            scale: Scale::UpTo(u8::MAX),
            lasts: Lasts::ThisBeat,
            hidden: true,
            ..Self::default()
        }
    }

    pub fn plural(&self) -> &str {
        self.plural.as_deref().unwrap_or(&self.name)
    }

    /// How many `value` stands for.
    pub fn count(&self, value: Value) -> u8 {
        match self.scale {
            Scale::UpTo(_) | Scale::Flag => value.try_into().unwrap_or(u8::MAX),
            Scale::States(_) => u8::from(value == 1),
            Scale::Set(_) | Scale::SameAs(_) => value.count_ones() as u8,
            Scale::OpposingCard => u8::from(value > 0),
        }
    }

    /// The value that counts the most.
    pub fn full(&self) -> Value {
        match &self.scale {
            Scale::UpTo(most) => (*most).into(),
            Scale::Flag | Scale::States(_) | Scale::OpposingCard => 1,
            Scale::Set(_) | Scale::SameAs(_) => self.members(Value::MAX).map(|(bit, _)| bit).sum(),
        }
    }

    /// Empty unless it is a set.
    pub fn cards(&self) -> &[Card] {
        match &self.scale {
            Scale::Set(cards) => cards,
            _ => &[],
        }
    }

    /// The cards of a set that `value` holds, each with its bit.
    pub fn members(&self, value: Value) -> impl Iterator<Item = (Value, &Card)> + Clone {
        let bits = (0..Value::BITS).map(|index| 1 << index);
        (bits.zip(self.cards())).filter(move |(bit, _)| value & bit != 0)
    }

    /// The cards that `value` can put in force.
    pub fn cards_for(&self, value: Value) -> impl Iterator<Item = &Card> + Clone {
        let tiers = self.tiers.iter().filter(move |tier| tier.anted == value);
        let members = self.members(value).map(|(_, card)| card);
        members.chain(tiers.map(|tier| &tier.gives))
    }

    /// What can be anted next, out of `available`: one more member of a set, or a higher total.
    pub fn raises(&self, available: Value, anted: Value) -> impl Iterator<Item = Value> {
        let has_room = self.ante.contains(&self.count(anted).saturating_add(1));
        let members = self.members(if has_room { available } else { 0 });
        let spare = match self.is_set() {
            true => 0,
            false => Value::from(self.count(available)),
        };
        let totals = self.ante.iter().map(|&total| Value::from(total));
        let affordable = totals.filter(move |total| (anted + 1..=anted + spare).contains(total));
        members.map(|(bit, _)| bit).chain(affordable)
    }

    /// Its ante is made one card at a time, and can take several.
    pub fn is_built_up(&self) -> bool {
        self.is_set() && self.ante.len() > 1
    }

    /// "2 Malice", "Fire" or "Divine Rush".
    pub fn describe(&self, value: Value) -> String {
        match self.scale {
            Scale::Set(_) => self.reading(value),
            _ if self.full() == 1 => self.name.clone(),
            _ if self.lasts == Lasts::ThisBeat => format!("{} {value}", self.name),
            _ if value == 1 => format!("1 {}", self.name),
            _ => format!("{value} {}", self.plural()),
        }
    }

    /// "3", "Fire, Wind", "Elemental" or "none".
    pub fn reading(&self, value: Value) -> String {
        match &self.scale {
            Scale::UpTo(_) => value.to_string(),
            Scale::States(states) => states.get(usize::from(value)).cloned().unwrap_or_default(),
            Scale::Flag if value == 0 => "gone".to_owned(),
            Scale::Flag => "in force".to_owned(),
            Scale::Set(_) if value > 0 => {
                Vec::from_iter(self.members(value).map(|(_, card)| card.name())).join(", ")
            }
            Scale::Set(_) | Scale::SameAs(_) | Scale::OpposingCard => "none".to_owned(),
        }
    }

    pub fn is_set(&self) -> bool {
        matches!(self.scale, Scale::Set(_))
    }
}
