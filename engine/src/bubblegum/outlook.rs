//! What a choice would lead to. The referee works it out on a table with nothing face down.

use super::deck::COMBAT_COPIES;
use super::hidden::Hidden;
use super::referee::{self, Referee};
use super::table::{Drawn, take};
use super::{Answer, Card, Ending, Facts, Gear, Kind, Outcome, Stage, Table, Try, View};
use crate::Chance;

impl View<'_> {
    /// The points so far: what giving up now would score.
    pub fn score(&self) -> i32 {
        Outcome::new(self.library, self.table, Ending::GaveUp).points()
    }

    /// The table just after an offered card is played, used, worn or handed over.
    ///
    /// `None` for any other answer, and for one that turns up a card or ends a fight.
    pub fn after(&self, answer: &Answer) -> Option<Table> {
        use Answer::{Hand, Play, Use, Wear};
        matches!(answer, Play(..) | Use(..) | Wear(..) | Hand(..)).then_some(())?;
        let mut table = self.table.clone();
        let mut referee = Referee {
            library: self.library,
            table: &mut table,
            hidden: &mut nothing_hidden(),
            log: &mut Vec::new(),
            revealed: false,
        };
        referee.carry_out(answer).ok()?;
        let is_certain = !referee.revealed && table.defeated == self.table.defeated;
        is_certain.then_some(table)
    }

    /// In the Move Phase, what the party could begin here, if staying would change nothing first.
    pub fn ventures_after_staying(&self) -> Vec<Answer> {
        let at = self.table.at;
        let is_moving = matches!(self.table.stage, Stage::Equipping | Stage::Moving);
        let has_surprises =
            self.facedown[at].recruit || self.draws_reserve(at) || self.would_hurt(at);
        if !is_moving || has_surprises || self.table.errand.is_some() {
            return Vec::new();
        }
        let arrived = Table {
            stage: Stage::Arrived,
            ..self.table.clone()
        };
        referee::ventures(&self.with_table(&arrived))
    }

    /// How likely a Recruit try here by `member` is to succeed with no Flash Effect, from 0 to 1.
    pub fn charm_odds(&self, member: Card) -> Option<f64> {
        let recruit = self.table.here().recruit?.card;
        let combat_cards = self
            .library
            .faces()
            .filter(|face| face.kind == Kind::Combat);
        let mut pile = Vec::from_iter(combat_cards.flat_map(|face| [face.card; COMBAT_COPIES]));
        for used in self.used_combat_cards {
            take(&mut pile, |card| card == used);
        }
        let (mut successes, mut tries) = (0, 0);
        let known = self.combat_pile.known.first();
        for (ours, copies) in runs(&pile).filter(|(card, _)| known.is_none_or(|it| it == card)) {
            let mut rest = pile.clone();
            take(&mut rest, |&card| card == ours);
            let rest = if rest.is_empty() {
                self.used_combat_cards
            } else {
                &rest
            };
            for (theirs, their_copies) in runs(rest) {
                let attempt = Try {
                    by: member,
                    recruit,
                    drawn: Drawn {
                        ours: vec![ours],
                        theirs: vec![theirs],
                    },
                    flashes: Vec::new(),
                };
                tries += copies * their_copies;
                successes += copies * their_copies * usize::from(self.contest(&attempt).succeeds());
            }
        }
        (tries > 0).then(|| successes as f64 / tries as f64)
    }

    /// The offer that passes a spare suit, or else an idle gun, to a member who has no suit.
    pub fn spare_to_hand_over(&self) -> Option<Answer> {
        self.handover_among(self.offered.iter().cloned())
    }

    pub(super) fn handover_among(
        &self,
        offers: impl IntoIterator<Item = Answer>,
    ) -> Option<Answer> {
        let in_party = |who| self.table.party.iter().find(|member| member.card == who);
        let is_gun = |card: Card| self.library[card].gear == Some(Gear::Gun);
        let worth = |answer: &Answer| {
            let Answer::Hand(card, from, to) = *answer else {
                return None;
            };
            let (giver, taker) = (in_party(from)?, in_party(to)?);
            (self.worn(taker).is_none() && taker.committed.is_none()).then_some(())?;
            if is_gun(card) {
                return (self.worn(giver).is_some() && !taker.carried().any(is_gun)).then_some(0);
            }
            self.library[card].is_suit().then_some(())?;
            let table = self.after(answer)?;
            let after = Facts {
                library: self.library,
                table: &table,
            };
            let figures = after.figures(table.member(to)?);
            let is_spare = after.worn(table.member(from)?) == self.worn(giver);
            is_spare.then_some(figures.attack + figures.defense)
        };
        let valued = offers.into_iter().filter_map(|it| Some((worth(&it)?, it)));
        valued
            .min_by_key(|(worth, _)| -worth)
            .map(|(_, answer)| answer)
    }

    /// Whether the hand holds a card that can be played only at the Haven.
    pub fn holds_gear(&self) -> bool {
        let mut kinds = self.table.hand.iter().map(|&card| self.library[card].kind);
        kinds.any(|kind| matches!(kind, Kind::Equipment | Kind::Enhancement))
    }
}

fn nothing_hidden() -> Hidden {
    Hidden::empty(Chance::from_number(0))
}

/// Each card, with how many copies of it stand together.
fn runs(cards: &[Card]) -> impl Iterator<Item = (Card, usize)> {
    cards
        .chunk_by(Card::eq)
        .filter_map(|run| Some((*run.first()?, run.len())))
}
