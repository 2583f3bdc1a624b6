//! Everything that the bot remembers, in one SQLite database.
//!
//! A job is a closure over [`Db`] that runs off the async threads, whole or not at all. Writing
//! jobs run one at a time, so a job that loads a game, changes it and saves it holds that game's
//! lock without any further machinery. For the same reason every writing job must be short.

mod bulletins;
mod clocks;
mod columns;
mod daily;
mod db;
pub(crate) mod file;
mod games;
mod hidden;
pub(crate) mod integrity;
mod log;
mod names;
mod open;
mod people;
mod queue;
mod ratings;
mod readers;
mod results;
mod scores;
mod screens;
mod seasons;
mod servers;
#[cfg(test)]
mod tests;
mod tournaments;
mod writer;

pub(crate) use db::Db;
pub(crate) use games::NewGame;
pub(crate) use log::Packed;
pub(crate) use tournaments::NewTournament;

use std::sync::Arc;

use rusqlite::ErrorCode;

use crate::environment::Panicked;
use crate::model::{DiskTrouble, Refusal};
use readers::Readers;
use writer::Writer;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Sql(Arc<rusqlite::Error>),
    /// A stored value that this release cannot decode. The cause is left out: it could quote a secret.
    #[error("stored data cannot be read")]
    Unreadable,
    #[error("a database job panicked, and was rolled back")]
    Panicked,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// How much a reading job looks at.
#[derive(Clone, Copy)]
pub(crate) enum Extent {
    /// A few games, or one page of an index.
    Short,
    /// Something that grows with history. It runs on connections that no tap waits for.
    Long,
}

pub(crate) struct Store {
    writer: Writer,
    /// `None` for a database in memory, which has only the writer's connection.
    readers: Option<(Readers, Readers)>,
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
        extent: Extent,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        match (&self.readers, extent) {
            (Some((short, _)), Extent::Short) => short.run(job).await,
            (Some((_, long)), Extent::Long) => long.run(job).await,
            (None, _) => self.writer.run(job).await,
        }
    }

    /// Folds the write-ahead log, which keeps old copies of pages, into the database's file.
    pub async fn checkpoint(&self) -> Result<()> {
        // The writer would otherwise stand still until every long read had ended.
        let _no_long_reads = match &self.readers {
            Some((_, long)) => long.pause().await,
            None => None,
        };
        self.writer.checkpoint().await
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        match error {
            FromSqlConversionFailure(..)
            | IntegralValueOutOfRange(..)
            | InvalidColumnType(..)
            | Utf8Error(..) => Self::Unreadable,
            other => Self::Sql(Arc::new(other)),
        }
    }
}

impl From<Panicked> for Error {
    fn from(_: Panicked) -> Self {
        Self::Panicked
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Sql(error) => Self::Disk {
                trouble: match error.sqlite_error_code() {
                    Some(ErrorCode::DiskFull) => DiskTrouble::Full,
                    Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                        DiskTrouble::Damaged
                    }
                    _ => DiskTrouble::Other,
                },
                cause: error.to_string(),
            },
            Error::Unreadable => Self::Unreadable,
            Error::Panicked => Self::Bug,
        }
    }
}
