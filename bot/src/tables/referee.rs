//! What a writing job works with.

use std::sync::Arc;

use super::duel::Duel;
use super::table::{Play, Save};
use super::{Entry, Refusal, Table, Tables};
use crate::metrics::METRICS;
use crate::store::{Db, GameId, GameRow, SeatNumber, Status, Timestamp};

/// The database, with nobody else writing to it, and a list of what must follow the commit.
pub(crate) struct Referee<'a> {
    pub db: &'a Db<'a>,
    pub(super) tables: &'a Tables,
    sequels: Vec<Sequel>,
}

pub(super) enum Sequel {
    Deliver(GameId),
    Think(GameId),
    CountStart,
    CountFinish,
}

impl Sequel {
    pub fn set_off(self, tables: &Tables) {
        match self {
            Self::Deliver(game) => tables.traffic().wake(game),
            Self::Think(game) => _ = tables.prompt_computer(game),
            Self::CountStart => _ = METRICS.games_started.inc(),
            Self::CountFinish => _ = METRICS.games_finished.inc(),
        }
    }
}

impl<'a> Referee<'a> {
    pub(super) fn new(tables: &'a Tables, db: &'a Db<'a>) -> Self {
        let sequels = Vec::new();
        Self {
            db,
            tables,
            sequels,
        }
    }

    pub(super) fn into_sequels(self) -> Vec<Sequel> {
        self.sequels
    }

    pub(super) fn then(&mut self, sequel: Sequel) {
        self.sequels.push(sequel);
    }

    pub(super) fn table(&self, game: GameId) -> Result<Table, Refusal> {
        self.tables.table(self.db, game)
    }

    pub(super) fn row(&self, game: GameId) -> Result<GameRow, Refusal> {
        self.db.game(game)?.ok_or(Refusal::NoSuchGame)
    }

    pub(super) fn log(&mut self, game: GameId, entry: &Entry) -> Result<(), Refusal> {
        self.then(Sequel::Deliver(game));
        Ok(self.db.append_to_log(game, entry)?)
    }

    /// Has delivery look at the game's screens again.
    pub(super) fn touch(&mut self, game: GameId) -> Result<(), Refusal> {
        self.then(Sequel::Deliver(game));
        Ok(self.db.touch_game(game)?)
    }

    /// Stores a game that has begun or moved on, with its clocks or its result.
    pub(super) fn commit(&mut self, row: &GameRow, mut play: Play) -> Result<Table, Refusal> {
        if row.status == Status::Challenge {
            self.db.clear_clocks(row.id)?;
            self.then(Sequel::CountStart);
        }
        self.then(Sequel::Deliver(row.id));
        let packed = match &mut play {
            Play::Duel(duel) => {
                let packed = self.db.put_save(row.id, &Save::<_, ()>::Duel(&duel.game))?;
                self.advance_duel(row, Arc::make_mut(duel))?;
                packed
            }
            Play::Solitaire(solitaire) => {
                let packed = self
                    .db
                    .put_save(row.id, &Save::<(), _>::Solitaire(&**solitaire))?;
                self.advance_solitaire(row, solitaire)?;
                packed
            }
            Play::NotBegun | Play::Unreadable => return Err(Refusal::Unreadable),
        };
        self.tables.0.decoded.put(row.id, packed, play.clone());
        self.tables.table_around(self.db, self.row(row.id)?, play)
    }

    fn advance_duel(&mut self, row: &GameRow, duel: &mut Duel) -> Result<(), Refusal> {
        duel.rewound = false;
        for report in std::mem::take(&mut duel.unlogged) {
            self.log(row.id, &Entry::Duel(Box::new(report)))?;
        }
        if duel.view.outcome.is_some() {
            return self.end_played_duel(row, duel);
        }
        let computer_up = duel.awaits_computer(row);
        if computer_up {
            self.then(Sequel::Think(row.id));
        }
        self.db.advance_game(row.id, computer_up)?;
        self.run_duel_clocks(row, duel)
    }

    /// Stops trying to DM a seat until `retry_at`, and says once how else to play.
    pub fn do_without_dms(
        &mut self,
        game: GameId,
        seat: SeatNumber,
        retry_at: Timestamp,
    ) -> Result<(), Refusal> {
        let row = self.row(game)?;
        self.db.pause_dms(game, seat, retry_at)?;
        let untold = row
            .seat(seat)
            .is_some_and(|seat| seat.dm_retry_at.is_none());
        if untold && row.status == Status::Live {
            self.log(game, &Entry::DmsClosed(seat))?;
        }
        Ok(())
    }
}
