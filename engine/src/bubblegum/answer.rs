//! What the player can do.

use serde::{Deserialize, Serialize};

use super::{Card, Position};

/// One decision. Answers stand in saves and in button ids, so a released variant keeps its shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// A starting Knight Saber, or the next card of an [`Errand`](super::Errand).
    Pick(Card),
    Move(Position),
    /// Leaves the present stage without doing more: stay put, end the turn, let the blows land.
    Proceed,
    /// A Recruit try by this party member.
    Recruit(Card),
    /// Begins a Scavenge, or goes on to its next Disaster.
    Scavenge,
    FaceLargo,
    Attackers(Vec<Card>),
    /// Draws the round's Combat cards.
    Fight,
    Retreat(Position),
    /// A card from the hand.
    Play(Card, Aim),
    /// A card that is in play.
    Use(Card, Aim),
    /// A piece of Equipment or an Item, who has it, and who gets it. Either may be the Haven.
    Hand(Card, Card, Card),
    /// A suit or Jet Pack, and the carrier who puts it on.
    Wear(Card, Card),
    DropOff(Card),
    PickUp(Card),
    /// Offered only once the game cannot be won.
    GiveUp,
    Undo,
}

/// What a card is played or used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Nothing,
    On(Card),
    At(Position),
    Pile(PileName),
    /// A card in the hand, and who gets it.
    Give(Card, Card),
    /// A card in the Draw Pile, and who gets it.
    Fetch(Card, Card),
    /// A piece of Equipment, and its carrier.
    Carried(Card, Card),
    /// An ability, and whose it is.
    Raise(Stat, Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PileName {
    Draw,
    Combat,
    Reserve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Attack,
    Defense,
    Charm,
}

/// Why an answer changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("this game is over")]
    Over,
    #[error("that cannot be done now; the board shows what can")]
    NotOffered,
    #[error("play cannot go back past a card that you have seen")]
    NothingToUndo,
    #[error("these two Knight Sabers cannot win with this pool and deck; pick another pair")]
    HopelessPair,
}
