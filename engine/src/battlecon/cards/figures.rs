//! The numbers on a card.

use std::hash::{Hash, Hasher};
use std::ops::{AddAssign, Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the numbers that make up an attack and its defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stat {
    MinRange,
    MaxRange,
    Power,
    Priority,
    Soak,
    StunGuard,
}

impl Stat {
    pub(crate) const ALL: [Self; 6] = [
        Self::MinRange,
        Self::MaxRange,
        Self::Power,
        Self::Priority,
        Self::Soak,
        Self::StunGuard,
    ];

    pub(crate) fn is_range(self) -> bool {
        matches!(self, Self::MinRange | Self::MaxRange)
    }
}

/// A value for each [`Stat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats(pub [i8; 6]);

/// As one word, since a search hashes every pairing.
impl Hash for Stats {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [a, b, c, d, e, f] = self.0.map(i8::cast_unsigned);
        u64::from_le_bytes([a, b, c, d, e, f, 0, 0]).hash(state);
    }
}

impl Stats {
    pub fn add(&mut self, stat: Stat, amount: i8) {
        self[stat] = self[stat].saturating_add(amount);
    }
}

impl Index<Stat> for Stats {
    type Output = i8;

    fn index(&self, stat: Stat) -> &i8 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i8 {
        &mut self.0[stat as usize]
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        for (sum, amount) in self.0.iter_mut().zip(other.0) {
            *sum = sum.saturating_add(amount);
        }
    }
}

/// From `min` to `max`, both included. Written `2` or `[1, 3]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenSpan", into = "WrittenSpan")]
pub(crate) struct Span {
    pub min: i8,
    pub max: i8,
}

impl Span {
    /// As far as the board allows, or not at all.
    pub const ANY: Self = Self::up_to(6);

    pub const fn up_to(max: i8) -> Self {
        Self { min: 0, max }
    }

    pub const fn exactly(only: i8) -> Self {
        Self {
            min: only,
            max: only,
        }
    }

    pub fn contains(self, distance: u8) -> bool {
        (self.min..=self.max).contains(&distance.cast_signed())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a small whole number, or two such as [1, 3]"
)]
enum WrittenSpan {
    One(i8),
    Two([i8; 2]),
}

impl From<WrittenSpan> for Span {
    fn from(written: WrittenSpan) -> Self {
        match written {
            WrittenSpan::One(only) => Self::exactly(only),
            WrittenSpan::Two([min, max]) => Self { min, max },
        }
    }
}

impl From<Span> for WrittenSpan {
    fn from(Span { min, max }: Span) -> Self {
        if min == max {
            Self::One(min)
        } else {
            Self::Two([min, max])
        }
    }
}

/// A card's range: `1`, `[1, 3]`, `"N/A"`, `"special"` or `"X"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = r#"expected a range such as 1, [1, 3] or "N/A""#)]
pub(crate) enum Range {
    Span(Span),
    Word(RangeWord),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RangeWord {
    /// Never hits.
    #[serde(rename = "N/A")]
    NotApplicable,
    /// The card's own rule decides.
    #[serde(rename = "special")]
    Special,
    /// A number that the card's own rule gives.
    X,
}

impl Default for Range {
    fn default() -> Self {
        Self::Span(Span::default())
    }
}

/// A card's Power: `3`, `"N/A"` or `"X"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = r#"expected a Power such as 3 or "N/A""#)]
pub(crate) enum Power {
    Number(i8),
    Word(PowerWord),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PowerWord {
    /// Can hit, but deals no damage.
    #[serde(rename = "N/A")]
    NotApplicable,
    /// The card's own rule decides.
    X,
}

impl Default for Power {
    fn default() -> Self {
        Self::Number(0)
    }
}
