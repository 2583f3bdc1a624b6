//! Views in, messages out. Nothing here reads a clock, a database or a game's hidden state.

pub(crate) mod battlecon;
pub(crate) mod bubblegum;
pub(crate) mod lobby;
pub(crate) mod lookup;
pub(crate) mod search;

use crate::message::Private;

/// What a tap or a typed line amounts to.
pub(crate) enum Reply<Answer> {
    /// An answer for the referee.
    Answer(Answer),
    /// Something to show this player alone, such as a half-made pick. The game does not change.
    Panel(Private),
}
