//! Care of the database as a file: one bot at a time, backups, and safe upgrades.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::integrity;

/// The sole right to run games from a database. It ends on drop, or with the process.
#[derive(Debug)]
pub(crate) struct Claim {
    pub(super) path: PathBuf,
    _lock: File,
}

/// Refuses a database that another running Facedown holds: both would answer every tap.
pub(crate) fn claim(database: &Path) -> Result<Claim> {
    let shown = database.display();
    ensure!(!database.is_dir(), "the database {shown} is a folder");
    integrity::refuse_empty(database)?;
    // The lock is a file apart, so that `facedown backup` can still read the database.
    let real_path = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    let lock = File::create(with_suffix(&real_path, ".lock"))
        .with_context(|| format!("cannot write the database {shown}"))?;
    match lock.try_lock() {
        Ok(()) => Ok(Claim {
            path: database.to_owned(),
            _lock: lock,
        }),
        Err(TryLockError::WouldBlock) => {
            bail!("another running Facedown holds the database {shown}; stop that one first")
        }
        Err(TryLockError::Error(error)) => {
            Err(error).with_context(|| format!("cannot lock the database {shown}"))
        }
    }
}

/// Call before migrating to schema version `latest`, and before anything else writes. Refuses a
/// newer database, and copies an older one to `PATH.before-vN`.
pub(super) fn prepare_upgrade(connection: &Connection, path: &Path, latest: u32) -> Result<()> {
    let shown = path.display();
    if (1..latest).contains(&known_schema(connection, path, latest)?) {
        let copy = with_suffix(path, &format!(".before-v{latest}"));
        copy_to(connection, &copy)
            .with_context(|| format!("cannot back up {shown} before upgrading it"))?;
        tracing::info!(backup = %copy.display(), "backed up the database before upgrading it");
    }
    Ok(())
}

/// Copies `database` as it stood at one moment, even while a bot writes to it. Refuses a damaged one.
pub(crate) fn back_up(database: &Path, destination: &Path) -> Result<()> {
    let (from, to) = (database.display(), destination.display());
    ensure!(
        !destination.exists(),
        "{to} already exists; give the backup a new file name"
    );
    let connection = integrity::open_sound(database)?;
    copy_to(&connection, destination).with_context(|| format!("cannot copy {from} to {to}"))
}

/// The copy takes its name only once it is whole, so a full disk never leaves half a backup.
fn copy_to(source: &Connection, destination: &Path) -> Result<()> {
    let partial = with_suffix(destination, ".partial");
    let copied = write_copy(source, &partial).and_then(|()| Ok(fs::rename(&partial, destination)?));
    if copied.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&partial);
    }
    copied
}

fn write_copy(source: &Connection, path: &Path) -> Result<()> {
    const EVERY_PAGE: i32 = -1;
    File::create(path)?;
    source.busy_timeout(Duration::from_secs(10))?;
    let mut copy = Connection::open(path)?;
    // In one step, because each write to the source would restart a copy made in several.
    let step = Backup::new(source, &mut copy)?.step(EVERY_PAGE)?;
    ensure!(step == StepResult::Done, "the database stayed locked");
    // Out of WAL mode, the copy is one file that can be read anywhere.
    copy.pragma_update(None, "journal_mode", "DELETE")?;
    Ok(())
}

/// The database's schema version. Refuses one that is newer than `latest`.
pub(super) fn known_schema(connection: &Connection, path: &Path, latest: u32) -> Result<u32> {
    let shown = path.display();
    let version =
        schema_version(connection).with_context(|| format!("cannot read the database {shown}"))?;
    ensure!(
        version <= latest,
        "the database {shown} is from a newer Facedown (its schema is version {version}, and this \
         release knows {latest}); upgrade Facedown, or restore a backup"
    );
    Ok(version)
}

fn schema_version(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An open database in WAL mode whose one row has not reached the main file yet.
    fn database(version: u32) -> (tempfile::TempDir, PathBuf, Connection) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let connection = Connection::open(&path).unwrap();
        let sql = format!(
            "PRAGMA journal_mode = WAL; PRAGMA user_version = {version};
             CREATE TABLE kept (word); INSERT INTO kept VALUES ('whole');"
        );
        connection.execute_batch(&sql).unwrap();
        (folder, path, connection)
    }

    fn word_in(path: &Path) -> String {
        let connection = Connection::open(path).unwrap();
        let word = connection.query_one("SELECT word FROM kept", [], |row| row.get(0));
        word.unwrap()
    }

    #[test]
    fn a_database_is_held_by_one_bot_at_a_time() {
        let (_folder, path, _connection) = database(1);
        let first = claim(&path).unwrap();
        let refusal = claim(&path).unwrap_err().to_string();
        assert!(refusal.contains("another running Facedown"), "{refusal}");
        drop(first);
        claim(&path).unwrap();
    }

    #[test]
    fn an_older_database_is_copied_before_its_upgrade() {
        let (folder, path, connection) = database(1);
        let copy = folder.path().join("games.db.before-v2");
        prepare_upgrade(&connection, &path, 1).unwrap();
        assert!(!copy.exists());
        prepare_upgrade(&connection, &path, 2).unwrap();
        assert_eq!(word_in(&copy), "whole");
        assert_eq!(schema_version(&Connection::open(copy).unwrap()), Ok(1));
    }

    #[test]
    fn a_newer_database_is_refused() {
        let (_folder, path, connection) = database(2);
        let refusal = prepare_upgrade(&connection, &path, 1).unwrap_err();
        assert!(refusal.to_string().contains("newer Facedown"), "{refusal}");
    }

    #[test]
    fn a_backup_holds_what_was_committed_and_nothing_else() {
        let (folder, path, connection) = database(1);
        let unfinished = "BEGIN; UPDATE kept SET word = 'torn';";
        connection.execute_batch(unfinished).unwrap();
        let copy = folder.path().join("copy.db");
        back_up(&path, &copy).unwrap();
        assert_eq!(word_in(&copy), "whole");
    }

    #[test]
    fn a_backup_never_overwrites_a_file() {
        let (_folder, path, _connection) = database(1);
        let refusal = back_up(&path, &path).unwrap_err();
        assert!(refusal.to_string().contains("already exists"), "{refusal}");
        assert_eq!(word_in(&path), "whole");
    }
}
