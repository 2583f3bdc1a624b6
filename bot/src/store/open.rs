//! Opening, creating and upgrading the database.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::file::{self, Claim};
use super::{Readers, Store, Writer};
use crate::environment::Environment;

/// A released migration never changes; the next release adds one.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("../../../migrations/001_start.sql")),
    M::up(include_str!(
        "../../../migrations/002_members_and_servers.sql"
    )),
    M::up(include_str!("../../../migrations/003_community.sql")),
];
pub(super) const LATEST_SCHEMA: u32 = MIGRATIONS.len() as u32;

/// For short reads, and as many again for long ones.
const READERS: usize = 2;

impl Store {
    /// Opens the claimed database, creating or upgrading it as needed. It needs a tokio runtime.
    pub fn open(claim: &Claim, environment: &Arc<dyn Environment>) -> Result<Self> {
        let path = &claim.path;
        let unusable = || format!("cannot write the database {}", path.display());
        let writer = connect(path).with_context(unusable)?;
        file::prepare_upgrade(&writer, path, LATEST_SCHEMA)?;
        let writer = spawn_writer(writer, environment).with_context(unusable)?;
        let readers = || open_readers(path, environment).with_context(unusable);
        Ok(Self {
            writer,
            readers: Some((readers()?, readers()?)),
        })
    }

    /// A database that ends with the process. It needs a tokio runtime.
    pub fn in_memory(environment: &Arc<dyn Environment>) -> Result<Self> {
        Ok(Self {
            writer: spawn_writer(connect(Path::new(":memory:"))?, environment)?,
            readers: None,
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

fn spawn_writer(mut connection: Connection, environment: &Arc<dyn Environment>) -> Result<Writer> {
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
    Ok(Writer::spawn(connection, Arc::clone(environment)))
}

fn open_readers(path: &Path, environment: &Arc<dyn Environment>) -> Result<Readers> {
    let open = |_| {
        let connection = connect(path)?;
        connection.pragma_update(None, "query_only", true)?;
        Ok(connection)
    };
    let connections = (0..READERS).map(open).collect::<Result<_>>()?;
    Ok(Readers::new(connections, Arc::clone(environment)))
}
