//! The rules of one beat.

pub(crate) trait Hooks: Sync + std::fmt::Debug {}
