//! What anyone watching a duel can see. No type here can hold a face-down card.

use super::{Carried, Decision, DuelEvent, PlayKind, Position, Record, Verdict};
use crate::battlecon::{BySeat, CardFace, Space};

/// A duel as the channel sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DuelView {
    pub board: Board,
    pub phase: Phase,
    /// Whose clock runs. In a secret pick, those who have not locked one.
    pub awaited: BySeat<bool>,
    /// The open choice, with every offer that public facts allow.
    pub decision: Option<Decision>,
    /// Changes whenever the open questions do, and never repeats within a duel.
    pub serial: u32,
    /// This beat so far.
    pub log: Vec<DuelEvent>,
    /// The whole of the last beat that ended.
    pub previous: Vec<DuelEvent>,
    pub(crate) record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    Selection,
    Ante,
    Clash,
    /// New pairs after a Cancel.
    Reselection,
    /// From the reveal to the end of the beat.
    Resolution,
    Over(Verdict),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Board {
    pub beat: u8,
    pub last_beat: u8,
    pub sides: BySeat<SideView>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SideView {
    pub space: Space,
    pub fighter: FighterView,
    pub bench: Option<FighterView>,
    /// Team Strikers that can still be swapped in.
    pub reserve: Vec<CardName>,
    /// What this side set up last beat, in force now.
    pub carried: Carried,
    /// What has been anted or Boosted this beat: "2 Malice", "Luc's Assist".
    pub anted: Vec<String>,
    /// The attack in play, once it is revealed.
    pub attack: Option<Attack>,
    pub stunned: bool,
    /// Until the reveal, the Finisher that some pair in hand would make.
    pub playable_finisher: Option<CardFace>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FighterView {
    pub name: CardName,
    pub life: u8,
    pub max_life: u8,
    pub finisher: CardName,
    /// The styles in hand. A face-down card still counts as in hand.
    pub styles: Vec<CardName>,
    pub bases: Vec<CardName>,
    pub discard1: Vec<CardName>,
    pub discard2: Vec<CardName>,
    /// Styles taken out of the cycle.
    pub aside: Vec<CardName>,
    /// Styles and bases that have left the duel.
    pub removed: Vec<CardName>,
    /// With the Striker's own slug. `None` once it has left the game.
    pub striker: Option<(CardName, Place)>,
    pub special_action: Option<Place>,
    /// Tokens, counters, forms and the lasting effects that are in force.
    pub tracks: Vec<TrackView>,
    /// The first of `pieces`: its name, and its leftmost space if it is on the board.
    pub marker: Option<(String, Option<Space>)>,
    /// Every kind of piece that the fighter has, on the board or not.
    pub pieces: Vec<PieceView>,
}

/// One kind of piece: a marker, a droid, a puppet, or all of a fighter's zombies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PieceView {
    /// "Trap", or a plural such as "Zombies" if there can be many.
    pub name: String,
    /// Left to right, and empty while none is on the board.
    pub spaces: Vec<Space>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardName {
    pub slug: String,
    pub name: String,
}

impl CardName {
    pub(crate) fn new(slug: &str, name: &str) -> Self {
        Self {
            slug: slug.to_owned(),
            name: name.to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    Hand,
    /// Used this beat, and bound for discard 1.
    InPlay,
    Discard1,
    Discard2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrackView {
    pub name: String,
    /// "3", "Fire, Wind", "none", "Elemental"; empty for an effect that is simply in force.
    pub value: String,
    /// It sits on this fighter's opponent.
    pub on_opponent: bool,
}

/// An attack's figures, with every bonus and penalty known so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    pub kind: PlayKind,
    /// "Focused Strike", the name of the Striker Attack or Finisher, "Cancel" or "Pulse".
    pub name: String,
    /// "1", "2–4", "N/A" or "special".
    pub range: String,
    /// "4", "N/A", or "X" while it depends on a hidden card.
    pub power: String,
    pub priority: i8,
    pub soak: u8,
    pub stun_guard: u8,
    /// The wording of every effect on the cards that make up the attack.
    pub effects: Vec<String>,
    /// In a preview, the name and the life of a partner who would tag in.
    pub enters: Option<(String, u8)>,
    /// In a preview of a pair that could be a Finisher, why it is not one now.
    pub why_no_finisher: Option<String>,
}

/// A beat that has ended, kept so that replays and reviews need not apply the rules again.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct PlayedBeat {
    pub before: Position,
    pub log: Vec<DuelEvent>,
    pub(crate) entries: Vec<super::RecordedStep>,
}
