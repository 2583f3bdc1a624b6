//! A thread that owns one connection and runs jobs on it.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{Db, Error, Result, now};

/// Jobs that queue up behind a slow sync share the next one, up to this many.
const JOBS_PER_COMMIT: usize = 64;

/// Runs against the database, or learns that no transaction could begin.
type Job = Box<dyn FnOnce(Result<&Db>) -> Done + Send>;

struct Done {
    succeeded: bool,
    /// Takes the outcome of the commit.
    reply: Box<dyn FnOnce(Result<()>)>,
}

#[derive(Clone)]
pub(super) struct Worker(mpsc::Sender<Job>);

impl Worker {
    /// `begin` is the statement that opens a transaction. The thread ends with the last clone.
    pub fn spawn(connection: Connection, begin: &'static str) -> std::io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        let serve = move || {
            while let Ok(first) = jobs.recv() {
                let queued = jobs.try_iter().take(JOBS_PER_COMMIT - 1);
                run_batch(&connection, begin, std::iter::once(first).chain(queued));
            }
        };
        let thread = std::thread::Builder::new().name("store".into());
        thread.spawn(serve).map(|_| Self(sender))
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
        self.0.send(job).map_err(|_| Error::Panicked)?;
        receiver.await.map_err(|_| Error::Panicked)?
    }
}

fn run_batch(connection: &Connection, begin: &str, jobs: impl Iterator<Item = Job>) {
    let execute = |sql: &str| -> Result<()> {
        connection.prepare_cached(sql)?.execute([])?;
        Ok(())
    };
    let mut transaction = execute(begin);
    let wants_checkpoint = Cell::new(false);
    let mut replies = Vec::new();
    for job in jobs {
        transaction = transaction.and_then(|()| execute("SAVEPOINT job"));
        let db = Db {
            connection,
            now: now(),
            wants_checkpoint: &wants_checkpoint,
        };
        let done = job(transaction.clone().map(|()| &db));
        replies.push(done.reply);
        // After a full disk SQLite has rolled everything back, and these find no savepoint.
        if !done.succeeded {
            transaction = transaction.and_then(|()| execute("ROLLBACK TO job"));
        }
        transaction = transaction.and_then(|()| execute("RELEASE job"));
        if transaction.is_err() {
            break;
        }
    }
    let commit = transaction.and_then(|()| execute("COMMIT"));
    if !connection.is_autocommit() {
        let _ = execute("ROLLBACK");
    }
    if wants_checkpoint.get() {
        // If a backup is reading, a later checkpoint does the same.
        let _ = connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    for reply in replies {
        reply(commit.clone());
    }
}
