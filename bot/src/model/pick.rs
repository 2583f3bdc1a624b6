//! A pair in the making.

use facedown_engine::battlecon::Pair;

/// As slugs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pick {
    pub top: Option<String>,
    pub base: Option<String>,
}

impl Pick {
    pub const NONE: Self = Self {
        top: None,
        base: None,
    };

    pub fn pair(&self) -> Option<Pair> {
        Some(Pair::new(self.top.as_ref()?, self.base.as_ref()?))
    }
}

impl From<&Pair> for Pick {
    fn from(pair: &Pair) -> Self {
        Self {
            top: Some(pair.top.clone()),
            base: Some(pair.base.clone()),
        }
    }
}

/// One occasion on which both players set a pair. It outlasts a Boost, which a question's key does
/// not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PickingRound {
    pub duel: u8,
    pub beats_played: usize,
    /// In this beat.
    pub reveals: usize,
}
