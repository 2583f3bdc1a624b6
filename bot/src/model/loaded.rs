//! All that is stored about one game, as of one moment.

use std::sync::Arc;

use super::{
    Alarm, BySeat, CHALLENGER, Clock, Duel, Game, INVITEE, Reckoning, Refusal, Scored, Screen,
    Seat, Slot, Solitaire, Status, UserId,
};

#[derive(Clone)]
pub(crate) struct LoadedGame {
    pub game: Game,
    pub state: GameState,
    pub log_length: u32,
    pub clocks: Vec<Clock>,
    pub reckoning: Reckoning,
    pub board: Screen,
    pub panels: BySeat<Screen>,
    /// The UTC day on which it was loaded.
    pub today: i64,
    /// For a daily deal that is over, the best scores of its day.
    pub daily_leaders: Vec<Scored>,
}

/// What a game's save holds.
#[derive(Clone)]
pub(crate) enum GameState {
    NotBegun,
    Unreadable,
    Duel(Arc<Duel>),
    Solitaire(Arc<Solitaire>),
}

impl LoadedGame {
    pub fn duel(&self) -> Result<&Duel, Refusal> {
        match &self.state {
            GameState::Duel(duel) => Ok(duel),
            _ => Err(self.lacks_state()),
        }
    }

    pub fn solitaire(&self) -> Result<&Solitaire, Refusal> {
        match &self.state {
            GameState::Solitaire(solitaire) => Ok(solitaire),
            _ => Err(self.lacks_state()),
        }
    }

    /// Why there is nothing to show or to answer.
    pub fn lacks_state(&self) -> Refusal {
        match self.state {
            GameState::NotBegun if self.game.is_over() => Refusal::ChallengeClosed,
            GameState::NotBegun => Refusal::NotBegun,
            _ => Refusal::Unreadable,
        }
    }

    pub fn screen(&self, slot: Slot) -> Screen {
        match slot {
            Slot::Board => self.board,
            Slot::Panel(seat) => self.panels[seat],
        }
    }

    /// Whether the channel should hold a board, even if that takes a new message.
    pub fn needs_board(&self) -> bool {
        !self.game.is_over() || self.game.terms.is_solitaire()
    }

    /// Whether the seats have screens of their own. A solitaire in a channel has only its board.
    pub fn has_panels(&self) -> bool {
        !self.game.terms.is_solitaire() || self.game.channel.is_none()
    }

    /// Whether the channel has yet to be sent some of the log.
    pub fn has_unsent_entries(&self) -> bool {
        self.game.sent < self.log_length
    }

    /// Whether the game is waiting for an answer from `seat`.
    pub fn awaits(&self, seat: Seat) -> bool {
        self.game.status == Status::Live
            && match &self.state {
                GameState::Duel(duel) => duel.view.awaited[seat],
                GameState::Solitaire(_) => seat == CHALLENGER,
                GameState::NotBegun | GameState::Unreadable => false,
            }
    }

    pub fn awaits_user(&self, user: UserId) -> bool {
        (self.game.seat_of(user)).is_some_and(|seat| self.awaits(seat))
    }

    pub fn awaits_computer(&self) -> bool {
        self.game.terms.computer().is_some() && self.awaits(INVITEE)
    }

    /// The running clock of a seat in a duel between people.
    pub fn clock(&self, seat: Seat) -> Option<&Clock> {
        let timed = self.game.terms.pace().is_some() && self.game.status == Status::Live;
        (self.clocks.iter()).find(|clock| timed && clock.seat == seat && clock.is_running())
    }

    /// The clock of a seat that is out of time, while its opponent has nothing to answer.
    pub fn claimable(&self) -> Option<&Clock> {
        let only_one_running = self.clock(Seat::Red).xor(self.clock(Seat::Blue));
        only_one_running.filter(|clock| clock.alarm == Alarm::Abandon)
    }
}
