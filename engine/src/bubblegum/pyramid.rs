//! The seven Positions.
//!
//! ```text
//!    1
//!   2 3
//!  4 5 6
//!    7
//! ```

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the pyramid's seven places, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Position(u8);

impl TryFrom<u8> for Position {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1..=7 => Ok(Self(number)),
            _ => Err("Positions run from 1 to 7"),
        }
    }
}

impl std::fmt::Display for Position {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Position {
    /// Where Largo waits.
    pub const ONE: Self = Self(1);
    pub const HAVEN: Self = Self(7);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=7).map(Self)
    }

    /// Two to Six, which are dealt an Item, Disasters and a Character.
    pub fn middle() -> impl Iterator<Item = Self> + Clone {
        (2..=6).map(Self)
    }

    /// Lowest first. Cards that touch, even at a corner, are adjacent (ruling 8).
    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        let numbers: &[u8] = match self.0 {
            1 => &[2, 3],
            2 => &[1, 3, 4, 5],
            3 => &[1, 2, 5, 6],
            4 => &[2, 5, 7],
            5 => &[2, 3, 4, 6, 7],
            6 => &[3, 5, 7],
            _ => &[4, 5, 6],
        };
        numbers.iter().copied().map(Self)
    }

    /// No shortest route crosses Position One, so its gate never lengthens one.
    pub(super) fn distance(self, other: Self) -> i32 {
        let touches = |from: Self| from.neighbours().any(|next| next == other);
        if self == other {
            0
        } else if touches(self) {
            1
        } else if self.neighbours().any(touches) {
            2
        } else {
            3
        }
    }

    /// Where `steps` along the shortest route to Position One end (ruling 17).
    pub(super) fn towards_one(self, steps: i32) -> Self {
        (0..steps.min(self.distance(Self::ONE))).fold(self, |at, _| {
            let next = at.neighbours().min_by_key(|next| next.distance(Self::ONE));
            next.unwrap_or(at)
        })
    }
}

/// One `T` for each Position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ByPosition<T>([T; 7]);

impl<T> ByPosition<T> {
    pub(super) fn from_fn(mut make: impl FnMut(Position) -> T) -> Self {
        Self([1, 2, 3, 4, 5, 6, 7].map(|number| make(Position(number))))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
}

impl<T> Index<Position> for ByPosition<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.0[usize::from(position.0 - 1)]
    }
}

impl<T> IndexMut<Position> for ByPosition<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        &mut self.0[usize::from(position.0 - 1)]
    }
}
