//! Finding damage to the database's file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, ffi};

use super::Db;
use super::open::LATEST_SCHEMA;

/// How to mend it, for the host.
pub(crate) const RESTORE: &str = "stop the bot and restore a backup, as docs/hosting.md describes";

impl Db<'_> {
    /// Reads every page. Damage is the same error as that of a query which meets it.
    pub fn check_pages(&self) -> super::Result<()> {
        Ok(check(self.connection, "quick_check")?)
    }
}

/// Opens an existing database to read it, even beside a running bot, once it has proved whole.
pub(super) fn open_sound(path: &Path) -> Result<Connection> {
    let shown = path.display();
    ensure!(
        path.is_file(),
        "there is no database at {shown}; set DATABASE_PATH to the bot's"
    );
    refuse_empty(path)?;
    let unreadable = || format!("cannot read the database {shown}");
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    let connection = connection.with_context(unreadable)?;
    match check(&connection, "integrity_check") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => {
            bail!("the database {shown} is damaged ({error}); {RESTORE}")
        }
        checked => checked.with_context(unreadable).map(|()| connection),
    }
}

/// Checks a database as a whole, and returns how many games it holds. It writes nothing.
pub(crate) fn examine(path: &Path) -> Result<i64> {
    let connection = open_sound(path)?;
    super::file::known_schema(&connection, path, LATEST_SCHEMA)?;
    let games = connection.query_one("SELECT count(*) FROM games", [], |row| row.get(0));
    games.with_context(|| format!("{} is not a Facedown database", path.display()))
}

/// SQLite would take what a failed copy leaves for a new database, and every game would seem lost.
pub(super) fn refuse_empty(path: &Path) -> Result<()> {
    ensure!(
        !fs::metadata(path).is_ok_and(|file| file.len() == 0),
        "the database {} is an empty file; restore a backup, or delete it to start with no games",
        path.display()
    );
    Ok(())
}

fn check(connection: &Connection, pragma: &str) -> rusqlite::Result<()> {
    let verdict: String =
        connection.query_row(&format!("PRAGMA {pragma}(1)"), [], |row| row.get(0))?;
    if verdict == "ok" {
        return Ok(());
    }
    let finding = verdict.lines().last().map(str::to_owned);
    let corrupt = ffi::Error::new(ffi::SQLITE_CORRUPT);
    Err(rusqlite::Error::SqliteFailure(corrupt, finding))
}
