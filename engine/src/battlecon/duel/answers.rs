//! Taking an answer, and playing on as far as the next real question.

use super::state::Secrets;
use super::{
    DecisionKind, Duel, DuelAnswer, DuelEvent, DuelRefusal, PlayedBeat, Position, PositionError,
    RecordedStep, Replay, Step,
};
use crate::battlecon::beat::{Ante, BeatStage, PASS};
use crate::battlecon::{BySeat, Library, Seat};

/// The beat in progress, as a working copy that is thrown away if the answer is refused.
struct Sitting<'c> {
    replay: Replay<'c>,
    entries: Vec<RecordedStep>,
    secrets: BySeat<Secrets>,
}

/// A [`Sitting`], free of the cards that it borrowed from the duel.
struct Minutes {
    entries: Vec<RecordedStep>,
    secrets: BySeat<Secrets>,
    log: Vec<DuelEvent>,
    stage: BeatStage,
    /// Set if the beat has ended.
    next: Option<Position>,
}

impl Duel {
    /// Returns what the answer made happen in the open, which for a secret pick is nothing.
    pub fn answer(
        &mut self,
        library: &Library,
        seat: Seat,
        answer: &DuelAnswer,
    ) -> Result<Vec<DuelEvent>, DuelRefusal> {
        if self.verdict.is_some() {
            return Err(DuelRefusal::Over);
        }
        let mut sitting = Sitting {
            replay: Replay::of(library, &self.record)?,
            entries: self.record.entries.clone(),
            secrets: self.secrets.clone(),
        };
        let told = sitting.replay.log().len();
        sitting.hear(seat, answer)?;
        let minutes = sitting.settle()?;
        let news = minutes.log.get(told..).unwrap_or_default().to_vec();
        self.adopt(minutes);
        Ok(news)
    }

    /// Call this after loading. If a corrected rule has changed the beat in progress, it keeps the
    /// steps that still hold and asks again from there. It returns no events if all is well.
    pub fn repair(&mut self, library: &Library) -> Result<Vec<DuelEvent>, PositionError> {
        if self.verdict.is_some() {
            return Ok(Vec::new());
        }
        let record = &self.record;
        record.start.load_standing(library, &record.strikers)?;
        let mut sitting = Sitting {
            replay: Replay::start(library, &record.start, &record.strikers)?,
            entries: Vec::new(),
            secrets: self.secrets.clone(),
        };
        let intact = record.entries.iter().all(|entry| {
            sitting.take(entry.step.clone()).is_ok() && sitting.replay.shown() == entry.shown
        });
        if intact && !sitting.has_a_step_due() && sitting.secrets_are_legal() {
            return Ok(Vec::new());
        }
        sitting.recover_secrets(&record.entries);
        if !sitting.secrets_are_legal() {
            sitting = Sitting {
                replay: Replay::start(library, &record.start, &record.strikers)?,
                entries: Vec::new(),
                secrets: BySeat::default(),
            };
        }
        let minutes = sitting.settle();
        let minutes = minutes.map_err(|refusal| PositionError::Impossible(refusal.to_string()))?;
        let retold = minutes.next.as_ref().map(|_| minutes.log.clone());
        self.serial = self.serial.wrapping_add(1);
        self.adopt(minutes);
        Ok([vec![DuelEvent::Rewound], retold.unwrap_or_default()].concat())
    }

    fn adopt(&mut self, minutes: Minutes) {
        if minutes.entries != self.record.entries {
            self.serial = self.serial.wrapping_add(1);
        }
        self.secrets = minutes.secrets;
        self.record.entries = minutes.entries;
        let Some(next) = minutes.next else {
            return;
        };
        if let BeatStage::Over(verdict) = minutes.stage {
            self.verdict = Some(verdict);
        }
        self.secrets = BySeat::default();
        self.history.push(PlayedBeat {
            before: std::mem::replace(&mut self.record.start, next),
            log: minutes.log,
            entries: std::mem::take(&mut self.record.entries),
        });
    }
}

impl Sitting<'_> {
    fn hear(&mut self, seat: Seat, answer: &DuelAnswer) -> Result<(), DuelRefusal> {
        let beat = &self.replay.now;
        let selecting = matches!(beat.stage, BeatStage::Selection | BeatStage::Reselection);
        match answer {
            DuelAnswer::Lock { pair, pass } if selecting => {
                let pair = self.replay.pair(seat, pair)?;
                self.secrets[seat].pair = Some(beat.deck(seat).pair(pair));
                self.secrets[seat].passing = *pass;
            }
            DuelAnswer::Unlock if selecting => self.secrets[seat] = Secrets::default(),
            DuelAnswer::Boost => self.boost(seat, Step::Boost(seat))?,
            DuelAnswer::EmergencyBoost => self.boost(seat, Step::EmergencyBoost(seat))?,
            DuelAnswer::ClashBase(base) if beat.stage == BeatStage::Clash => {
                let base = self.replay.base(seat, base)?;
                self.secrets[seat].clash_base = Some(beat.deck(seat).slug(base).to_owned());
            }
            DuelAnswer::Choose(id) => self.choose(seat, id)?,
            DuelAnswer::AnteThenPass(id) if self.ante_turn().is_some() => {
                self.choose(seat, id)?;
                self.secrets[seat].passing = true;
            }
            _ => return Err(DuelRefusal::NotAsked),
        }
        Ok(())
    }

    fn boost(&mut self, seat: Seat, step: Step) -> Result<(), DuelRefusal> {
        self.take(step)?;
        if self.secrets[seat].pair.is_some() {
            return Err(DuelRefusal::PairLocked);
        }
        self.secrets[seat.other()] = Secrets::default();
        Ok(())
    }

    fn choose(&mut self, seat: Seat, id: &str) -> Result<(), DuelRefusal> {
        if self.ante_turn() == Some(seat) && id != PASS {
            let offers = self.replay.decision().map_or(&[][..], |it| &it.offers);
            let barred = self.secrets[seat].barred_antes(&self.replay.now, seat);
            match barred
                .iter()
                .find(|(place, _)| offers.get(*place).is_some_and(|it| it.id == id))
            {
                Some((_, Ante::Assist)) => return Err(DuelRefusal::StrikerFaceDown),
                Some(_) => return Err(DuelRefusal::NeedsStyle),
                None => {}
            }
            self.secrets[seat.other()].passing = false;
        }
        self.take(Step::Choice(seat, id.to_owned()))
    }

    fn ante_turn(&self) -> Option<Seat> {
        let decision = self.replay.decision()?;
        (decision.kind == DecisionKind::Ante).then_some(decision.seat)
    }

    fn take(&mut self, step: Step) -> Result<(), DuelRefusal> {
        self.replay.take(&step)?;
        let shown = self.replay.shown();
        self.entries.push(RecordedStep { step, shown });
        Ok(())
    }

    /// What follows without anyone being asked.
    fn step_due(&self) -> Option<Step> {
        if let Some(seat) = self.ante_turn() {
            return (self.secrets[seat].passing).then(|| Step::Choice(seat, PASS.to_owned()));
        }
        let pairs = || BySeat::all(|seat| self.secrets[seat].pair.clone());
        match self.replay.now.stage {
            BeatStage::Selection => pairs().map(|_| Step::Locked),
            BeatStage::FaceDown | BeatStage::Reselection => pairs().map(Step::Pairs),
            BeatStage::Clash => {
                BySeat::all(|seat| self.secrets[seat].clash_base.clone()).map(Step::Bases)
            }
            _ => self.replay.obvious_order(),
        }
    }

    fn has_ended(&self) -> bool {
        matches!(self.replay.now.stage, BeatStage::Done | BeatStage::Over(_))
    }

    fn has_a_step_due(&self) -> bool {
        self.has_ended() || self.step_due().is_some()
    }

    fn settle(mut self) -> Result<Minutes, DuelRefusal> {
        while let Some(step) = self.step_due() {
            if matches!(step, Step::Pairs(_) | Step::Bases(_)) {
                self.secrets = BySeat::default();
            }
            self.take(step)?;
        }
        Ok(Minutes {
            next: self.has_ended().then(|| Position::of(&self.replay.now)),
            log: self.replay.log().to_vec(),
            stage: self.replay.now.stage,
            entries: self.entries,
            secrets: self.secrets,
        })
    }

    /// Pairs that were revealed after the last step kept go face down again: the players have seen
    /// them, so they may not pick afresh.
    fn recover_secrets(&mut self, saved: &[RecordedStep]) {
        let dropped = saved.get(self.entries.len()..).unwrap_or_default();
        if dropped.is_empty() {
            return;
        }
        let pairs = dropped.iter().find_map(|entry| entry.step.pairs());
        let in_ante = self.replay.now.stage.is_ante();
        for seat in Seat::BOTH {
            let unrevealed = self.secrets[seat].pair.take();
            let pair = pairs.map(|pairs| pairs[seat].clone()).or(unrevealed);
            self.secrets[seat] = Secrets {
                pair: pair.filter(|_| in_ante),
                ..Secrets::default()
            };
        }
    }

    fn secrets_are_legal(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| {
            let Secrets {
                pair, clash_base, ..
            } = &self.secrets[seat];
            let pair_is_legal = match pair {
                Some(pair) => self.replay.pair(seat, pair).is_ok(),
                None => !self.replay.now.stage.is_ante(),
            };
            pair_is_legal
                && clash_base
                    .iter()
                    .all(|base| self.replay.base(seat, base).is_ok())
        })
    }
}
