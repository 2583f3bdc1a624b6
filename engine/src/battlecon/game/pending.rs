//! The duel's interface, until its rules are in place.

use crate::battlecon::duel::Corner;
use crate::battlecon::*;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(super) enum Duel {}

impl Duel {
    pub fn new(
        _: &Library,
        _: BySeat<Corner>,
        _: Vec<Striker>,
        _: Seat,
    ) -> Result<Self, PositionError> {
        Err(PositionError::Impossible(
            "duels cannot be fought".to_owned(),
        ))
    }
    pub fn answer(
        &mut self,
        _: &Library,
        _: Seat,
        _: &DuelAnswer,
    ) -> Result<Vec<DuelEvent>, DuelRefusal> {
        match *self {}
    }
    pub fn view(&self, _: &Library) -> Result<DuelView, PositionError> {
        match *self {}
    }
    pub fn question(&self, _: &Library, _: Seat) -> Result<Option<DuelAsk>, PositionError> {
        match *self {}
    }
    pub fn facedown(&self, _: Seat) -> Option<&Pair> {
        match *self {}
    }
    pub fn repair(&mut self, _: &Library) -> Result<Vec<DuelEvent>, PositionError> {
        match *self {}
    }
    pub fn verdict(&self) -> Option<Verdict> {
        match *self {}
    }
    pub fn strikers(&self) -> &[Striker] {
        match *self {}
    }
    pub fn history(&self) -> &[PlayedBeat] {
        match *self {}
    }
}
