//! The record of what players have been shown.

use super::{MINUTE, MessageId, Seat, Timestamp};

/// Discord rations edits to messages over an hour old.
const EDITABLE_FOR: i64 = 55 * MINUTE;

/// One of the three messages of a game that are kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Board,
    Panel(Seat),
}

/// What is known of the message in a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Screen {
    /// The latest message, even if it is retired.
    pub message: Option<MessageId>,
    /// A retired message is never edited again, so the slot's next content takes a new one.
    pub editable: bool,
    /// A fingerprint of what the player sees, or `None` if that is in doubt.
    pub shows: Option<i64>,
    /// The log's length when this was shown.
    pub log_length: u32,
    pub posted_at: Timestamp,
    pub touched_at: Timestamp,
}

impl Screen {
    /// Follows a newer message, of whose content nothing is known yet.
    pub fn adopt(&mut self, message: Option<MessageId>, now: Timestamp) {
        (self.message, self.editable) = (message, true);
        (self.shows, self.posted_at) = (None, now);
    }

    /// The message, unless it is too old to edit.
    pub fn recent_message(&self, now: Timestamp) -> Option<MessageId> {
        self.message.filter(|_| now - self.posted_at < EDITABLE_FOR)
    }

    /// The message, unless it is retired or too old to edit.
    pub fn editable_at(&self, now: Timestamp) -> Option<MessageId> {
        self.live_message().and(self.recent_message(now))
    }

    /// The message, unless it is retired.
    pub fn live_message(&self) -> Option<MessageId> {
        self.message.filter(|_| self.editable)
    }
}
