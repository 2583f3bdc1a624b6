//! The public record of the beat in progress.

use serde::{Deserialize, Serialize};

use super::Position;
use crate::battlecon::Striker;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    pub strikers: Vec<Striker>,
    pub start: Position,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Entry {}
