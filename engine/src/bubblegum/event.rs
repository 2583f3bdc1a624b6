//! What has happened, as far as the player saw it.

use serde::{Deserialize, Serialize};

use super::{Aim, Card, Contest, Exchange, PileName, Position, Strike};

/// An entry in a game's log. It is saved with its figures, so a replay survives a change of rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    TurnBegan {
        turn: u8,
        at: Position,
        party: Vec<Card>,
    },
    Drew(Vec<Card>),
    Reshuffled,
    Played(Card, Aim),
    Used(Card, Aim),
    RanOut(Card),
    /// The piece, who had it and who has it.
    Handed(Card, Card, Card),
    /// The suit and its wearer.
    Wore(Card, Card),
    DroppedOff(Card),
    PickedUp(Card),
    Moved(Position),
    Stayed(Position),
    SawUnder(Position, Vec<Card>),
    SawTop(PileName, Vec<Card>),
    Recovered(Card),

    Met(Card),
    Tried(Contest),
    Joined(Card),
    /// A recruit said no for the second time.
    Left(Card),

    TurnedUp {
        disaster: Card,
        reserve: bool,
    },
    /// A Disaster did nothing, because of this card or else the party's skills.
    Prevented(Card, Option<Card>),
    Expired(Card),
    Found(Vec<Card>),

    Faced {
        foe: Card,
        health: i32,
    },
    Fought(Box<Exchange>),
    /// A Location attacked each of these Characters.
    Barrage(Card, Vec<(Card, Strike)>),
    /// A Battlesuit took this much of its wearer's damage.
    Absorbed(Card, i32),
    /// The card that was lost, and the Character who was not.
    Saved(Card, Card),
    /// The Character, and what they dropped.
    Killed(Card, Vec<Card>),
    Destroyed(Card),
    Defeated(Card),
    /// The Disaster and its loot.
    Stole(Card, Card),
    Fled(Card),
    Drifted(Card, Position),
    Exploded(Card),
    Retreated(Position),
    /// The party is gone, and those at the Haven take over.
    Regrouped,
}
