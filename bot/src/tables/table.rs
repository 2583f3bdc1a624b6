//! One game, as it is stored.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use facedown_engine::battlecon;
use serde::{Deserialize, Serialize};

use super::duel::Duel;
use super::solitaire::Solitaire;
use super::{Refusal, Tables};
use crate::cards::Cards;
use crate::metrics::METRICS;
use crate::render::battlecon::Report;
use crate::render::lobby::result::Reckoning;
use crate::store::{
    self, Alarm, Clock, Db, GameId, GameRow, Kind, ScreenRow, SeatNumber, Slot, Status, UserId,
};

pub(crate) struct Table {
    pub row: GameRow,
    pub log_length: u32,
    pub(super) play: Play,
    pub(super) clocks: Vec<Clock>,
    pub(super) reckoning: Reckoning,
    pub(super) cards: Arc<Cards>,
    /// In the order of [`Slot::number`].
    screens: [ScreenRow; 3],
}

#[derive(Clone)]
pub(super) enum Play {
    NotBegun,
    Unreadable,
    Duel(Arc<Duel>),
    Solitaire(Arc<Solitaire>),
}

/// A game's save. A change of format that old saves cannot follow takes a new variant.
#[derive(Serialize, Deserialize)]
pub(super) enum Save<D = battlecon::Game, S = Solitaire> {
    #[serde(rename = "battlecon-1")]
    Duel(D),
    #[serde(rename = "bubblegum-1")]
    Solitaire(S),
}

/// An entry of a game's public log. It holds no name, so that erasure need not rewrite it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    Duel(Box<Report>),
    /// A seat, and the key of the question that it was slow to answer.
    Reminder(SeatNumber, i64),
    Overdue(SeatNumber, i64),
    DmsClosed(SeatNumber),
    /// The last entry of every game that began.
    End(Reckoning),
}

impl Entry {
    /// Whether it takes the board's message for good, so that a new board must follow.
    pub fn closes_page(&self) -> bool {
        matches!(self, Self::Duel(report) if report.closes_page())
    }
}

impl Tables {
    /// A game whose save cannot be read still loads, so that it can be listed and ended.
    pub fn table(&self, db: &Db, game: GameId) -> Result<Table, Refusal> {
        let row = db.game(game)?.ok_or(Refusal::NoSuchGame)?;
        let read = catch_unwind(AssertUnwindSafe(|| self.read_play(db, game)));
        let play = match read {
            Ok(Ok(play)) => play,
            Ok(Err(refusal)) if refusal.is_disk_trouble() => return Err(refusal),
            _ => {
                METRICS.internal_errors.inc();
                tracing::error!(%game, "a save cannot be read");
                Play::Unreadable
            }
        };
        self.table_around(db, row, play)
    }

    fn read_play(&self, db: &Db, game: GameId) -> Result<Play, Refusal> {
        let Some(save) = db.save(game)? else {
            return Ok(Play::NotBegun);
        };
        if let Some(play) = self.0.decoded.get(game, &save) {
            return Ok(play);
        }
        let cards = self.cards();
        let play = match save.unpack::<Save>()? {
            Save::Duel(game) => Play::Duel(Duel::load(&cards.battlecon, game)?.into()),
            Save::Solitaire(solitaire) => Play::Solitaire(solitaire.checked(cards)?.into()),
        };
        self.0.decoded.put(game, save, play.clone());
        Ok(play)
    }

    pub(super) fn table_around(&self, db: &Db, row: GameRow, play: Play) -> Result<Table, Refusal> {
        let log_length = db.log_length(row.id)?;
        let has_ended = row.status == Status::Over && log_length > 0;
        let reckoning = match has_ended.then(|| db.log_entry(row.id, log_length)) {
            Some(Ok(Entry::End(reckoning))) => reckoning,
            Some(Err(error @ store::Error::Sql(_))) => return Err(error.into()),
            _ => Reckoning::Nothing,
        };
        let screen = |slot| db.screen(row.id, slot);
        Ok(Table {
            screens: [
                screen(Slot::Panel(0))?,
                screen(Slot::Panel(1))?,
                screen(Slot::Board)?,
            ],
            clocks: db.clocks(row.id)?,
            cards: Arc::clone(&self.0.cards),
            row,
            log_length,
            play,
            reckoning,
        })
    }
}

impl Table {
    pub fn is_over(&self) -> bool {
        self.row.status == Status::Over
    }

    pub fn screen(&self, slot: Slot) -> ScreenRow {
        let screen = self.screens.get(usize::from(slot.number()));
        screen.copied().unwrap_or_default()
    }

    /// Whether the game is waiting for an answer from `seat`.
    pub fn awaits(&self, seat: SeatNumber) -> bool {
        self.row.status == Status::Live
            && match &self.play {
                Play::Duel(duel) => duel.awaits(seat),
                Play::Solitaire(_) => seat == 0,
                Play::NotBegun | Play::Unreadable => false,
            }
    }

    pub(super) fn seat_of(&self, user: UserId) -> Result<SeatNumber, Refusal> {
        self.row.seat_of(user).ok_or(Refusal::Onlooker)
    }

    /// The running clock of a seat in a duel between people.
    pub(super) fn clock(&self, seat: SeatNumber) -> Option<&Clock> {
        let timed = self.row.kind == Kind::Duel && self.row.status == Status::Live;
        (self.clocks.iter()).find(|clock| timed && clock.seat == seat && clock.is_running())
    }

    /// The clock of a seat that is out of time, while its opponent has nothing to answer.
    pub(super) fn claimable(&self) -> Option<&Clock> {
        let only_one_running = self.clock(0).xor(self.clock(1));
        only_one_running.filter(|clock| clock.alarm == Alarm::Abandon)
    }
}
