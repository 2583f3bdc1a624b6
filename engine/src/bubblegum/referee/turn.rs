//! The course of a turn.

use std::mem;

use super::Referee;
use crate::bubblegum::cards::{Effect, has_effect};
use crate::bubblegum::hidden::Pile;
use crate::bubblegum::table::{After, FULL_HAND, FULL_PARTY, ThisTurn};
use crate::bubblegum::{Ending, Event, LAST_TURN, Position, Stage};

impl Referee<'_> {
    pub(super) fn begin_turn(&mut self) {
        let table = &mut *self.table;
        table.turn = table.turn.saturating_add(1);
        table.this_turn = ThisTurn::default();
        table.stage = Stage::Equipping;
        for member in table.party.iter_mut().chain(&mut table.haven) {
            member.committed = None;
        }
        self.each_piece(|piece| piece.used_this_turn = false);
        self.post_escorts();
        self.log.push(Event::TurnBegan {
            turn: self.table.turn,
            at: self.table.at,
            party: self.table.party.iter().map(|member| member.card).collect(),
        });
        self.draw(FULL_HAND.saturating_sub(self.table.hand.len()));
    }

    pub(super) fn draw(&mut self, count: usize) {
        let mut drawn = Vec::new();
        for _ in 0..count {
            if self.hidden.draw.cards.is_empty() && !self.table.discard.is_empty() {
                let discard = mem::take(&mut self.table.discard);
                self.hidden.draw = Pile::shuffled(discard, &mut self.hidden.chance);
                self.log.push(Event::Reshuffled);
            }
            drawn.extend(self.hidden.draw.draw());
        }
        if !drawn.is_empty() {
            self.revealed = true;
            self.table.hand.extend(&drawn);
            self.log.push(Event::Drew(drawn));
        }
    }

    /// A Global that helps one Character stays with them until moved, or else goes to the weakest.
    pub(super) fn post_escorts(&mut self) {
        let facts = self.facts();
        let weakest = self
            .table
            .party
            .iter()
            .min_by_key(|member| facts.figures(member));
        let weakest = weakest.map(|member| member.card);
        for global in &mut self.table.globals {
            let is_posted = self
                .table
                .party
                .iter()
                .any(|it| Some(it.card) == global.helps);
            if has_effect!(self.library[global.card], Effect::Escorts(_)) && !is_posted {
                global.helps = weakest;
            }
        }
    }

    pub(super) fn move_to(&mut self, to: Position) {
        let from = mem::replace(&mut self.table.at, to);
        self.table.this_turn.left.get_or_insert(from);
        self.log.push(Event::Moved(to));
    }

    pub(super) fn end_move_phase(&mut self) {
        self.look_around();
        if self.facts().counts_as_move(self.table.at) {
            self.table.moves = self.table.moves.saturating_add(1);
            if self.table.moves.is_multiple_of(2)
                && let Some(disaster) = self.hidden.reserve.draw()
            {
                self.turn_up(disaster, true);
            }
        }
        self.await_barrage(After::Move);
    }

    /// The Location gets its turn, which is skipped at once if it has no reason to strike.
    pub(super) fn await_barrage(&mut self, after: After) {
        self.table.stage = Stage::Barrage {
            blocked: Vec::new(),
            after,
        };
    }

    pub(super) fn resume(&mut self, after: After) {
        match after {
            _ if self.table.party.is_empty() => self.regroup(),
            After::Move => self.table.stage = Stage::Arrived,
            After::Round => self.begin_round(),
            After::LastRound { retreat: None } => {
                self.heal();
                self.combat_phase();
            }
            After::LastRound { retreat: Some(to) } => {
                for foe in &mut self.table.here_mut().foes {
                    foe.drifting |= foe.reserve;
                }
                self.table.at = to;
                self.log.push(Event::Retreated(to));
                self.end_turn();
            }
        }
    }

    /// With the party gone, those at the Haven carry on, if there are any (ruling 32).
    pub(super) fn regroup(&mut self) {
        self.break_off();
        if self.table.haven.is_empty() {
            return self.end_game(Ending::AllKilled);
        }
        let taken = self.table.haven.len().min(FULL_PARTY);
        self.table.party = self.table.haven.drain(..taken).collect();
        self.table.at = Position::HAVEN;
        self.log.push(Event::Regrouped);
        self.end_turn();
    }

    pub(super) fn end_turn(&mut self) {
        self.heal();
        self.drift();
        self.burn_fuses();
        let turn = self.table.turn;
        self.expire(|lasting| lasting.until.is_some_and(|until| until <= turn));
        if turn >= LAST_TURN {
            self.end_game(Ending::OutOfTime);
        } else {
            self.begin_turn();
        }
    }
}
