//! What the bot posts unprompted, apart from the screens of games. All of this is stored.

use serde::{Deserialize, Serialize};

/// It holds no name, so that erasure need not rewrite it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Bulletin {
    /// This day's deal, and the winners of the day before.
    Daily(i64),
}
