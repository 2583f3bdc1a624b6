//! Damage, death and destruction (rulings 14, 20, 28, 29 and 32).

use std::mem;

use super::Referee;
use crate::bubblegum::cards::Effect;
use crate::bubblegum::table::{After, take};
use crate::bubblegum::{Card, Event, Gear, Kind, Piece};

impl Referee<'_> {
    pub(super) fn settle_barrage(&mut self, blocked: &[Card], after: After) {
        let strikes = self.facts().barrage(blocked);
        if !strikes.is_empty() {
            let location = self.table.here().location;
            self.log.push(Event::Barrage(location, strikes.clone()));
        }
        for (who, strike) in strikes {
            self.wound(who, strike.damage);
        }
        self.resume(after);
    }

    pub(super) fn wound(&mut self, who: Card, damage: i32) {
        let damage = self.past_battlesuit(who, damage);
        let so_far = self.table.member(who).map_or(0, |member| member.damage);
        if so_far + damage >= self.facts().lethal_damage(who) {
            if !self.is_saved(who) {
                self.kill(who);
            }
        } else if let Some(member) = self.table.member_mut(who) {
            member.damage += damage;
        }
    }

    /// Lets a Battlesuit take what it can of `damage`, and returns the rest.
    fn past_battlesuit(&mut self, who: Card, damage: i32) -> i32 {
        let worn = self.table.member(who).and_then(|it| self.facts().worn(it));
        let suit = &self.library[worn.unwrap_or_default()];
        let piece = self
            .table
            .member_mut(who)
            .and_then(|it| it.piece_mut(suit.card));
        let Some(piece) = piece.filter(|_| suit.gear == Some(Gear::Battlesuit) && damage > 0)
        else {
            return damage;
        };
        let absorbed = damage.min(suit.figures.defense - piece.damage);
        piece.damage += absorbed;
        self.log.push(Event::Absorbed(suit.card, absorbed));
        if piece.damage >= suit.figures.defense {
            let wreck = take(self.gear_of(who), |piece| piece.card == suit.card);
            self.destroy(wreck);
        }
        damage - absorbed
    }

    /// Discards a card that takes a killing blow for its carrier, if they have one.
    fn is_saved(&mut self, who: Card) -> bool {
        let library = self.library;
        let saves = |piece: &Piece| library[piece.card].has(&Effect::SavesCarrier);
        let Some(saviour) = take(self.gear_of(who), saves) else {
            return false;
        };
        self.table.discard.push(saviour.card);
        self.log.push(Event::Saved(saviour.card, who));
        true
    }

    pub(super) fn kill(&mut self, who: Card) {
        let Some(member) = take(&mut self.table.party, |member| member.card == who) else {
            return;
        };
        self.log
            .push(Event::Killed(who, member.carried().collect()));
        self.table.killed.push(who);
        self.table.discard.extend(member.enhancements);
        self.table.here_mut().loose.extend(member.gear);
    }

    /// Kills the party, and destroys all that is at its Position but the Location and Largo.
    pub(super) fn obliterate(&mut self) {
        let party: Vec<_> = self.table.party.iter().map(|member| member.card).collect();
        for who in party {
            if !self.is_saved(who) {
                let gear = mem::take(self.gear_of(who));
                self.kill(who);
                self.destroy(gear);
            }
        }
        let stack = mem::take(&mut self.hidden.under[self.table.at]);
        self.hidden.unseen.extend(stack.cards());

        let site = self.table.here_mut();
        let (mut pieces, foes) = (mem::take(&mut site.loose), mem::take(&mut site.foes));
        let recruit = site.recruit.take().map(|recruit| recruit.card);
        for card in foes.iter().map(|foe| foe.card).chain(recruit) {
            self.table.spent.push(card);
            self.log.push(Event::Destroyed(card));
        }
        pieces.extend(foes.into_iter().filter_map(|foe| foe.loot));
        self.destroy(pieces);
    }

    /// The Haven puts destroyed Equipment back in the Draw Pile. An Item is gone for good.
    pub(super) fn destroy(&mut self, pieces: impl IntoIterator<Item = Piece>) {
        for Piece { card, .. } in pieces {
            self.log.push(Event::Destroyed(card));
            match self.library[card].kind {
                Kind::Equipment => self.hidden.shuffle_into_draw_pile([card]),
                _ => self.table.spent.push(card),
            }
        }
    }

    /// At the end of a Combat or a turn.
    pub(super) fn heal(&mut self) {
        for member in self.table.party.iter_mut().chain(&mut self.table.haven) {
            member.damage = 0;
            member.shield = None;
        }
    }
}
