//! Cards as data.

mod card;
mod effect;
mod figures;
mod library;
mod limits;
mod module;
mod passive;
mod piece;
mod profile;
mod sheet;
mod slot;
mod striker;
mod track;

pub(crate) use card::{Card, Printed, Sum};
pub(crate) use effect::{Action, Amount, Condition, Cost, Effect, Steps, Tally, Timing};
pub use figures::Stat;
pub(crate) use figures::{Power, PowerWord, Range, RangeWord, Span, Stats};
pub use library::{Library, LibraryError};
pub(crate) use limits::{MAX_EFFECTS, MAX_IN_FORCE, MAX_PIECES, MAX_TRACKS};
pub(crate) use module::{Handle, Module};
pub(crate) use passive::{Passive, Passives};
pub(crate) use piece::{MARKER, Piece, PieceId};
pub use profile::{Archetype, Standing};
pub use sheet::Fighter;
pub(crate) use sheet::{SixBases, StandardBases};
pub(crate) use slot::{Slot, Slots};
pub(crate) use striker::PrintedStriker;
pub use striker::Striker;
pub(crate) use track::{InForce, Lasts, POOL, Scale, Track, TrackId, Value};
