//! A few connections that only read.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::Connection;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::db::execute;
use super::{Db, Error, Result};
use crate::environment::Environment;

pub(super) struct Readers {
    environment: Arc<dyn Environment>,
    free: Arc<Mutex<Vec<Connection>>>,
    /// One permit for each connection.
    permits: Arc<Semaphore>,
    size: u32,
}

impl Readers {
    pub fn new(connections: Vec<Connection>, environment: Arc<dyn Environment>) -> Self {
        Self {
            environment,
            size: connections.len() as u32,
            permits: Arc::new(Semaphore::new(connections.len())),
            free: Arc::new(Mutex::new(connections)),
        }
    }

    /// Each job has a transaction of its own. In a shared one it would miss the latest writes.
    pub async fn run<T, E>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let permit = Arc::clone(&self.permits).acquire_owned().await;
        let (free, now) = (Arc::clone(&self.free), self.environment.now());
        let reading = self.environment.blocking(move || {
            // Held here, since the job goes on even if its caller gives up.
            let _permit = permit;
            let free = || free.lock().unwrap_or_else(PoisonError::into_inner);
            let connection = free().pop().ok_or(Error::Panicked)?;
            let db = Db {
                connection: &connection,
                now,
            };
            let outcome = in_snapshot(&db, job);
            free().push(connection);
            outcome
        });
        reading.await.map_err(Error::from)?
    }

    /// Waits for the jobs under way, and keeps new ones back until the result is dropped.
    pub async fn pause(&self) -> Option<SemaphorePermit<'_>> {
        self.permits.acquire_many(self.size).await.ok()
    }
}

fn in_snapshot<T, E: From<Error>>(db: &Db, job: impl FnOnce(&Db) -> Result<T, E>) -> Result<T, E> {
    execute(db.connection, "BEGIN")?;
    let outcome = catch_unwind(AssertUnwindSafe(|| job(db)));
    if !db.connection.is_autocommit() {
        execute(db.connection, "ROLLBACK")?;
    }
    outcome.map_err(|_| Error::Panicked)?
}
