//! What the channel and each seat can see of a game.

use serde::{Deserialize, Serialize};

use super::{Format, Outcome, Question, SetupPart};
use crate::battlecon::{
    BySeat, CardName, DuelView, Pair, PlayedBeat, Seat, Striker, StrikerFace, Verdict,
};

/// A game as anyone can see it. No type here can hold a secret pick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PublicView {
    pub format: Format,
    pub stage: Stage,
    /// The key of the open questions, for a choice that can be made from the channel.
    pub key: u64,
    /// Whose clock runs. In a secret pick, those who have not made one.
    pub awaited: BySeat<bool>,
    /// The duel being prepared or fought, or the last one. It counts from 1.
    pub duel_number: u8,
    /// Duels won.
    pub score: BySeat<u8>,
    pub teams: BySeat<TeamView>,
    /// The duel being fought, or the last one once the game is over.
    pub duel: Option<DuelView>,
    pub outcome: Option<Outcome>,
}

impl PublicView {
    /// A Striker of the present duel, as this game knows it. The library's may have changed since.
    pub fn striker(&self, slug: &str) -> Option<StrikerFace> {
        let strikers = &self.duel.as_ref()?.record.strikers;
        let striker = strikers.iter().find(|striker| striker.slug() == slug);
        striker.map(Striker::face)
    }
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    Fighters,
    /// `round` counts from 1 to 4.
    Draft {
        round: u8,
    },
    /// Character Team fixes its fighting order.
    Order,
    /// Variable Team picks who fights next.
    NextFighter,
    /// Set-ups can be adjusted, and each seat picks its Striker or its starter.
    Prepare,
    Duel,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TeamView {
    /// In alphabetical order. Empty until both seats have chosen.
    pub fighters: Vec<CardName>,
    /// Who fights the duel being prepared or fought. `None` in Tag Team, where the board says.
    pub fighting: Option<CardName>,
    /// Team members who will fight no more.
    pub out: Vec<CardName>,
    /// The Strikers of a match's finished duels.
    pub spent: Vec<CardName>,
}

/// A game as one player sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SeatView {
    pub seat: Seat,
    pub public: PublicView,
    pub question: Option<Question>,
    /// This seat's pair, while it lies face down.
    pub facedown: Option<Pair>,
    /// The Strikers drafted for a match and not yet used.
    pub drafted: Vec<StrikerFace>,
    /// Character Team: the whole team in its fighting order, once that is fixed.
    pub order: Vec<CardName>,
    /// The set-ups that can be adjusted now: one, or two in Tag Team, at [`Stage::Prepare`].
    pub setups: Vec<SetupView>,
}

/// One fighter's set-up. It starts as the suggested one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetupView {
    pub fighter: CardName,
    /// In the order of [`SetupPart::ALL`].
    pub choices: Vec<SetupChoice>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetupChoice {
    pub part: SetupPart,
    pub chosen: CardName,
    /// `chosen` is among them.
    pub offered: Vec<CardName>,
}

/// The beats of one duel that have ended, for replays and reviews. All of it is public.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PlayedDuel<'a> {
    pub beats: &'a [PlayedBeat],
    pub strikers: &'a [Striker],
    /// `None` if the duel was not played out.
    pub verdict: Option<Verdict>,
}
