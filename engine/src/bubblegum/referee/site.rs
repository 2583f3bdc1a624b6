//! Recruiting and Scavenging (rulings 19 to 22).

use std::mem;

use super::Referee;
use crate::bubblegum::cards::{Effect, has_effect};
use crate::bubblegum::table::Drawn;
use crate::bubblegum::{Card, Event, Kind, Member, Piece, Recruit, Stage, Try};

impl Referee<'_> {
    /// Shows what stopping here shows.
    pub(super) fn look_around(&mut self) {
        let (at, facts) = (self.table.at, self.facts());
        let is_present = |name: &str| facts.present().any(|face| face.name == name);
        let is_known = has_effect!(facts.location(at), Effect::KnownTo(name) if is_present(name));

        let stack = &mut self.hidden.under[at];
        if let Some(card) = stack.recruit.take() {
            self.table.here_mut().recruit = Some(Recruit {
                card,
                refused_once: false,
            });
            self.revealed = true;
            self.log.push(Event::Met(card));
        }
        if is_known && stack.disasters.seen < stack.disasters.cards.len() {
            self.revealed = true;
            self.log
                .push(Event::SawUnder(at, stack.disasters.look(usize::MAX)));
        }
    }

    pub(super) fn begin_try(&mut self, by: Card) {
        let Some(recruit) = self.table.here().recruit else {
            return;
        };
        let ours = self.hidden.draw_combat_card().into_iter().collect();
        let theirs = self.hidden.draw_combat_card().into_iter().collect();
        self.revealed = true;
        self.table.stage = Stage::Charming(Try {
            by,
            recruit: recruit.card,
            drawn: Drawn { ours, theirs },
            flashes: Vec::new(),
        });
    }

    pub(super) fn settle_try(&mut self, attempt: &Try) {
        let contest = self.facts().contest(attempt);
        let succeeds = contest.succeeds();
        self.log.push(Event::Tried(contest));
        self.hidden.discard_combat_cards(attempt.drawn.all());
        match self.table.here_mut().recruit.take() {
            Some(Recruit { card, .. }) if succeeds => {
                self.table.party.push(Member::new(card));
                self.log.push(Event::Joined(card));
            }
            Some(Recruit { card, refused_once }) if refused_once => {
                self.table.spent.push(card);
                self.log.push(Event::Left(card));
            }
            recruit => {
                self.table.here_mut().recruit = recruit.map(|recruit| Recruit {
                    refused_once: true,
                    ..recruit
                });
            }
        }
        // A pause before any fight, in which a recruit can be handed a spare suit.
        self.table.stage = Stage::Lull;
    }

    /// Disasters that are already face up are fought before the next is turned.
    pub(super) fn scavenge(&mut self) {
        self.table.this_turn.scavenging = true;
        if self.table.here().foes.is_empty()
            && let Some(disaster) = self.hidden.under[self.table.at].disasters.draw()
        {
            self.turn_up(disaster, false);
        }
        if self.table.party.is_empty() {
            self.regroup();
        } else {
            self.combat_phase();
        }
    }

    /// Fights the next Disaster here, or finishes a Scavenge that has none left.
    pub(super) fn combat_phase(&mut self) {
        let foes = &mut self.table.here_mut().foes;
        if !foes.is_empty() {
            let foe = foes.remove(0);
            return self.begin_combat(foe);
        }
        let stack = &mut self.hidden.under[self.table.at];
        if self.table.this_turn.scavenging && stack.disasters.cards.is_empty() {
            let item = stack.item.take().map(|item| Piece::new(self.library, item));
            self.revealed |= item.is_some();
            let dropped = mem::take(&mut self.table.here_mut().loose);
            self.collect(item.into_iter().chain(dropped).collect());
        }
        self.table.stage = Stage::Lull;
    }

    /// Shares out `pieces` as a player would, who can still hand them on.
    pub(super) fn collect(&mut self, pieces: Vec<Piece>) {
        if self.table.party.is_empty() {
            return self.table.here_mut().loose.extend(pieces);
        }
        if !pieces.is_empty() {
            let cards = pieces.iter().map(|piece| piece.card);
            self.log.push(Event::Found(cards.collect()));
        }
        for piece in pieces {
            let (facts, face) = (self.facts(), &self.library[piece.card]);
            let party = self.table.party.iter();
            let bearer = if face.kind == Kind::Item && !has_effect!(face, Effect::Evades(_)) {
                // The strongest is the last to be attacked, and so to drop it.
                party.max_by_key(|member| facts.figures(member))
            } else {
                let is_owner = |member: &Member| self.library.is_made_for(piece.card, member.card);
                party.min_by_key(|member| (!is_owner(member), facts.figures(member)))
            };
            let bearer = bearer.map(|member| member.card).unwrap_or_default();
            self.gear_of(bearer).push(piece);
        }
    }
}
