//! Cards as data.

mod card;
mod effect;
mod figures;
mod library;
mod passive;
mod sheet;
mod slot;
mod striker;
mod track;

pub(crate) use card::{Card, Printed, Sum};
pub(crate) use effect::{Action, Amount, Condition, Cost, Effect, Steps, Tally, Timing};
pub use figures::Stat;
pub(crate) use figures::{Power, PowerWord, Range, RangeWord, Span, Stats};
pub use library::{Library, LibraryError};
pub(crate) use passive::{Passive, Passives};
pub use sheet::Fighter;
pub(crate) use sheet::{MAX_TRACKS, StandardBases};
pub(crate) use slot::{Slot, Slots};
pub(crate) use striker::PrintedStriker;
pub use striker::Striker;
pub(crate) use track::{Scale, Track};
