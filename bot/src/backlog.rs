//! Games, or channels, that need a background task, each served by one task at a time.
//!
//! It holds only their numbers. What is to be done is in the database, so nothing is lost with it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::Display;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Notify;

use crate::metrics::METRICS;
use crate::model::GameId;

#[derive(Clone)]
pub(crate) struct Backlog<Key = GameId>(Arc<Shared<Key>>);

struct Shared<Key> {
    state: Mutex<State<Key>>,
    has_arrivals: Notify,
    round_ended: Notify,
    size: Gauge,
}

struct State<Key> {
    /// Each key that has a task or awaits one, with the cause of its next round.
    served: HashMap<Key, Progress>,
    /// Those that await one.
    arrivals: Vec<Key>,
}

struct Progress {
    next_round: Option<Cause>,
    rounds_ended: u64,
    changed: Arc<Notify>,
}

/// Why a round of work begins.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cause {
    Change,
    /// An earlier round was cut short, and what it did may not have been recorded.
    Resumption,
}

impl<Key: Copy + Eq + Hash + Display + Send + Sync + 'static> Backlog<Key> {
    pub fn new(size: Gauge) -> Self {
        Self(Arc::new(Shared {
            state: Mutex::new(State {
                served: HashMap::new(),
                arrivals: Vec::new(),
            }),
            has_arrivals: Notify::new(),
            round_ended: Notify::new(),
            size,
        }))
    }

    /// Has a round begin after this call.
    pub fn wake(&self, key: Key) {
        self.add(key, Cause::Change);
    }

    /// The same, unless the key is being served already.
    pub fn resume(&self, key: Key) {
        self.add(key, Cause::Resumption);
    }

    pub fn contains(&self, key: Key) -> bool {
        self.state().served.contains_key(&key)
    }

    pub fn is_empty(&self) -> bool {
        self.state().served.is_empty()
    }

    /// For a round that is about to read the database afresh, and so makes the next one needless.
    pub fn take_change(&self, key: Key) -> Option<Cause> {
        self.state().served.get_mut(&key)?.next_round.take()
    }

    pub fn has_changed(&self, key: Key) -> bool {
        (self.state().served.get(&key)).is_some_and(|progress| progress.next_round.is_some())
    }

    /// For a round that is waiting: returns once [`Self::has_changed`].
    pub async fn changes(&self, key: Key) {
        let changed = (self.state().served.get(&key)).map(|it| Arc::clone(&it.changed));
        while let Some(changed) = changed.as_ref().filter(|_| !self.has_changed(key)) {
            changed.notified().await;
        }
    }

    /// Returns once the key's present round has ended, or at once if there is none.
    pub async fn round_ends(&self, key: Key) {
        let rounds = || Some(self.state().served.get(&key)?.rounds_ended);
        let before = rounds();
        self.wait_until(|| before.is_none() || rounds() != before)
            .await;
    }

    pub async fn empties(&self) {
        self.wait_until(|| self.is_empty()).await;
    }

    /// Runs rounds of `work` for every key that needs them. It never returns.
    pub async fn serve<F>(self, work: impl Fn(Key, Cause) -> F + Clone + Send + 'static)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        loop {
            self.0.has_arrivals.notified().await;
            for key in std::mem::take(&mut self.state().arrivals) {
                tokio::spawn(self.clone().serve_one(key, work.clone()));
            }
        }
    }

    async fn serve_one<F>(self, key: Key, work: impl Fn(Key, Cause) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let mut next = self.take_change(key);
        while let Some(cause) = next {
            // A task of its own, so that a panic ends only this round.
            if tokio::spawn(work(key, cause)).await.is_err() {
                METRICS.internal_errors.inc();
                tracing::error!(%key, "a background task failed");
            }
            next = self.end_round(key);
            self.0.round_ended.notify_waiters();
        }
    }

    fn add(&self, key: Key, cause: Cause) {
        let State { served, arrivals } = &mut *self.state();
        match served.entry(key) {
            Entry::Occupied(_) if cause == Cause::Resumption => {}
            Entry::Occupied(known) => {
                let progress = known.into_mut();
                progress.next_round.get_or_insert(cause);
                progress.changed.notify_one();
            }
            Entry::Vacant(new) => {
                new.insert(Progress {
                    next_round: Some(cause),
                    rounds_ended: 0,
                    changed: Arc::default(),
                });
                arrivals.push(key);
                self.0.size.inc();
                self.0.has_arrivals.notify_one();
            }
        }
    }

    /// Returns the cause of the next round, and forgets the key if there is none.
    fn end_round(&self, key: Key) -> Option<Cause> {
        let mut state = self.state();
        let progress = state.served.get_mut(&key)?;
        progress.rounds_ended += 1;
        let next = progress.next_round.take();
        if next.is_none() {
            state.served.remove(&key);
            self.0.size.dec();
        }
        next
    }

    async fn wait_until(&self, holds: impl Fn() -> bool) {
        loop {
            let round_ended = self.0.round_ended.notified();
            if holds() {
                return;
            }
            round_ended.await;
        }
    }

    fn state(&self) -> MutexGuard<'_, State<Key>> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::{Instant, sleep};

    use super::*;

    /// How many one-second rounds a game gets if `meanwhile` happens three times in its first.
    async fn rounds(meanwhile: fn(&Backlog, GameId)) -> u64 {
        let (backlog, game, began) = (Backlog::new(Gauge::default()), GameId(1), Instant::now());
        tokio::spawn(backlog.clone().serve(|_, _| sleep(Duration::from_secs(1))));
        backlog.wake(game);
        sleep(Duration::from_millis(500)).await;
        (0..3).for_each(|_| meanwhile(&backlog, game));
        backlog.empties().await;
        began.elapsed().as_secs()
    }

    #[tokio::test(start_paused = true)]
    async fn changes_during_a_round_share_one_more_and_a_sweep_adds_none() {
        assert_eq!(rounds(Backlog::wake).await, 2);
        assert_eq!(rounds(Backlog::resume).await, 1);
    }
}
