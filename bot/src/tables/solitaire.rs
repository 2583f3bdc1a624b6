//! The solitaire at a table.

use serde::{Deserialize, Serialize};

use super::duel::Input;
use super::visit::Visit;
use super::{Caller, Deal, Referee, Refusal, Response, Table, Tables};
use crate::cards::Cards;
use crate::message::{Message, Private};
use crate::render::battlecon::PastTap;
use crate::store::GameRow;

#[derive(Serialize, Deserialize)]
pub(super) enum Saved {}

pub(super) struct Solitaire(Saved);

impl Solitaire {
    pub fn new(_: &Cards, saved: Saved) -> Result<Self, Refusal> {
        Ok(Self(saved))
    }
    pub fn headline(&self) -> String {
        match self.0 {}
    }
}
impl Table {
    pub(super) fn solitaire_board(&self, solitaire: &Solitaire) -> Message {
        match solitaire.0 {}
    }
    pub(super) fn solitaire_past(
        &self,
        solitaire: &Solitaire,
        _: PastTap,
    ) -> Result<Private, Refusal> {
        match solitaire.0 {}
    }
    pub(super) fn same_deal(&self) -> Deal {
        Deal::Random
    }
}
impl Visit {
    pub(super) async fn play_solitaire(self, _: Input) -> Result<Response, Refusal> {
        Err(Refusal::UnknownButton)
    }
}
impl Tables {
    pub(super) async fn deal(&self, _: Caller, _: Deal) -> Result<Response, Refusal> {
        Err(Refusal::UnknownButton)
    }
}
impl Referee<'_> {
    pub(super) fn commit_solitaire(
        &mut self,
        _: &GameRow,
        solitaire: &Solitaire,
    ) -> Result<(), Refusal> {
        match solitaire.0 {}
    }
}
