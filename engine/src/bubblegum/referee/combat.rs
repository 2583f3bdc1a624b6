//! The course of a Combat (rulings 23 to 31, and 36).

use std::cmp::Reverse;
use std::mem;

use super::Referee;
use crate::bubblegum::cards::{Blow, Effect, find_effect, has_effect};
use crate::bubblegum::table::{After, Drawn, take};
use crate::bubblegum::{
    Aim, Card, Combat, Ending, Event, Foe, Kind, Member, Piece, Position, Round, Stage,
};

impl Referee<'_> {
    pub(super) fn face_largo(&mut self) {
        let library = self.library;
        if !mem::replace(&mut self.table.faced_largo, true) {
            self.expire(|lasting| library[lasting.card].has(&Effect::SecondCard));
        }
        let largo = library.the(Effect::Nemesis);
        take(&mut self.hidden.unseen, |&card| card == largo);
        self.begin_combat(Foe {
            card: largo,
            ..Foe::default()
        });
    }

    pub(super) fn begin_combat(&mut self, foe: Foe) {
        let facts = self.facts();
        let (name, health) = (&self.library[foe.card].name, facts.full_health(foe.card));
        let key = facts
            .present()
            .find(|face| has_effect!(face, Effect::ShutsDown(it) if it == name))
            .map(|face| face.card);
        self.log.push(Event::Faced {
            foe: foe.card,
            health,
        });
        self.table.combat = Some(Combat {
            foe,
            full_health: health,
            health,
            round: Round::default(),
            critical_rounds: 0,
        });
        match key {
            Some(key) => {
                self.log.push(Event::Used(key, Aim::Nothing));
                self.win_without_a_round();
            }
            None => self.begin_round(),
        }
    }

    /// Finds the target, and lines up the strongest helpers, which the player may change.
    pub(super) fn begin_round(&mut self) {
        let Some(combat) = &self.table.combat else {
            return self.combat_phase();
        };
        let (facts, foe) = (self.facts(), combat.foe.card);
        let number = combat.round.number.saturating_add(1);
        let target = facts.target(foe, number);
        let party = self.table.party.iter();
        let able: Vec<_> = party.filter(|it| facts.may_attack(it, foe)).collect();
        let mut best = able.clone();
        best.sort_by_key(|member| {
            let attack = facts.figures_in_round(member, number).attack;
            (Some(member.card) != target, Reverse(attack))
        });
        best.truncate(facts.most_attackers(foe));
        let attackers = able.into_iter().filter(|member| best.contains(member));
        let round = Round {
            number,
            target,
            attackers: attackers.map(|member| member.card).collect(),
            ..Round::default()
        };
        if let Some(combat) = &mut self.table.combat {
            combat.round = round;
        }
        self.each_piece(|piece| piece.used_this_round = false);
        self.table.stage = Stage::Planning;
    }

    pub(super) fn set_attackers(&mut self, attackers: &[Card]) {
        if let Some(combat) = &mut self.table.combat {
            combat.round.attackers = attackers.to_vec();
        }
    }

    pub(super) fn draw_for_round(&mut self, retreat: Option<Position>) {
        let is_helped = self
            .facts()
            .lasting()
            .any(|face| face.has(&Effect::SecondCard));
        let mut theirs = self.draw_blows();
        if is_helped {
            theirs.extend(self.draw_blows());
        }
        let ours = self.draw_blows();
        let Some(Combat { round, .. }) = &mut self.table.combat else {
            return;
        };
        round.drawn = Drawn { ours, theirs };
        round.retreat = retreat;
        let attackers = round.attackers.iter().filter(|_| retreat.is_none());
        let fighters: Vec<_> = attackers.copied().chain(round.target).collect();
        for who in fighters {
            let worn = self.table.member(who).and_then(|it| self.facts().worn(it));
            let suit = worn.filter(|&card| self.library[card].is_suit());
            if let Some(member) = self.table.member_mut(who) {
                member.committed = member.committed.or(suit);
            }
        }
        self.table.this_turn.fought = true;
        self.table.stage = Stage::Fighting;
    }

    /// One Combat card, and any more that it calls for.
    pub(super) fn draw_blows(&mut self) -> Vec<Card> {
        self.revealed = true;
        let mut drawn = Vec::new();
        while let Some(card) = self.hidden.draw_combat_card() {
            drawn.push(card);
            if !self.library[card].fight.contains(&Blow::DrawAgain) {
                break;
            }
        }
        drawn
    }

    pub(super) fn settle_round(&mut self) {
        let Some(mut combat) = self.table.combat.take() else {
            return self.combat_phase();
        };
        let exchange = self.facts().exchange(&combat);
        let is_melting_down = self.facts().is_melting_down(&combat);
        let damage = exchange.damage_to_target();
        combat.health = exchange.health_left;
        self.log.push(Event::Fought(Box::new(exchange)));
        let drawn = mem::take(&mut combat.round.drawn);
        self.hidden.discard_combat_cards(drawn.all());
        self.discard_used_up();
        if let Some(target) = combat.round.target {
            self.wound(target, damage);
        }

        let retreat = combat.round.retreat;
        let mut after = After::LastRound { retreat };
        if combat.health == 0 {
            self.defeat(combat.foe);
        } else if is_melting_down && retreat.is_none() {
            self.table.spent.push(combat.foe.card);
            self.log.push(Event::Exploded(combat.foe.card));
            self.obliterate();
        } else if self.prepares_to_flee(&mut combat) {
            self.log.push(Event::Fled(combat.foe.card));
            self.table.sites[Position::ONE].foes.push(combat.foe);
        } else {
            let is_critical = has_effect!(self.library[combat.foe.card],
                Effect::MeltsDown { health, .. } if combat.health <= *health);
            combat.critical_rounds = combat.critical_rounds.saturating_add(is_critical.into());
            self.table.combat = Some(combat);
            match retreat {
                Some(_) => self.break_off(),
                None => after = After::Round,
            }
        }
        self.await_barrage(after);
    }

    /// Whether the Disaster leaves after this round, in which case it takes its loot or sets its fuse.
    fn prepares_to_flee(&mut self, combat: &mut Combat) -> bool {
        if combat.round.number != 1 || self.table.at == Position::ONE {
            return false;
        }
        let (face, foe) = (&self.library[combat.foe.card], &mut combat.foe);
        let delay = find_effect!(face, Effect::TimeBomb(turns) => *turns);
        foe.fuse = delay.map(|turns| self.table.turn.saturating_add(turns));
        let victim = combat.round.target.and_then(|who| self.table.member(who));
        if face.has(&Effect::Steals)
            && let Some(victim) = victim
            && let Some(loot) = self.most_tempting(victim)
        {
            foe.loot = take(self.gear_of(victim.card), |piece| piece.card == loot);
            self.log.push(Event::Stole(foe.card, loot));
        }
        foe.fuse.is_some() || foe.loot.is_some()
    }

    /// The suit being worn, or else the Equipment that has been held longest.
    fn most_tempting(&self, victim: &Member) -> Option<Card> {
        let suit = self
            .facts()
            .worn(victim)
            .filter(|&it| self.library[it].is_suit());
        suit.or(victim
            .carried()
            .find(|&it| self.library[it].kind == Kind::Equipment))
    }

    /// A card has beaten the Disaster, so no round is fought and the Location does not strike.
    pub(super) fn win_without_a_round(&mut self) {
        if let Some(combat) = self.table.combat.take() {
            self.defeat(combat.foe);
        }
        self.discard_used_up();
        self.resume(After::LastRound { retreat: None });
    }

    fn defeat(&mut self, foe: Foe) {
        self.table.defeated.push(foe.card);
        self.log.push(Event::Defeated(foe.card));
        self.collect(foe.loot.into_iter().collect());
        if self.library[foe.card].has(&Effect::Nemesis) {
            self.end_game(Ending::LargoDestroyed);
        }
    }

    /// Ends an undecided Combat. The Disaster stays where it is, healed and first in line.
    pub(super) fn break_off(&mut self) {
        match self.table.combat.take().map(|combat| combat.foe) {
            Some(foe) if self.library[foe.card].has(&Effect::Nemesis) => {
                self.hidden.unseen.push(foe.card);
            }
            Some(foe) => self.table.here_mut().foes.insert(0, foe),
            None => {}
        }
    }

    pub(super) fn each_piece(&mut self, change: impl FnMut(&mut Piece)) {
        let table = &mut *self.table;
        let living = table.party.iter_mut().chain(&mut table.haven);
        let carried = living.flat_map(|member| &mut member.gear);
        let loose = table.sites.iter_mut().flat_map(|site| &mut site.loose);
        carried
            .chain(loose)
            .chain(&mut table.globals)
            .for_each(change);
    }
}
