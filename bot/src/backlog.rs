//! Games that need a background task, each served by one task at a time.
//!
//! It holds only their numbers. What is to be done is in the database, so nothing is lost with it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Notify;

use crate::metrics::METRICS;
use crate::model::GameId;

#[derive(Clone)]
pub(crate) struct Backlog(Arc<Shared>);

struct Shared {
    state: Mutex<State>,
    has_arrivals: Notify,
    round_ended: Notify,
    size: Gauge,
}

#[derive(Default)]
struct State {
    /// Each game that has a task or awaits one, with the cause of its next round.
    games: HashMap<GameId, Progress>,
    /// Those that await one.
    arrivals: Vec<GameId>,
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

impl Backlog {
    pub fn new(size: Gauge) -> Self {
        Self(Arc::new(Shared {
            state: Mutex::default(),
            has_arrivals: Notify::new(),
            round_ended: Notify::new(),
            size,
        }))
    }

    /// Has a round begin after this call.
    pub fn wake(&self, game: GameId) {
        self.add(game, Cause::Change);
    }

    /// The same, unless the game is being served already.
    pub fn resume(&self, game: GameId) {
        self.add(game, Cause::Resumption);
    }

    pub fn contains(&self, game: GameId) -> bool {
        self.state().games.contains_key(&game)
    }

    pub fn is_empty(&self) -> bool {
        self.state().games.is_empty()
    }

    /// For a round that is about to read the game afresh, and so makes the next one needless.
    pub fn take_change(&self, game: GameId) -> Option<Cause> {
        self.state().games.get_mut(&game)?.next_round.take()
    }

    pub fn has_changed(&self, game: GameId) -> bool {
        (self.state().games.get(&game)).is_some_and(|progress| progress.next_round.is_some())
    }

    /// For a round that is waiting: returns once [`Self::has_changed`].
    pub async fn changes(&self, game: GameId) {
        let changed = (self.state().games.get(&game)).map(|it| Arc::clone(&it.changed));
        while let Some(changed) = changed.as_ref().filter(|_| !self.has_changed(game)) {
            changed.notified().await;
        }
    }

    /// Returns once the game's present round has ended, or at once if there is none.
    pub async fn round_ends(&self, game: GameId) {
        let rounds = || Some(self.state().games.get(&game)?.rounds_ended);
        let before = rounds();
        self.wait_until(|| before.is_none() || rounds() != before)
            .await;
    }

    pub async fn empties(&self) {
        self.wait_until(|| self.is_empty()).await;
    }

    /// Runs rounds of `work` for every game that needs them. It never returns.
    pub async fn serve<F>(self, work: impl Fn(GameId, Cause) -> F + Clone + Send + 'static)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        loop {
            self.0.has_arrivals.notified().await;
            for game in std::mem::take(&mut self.state().arrivals) {
                tokio::spawn(self.clone().serve_game(game, work.clone()));
            }
        }
    }

    async fn serve_game<F>(self, game: GameId, work: impl Fn(GameId, Cause) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let mut next = self.take_change(game);
        while let Some(cause) = next {
            // A task of its own, so that a panic ends only this round.
            if tokio::spawn(work(game, cause)).await.is_err() {
                METRICS.internal_errors.inc();
                tracing::error!(%game, "a game's background task failed");
            }
            next = self.end_round(game);
            self.0.round_ended.notify_waiters();
        }
    }

    fn add(&self, game: GameId, cause: Cause) {
        let State { games, arrivals } = &mut *self.state();
        match games.entry(game) {
            Entry::Occupied(_) if cause == Cause::Resumption => {}
            Entry::Occupied(served) => {
                let progress = served.into_mut();
                progress.next_round.get_or_insert(cause);
                progress.changed.notify_one();
            }
            Entry::Vacant(new) => {
                new.insert(Progress {
                    next_round: Some(cause),
                    rounds_ended: 0,
                    changed: Arc::default(),
                });
                arrivals.push(game);
                self.0.size.inc();
                self.0.has_arrivals.notify_one();
            }
        }
    }

    /// Returns the cause of the next round, and forgets the game if there is none.
    fn end_round(&self, game: GameId) -> Option<Cause> {
        let mut state = self.state();
        let progress = state.games.get_mut(&game)?;
        progress.rounds_ended += 1;
        let next = progress.next_round.take();
        if next.is_none() {
            state.games.remove(&game);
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

    fn state(&self) -> MutexGuard<'_, State> {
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
