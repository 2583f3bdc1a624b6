//! A table's messages: a game's own rendering, with its clocks and its result around it.

use super::clocks::timing;
use super::duel::seat_number;
use super::table::Play;
use super::{Entry, Table};
use crate::message::{Message, Private, Public};
use crate::render::battlecon;
use crate::render::lobby::{challenge, notices, result};
use crate::store::{SeatNumber, Status};

impl Table {
    /// `None` if the save cannot be read: the old board is then the best there is.
    pub fn board(&self) -> Option<Public> {
        let row = &self.row;
        let board = match &self.play {
            Play::NotBegun if row.status == Status::Challenge => {
                let expires = self.clocks.first().map(|clock| clock.due_at);
                challenge::open(row, timing(row.pace).decision, expires).0
            }
            Play::NotBegun => challenge::closed(row).0,
            Play::Unreadable => return None,
            Play::Duel(duel) if self.is_over() => {
                battlecon::last_board(&self.scene(duel), &duel.view).0
            }
            Play::Duel(duel) => {
                self.with_claim(battlecon::board(&self.scene(duel), &duel.view).0, None)
            }
            Play::Solitaire(solitaire) => self.with_result(self.solitaire_board(solitaire)),
        };
        Some(Public(board))
    }

    /// Whether the channel should hold a board, even if that takes a new message.
    pub fn needs_board(&self) -> bool {
        !self.is_over() || self.row.kind.is_solitaire()
    }

    /// Whether the seats have screens of their own. A solitaire in a channel has only its board.
    pub fn has_panels(&self) -> bool {
        !self.row.kind.is_solitaire() || self.row.channel.is_none()
    }

    pub fn panel(&self, seat: SeatNumber) -> Option<Private> {
        let panel = match &self.play {
            Play::NotBegun => return None,
            Play::Unreadable if !self.is_over() => return None,
            Play::Unreadable => Message::default(),
            // A panel would still ask its question, though nobody can answer it any more.
            Play::Duel(duel) if self.is_over() && duel.view.outcome.is_none() => {
                battlecon::last_board(&self.scene(duel), &duel.view).0
            }
            Play::Duel(duel) => {
                let view = duel.seat_view(&self.cards, seat).ok()?;
                self.with_claim(battlecon::panel(&self.scene(duel), &view).0, Some(seat))
            }
            Play::Solitaire(solitaire) => self.solitaire_board(solitaire),
        };
        Some(Private(self.with_result(panel)))
    }

    /// `None` if the entry needs no message, or no longer does.
    pub fn announce(&self, entry: &Entry) -> Option<Public> {
        let row = &self.row;
        match (entry, &self.play) {
            (Entry::Duel(report), Play::Duel(duel)) => {
                let Public(message) = battlecon::announce(&self.scene(duel), report);
                Some(Public(match report.pings() {
                    Some(seat) => notices::ping(message, row, seat_number(seat)),
                    None => message,
                }))
            }
            (Entry::Duel(_), _) | (Entry::End(_), Play::Solitaire(_)) => None,
            (&Entry::Reminder(seat, question), _) => {
                let clock = self.clock(seat).filter(|clock| clock.question == question);
                clock.map(|clock| notices::reminder(row, clock))
            }
            (&Entry::Overdue(seat, question), _) => {
                let late = self
                    .claimable()
                    .filter(|it| (it.seat, it.question) == (seat, question));
                late.map(|late| notices::overdue(row, late))
            }
            (&Entry::DmsClosed(seat), _) => {
                (!self.is_over()).then(|| notices::dms_closed(row, seat))
            }
            (&Entry::End(reckoning), _) => Some(result::announcement(row, reckoning)),
        }
    }

    /// For a server whose filter objects to a player's name.
    pub fn hide_names(&mut self) {
        for seat in &mut self.row.seats {
            seat.name = format!("Player {}", seat.number + 1);
        }
    }

    /// `reader` is the seat whose panel this is.
    fn with_claim(&self, message: Message, reader: Option<SeatNumber>) -> Message {
        match self.claimable().filter(|late| Some(late.seat) != reader) {
            Some(late) => notices::with_claim(message, &self.row, late),
            None => message,
        }
    }

    fn with_result(&self, message: Message) -> Message {
        match self.is_over() {
            true => result::with_result(message, &self.row, self.reckoning),
            false => message,
        }
    }
}
