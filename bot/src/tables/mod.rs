//! The referee: every request of a player's, whether it came from Discord or from a terminal.
//!
//! A request that changes anything is one database job, which loads, checks, applies and saves.
//! No game lives in memory alone. The reply shows the caller the outcome, and delivery tells the rest.

mod account;
mod admin;
mod cache;
mod clocks;
mod computer;
mod decks;
mod duel;
mod ending;
mod finding;
mod limiter;
mod past;
mod referee;
mod refusal;
mod request;
mod response;
mod routing;
mod showing;
mod solitaire;
mod standings;
mod starting;
mod table;
#[cfg(test)]
mod tests;
mod traffic;
mod visit;

pub(crate) use finding::OpenGame;
pub(crate) use referee::Referee;
pub(crate) use refusal::Refusal;
pub(crate) use request::{
    Access, Admin, Caller, Deal, DeckOrder, Person, Ranking, Request, Source, SourceKind,
};
pub(crate) use response::{Output, Receipt, Response};
pub(crate) use table::{Entry, Table};
pub(crate) use traffic::{Hold, Shown};

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering};

use facedown_engine::Chance;
use tokio::sync::Semaphore;

use crate::cards::Cards;
use crate::metrics::METRICS;
use crate::store::{self, Db, GameId, Store};
use cache::Cache;
use limiter::Limiter;
use traffic::Traffic;

pub(crate) struct Options {
    pub cards: Arc<Cards>,
    /// For each user. `None` sets no limit.
    pub actions_per_minute: Option<NonZeroU32>,
    /// Makes every deal repeatable. Without one, the operating system seeds each game.
    pub seed: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct Tables(Arc<Shared>);

struct Shared {
    store: Store,
    cards: Arc<Cards>,
    decoded: Cache,
    traffic: Traffic,
    limiter: Option<Limiter>,
    next_seed: Option<AtomicU64>,
    /// When the bot last stored that it is up.
    alive_at: AtomicI64,
    /// A write has failed, which may have left a delivery or a computer move undone.
    owes_work: AtomicBool,
    /// Leaves a core for everything else.
    thinkers: Semaphore,
    /// Apart from the thinkers, so that a review of seconds holds up no move.
    reviewers: Semaphore,
}

impl Tables {
    pub fn new(store: Store, options: Options) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Shared {
            store,
            cards: options.cards,
            decoded: Cache::new(),
            traffic: Traffic::default(),
            limiter: options.actions_per_minute.map(Limiter::new),
            next_seed: options.seed.map(AtomicU64::new),
            alive_at: AtomicI64::new(0),
            owes_work: AtomicBool::new(false),
            thinkers: Semaphore::new((cores - 1).max(1)),
            reviewers: Semaphore::new(1),
        }))
    }

    pub fn cards(&self) -> &Cards {
        &self.0.cards
    }

    pub fn traffic(&self) -> &Traffic {
        &self.0.traffic
    }

    /// Returns once the computer has moved and every message is delivered.
    pub async fn settled(&self) {
        self.traffic().settled().await;
    }

    /// Folds the write-ahead log into the database's file, and empties it.
    pub async fn checkpoint(&self) -> Result<(), Refusal> {
        self.write(|referee| {
            referee.db.checkpoint_afterwards();
            Ok(())
        })
        .await
    }

    /// Takes up every delivery and computer move that was left undone, and returns their games.
    pub async fn resume(&self) -> Result<Vec<GameId>, Refusal> {
        let work = self.read(|_, db| Ok(db.unfinished_work()?)).await?;
        for &(game, computer_up) in &work {
            self.traffic().wake(game);
            if computer_up {
                self.prompt_computer(game);
            }
        }
        Ok(work.into_iter().map(|(game, _)| game).collect())
    }

    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Self, &Db) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let tables = self.clone();
        let outcome = self.0.store.read(move |db| job(&tables, db)).await;
        outcome.inspect_err(log_fault)
    }

    /// Runs `job` whole or not at all, and once it is on disk sets off what follows from it.
    pub async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Referee) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let tables = self.clone();
        let outcome = self.0.store.write(move |db| {
            let mut referee = Referee::new(&tables, db);
            job(&mut referee).map(|value| (value, referee.into_sequels()))
        });
        let (value, sequels) = outcome.await.inspect_err(|refusal| {
            log_fault(refusal);
            if refusal.is_disk_trouble() {
                METRICS.database_working(false);
                self.0.owes_work.store(true, Ordering::Relaxed);
            }
        })?;
        METRICS.database_working(true);
        sequels.into_iter().for_each(|sequel| sequel.set_off(self));
        Ok(value)
    }

    /// Runs `work` on a thread where it delays no other table.
    async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let outcome = tokio::task::spawn_blocking(work).await;
        outcome.map_err(|_| Refusal::Bug).inspect_err(log_fault)
    }

    fn fresh_chance(&self) -> Chance {
        match &self.0.next_seed {
            Some(seed) => Chance::from_number(seed.fetch_add(1, Ordering::Relaxed)),
            None => Chance::from_seed(rand::random()),
        }
    }
}

fn log_fault(refusal: &Refusal) {
    match refusal {
        Refusal::Store(error) => tracing::error!(%error, "a database job failed"),
        Refusal::Bug => tracing::error!("a request failed"),
        _ => return,
    }
    METRICS.internal_errors.inc();
}

impl From<store::Error> for Refusal {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}
