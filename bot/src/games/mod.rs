//! What can happen to a game, as synchronous functions over a transaction.
//!
//! [`Games`] runs them. No game lives in memory alone: a change is one job, which loads, checks,
//! applies and saves, and only after its commit is anyone told.

pub(crate) mod arranging;
mod cache;
pub(crate) mod clocks;
pub(crate) mod codes;
pub(crate) mod daily;
pub(crate) mod ending;
mod idle;
pub(crate) mod opening;
pub(crate) mod playing;
pub(crate) mod queue;
pub(crate) mod ratings;
pub(crate) mod saves;
pub(crate) mod tournaments;
mod tx;

pub(crate) use tx::Tx;

use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{Mutex, MutexGuard};

use crate::backlog::Backlog;
use crate::cards::Cards;
use crate::environment::Environment;
use crate::metrics::METRICS;
use crate::model::{ChannelId, DiskTrouble, GameId, LoadedGame, Refusal};
use crate::store::integrity::RESTORE;
use crate::store::{Extent, Store};
use cache::Cache;
use tx::AfterCommit;

/// The stored games. Clones share everything.
#[derive(Clone)]
pub(crate) struct Games(Arc<Shared>);

struct Shared {
    store: Store,
    cards: Arc<Cards>,
    environment: Arc<dyn Environment>,
    decoded: Cache,
    undelivered: Backlog,
    awaiting_computer: Backlog,
    unposted: Backlog<ChannelId>,
    history: Mutex<()>,
}

impl Games {
    pub fn new(store: Store, cards: Arc<Cards>, environment: Arc<dyn Environment>) -> Self {
        Self(Arc::new(Shared {
            store,
            cards,
            environment,
            decoded: Cache::new(),
            undelivered: Backlog::new(METRICS.delivery_backlog.clone()),
            awaiting_computer: Backlog::new(Gauge::default()),
            unposted: Backlog::new(Gauge::default()),
            history: Mutex::default(),
        }))
    }

    pub fn cards(&self) -> &Cards {
        &self.0.cards
    }

    /// Games whose messages may be behind the database.
    pub fn undelivered(&self) -> &Backlog {
        &self.0.undelivered
    }

    pub fn awaiting_computer(&self) -> &Backlog {
        &self.0.awaiting_computer
    }

    /// Channels that may be owed a message which is no game's.
    pub fn unposted(&self) -> &Backlog<ChannelId> {
        &self.0.unposted
    }

    pub async fn load(&self, game: GameId) -> Result<LoadedGame, Refusal> {
        self.read(move |tx| saves::load(tx, game)).await
    }

    /// For a job that looks at a few games, or at one page of an index.
    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Tx) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.read_with(Extent::Short, job).await
    }

    /// For a job that grows with history. No tap waits for it.
    pub async fn read_history<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Tx) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.read_with(Extent::Long, job).await
    }

    /// Runs `job` whole or not at all, and once it is on disk sets off what follows from it.
    ///
    /// Every other game waits for it, so it must be short.
    pub async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Tx) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let shared = Arc::clone(&self.0);
        let writing = self.0.store.write(move |db| {
            let mut tx = Tx::new(db, &shared);
            job(&mut tx).map(|value| (value, tx.into_effects()))
        });
        let (value, effects) = writing.await.inspect_err(|refusal| {
            log_fault(refusal);
            if refusal.is_disk_trouble() {
                METRICS.database_working(false);
            }
        })?;
        METRICS.database_working(true);
        for effect in effects {
            match effect {
                AfterCommit::Deliver(game) => self.undelivered().wake(game),
                AfterCommit::PromptComputer(game) => self.awaiting_computer().wake(game),
                AfterCommit::Post(channel) => self.unposted().wake(channel),
                AfterCommit::CountStart => _ = METRICS.games_started.inc(),
                AfterCommit::CountFinish => _ = METRICS.games_finished.inc(),
            }
        }
        Ok(value)
    }

    /// Runs `work` outside the database, on a thread where it delays no other game.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cards) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let cards = Arc::clone(&self.0.cards);
        let outcome = self.0.environment.blocking(move || work(&cards)).await;
        outcome.map_err(|_| Refusal::Bug).inspect_err(log_fault)
    }

    /// Held while past results are changed, which takes several jobs. New ones may still be added.
    pub async fn lock_history(&self) -> MutexGuard<'_, ()> {
        self.0.history.lock().await
    }

    /// Leaves everything in the database's main file, and no old copy of any page.
    pub async fn checkpoint(&self) -> Result<(), Refusal> {
        let folded = self.0.store.checkpoint().await;
        folded.map_err(Refusal::from).inspect_err(log_fault)
    }

    async fn read_with<T: Send + 'static>(
        &self,
        extent: Extent,
        job: impl FnOnce(&Tx) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let shared = Arc::clone(&self.0);
        let reading = (self.0.store).read(extent, move |db| job(&Tx::new(db, &shared)));
        reading.await.inspect_err(log_fault)
    }
}

/// Logs a refusal if it is the bot's own fault, or its disk's.
pub(crate) fn log_fault(refusal: &Refusal) {
    match refusal {
        Refusal::Disk {
            trouble: DiskTrouble::Damaged,
            cause,
        } => {
            METRICS.database_damaged();
            tracing::error!(error = %cause, "the database is damaged; {RESTORE}");
        }
        Refusal::Disk { cause, .. } => tracing::error!(error = %cause, "a database job failed"),
        Refusal::Bug => tracing::error!("a request failed"),
        _ => return,
    }
    METRICS.internal_errors.inc();
}
