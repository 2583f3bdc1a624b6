//! What a player keeps between games.

use facedown_engine::battlecon::Format;
use serde::Serialize;

use super::{GuildId, Pace, Timestamp, UserId};

/// What `/settings` changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Preferences {
    /// Whether panels come by DM, and not only through the board's My hand button.
    pub dm_panels: bool,
    pub reminders: bool,
    /// Whether a game asks even the questions whose answer changes nothing.
    pub idle_questions: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            dm_panels: true,
            reminders: true,
            idle_questions: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct SavedDeck {
    pub name: String,
    pub list: String,
}

/// What `/privacy` says of whoever runs the bot.
#[derive(Clone, Debug, Default)]
pub(crate) struct HostDetails {
    pub policy_url: Option<String>,
    pub contact: Option<String>,
}

/// A member in a server's queue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seeker {
    pub guild: GuildId,
    pub user: UserId,
    pub format: Format,
    pub pace: Pace,
    pub leaves_at: Timestamp,
}
