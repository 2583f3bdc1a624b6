//! The two seats and the seven spaces.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use super::cards::Span;

/// One of the two players. Red starts on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    Red,
    Blue,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// This seat, then the other.
    pub(crate) fn first(self) -> [Self; 2] {
        [self, self.other()]
    }
}

/// One value for each seat, Red's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    pub fn from_fn(make: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(make))
    }

    pub fn try_from_fn<E>(mut make: impl FnMut(Seat) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self([make(Seat::Red)?, make(Seat::Blue)?]))
    }

    /// `None` unless both seats have one.
    pub(crate) fn all(mut make: impl FnMut(Seat) -> Option<T>) -> Option<Self> {
        Some(Self([make(Seat::Red)?, make(Seat::Blue)?]))
    }

    /// `None` if they are level.
    pub(crate) fn higher(&self) -> Option<Seat>
    where
        T: Ord,
    {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self[seat] > self[seat.other()])
    }

    /// `mine` in `seat` and `theirs` in the other.
    pub fn seated(seat: Seat, mine: T, theirs: T) -> Self {
        match seat {
            Seat::Red => Self([mine, theirs]),
            Seat::Blue => Self([theirs, mine]),
        }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

/// One of the arena's seven spaces, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Space(u8);

/// A number that is no space.
#[derive(Debug, thiserror::Error)]
#[error("the spaces are 1 to 7, not {0}")]
pub struct OffBoard(u8);

impl TryFrom<u8> for Space {
    type Error = OffBoard;

    fn try_from(number: u8) -> Result<Self, OffBoard> {
        if (1..=7).contains(&number) {
            Ok(Self(number))
        } else {
            Err(OffBoard(number))
        }
    }
}

impl Space {
    pub(crate) const START: BySeat<Self> = BySeat([Self(2), Self(6)]);

    /// Left to right.
    pub fn all() -> impl Iterator<Item = Self> {
        Spaces::ALL
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn distance(self, other: Self) -> u8 {
        self.0.abs_diff(other.0)
    }

    pub(crate) fn is_edge(self) -> bool {
        matches!(self.0, 1 | 7)
    }

    /// `None` past either edge.
    pub(crate) fn offset(self, steps: i8) -> Option<Self> {
        self.0.checked_add_signed(steps)?.try_into().ok()
    }

    /// Stops at the edge.
    pub(crate) fn offset_within(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps).clamp(1, 7))
    }

    /// How far right `other` lies; negative if it lies left.
    pub(crate) fn steps_to(self, other: Self) -> i8 {
        other.0.cast_signed() - self.0.cast_signed()
    }

    /// 1 for right, -1 for left, 0 for the same space.
    pub(crate) fn direction_to(self, other: Self) -> i8 {
        self.steps_to(other).signum()
    }

    /// Sharing a space with either end does not count.
    pub(crate) fn is_between(self, one: Self, other: Self) -> bool {
        self.direction_to(one) * self.direction_to(other) < 0
    }

    pub(crate) fn neighbours(self) -> Spaces {
        Spaces((2 << self.0) | (1 << (self.0 - 1))) & Spaces::ALL
    }

    /// The spaces at these distances, on either side.
    pub(crate) fn within(self, distances: Span) -> Spaces {
        Spaces::ALL.keep(|space| distances.contains(space.distance(self)))
    }

    /// Every space past this one in `direction`.
    pub(crate) fn beyond(self, direction: i8) -> Spaces {
        let left = Spaces((1 << self.0) - 1) & Spaces::ALL;
        match direction.signum() {
            -1 => left,
            1 => (!left).without(self),
            _ => Spaces::NONE,
        }
    }
}

impl fmt::Display for Space {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A set of spaces, which iterates left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spaces(u8);

impl Spaces {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111_1110);

    pub const EDGES: Self = Self(0b1000_0010);

    /// All 128 of them.
    pub fn every_set() -> impl Iterator<Item = Self> + Clone {
        (0..=Self::ALL.0).step_by(2).map(Self)
    }

    pub fn contains(self, space: Space) -> bool {
        self & space != Self::NONE
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn without(self, space: Space) -> Self {
        self & !Self::from(space)
    }

    pub fn keep(self, mut wanted: impl FnMut(Space) -> bool) -> Self {
        let kept = self.filter(|&space| wanted(space));
        kept.fold(Self::NONE, BitOr::bitor)
    }
}

impl From<Space> for Spaces {
    fn from(space: Space) -> Self {
        Self(1 << space.0)
    }
}

impl From<Option<Space>> for Spaces {
    fn from(space: Option<Space>) -> Self {
        space.map_or(Self::NONE, Self::from)
    }
}

/// "2, 3, 5".
impl fmt::Display for Spaces {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.map(|space| space.to_string())).join(", "))
    }
}

impl<T: Into<Self>> BitOr<T> for Spaces {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitAnd<T> for Spaces {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl Not for Spaces {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0) & Self::ALL
    }
}

impl Iterator for Spaces {
    type Item = Space;

    fn next(&mut self) -> Option<Space> {
        let lowest = Space::try_from(self.0.trailing_zeros() as u8).ok()?;
        *self = self.without(lowest);
        Some(lowest)
    }
}
