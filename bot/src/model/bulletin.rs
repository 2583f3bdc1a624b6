//! What the bot posts unprompted, apart from the screens of games. All of this is stored.

use serde::{Deserialize, Serialize};

use super::{GameId, RoleId, TournamentId, UserId};

/// It holds no name, so that erasure need not rewrite it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Bulletin {
    /// This day's deal, and the winners of the day before.
    Daily(i64),
    SeasonClosed(u32),
    /// Tells a role that this member has begun to wait in the queue.
    Seeking(RoleId, UserId),
    /// An entry of the log of a game that has no channel, for a player's DM.
    LogEntry(GameId, u32),
    Event(TournamentId, EventNews),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EventNews {
    Round(u32),
    /// Of a game that had no thread to tell it.
    Result(GameId),
    /// The organiser has set this game's result.
    Ruling(GameId),
    /// The organiser has removed the entrant with this seed.
    Removed(usize),
    Cancelled,
    Finished,
}
