//! A BattleCON game at a table, and the one path that its answers take.

use std::sync::Arc;

use facedown_engine::battlecon::computer::Level;
use facedown_engine::battlecon::{
    self, Answer, BySeat, Game, Library, PositionError, PublicView, Seat, SeatView,
};

use super::table::Play;
use super::visit::Visit;
use super::{Referee, Refusal, Response, Table};
use crate::cards::Cards;
use crate::render::Reply;
use crate::render::battlecon::{self as render, Coaching, Report, Scene};
use crate::render::lobby;
use crate::store::{GameId, GameRow, Kind, SeatNumber};

pub(super) const COMPUTER: SeatNumber = 1;

#[derive(Clone)]
pub(super) struct Duel {
    pub game: Game,
    pub view: PublicView,
    /// What has happened since the save was read.
    pub unlogged: Vec<Report>,
    /// A corrected rule has changed the beat in progress, and the save does not say so yet.
    pub rewound: bool,
}

/// What a player did on a panel or a board.
pub(super) enum Input {
    Tap { key: u64, choice: String },
    Typed(String),
}

/// How an answer fared once it had the game to itself.
pub(super) enum Ruling {
    Applied,
    /// Another answer, or the end of the game, came first.
    Overtaken,
    Illegal(battlecon::Refusal),
}

pub(super) fn seat_number(seat: Seat) -> SeatNumber {
    SeatNumber::from(seat == Seat::Blue)
}

fn seat(number: SeatNumber) -> Seat {
    if number == 0 { Seat::Red } else { Seat::Blue }
}

pub(super) fn level(row: &GameRow) -> Option<Level> {
    row.level.as_ref()?.parse().ok()
}

impl From<PositionError> for Refusal {
    fn from(_: PositionError) -> Self {
        Self::Unreadable
    }
}

impl Duel {
    pub fn load(library: &Library, mut game: Game) -> Result<Self, Refusal> {
        let repairs = game.repair(library)?;
        let view = game.public_view(library)?;
        Ok(Self {
            unlogged: render::reports(&view, &repairs),
            rewound: !repairs.is_empty(),
            game,
            view,
        })
    }

    pub fn awaits(&self, number: SeatNumber) -> bool {
        self.view.awaited[seat(number)]
    }

    pub fn awaits_computer(&self, row: &GameRow) -> bool {
        row.kind == Kind::Practice && self.awaits(COMPUTER)
    }

    pub fn seat_view(&self, cards: &Cards, number: SeatNumber) -> Result<SeatView, Refusal> {
        Ok(self.game.seat_view(&cards.battlecon, seat(number))?)
    }
}

impl Table {
    pub(super) fn duel(&self) -> Result<&Duel, Refusal> {
        match &self.play {
            Play::Duel(duel) => Ok(duel),
            Play::NotBegun => Err(Refusal::NotBegun),
            Play::Unreadable => Err(Refusal::Unreadable),
            Play::Solitaire(_) => Err(Refusal::UnknownButton),
        }
    }

    pub(super) fn awaits_computer(&self) -> bool {
        self.row.kind == Kind::Practice && self.awaits(COMPUTER)
    }

    pub(super) fn scene<'a>(&'a self, duel: &'a Duel) -> Scene<'a> {
        let row = &self.row;
        Scene {
            library: &self.cards.battlecon,
            game: row.id.0,
            names: BySeat::from_fn(|seat| lobby::name(row, seat_number(seat))),
            place: row
                .channel
                .map(|channel| format!("<#{channel}>"))
                .unwrap_or_default(),
            deadlines: BySeat::from_fn(|seat| Some(self.clock(seat_number(seat))?.due_at)),
            coaching: match level(row) {
                None => Coaching::Off,
                Some(Level::Easy) => Coaching::Teaching,
                Some(_) => Coaching::Practice,
            },
            history: duel.game.played_duels(),
        }
    }

    fn interpret(&self, seat: SeatNumber, input: &Input) -> Result<Reply<Answer>, Refusal> {
        let duel = self.duel()?;
        let (scene, view) = (self.scene(duel), duel.seat_view(&self.cards, seat)?);
        Ok(match input {
            Input::Tap { key, choice } => render::tap(&scene, &view, *key, choice),
            Input::Typed(text) => render::typed(&scene, &view, text),
        })
    }
}

impl Visit {
    pub(super) async fn play_duel(
        mut self,
        seat: SeatNumber,
        input: Input,
    ) -> Result<Response, Refusal> {
        let (table, game) = (self.table, self.game);
        // "What beats this?" searches.
        let (table, reply) = (self.tables)
            .compute(move || {
                let reply = table.interpret(seat, &input);
                (table, reply)
            })
            .await?;
        self.table = table;
        let answer = match reply? {
            Reply::Panel(panel) => return self.show_panel(seat, Some(panel)),
            Reply::Answer(answer) => answer,
        };
        let key = self.table.duel()?.view.key;
        let answering = self
            .tables
            .write(move |referee| referee.answer(game, seat, key, &answer));
        let (table, ruling) = answering.await?;
        self.table = table;
        let refusal = match ruling {
            Ruling::Applied => {
                self.wait_for_computer(seat).await;
                return self.show_outcome(seat);
            }
            Ruling::Overtaken if self.table.is_over() => return self.show_panel(seat, None),
            Ruling::Overtaken => battlecon::Refusal::NotAsked,
            Ruling::Illegal(refusal) => refusal,
        };
        let duel = self.table.duel()?;
        let view = duel.seat_view(&self.table.cards, seat)?;
        let panel = render::refused(&self.table.scene(duel), &view, &refusal);
        self.show_panel(seat, Some(panel))
    }
}

impl Referee<'_> {
    /// Applies an answer to the question with `key`, and returns the table as it then stands.
    pub(super) fn answer(
        &mut self,
        game: GameId,
        number: SeatNumber,
        key: u64,
        answer: &Answer,
    ) -> Result<(Table, Ruling), Refusal> {
        let mut table = self.table(game)?;
        if table.is_over() || table.duel()?.view.key != key {
            return Ok((table, Ruling::Overtaken));
        }
        let library = &self.tables.cards().battlecon;
        let Play::Duel(duel) = &mut table.play else {
            return Err(Refusal::Unreadable);
        };
        let duel = Arc::make_mut(duel);
        match duel.game.answer(library, seat(number), answer) {
            Ok(events) => {
                duel.unlogged.extend(render::reports(&duel.view, &events));
                duel.view = duel.game.public_view(library)?;
                Ok((self.commit(&table.row, table.play)?, Ruling::Applied))
            }
            Err(refusal) => Ok((table, Ruling::Illegal(refusal))),
        }
    }
}
