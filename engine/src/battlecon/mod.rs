//! BattleCON with the Strikers expansion.

mod arena;
mod beat;
mod cards;
pub mod cases;
pub mod computer;
mod duel;
mod fighters;
mod game;
mod pack;
mod wording;

pub use arena::{BySeat, OffBoard, Seat, Space};
pub use cards::{Archetype, Fighter, Library, LibraryError, Standing, Stat, Striker};
pub use duel::{
    Addend, Attack, Board, CardName, Carried, Decision, DecisionKind, DoubleCancel, Duel,
    DuelAnswer, DuelAsk, DuelEvent, DuelRefusal, DuelView, FighterPosition, FighterView, Footnotes,
    ForcedMove, Forecast, Miss, Offer, Pair, PairAsk, Phase, PieceView, Place, PlayKind,
    PlayedBeat, Position, PositionError, Prospect, Reach, Reading, SPECIAL_ACTION, STRIKER, Setup,
    Shown, SidePosition, SideView, TieBreak, TrackView, Verdict,
};
pub use game::{
    Answer, Ask, Entrant, Event, Format, Game, Outcome, PlayedDuel, PublicView, Question, Refusal,
    SeatView, SetupChoice, SetupPart, SetupView, Stage, TeamView, UnknownFormat,
};
pub use pack::{PackError, PackProblem, StrikerPack};
pub use wording::{CardFace, Figures, Kit, StrikerFace};
