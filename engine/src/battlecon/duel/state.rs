//! A duel as it is saved, and what each seat may see of it.

use serde::{Deserialize, Serialize};

use super::{
    Corner, DuelAsk, DuelView, Pair, PairAsk, Phase, PlayedBeat, Position, PositionError, Record,
    Replay,
};
use crate::battlecon::beat::{Ante, Beat, BeatStage};
use crate::battlecon::{BySeat, Library, Seat, Striker, Verdict};

/// One duel. It holds face-down cards, so show players a [`DuelView`] and never this.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Duel {
    pub(super) record: Record,
    pub(super) secrets: BySeat<Secrets>,
    pub(super) serial: u32,
    pub(super) verdict: Option<Verdict>,
    pub(super) history: Vec<PlayedBeat>,
}

/// All that one seat knows and the other does not.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct Secrets {
    pub pair: Option<Pair>,
    pub clash_base: Option<String>,
    /// Passes in the ante until the opponent antes.
    pub passing: bool,
}

impl Secrets {
    /// The antes on offer that the face-down pair rules out, each with its place.
    pub fn barred_antes(&self, beat: &Beat, seat: Seat) -> Vec<(usize, Ante)> {
        let top = (self.pair.as_ref()).and_then(|pair| beat.deck(seat).slot(&pair.top));
        let is_turn =
            matches!(beat.stage, BeatStage::AnteTurn { seat: asked, .. } if asked == seat);
        let Some(top) = top.filter(|_| is_turn) else {
            return Vec::new();
        };
        let antes = beat.antes(seat).into_iter().enumerate();
        antes
            .filter(|&(_, ante)| !beat.ante_suits(seat, ante, top))
            .collect()
    }
}

impl Duel {
    pub(crate) fn new(
        library: &Library,
        corners: BySeat<Corner>,
        strikers: Vec<Striker>,
        first_active: Seat,
    ) -> Result<Self, PositionError> {
        let position = Position::from_corners(library, corners, first_active)?;
        Self::from_position(library, position, strikers)
    }

    /// `strikers` holds every Striker that the position names.
    pub fn from_position(
        library: &Library,
        position: Position,
        strikers: Vec<Striker>,
    ) -> Result<Self, PositionError> {
        position.load_standing(library, &strikers)?;
        Ok(Self {
            record: Record {
                strikers,
                start: position,
                entries: Vec::new(),
            },
            secrets: BySeat::default(),
            serial: 0,
            verdict: None,
            history: Vec::new(),
        })
    }

    /// Whatever lies face down stays secret.
    pub(crate) fn concede(&mut self, seat: Seat) -> Verdict {
        let verdict = Verdict {
            winner: Some(seat.other()),
            on_time: false,
        };
        self.record.entries.clear();
        (self.secrets, self.verdict) = (BySeat::default(), Some(verdict));
        verdict
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// As the present beat began, or as the duel ended.
    pub fn position(&self) -> &Position {
        &self.record.start
    }

    pub fn strikers(&self) -> &[Striker] {
        &self.record.strikers
    }

    /// The beats that have ended, oldest first.
    pub fn history(&self) -> &[PlayedBeat] {
        &self.history
    }

    /// For `seat`'s eyes only.
    pub fn facedown(&self, seat: Seat) -> Option<&Pair> {
        self.secrets[seat].pair.as_ref()
    }

    pub fn view(&self, library: &Library) -> Result<DuelView, PositionError> {
        let previous = self.history.last().map(|beat| beat.log.clone());
        let view = |board, phase| DuelView {
            board,
            phase,
            awaited: BySeat::default(),
            decision: None,
            serial: self.serial,
            log: Vec::new(),
            previous: previous.unwrap_or_default(),
            record: self.record.clone(),
        };
        if let Some(verdict) = self.verdict {
            let board = self.position().board(library, self.strikers())?;
            return Ok(view(board, Phase::Over(verdict)));
        }
        let replay = Replay::of(library, &self.record)?;
        let awaited = BySeat::from_fn(|seat| match (replay.decision(), replay.now.stage) {
            (Some(decision), _) => decision.seat == seat,
            (None, BeatStage::Clash) => self.secrets[seat].clash_base.is_none(),
            (None, _) => self.secrets[seat].pair.is_none(),
        });
        Ok(DuelView {
            awaited,
            decision: replay.decision().cloned(),
            log: replay.log().to_vec(),
            ..view(replay.board(), phase(replay.now.stage))
        })
    }

    /// For `seat`'s eyes only.
    pub fn question(
        &self,
        library: &Library,
        seat: Seat,
    ) -> Result<Option<DuelAsk>, PositionError> {
        if self.verdict.is_some() {
            return Ok(None);
        }
        let replay = Replay::of(library, &self.record)?;
        let (beat, secrets) = (&replay.now, &self.secrets[seat]);
        if let Some(decision) = replay.decision() {
            let mut decision = decision.clone();
            for (place, _) in secrets.barred_antes(beat, seat).into_iter().rev() {
                decision.offers.remove(place);
            }
            return Ok((decision.seat == seat).then_some(DuelAsk::Decide(decision)));
        }
        let deck = beat.deck(seat);
        let bases = deck.card_names(beat.bases_in_hand(seat));
        if beat.stage == BeatStage::Clash {
            let picked = secrets.clash_base.clone();
            return Ok(Some(DuelAsk::ClashBase { bases, picked }));
        }
        let antes = (beat.stage == BeatStage::Selection).then(|| beat.antes(seat));
        let antes = antes.unwrap_or_default();
        Ok(Some(DuelAsk::Pair(PairAsk {
            tops: deck.card_names(beat.tops(seat)),
            bases,
            locked: secrets.pair.clone(),
            passing: secrets.passing,
            can_boost: replay.check_boost(seat).is_ok(),
            can_emergency_boost: replay.check_emergency_boost(seat).is_ok(),
            can_ante: antes
                .iter()
                .any(|ante| matches!(ante, Ante::Own(..) | Ante::Gift(_))),
            can_assist: antes.contains(&Ante::Assist),
        })))
    }
}

// Face-down cards stay out of logs.
impl std::fmt::Debug for Duel {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Duel(..)")
    }
}

pub(super) fn phase(stage: BeatStage) -> Phase {
    match stage {
        BeatStage::Opening
        | BeatStage::Selection
        | BeatStage::Boost(_)
        | BeatStage::EmergencyBoost(_) => Phase::Selection,
        _ if stage.is_ante() => Phase::Ante,
        BeatStage::Reselection => Phase::Reselection,
        BeatStage::Clash => Phase::Clash,
        _ => Phase::Resolution,
    }
}
