//! A fighter's whole kit, as its data file gives it.

use serde::Deserialize;

use super::{Card, Scale, Track};

/// The most tracks that one fighter can have.
pub(crate) const MAX_TRACKS: usize = 4;

/// A fighter: five styles, a Unique Base, a Unique Ability and Finishers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Fighter {
    pub(crate) name: String,
    #[serde(skip)]
    pub(crate) slug: String,
    /// One line on how the fighter plays.
    pub(crate) plays: String,
    /// 1 (easy) to 3 (hard), in our judgement.
    pub(crate) difficulty: u8,
    pub(crate) ability: Card,
    #[serde(default, rename = "track")]
    pub(crate) tracks: Vec<Track>,
    pub(crate) marker: Option<Marker>,
    /// The first is the suggested discard 1, with Dash; the second is discard 2, with Grasp.
    #[serde(rename = "style")]
    pub(crate) styles: [Card; 5],
    pub(crate) base: Card,
    /// The first is the suggested one.
    #[serde(rename = "finisher")]
    pub(crate) finishers: Vec<Card>,
}

/// A piece on the board that is not a fighter.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Marker {
    pub name: String,
    /// Spaces in front of its owner at set-up. Without this it starts off the board.
    pub start: Option<i8>,
}

impl Fighter {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn slug(&self) -> &str {
        &self.slug
    }

    /// One line on how the fighter plays.
    pub fn plays(&self) -> &str {
        &self.plays
    }

    /// 1 (easy) to 3 (hard).
    pub fn difficulty(&self) -> u8 {
        self.difficulty
    }

    /// Every card that the fighter's module can give rules to.
    pub(super) fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let members = self
            .tracks
            .iter_mut()
            .flat_map(|track| match &mut track.scale {
                Scale::Set(cards) => cards.as_mut_slice(),
                _ => &mut [],
            });
        [&mut self.ability, &mut self.base]
            .into_iter()
            .chain(&mut self.styles)
            .chain(&mut self.finishers)
            .chain(members)
    }
}

/// The bases that every fighter shares.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StandardBases {
    pub strike: Card,
    pub shot: Card,
    pub drive: Card,
    pub burst: Card,
    pub grasp: Card,
    pub dash: Card,
    pub tag: Card,
}
