//! The rules in motion. `offers` says what is legal; a [`Referee`] then carries it out.

mod aims;
mod combat;
mod deal;
mod disasters;
mod harm;
mod idle;
mod offers;
mod plays;
mod reach;
mod site;
mod turn;

pub(super) use idle::is_idle_question;
pub(super) use offers::{offers, ventures};
pub(super) use reach::never_reachable;

use super::hidden::Hidden;
use super::table::take;
use super::{
    Answer, Card, Deck, Ending, Event, Facts, Library, Outcome, Piece, Position, Refusal, Stage,
    Table, View,
};

/// Applies one answer, and everything that follows without a decision.
pub(super) struct Referee<'a> {
    pub library: &'a Library,
    pub table: &'a mut Table,
    pub hidden: &'a mut Hidden,
    pub log: &'a mut Vec<Event>,
    /// Whether the player has been shown a face-down card, which cannot be undone.
    pub revealed: bool,
}

impl Referee<'_> {
    /// `answer` must be one that was offered.
    pub fn apply(&mut self, deck: &Deck, answer: &Answer) -> Result<(), Refusal> {
        match *answer {
            Answer::Pick(saber) if self.table.errand.is_none() => self.pick_saber(deck, saber)?,
            _ => self.carry_out(answer)?,
        }
        while self.table.outcome.is_none() && idle::has_no_decision(&self.view()) {
            self.proceed();
        }
        self.table.out_of_reach = reach::out_of_reach_now(self.facts(), self.hidden);
        Ok(())
    }

    /// The answer alone, in a game that has been dealt.
    pub fn carry_out(&mut self, answer: &Answer) -> Result<(), Refusal> {
        match *answer {
            Answer::Pick(card) => self.run_errand(card),
            Answer::Move(to) => {
                self.move_to(to);
                self.end_move_phase();
            }
            Answer::Proceed => self.proceed(),
            Answer::Recruit(by) => self.begin_try(by),
            Answer::Scavenge => self.scavenge(),
            Answer::FaceLargo => self.face_largo(),
            Answer::Attackers(ref attackers) => self.set_attackers(attackers),
            Answer::Fight => self.draw_for_round(None),
            Answer::Retreat(to) => self.draw_for_round(Some(to)),
            Answer::Play(card, aim) => self.play(card, aim),
            Answer::Use(card, aim) => self.use_card(card, aim),
            Answer::Hand(card, from, to) => self.hand_over(card, from, to),
            Answer::Wear(suit, who) => self.wear(suit, who),
            Answer::DropOff(who) => self.drop_off(who),
            Answer::PickUp(who) => self.pick_up(who),
            Answer::GiveUp => self.end_game(Ending::GaveUp),
            Answer::Undo => return Err(Refusal::NothingToUndo),
        }
        Ok(())
    }

    fn proceed(&mut self) {
        if self.table.errand.take().is_some() {
            return;
        }
        match self.table.stage.clone() {
            Stage::Equipping | Stage::Moving => {
                self.log.push(Event::Stayed(self.table.at));
                self.end_move_phase();
            }
            Stage::Arrived | Stage::Lull if self.table.is_fight_due() => self.combat_phase(),
            Stage::Arrived | Stage::Lull => self.end_turn(),
            Stage::Charming(attempt) => self.settle_try(&attempt),
            Stage::Fighting => self.settle_round(),
            Stage::Barrage { blocked, after } => self.settle_barrage(&blocked, after),
            Stage::Choosing | Stage::Planning => {}
        }
    }

    fn facts(&self) -> Facts<'_> {
        Facts {
            library: self.library,
            table: self.table,
        }
    }

    fn view(&self) -> View<'_> {
        View::new(self.library, self.table, self.hidden)
    }

    fn end_game(&mut self, ending: Ending) {
        self.table.outcome = Some(Outcome::new(self.library, self.table, ending));
    }

    fn hand_over(&mut self, card: Card, from: Card, to: Card) {
        // Of two copies the first is the one in use, so the other is the spare.
        let piece = self
            .gear_of(from)
            .iter()
            .rposition(|piece| piece.card == card);
        let piece = piece.map(|place| self.gear_of(from).remove(place));
        self.gear_of(to).extend(piece);
        self.log.push(Event::Handed(card, from, to));
    }

    /// What a Character carries; for any other card, what lies at the Haven.
    fn gear_of(&mut self, holder: Card) -> &mut Vec<Piece> {
        let Table {
            party,
            haven,
            sites,
            ..
        } = self.table;
        let member = party
            .iter_mut()
            .chain(haven)
            .find(|member| member.card == holder);
        member.map_or(&mut sites[Position::HAVEN].loose, |member| &mut member.gear)
    }

    fn wear(&mut self, suit: Card, who: Card) {
        if let Some(member) = self.table.member_mut(who) {
            member.chosen = Some(suit);
        }
        self.log.push(Event::Wore(suit, who));
    }

    fn drop_off(&mut self, who: Card) {
        let member = take(&mut self.table.party, |member| member.card == who);
        self.table.haven.extend(member);
        self.log.push(Event::DroppedOff(who));
    }

    fn pick_up(&mut self, who: Card) {
        let member = take(&mut self.table.haven, |member| member.card == who);
        self.table.party.extend(member);
        self.log.push(Event::PickedUp(who));
    }
}
