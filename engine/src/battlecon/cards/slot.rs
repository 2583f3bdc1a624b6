//! Where a card sits in a kit. Slots make a hand one small number; saves use names instead.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::Value;

/// Five styles, the Unique Base, the six standard bases, the Special Action and the Striker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot(u8);

impl Slot {
    pub const UNIQUE_BASE: Self = Self(5);
    pub const STRIKE: Self = Self(6);
    pub const SHOT: Self = Self(7);
    pub const DRIVE: Self = Self(8);
    pub const BURST: Self = Self(9);
    pub const GRASP: Self = Self(10);
    /// Holds Tag instead while the fighter has a partner.
    pub const DASH: Self = Self(11);
    pub const SPECIAL_ACTION: Self = Self(12);
    pub const STRIKER: Self = Self(13);

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// As a track stores it, where 0 is no card.
    pub fn code(self) -> Value {
        Value::from(self.0) + 1
    }

    pub fn from_code(code: Value) -> Option<Self> {
        Slots::KIT.find_slot(|slot| slot.code() == code)
    }
}

/// A hand or a pile, which iterates in the kit's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Slots(u16);

impl Slots {
    pub const NONE: Self = Self(0);
    pub const STYLES: Self = Self(0b1_1111);
    pub const BASES: Self = Self(0b111_1111 << 5);
    /// The cards that every fighter always owns.
    pub const KIT: Self = Self(Self::STYLES.0 | Self::BASES.0);
    pub const ALL: Self = Self(Self::KIT.0 | 0b11 << 12);

    pub fn contains(self, slot: Slot) -> bool {
        self & slot != Self::NONE
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn find_slot(mut self, mut wanted: impl FnMut(Slot) -> bool) -> Option<Slot> {
        self.find(|&slot| wanted(slot))
    }
}

impl From<Slot> for Slots {
    fn from(slot: Slot) -> Self {
        Self(1 << slot.0)
    }
}

impl From<Option<Slot>> for Slots {
    fn from(slot: Option<Slot>) -> Self {
        slot.map_or(Self::NONE, Self::from)
    }
}

impl<T: Into<Self>> BitOr<T> for Slots {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Slots {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> BitAnd<T> for Slots {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Slots {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> SubAssign<T> for Slots {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl Iterator for Slots {
    type Item = Slot;

    fn next(&mut self) -> Option<Slot> {
        let lowest = (!self.is_empty()).then(|| Slot(self.0.trailing_zeros() as u8))?;
        *self -= lowest;
        Some(lowest)
    }
}
