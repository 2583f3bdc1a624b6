//! Opening, creating and upgrading the database.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::{Store, Worker};
use crate::database;

/// A released migration never changes; the next release adds one.
const MIGRATIONS: &[M] = &[M::up(include_str!("../../../migrations/001_start.sql"))];

impl Store {
    /// Opens the database at `path`, for this process alone, creating or upgrading it as needed.
    pub fn open(path: &Path) -> Result<Self> {
        let unusable = || format!("cannot write the database {}", path.display());
        let claim = database::claim(path)?;
        let writer = connect(path).with_context(unusable)?;
        database::prepare_upgrade(&writer, path, MIGRATIONS.len() as u32)?;
        let writer = spawn_writer(writer).with_context(unusable)?;
        let reader = connect(path).with_context(unusable)?;
        reader.pragma_update(None, "query_only", true)?;
        Ok(Self {
            writer,
            reader: Worker::spawn(reader, "BEGIN")?,
            _claim: Some(Arc::new(claim)),
        })
    }

    /// A database that ends with the process.
    pub fn in_memory() -> Result<Self> {
        let writer = spawn_writer(connect(Path::new(":memory:"))?)?;
        Ok(Self {
            reader: writer.clone(),
            writer,
            _claim: None,
        })
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    // Short enough that a tap which meets a host's own sqlite3 session is still answered.
    connection.busy_timeout(Duration::from_secs(2))?;
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
}

fn spawn_writer(mut connection: Connection) -> Result<Worker> {
    connection.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON;
         PRAGMA temp_store = MEMORY;",
    )?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
    // SQLite opens a read-only file without complaint, and would fail only at the first move.
    connection.execute("UPDATE uptime SET alive_at = alive_at", [])?;
    Ok(Worker::spawn(connection, "BEGIN IMMEDIATE")?)
}
