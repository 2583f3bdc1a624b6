//! Saves and logs, kept as deflated JSON.

use std::io::Write;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, Error, Result};
use crate::logging::shape_fault;
use crate::model::{GameId, LogEntry};

/// A save as it is stored.
#[derive(PartialEq)]
pub(crate) struct Packed(Vec<u8>);

impl Packed {
    /// The error is the cause, and is safe to log.
    pub fn unpack<T: DeserializeOwned>(&self) -> Result<T, String> {
        unpack(&self.0)
    }
}

impl Db<'_> {
    /// `None` if the game never began.
    pub fn save(&self, game: GameId) -> Result<Option<Packed>> {
        let sql = "SELECT body FROM saves WHERE game = ?";
        self.first(sql, [game], |row| row.get(0).map(Packed))
    }

    pub fn put_save(&self, game: GameId, save: &impl Serialize) -> Result<Packed> {
        let packed = pack(save)?;
        let sql =
            "INSERT INTO saves (game, body) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET body = ?2";
        self.run(sql, params![game, packed])?;
        Ok(Packed(packed))
    }

    /// Entries are numbered from 1, so this is also the number of the last.
    pub fn log_length(&self, game: GameId) -> Result<u32> {
        let sql = "SELECT coalesce(max(number), 0) FROM log WHERE game = ?";
        self.value(sql, [game])
    }

    pub fn append_to_log(&self, game: GameId, entry: &LogEntry) -> Result<()> {
        let number = self.log_length(game)? + 1;
        let sql = "INSERT INTO log (game, number, body) VALUES (?, ?, ?)";
        self.run(sql, params![game, number, pack(entry)?])?;
        self.touch_game(game)
    }

    pub fn log_entry(&self, game: GameId, number: u32) -> Result<LogEntry> {
        let sql = "SELECT body FROM log WHERE game = ? AND number = ?";
        let body: Option<Vec<u8>> = self.first(sql, params![game, number], |row| row.get(0))?;
        unpack(&body.ok_or(Error::Unreadable)?).map_err(|cause| {
            tracing::warn!(%game, number, cause, "an entry of a game's log cannot be read");
            Error::Unreadable
        })
    }
}

fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    let deflate = || {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&serde_json::to_vec(value)?)?;
        encoder.finish()
    };
    deflate().map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()).into())
}

fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T, String> {
    let json = std::io::read_to_string(DeflateDecoder::new(packed));
    let json = json.map_err(|error| error.to_string())?;
    serde_json::from_str(&json).map_err(|error| shape_fault(&error))
}
