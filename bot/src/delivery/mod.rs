//! Brings each game's messages up to the database.
//!
//! Nothing is queued in memory. A game's worker compares what is stored with what was last shown,
//! sends the one request that is most due, and looks again. So edits that pile up are merged, and
//! a crash between a commit and its message heals at the next start.

mod budget;
mod facts;
mod plan;
mod transport;
mod worker;

pub(crate) use transport::{Failure, Letter, Transport};

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::JoinHandle;

use crate::metrics::METRICS;
use crate::store::GameId;
use crate::tables::{Refusal, Tables};
use budget::Budget;
use worker::Worker;

/// Sends the messages of every game of some [`Tables`], until it is dropped.
pub(crate) struct Delivery<T> {
    courier: Arc<Courier<T>>,
    dispatcher: JoinHandle<()>,
}

struct Courier<T> {
    tables: Tables,
    transport: T,
    budget: Budget,
    /// Keeps a backlog's reads from queueing up ahead of a player's tap.
    lookers: Semaphore,
}

impl<T: Transport> Delivery<T> {
    /// Begins with whatever the last run left undone, the computer's moves included.
    pub async fn start(
        tables: &Tables,
        transport: T,
        requests_per_second: Option<NonZeroU32>,
    ) -> Result<Self, Refusal> {
        let mut interrupted: HashSet<_> = tables.resume().await?.into_iter().collect();
        let courier = Arc::new(Courier {
            tables: tables.clone(),
            transport,
            budget: Budget::new(requests_per_second.unwrap_or(NonZeroU32::MAX)),
            lookers: Semaphore::new(2),
        });
        let shared = Arc::clone(&courier);
        let dispatcher = tokio::spawn(async move {
            loop {
                for game in shared.tables.traffic().calls().await {
                    let interrupted = interrupted.remove(&game);
                    tokio::spawn(supervise(Arc::clone(&shared), game, interrupted));
                }
            }
        });
        Ok(Self {
            courier,
            dispatcher,
        })
    }

    /// Makes one request that belongs to no game's screens, within the same budget.
    pub async fn request<R>(
        &self,
        make: impl AsyncFnOnce(&T) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        self.courier.budget.spend().await;
        worker::counted(make(&self.courier.transport).await)
    }
}

impl<T> Drop for Delivery<T> {
    fn drop(&mut self) {
        self.dispatcher.abort();
    }
}

async fn supervise(courier: Arc<Courier<impl Transport>>, game: GameId, mut interrupted: bool) {
    METRICS.delivery_backlog.inc();
    loop {
        // A task of its own, so that a panic ends only this attempt at this game.
        let worker = Worker::new(Arc::clone(&courier), game, std::mem::take(&mut interrupted));
        if tokio::spawn(worker.run()).await.is_err() {
            METRICS.internal_errors.inc();
            tracing::error!(%game, "delivery panicked");
        }
        if courier.tables.traffic().retire(game) {
            break;
        }
    }
    METRICS.delivery_backlog.dec();
}
