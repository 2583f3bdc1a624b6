//! Plays a beat from its record, with narration, as far as the next question.

use std::collections::HashSet;

use super::walk::Walk;
use super::{
    Decision, DecisionKind, DuelEvent, DuelRefusal, Footnote, Pair, Position, PositionError,
    Record, RecordedStep, Step,
};
use crate::battlecon::beat::{Beat, BeatStage, Bookmark, Narration, Script, SlotPair};
use crate::battlecon::cards::{Slot, Slots};
use crate::battlecon::{BySeat, Library, Seat, Space, Striker};

#[derive(Clone)]
pub(crate) struct Replay<'c> {
    /// The state as the present stage began.
    pub checkpoint: Beat<'c>,
    /// The choices made since.
    pub script: Vec<u8>,
    /// The state as the players see it.
    pub now: Beat<'c>,
    narration: Narration,
    /// How much of the log precedes the checkpoint.
    told: Bookmark,
}

impl<'c> Replay<'c> {
    pub fn start(
        library: &'c Library,
        position: &Position,
        strikers: &'c [Striker],
    ) -> Result<Self, PositionError> {
        let beat = position.load(library, strikers)?;
        let mut replay = Self {
            checkpoint: beat,
            script: Vec::new(),
            now: beat,
            narration: Narration::default(),
            told: Bookmark::default(),
        };
        replay.run();
        Ok(replay)
    }

    pub fn after(
        library: &'c Library,
        position: &Position,
        strikers: &'c [Striker],
        entries: &[RecordedStep],
    ) -> Result<Self, PositionError> {
        let mut replay = Self::start(library, position, strikers)?;
        for entry in entries {
            replay.take(&entry.step).map_err(|refusal| {
                PositionError::Impossible(format!("the saved beat cannot be replayed: {refusal}"))
            })?;
        }
        Ok(replay)
    }

    pub fn of(library: &'c Library, record: &'c Record) -> Result<Self, PositionError> {
        Self::after(library, &record.start, &record.strikers, &record.entries)
    }

    pub fn log(&self) -> &[DuelEvent] {
        &self.narration.log
    }

    pub fn into_footnotes(self) -> Vec<Footnote> {
        self.narration.footnotes
    }

    /// The script if the open choice took the offer in this place.
    pub fn script_with(&self, place: u8) -> Vec<u8> {
        [self.script.as_slice(), &[place]].concat()
    }

    pub fn decision(&self) -> Option<&Decision> {
        self.narration.decision.as_ref()
    }

    pub fn shown(&self) -> BySeat<(u8, Space)> {
        BySeat::from_fn(|seat| (self.now[seat].fighter.life, self.now[seat].space))
    }

    /// A refused step changes nothing.
    pub fn take(&mut self, step: &Step) -> Result<(), DuelRefusal> {
        self.checkpoint.stage = match (step, self.now.stage) {
            (Step::Choice(seat, id), stage) => {
                let place = self.place_of_offer(*seat, id)?;
                self.script.push(place);
                stage
            }
            (Step::Boost(seat), _) => self.check_boost(*seat).map(|()| BeatStage::Boost(*seat))?,
            (Step::EmergencyBoost(seat), _) => {
                self.check_emergency_boost(*seat)?;
                BeatStage::EmergencyBoost(*seat)
            }
            (Step::Locked, BeatStage::Selection) => BeatStage::AnteOpens(self.now.active),
            (Step::Pairs(pairs), BeatStage::FaceDown | BeatStage::Reselection) => {
                BeatStage::Reveal(BySeat::try_from_fn(|seat| self.pair(seat, &pairs[seat]))?)
            }
            (Step::Bases(bases), BeatStage::Clash) => {
                BeatStage::ClashReveal(BySeat::try_from_fn(|seat| self.base(seat, &bases[seat]))?)
            }
            _ => return Err(DuelRefusal::NotAsked),
        };
        self.run();
        Ok(())
    }

    fn run(&mut self) {
        self.narration.decision = None;
        self.narration.rewind(self.told);
        self.now = self.checkpoint;
        while !self.now.stage.rests() {
            let script = Script::Then(&self.script);
            if self.now.step(script, Some(&mut self.narration)).is_err() {
                return;
            }
            self.checkpoint = self.now;
            self.script.clear();
            self.told = self.narration.bookmark();
        }
    }

    fn place_of_offer(&self, seat: Seat, id: &str) -> Result<u8, DuelRefusal> {
        let decision = self.decision().filter(|decision| decision.seat == seat);
        let offers = &decision.ok_or(DuelRefusal::NotAsked)?.offers;
        let found = (0..=u8::MAX).zip(offers).find(|(_, offer)| offer.id == id);
        found.map(|(place, _)| place).ok_or(DuelRefusal::NotOffered)
    }

    pub fn check_boost(&self, seat: Seat) -> Result<(), DuelRefusal> {
        match (self.now.stage, self.now.striker_in_hand(seat)) {
            (BeatStage::Selection, Some(_)) => Ok(()),
            (BeatStage::Selection, None) => Err(DuelRefusal::NoStriker),
            (BeatStage::Reselection, _) => Err(DuelRefusal::TooLateToBoost),
            _ => Err(DuelRefusal::NotAsked),
        }
    }

    pub fn check_emergency_boost(&self, seat: Seat) -> Result<(), DuelRefusal> {
        match self.now.tag_team {
            true => Err(DuelRefusal::NoEmergencyBoost),
            false => self.check_boost(seat),
        }
    }

    pub fn pair(&self, seat: Seat, pair: &Pair) -> Result<SlotPair, DuelRefusal> {
        Ok(SlotPair {
            top: self.card(seat, &pair.top, self.now.tops(seat))?,
            base: self.base(seat, &pair.base)?,
        })
    }

    pub fn base(&self, seat: Seat, slug: &str) -> Result<Slot, DuelRefusal> {
        self.card(seat, slug, self.now.bases_in_hand(seat))
    }

    fn card(&self, seat: Seat, slug: &str, among: Slots) -> Result<Slot, DuelRefusal> {
        let slot = self.now.deck(seat).slot(slug);
        (slot.filter(|&slot| among.contains(slot)))
            .ok_or_else(|| DuelRefusal::NotInHand(slug.to_owned()))
    }

    /// An order of effects that can reach everything that any other can, so that asking would only
    /// cost the player a tap. If there are too many ways to compare, the player is asked.
    pub fn obvious_order(&self) -> Option<Step> {
        let decision = self
            .decision()
            .filter(|it| it.kind == DecisionKind::Order)?;
        let mut walk = Walk::new();
        let mut endings = Vec::new();
        for (place, offer) in (0..=u8::MAX).zip(&decision.offers) {
            endings.push((
                offer,
                walk.endings(&self.checkpoint, &self.script_with(place))?,
            ));
        }
        let opponent_chooses = walk.choosers[decision.seat.other()];
        let widest = endings
            .iter()
            .rev()
            .max_by_key(|(_, endings)| endings.len())?;
        let covers = |(_, other): &(_, HashSet<_>)| match opponent_chooses {
            // More endings may only mean more for the opponent to pick from.
            true => *other == widest.1,
            false => other.is_subset(&widest.1),
        };
        (endings.iter().all(covers)).then(|| Step::Choice(decision.seat, widest.0.id.clone()))
    }
}
