//! Everything that the bot remembers, in one SQLite database.
//!
//! A job is a closure over [`Db`] that runs on a database thread, whole or not at all. Writing
//! jobs run one at a time, so a job that loads a game, changes it and saves it holds that game's
//! lock without any further machinery.

mod clocks;
mod games;
mod log;
mod open;
mod people;
mod ratings;
mod results;
mod scores;
mod screens;
#[cfg(test)]
mod tests;
mod values;
mod worker;

pub(crate) use clocks::Clock;
pub(crate) use games::{GameRow, NewGame, SeatRow};
pub(crate) use log::Packed;
pub(crate) use people::{SavedDeck, Settings};
pub(crate) use ratings::{Rated, Rating, RatingChange};
pub(crate) use results::{DuelResult, Record};
pub(crate) use scores::{Score, Scored};
pub(crate) use screens::{ScreenRow, Slot};
pub(crate) use values::*;

use std::cell::Cell;
use std::sync::Arc;

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};

use crate::database::Claim;
use worker::Worker;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Sql(Arc<rusqlite::Error>),
    /// Stored bytes that this release cannot decode. The cause is left out: it could quote a secret.
    #[error("stored data cannot be read")]
    Unreadable,
    #[error("a database job panicked, and was rolled back")]
    Panicked,
}

impl Error {
    pub fn is_disk_full(&self) -> bool {
        matches!(self, Self::Sql(error) if error.sqlite_error_code() == Some(ErrorCode::DiskFull))
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sql(Arc::new(error))
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone)]
pub(crate) struct Store {
    writer: Worker,
    /// A second connection, so that look-ups never wait for the disk to sync.
    reader: Worker,
    _claim: Option<Arc<Claim>>,
}

impl Store {
    /// Runs `job` and returns once its changes are on disk. If it fails, nothing changed.
    pub async fn write<T, E>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        self.writer.run(job).await
    }

    /// Runs `job` on one consistent snapshot, which holds every write that has returned.
    pub async fn read<T, E>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        self.reader.run(job).await
    }
}

/// The database as one job sees it.
pub(crate) struct Db<'a> {
    connection: &'a Connection,
    now: Timestamp,
    wants_checkpoint: &'a Cell<bool>,
}

impl Db<'_> {
    /// When the job began.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn today(&self) -> i64 {
        self.now.div_euclid(DAY)
    }

    /// Once this job is committed, empties the write-ahead log, which keeps old copies of pages.
    pub fn checkpoint_afterwards(&self) {
        self.wants_checkpoint.set(true);
    }

    /// Lets tests damage data and move time.
    #[cfg(test)]
    pub fn tamper(&self, sql: &str) -> Result<()> {
        Ok(self.connection.execute_batch(sql)?)
    }

    /// Returns the number of rows changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_row(params, read).optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The first column of a query that always has one row.
    fn value<T: rusqlite::types::FromSql>(&self, sql: &str, params: impl Params) -> Result<T> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_row(params, |row| row.get(0))?)
    }
}

pub(crate) fn now() -> Timestamp {
    let elapsed = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_secs().cast_signed()
}
