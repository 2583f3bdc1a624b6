//! One request at one table, and which screen answers it.

use super::duel::Input;
use super::response::Showing;
use super::table::Play;
use super::{
    Caller, Hold, Output, Receipt, Refusal, Response, Shown, Source, SourceKind, Table, Tables,
};
use crate::message::{Message, Private};
use crate::store::{GameId, SeatNumber, Slot};

pub(super) struct Visit {
    pub tables: Tables,
    pub caller: Caller,
    pub game: GameId,
    pub table: Table,
    source: Option<Source>,
    hold: Hold,
}

impl Tables {
    /// Loads a game for a request. Its delivery stands back until the answer has been shown.
    pub(super) async fn visit(
        &self,
        caller: Caller,
        game: GameId,
        source: Option<Source>,
    ) -> Result<Visit, Refusal> {
        let hold = self
            .traffic()
            .hold(game, source.map(|source| source.message));
        let table = self.read(move |tables, db| tables.table(db, game)).await?;
        let mut visit = Visit::new(self, caller, table, source, hold);
        visit.catch_up().await?;
        Ok(visit)
    }
}

impl Visit {
    pub fn new(
        tables: &Tables,
        caller: Caller,
        table: Table,
        source: Option<Source>,
        hold: Hold,
    ) -> Self {
        Self {
            tables: tables.clone(),
            caller,
            game: table.row.id,
            table,
            source,
            hold,
        }
    }

    /// Takes up whatever a fault left undone. Retries end, so a player's next tap is their cue.
    async fn catch_up(&mut self) -> Result<(), Refusal> {
        let (row, game, user) = (&self.table.row, self.game, self.caller.user);
        let duel = self.table.duel().ok().filter(|_| !self.table.is_over());
        if !row.delivered {
            self.hold.wake_afterwards();
        }
        if self.table.awaits_computer() {
            self.tables.prompt_computer(game);
        }
        let here = row.channel == Some(self.caller.channel);
        let unblocked = here && row.blocked_at.is_some() && self.caller.access.obstacle.is_none();
        let seat = row.seats.iter().find(|seat| seat.user == user);
        let dms_paused = seat.is_some_and(|seat| seat.dm_retry_at.is_some_and(|time| time > 0));
        let dms_reopened = dms_paused && self.caller.in_dm() && !self.table.is_over();
        if !(unblocked || dms_reopened || duel.is_some_and(|duel| duel.rewound)) {
            return Ok(());
        }
        let mending = self.tables.write(move |referee| {
            if unblocked {
                referee.db.mark_blocked(game, None)?;
            }
            if dms_reopened {
                referee.db.resume_dms(user)?;
            }
            referee.touch(game)?;
            let table = referee.table(game)?;
            match table.duel().is_ok_and(|duel| duel.rewound) && !table.is_over() {
                true => referee.commit(&table.row, table.play),
                false => Ok(table),
            }
        });
        self.table = mending.await?;
        Ok(())
    }

    pub fn seat(&self) -> Result<SeatNumber, Refusal> {
        self.table.seat_of(self.caller.user)
    }

    pub async fn play(self, key: u64, choice: String) -> Result<Response, Refusal> {
        self.take(Input::Tap { key, choice }).await
    }

    pub async fn take(self, input: Input) -> Result<Response, Refusal> {
        let seat = self.seat()?;
        match self.table.play {
            Play::Solitaire(_) if self.table.is_over() && self.is_in_public() => {
                self.show_board(None)
            }
            _ if self.table.is_over() => self.show_panel(seat, None),
            Play::Solitaire(_) => self.play_solitaire(input).await,
            _ => self.play_duel(seat, input).await,
        }
    }

    pub fn hand(self) -> Result<Response, Refusal> {
        let seat = self.seat()?;
        self.show_panel(seat, None)
    }

    /// Whether the tapped message is one that others can read.
    pub fn is_in_public(&self) -> bool {
        self.source
            .is_some_and(|source| source.kind == SourceKind::Channel)
    }

    /// After a move in a duel: the screen that it was made on, as it now stands.
    pub fn show_outcome(self, seat: SeatNumber) -> Result<Response, Refusal> {
        let board = self.table.screen(Slot::Board);
        let tapped = self.source.map(|source| source.message);
        // An earlier board may have become a recap, which must never be written over.
        if !(self.is_in_public() && board.editable && board.message == tapped) {
            self.show_panel(seat, None)
        } else if self.table.row.sent < self.table.log_length {
            Ok(self.respond(Output::Nothing, None))
        } else {
            self.show_board(None)
        }
    }

    /// The board, or a `variation` of it, in place of the tapped message or as a new one.
    pub fn show_board(self, variation: Option<Message>) -> Result<Response, Refusal> {
        let board = self.table.board().ok_or(Refusal::Unreadable)?;
        let showing = self.showing(Slot::Board, &board.0, true);
        let answer = match self.source {
            Some(_) => Output::Update(variation.unwrap_or(board.0)),
            None => Output::Public(board),
        };
        Ok(self.respond(answer, Some(showing)))
    }

    /// The seat's panel, or a `variation` of it such as a half-made pick.
    pub fn show_panel(
        mut self,
        seat: SeatNumber,
        variation: Option<Private>,
    ) -> Result<Response, Refusal> {
        let panel = self.table.panel(seat).ok_or(match self.table.play {
            Play::NotBegun if self.table.is_over() => Refusal::ChallengeClosed,
            Play::NotBegun => Refusal::NotBegun,
            _ => Refusal::Unreadable,
        })?;
        self.source = self
            .source
            .filter(|source| source.kind != SourceKind::Channel);
        let in_dm =
            (self.source).map_or(self.caller.in_dm(), |source| source.kind == SourceKind::Dm);
        // A panel that only its player's client holds stands in for the DM of a private game alone.
        let counts = self.table.has_panels() && (in_dm || self.table.row.channel.is_none());
        let showing = counts.then(|| self.showing(Slot::Panel(seat), &panel.0, in_dm));
        let panel = variation.unwrap_or(panel);
        let answer = match self.source {
            Some(_) => Output::Update(panel.0),
            None => Output::Private(panel),
        };
        Ok(self.respond(answer, showing))
    }

    fn showing(&self, slot: Slot, screen: &Message, lasts: bool) -> Showing {
        let stored = self.table.screen(slot);
        let tapped = self.source.filter(|_| lasts).map(|source| source.message);
        let shown = Shown {
            slot,
            message: tapped,
            // Ids grow with time, and the newest message is the one that a player will look at.
            adopt: tapped.is_none() || tapped >= stored.message,
            fingerprint: Some(screen.fingerprint()),
            page: self.table.log_length,
        };
        let is_new = lasts && self.source.is_none();
        let moved = tapped.is_some() && tapped != stored.message;
        Showing {
            is_news: is_new || moved || stored.shows != shown.fingerprint,
            is_new,
            shown,
        }
    }

    fn respond(self, answer: Output, screen: Option<Showing>) -> Response {
        let hold = Some(self.hold);
        let receipt = Receipt { hold, screen };
        Response { answer, receipt }
    }
}
