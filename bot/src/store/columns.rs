//! How the model's small types are kept in columns.

use facedown_engine::battlecon::Format;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::model::{
    Alarm, ChannelId, Counts, DmId, Ending, GameId, GuildId, MessageId, Origin, Pace, RoleId,
    ScoreBoard, Seat, Slot, Status, TournamentId, UserId, Word, seat_number,
};
use crate::tournament::{Phase, Presence, System, Verdict};

/// SQLite's integers are signed, so an id is kept bit for bit.
macro_rules! id_columns {
    ($($name:ident($integer:ty)),+) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(i64::from_ne_bytes(self.0.to_ne_bytes()).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Ok(Self(<$integer>::from_ne_bytes(value.as_i64()?.to_ne_bytes())))
            }
        }
    )+};
}

id_columns!(
    GameId(i64),
    TournamentId(i64),
    RoleId(u64),
    UserId(u64),
    GuildId(u64),
    ChannelId(u64),
    DmId(u64),
    MessageId(u64)
);

macro_rules! word_columns {
    ($($name:ident),+) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.word().into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Self::from_word(value.as_str()?).ok_or(FromSqlError::InvalidType)
            }
        }
    )+};
}

word_columns!(
    Alarm, Counts, Ending, Origin, Pace, Phase, Presence, ScoreBoard, Status, System, Verdict
);

/// The engine's seat, which cannot implement rusqlite's traits itself.
pub(super) struct SeatColumn(pub Seat);

impl ToSql for SeatColumn {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(seat_number::of(self.0).into())
    }
}

impl FromSql for SeatColumn {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let seat = seat_number::seat(u8::column_result(value)?);
        seat.map(Self).ok_or(FromSqlError::InvalidType)
    }
}

/// A row's `winner`, which is NULL for a draw or for no result.
pub(super) fn winner(row: &rusqlite::Row) -> rusqlite::Result<Option<Seat>> {
    let winner: Option<SeatColumn> = row.get("winner")?;
    Ok(winner.map(|column| column.0))
}

pub(super) fn format(row: &rusqlite::Row) -> rusqlite::Result<Format> {
    let format = row.get_ref("format")?.as_str()?.parse();
    format.map_err(|_| FromSqlError::InvalidType.into())
}

impl ToSql for Slot {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(match self {
            Self::Panel(seat) => seat_number::of(*seat).into(),
            Self::Board => 2.into(),
        })
    }
}
