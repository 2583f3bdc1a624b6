//! The one connection that writes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::db::execute;
use super::{Db, Error, Result};
use crate::environment::Environment;

/// Jobs that queue up behind a slow sync share the next one, up to this many.
const JOBS_PER_COMMIT: usize = 64;

/// Runs against the database, or learns that no transaction could begin.
type Job = Box<dyn FnOnce(Result<&Db>) -> Done + Send>;

struct Done {
    succeeded: bool,
    /// Takes the outcome of the commit.
    reply: Box<dyn FnOnce(Result<()>)>,
}

pub(super) struct Writer {
    jobs: mpsc::UnboundedSender<Job>,
    shared: Arc<Shared>,
}

struct Shared {
    connection: Mutex<Connection>,
    environment: Arc<dyn Environment>,
}

impl Writer {
    /// Its task ends when it is dropped.
    pub fn spawn(connection: Connection, environment: Arc<dyn Environment>) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared {
            connection: Mutex::new(connection),
            environment,
        });
        tokio::spawn(serve(Arc::clone(&shared), queue));
        Self { jobs, shared }
    }

    pub async fn run<T, E>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let (sender, receiver) = oneshot::channel();
        let job: Job = Box::new(move |db| {
            let outcome = db
                .and_then(|db| {
                    catch_unwind(AssertUnwindSafe(|| job(db))).map_err(|_| Error::Panicked)
                })
                .unwrap_or_else(|error| Err(error.into()));
            Done {
                succeeded: outcome.is_ok(),
                // Even a refusal waits for the commit: it may rest on an earlier job of its batch.
                reply: Box::new(move |commit| {
                    let _ = sender.send(commit.map_err(E::from).and(outcome));
                }),
            }
        });
        self.jobs.send(job).map_err(|_| Error::Panicked)?;
        receiver.await.map_err(|_| Error::Panicked)?
    }

    /// If a backup is reading, this does nothing, and a later one does the same.
    pub async fn checkpoint(&self) -> Result<()> {
        let shared = Arc::clone(&self.shared);
        let folding =
            move || (shared.connection()).execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        Ok(self.shared.environment.blocking(folding).await??)
    }
}

async fn serve(shared: Arc<Shared>, mut queue: mpsc::UnboundedReceiver<Job>) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, JOBS_PER_COMMIT).await > 0 {
        let (batch, writer) = (std::mem::take(&mut jobs), Arc::clone(&shared));
        let writing = Box::new(move || writer.commit(batch));
        shared.environment.run_blocking(writing).await;
    }
}

impl Shared {
    /// Runs `jobs` in one transaction, with a savepoint for each.
    fn commit(&self, jobs: Vec<Job>) {
        let connection = &*self.connection();
        let execute = |sql| execute(connection, sql);
        let mut transaction = execute("BEGIN IMMEDIATE");
        let mut replies = Vec::new();
        for job in jobs {
            transaction = transaction.and_then(|()| execute("SAVEPOINT job"));
            let now = self.environment.now();
            let db = Db { connection, now };
            let done = job(transaction.clone().map(|()| &db));
            replies.push(done.reply);
            // After a full disk SQLite has rolled everything back, and these find no savepoint.
            if !done.succeeded {
                transaction = transaction.and_then(|()| execute("ROLLBACK TO job"));
            }
            transaction = transaction.and_then(|()| execute("RELEASE job"));
        }
        let commit = transaction.and_then(|()| execute("COMMIT"));
        if !connection.is_autocommit() {
            let _ = execute("ROLLBACK");
        }
        for reply in replies {
            reply(commit.clone());
        }
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        (self.connection.lock()).unwrap_or_else(PoisonError::into_inner)
    }
}
