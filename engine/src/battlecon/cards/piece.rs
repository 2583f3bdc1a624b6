//! What a fighter puts on the board besides themselves.

use serde::Deserialize;

use crate::text::slug;

/// A kind of piece, by its place in the fighter's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceId(pub u8);

/// A fighter's first kind of piece: the one that the stock effects move.
pub(crate) const MARKER: PieceId = PieceId(0);

impl PieceId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One kind of piece. It cannot be hit, and may share a space with anything but its own kind.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Piece {
    pub name: String,
    /// Given if there can be many, one to a space.
    pub plural: Option<String>,
    /// Spaces in front of its owner at set-up. Without this it starts off the board.
    pub start: Option<i8>,
}

impl Piece {
    pub fn is_single(&self) -> bool {
        self.plural.is_none()
    }

    /// The name of the kind: "Trap", "Zombies".
    pub fn kind(&self) -> &str {
        self.plural.as_deref().unwrap_or(&self.name)
    }

    pub fn slug(&self) -> String {
        slug(self.kind())
    }
}
