//! Discord's limit on each route, as its headers announce it.
//!
//! serenity's limiter would sit out the wait inside the request, and so keep a player's tap on the
//! same message waiting too. Here the request fails at once, and delivery does the waiting.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hashlink::LruCache;
use tokio::time::Instant;

use super::api::Answer;
use crate::model::ChannelId;

/// Only buckets that were used up are kept, and each matters for seconds.
const KEPT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Operation {
    Post,
    Edit,
    Look,
    OpenThread,
    AddToThread,
    OpenDm,
}

/// An operation, with the channel that Discord counts it by.
pub(super) type Bucket = (Operation, Option<ChannelId>);

/// What operations that share a limit have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Limit {
    Named(String),
    /// No answer has named it yet.
    Of(Operation),
}

pub(super) struct Buckets(Mutex<State>);

struct State {
    names: HashMap<Operation, String>,
    /// When each bucket that was used up has room again.
    resets: LruCache<(Limit, Option<ChannelId>), Instant>,
}

impl Buckets {
    pub fn new() -> Self {
        Self(Mutex::new(State {
            names: HashMap::new(),
            resets: LruCache::new(KEPT),
        }))
    }

    /// `None` if it has room now.
    pub fn wait(&self, (operation, channel): Bucket) -> Option<Duration> {
        let state = self.state();
        let limits = [state.limit(operation), Limit::Of(operation)];
        let resets = limits.map(|limit| state.resets.peek(&(limit, channel)).copied());
        let wait = resets.into_iter().max()??.duration_since(Instant::now());
        (!wait.is_zero()).then_some(wait)
    }

    pub fn note_answer(&self, bucket @ (operation, _): Bucket, answer: &Answer) {
        if let Some(name) = answer.header("x-ratelimit-bucket") {
            self.state().names.insert(operation, name.to_owned());
        }
        if let Some(wait) = answer.wait_for_room() {
            self.close(bucket, wait);
        }
    }

    pub fn close(&self, (operation, channel): Bucket, wait: Duration) {
        let mut state = self.state();
        let limit = state.limit(operation);
        state.resets.insert((limit, channel), Instant::now() + wait);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn limit(&self, operation: Operation) -> Limit {
        let name = self.names.get(&operation).cloned();
        name.map_or(Limit::Of(operation), Limit::Named)
    }
}
