//! Discord's limit on each route, as its headers announce it.
//!
//! serenity's limiter would sit out the wait inside the request, and so keep a player's tap on the
//! same message waiting too. Here the request fails at once, and delivery does the waiting.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hashlink::LruCache;
use tokio::time::Instant;

use super::api::Answer;
use crate::model::ChannelId;

/// Only buckets that were used up are kept, and each matters for seconds.
const KEPT: usize = 4096;

/// A route, with the channel that Discord counts it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Bucket {
    Post(ChannelId),
    Edit(ChannelId),
    OpenThread(ChannelId),
    OpenDm,
}

/// When each bucket that was used up has room again.
pub(super) struct Buckets(Mutex<LruCache<Bucket, Instant>>);

impl Buckets {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    /// `None` if it has room now.
    pub fn wait(&self, bucket: Bucket) -> Option<Duration> {
        let wait = self.resets().get(&bucket)?.duration_since(Instant::now());
        (!wait.is_zero()).then_some(wait)
    }

    pub fn note_answer(&self, bucket: Bucket, answer: &Answer) {
        let is_used_up =
            (answer.headers.get("x-ratelimit-remaining")).is_some_and(|left| left == "0");
        if let Some(wait) = answer
            .seconds("x-ratelimit-reset-after")
            .filter(|_| is_used_up)
        {
            self.close(bucket, wait);
        }
    }

    pub fn close(&self, bucket: Bucket, wait: Duration) {
        self.resets().insert(bucket, Instant::now() + wait);
    }

    fn resets(&self) -> MutexGuard<'_, LruCache<Bucket, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
