//! The tokens of players' latest interactions, through which a panel is edited for free.
//!
//! They are kept in memory alone. Without one, a DM is edited in the ordinary way, and an
//! ephemeral hand stays as it is until it is tapped.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hashlink::LruCache;
use tokio::time::Instant;

use super::lane::Lane;
use crate::model::{GameId, MessageId};

/// Discord allows 15 minutes from the interaction.
const LIFE: Duration = Duration::from_secs(14 * 60);
/// More players than Discord's global limit leaves room for.
const KEPT: usize = 4096;

/// The right to edit one reply. A front end makes one only if that reply is the message it shows.
// No `Debug`: it is a secret.
#[derive(Clone)]
pub(crate) struct ReplyToken(pub Arc<str>);

/// The reply that last showed a player their panel.
#[derive(Clone)]
pub(super) struct LastReply {
    pub token: ReplyToken,
    /// `None` for an ephemeral hand.
    pub message: Option<MessageId>,
    /// A fingerprint as in a screen's record, or `None` if that is in doubt.
    pub shows: Option<i64>,
    /// The key of the question, while the message holds a half-made answer to it.
    pub drafting: Option<u64>,
    pub made_at: Instant,
}

pub(super) struct LastReplies(Mutex<LruCache<(GameId, Lane), LastReply>>);

impl LastReplies {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    pub fn get(&self, game: GameId, lane: Lane) -> Option<LastReply> {
        let mut replies = self.replies();
        let reply = replies.get(&(game, lane))?;
        (reply.made_at.elapsed() < LIFE).then(|| reply.clone())
    }

    pub fn put(&self, game: GameId, lane: Lane, reply: LastReply) {
        self.replies().insert((game, lane), reply);
    }

    /// Notes that something else has been written there, or may have been.
    pub fn overwritten(&self, game: GameId, lane: Lane, shows: Option<i64>) {
        if let Some(reply) = self.replies().get_mut(&(game, lane)) {
            (reply.shows, reply.drafting) = (shows, None);
        }
    }

    pub fn forget(&self, game: GameId, lane: Lane) {
        self.replies().remove(&(game, lane));
    }

    fn replies(&self) -> MutexGuard<'_, LruCache<(GameId, Lane), LastReply>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
