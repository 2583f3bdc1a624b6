//! What the bot takes from the machine: the date, chance and threads.
//!
//! It is passed in, so that a test can move the date, seed every deal and choose the order in which
//! things happen. Timeouts need no such seam, since tokio's own clock can be paused.

use std::sync::atomic::{AtomicU64, Ordering};

use async_trait::async_trait;
use facedown_engine::Chance;
use tokio::sync::oneshot;

use crate::model::Timestamp;

#[async_trait]
pub(crate) trait Environment: Send + Sync + 'static {
    fn now(&self) -> Timestamp;

    /// A generator that is independent of every earlier one.
    fn fresh_chance(&self) -> Chance;

    /// Runs `work` where it delays no async task, and returns once it has ended or panicked.
    async fn run_blocking(&self, work: Box<dyn FnOnce() + Send>);
}

#[derive(Debug)]
pub(crate) struct Panicked;

impl dyn Environment {
    /// [`Environment::run_blocking`], for work that has a result.
    pub async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Panicked> {
        let (sender, result) = oneshot::channel();
        (self.run_blocking(Box::new(move || drop(sender.send(work()))))).await;
        result.await.map_err(|_| Panicked)
    }
}

/// The real machine.
pub(crate) struct System {
    next_seed: Option<AtomicU64>,
}

impl System {
    /// A `seed` makes every deal repeatable. Without one, the operating system seeds each.
    pub fn new(seed: Option<u64>) -> Self {
        let next_seed = seed.map(AtomicU64::new);
        Self { next_seed }
    }
}

#[async_trait]
impl Environment for System {
    fn now(&self) -> Timestamp {
        let elapsed = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        elapsed.as_secs().cast_signed()
    }

    fn fresh_chance(&self) -> Chance {
        match &self.next_seed {
            Some(seed) => Chance::from_number(seed.fetch_add(1, Ordering::Relaxed)),
            None => Chance::from_seed(rand::random()),
        }
    }

    async fn run_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        // The panic hook has logged any panic.
        let _ = tokio::task::spawn_blocking(work).await;
    }
}
