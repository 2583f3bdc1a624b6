//! What Disasters do outside a fight.

use std::mem;

use super::Referee;
use crate::bubblegum::cards::{Effect, find_effect, has_effect};
use crate::bubblegum::table::take;
use crate::bubblegum::{Card, Event, Foe, Gear, Lasting, Piece, Position, Skill};

impl Referee<'_> {
    /// A Combat Disaster waits for the Combat Phase. Any other acts at once.
    pub(super) fn turn_up(&mut self, disaster: Card, reserve: bool) {
        self.revealed = true;
        self.log.push(Event::TurnedUp { disaster, reserve });
        let (face, turn) = (&self.library[disaster], self.table.turn);
        if face.fights() {
            return self.table.here_mut().foes.push(Foe {
                card: disaster,
                reserve,
                turned_up: turn,
                ..Foe::default()
            });
        }
        if let Some(prevented) = self.prevention(disaster) {
            self.table.spent.push(disaster);
            return self.log.push(prevented);
        }
        let after = |turns: u8| Some(turn.saturating_add(turns));
        let until = match face.effects.first() {
            Some(Effect::Grounds) => after(1),
            Some(Effect::Slows(turns) | Effect::Rallies { turns, .. }) => after(turns - 1),
            Some(Effect::SecondCard) => None,
            instant => {
                self.table.spent.push(disaster);
                return self.strike_once(instant);
            }
        };
        self.table.lasting.push(Lasting {
            card: disaster,
            until,
        });
    }

    fn prevention(&self, disaster: Card) -> Option<Event> {
        let (facts, face) = (self.facts(), &self.library[disaster]);
        let mut present = facts.present();
        let guard =
            present.find(|it| has_effect!(it, Effect::Prevents(name) if *name == face.name));
        let computers = facts
            .skills()
            .into_iter()
            .filter(|&it| it == Skill::Computer);
        let needed = find_effect!(face, Effect::Obliterates { computers } => *computers);
        let is_jammed = needed.is_some_and(|needed| computers.count() >= needed);
        (guard.is_some() || is_jammed).then(|| Event::Prevented(disaster, guard.map(|it| it.card)))
    }

    fn strike_once(&mut self, effect: Option<&Effect>) {
        match effect {
            Some(Effect::RedrawsHand) => {
                let hand = mem::take(&mut self.table.hand);
                let size = hand.len();
                self.hidden.shuffle_into_draw_pile(hand);
                self.draw(size);
            }
            Some(Effect::WrecksVehicle) => self.wreck_vehicle(),
            Some(Effect::Obliterates { .. }) => self.obliterate(),
            _ => {}
        }
    }

    fn wreck_vehicle(&mut self) {
        let is_vehicle = |piece: &Piece| self.library[piece.card].gear == Some(Gear::Vehicle);
        let table = &mut *self.table;
        let living = table.party.iter_mut().chain(&mut table.haven);
        let wreck = living
            .map(|member| &mut member.gear)
            .chain([&mut table.sites[Position::HAVEN].loose])
            .find_map(|gear| take(gear, is_vehicle));
        self.destroy(wreck);
    }

    /// Ends the lasting Disasters that are `over`.
    pub(super) fn expire(&mut self, over: impl Fn(&Lasting) -> bool) {
        for lasting in self.table.lasting.extract_if(.., |lasting| over(lasting)) {
            self.table.spent.push(lasting.card);
            self.log.push(Event::Expired(lasting.card));
        }
    }

    /// Ruling 17. A Disaster only ever moves to a lower number, so none moves twice.
    pub(super) fn drift(&mut self) {
        for from in Position::middle() {
            let foes = &mut self.table.sites[from].foes;
            for foe in foes.extract_if(.., |foe| foe.drifting).collect::<Vec<_>>() {
                let to = from.towards_one(self.facts().foe_figures(&foe).movement);
                self.log.push(Event::Drifted(foe.card, to));
                self.table.sites[to].foes.push(foe);
            }
        }
    }

    pub(super) fn burn_fuses(&mut self) {
        let turn = self.table.turn;
        let is_due = |foe: &Foe| foe.fuse.is_some_and(|fuse| fuse <= turn);
        while let Some(bomb) = take(&mut self.table.sites[Position::ONE].foes, is_due) {
            self.table.spent.push(bomb.card);
            self.log.push(Event::Exploded(bomb.card));
            let loose = mem::take(&mut self.table.sites[Position::ONE].loose);
            self.destroy(loose);
        }
    }
}
