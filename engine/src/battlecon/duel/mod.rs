//! One duel, from its first beat to its verdict.

mod answers;
mod board;
mod event;
mod load;
mod position;
mod question;
mod record;
mod replay;
mod save;
mod setup;
mod state;
mod view;

pub use event::{DoubleCancel, DuelEvent, Miss, PlayKind, Shown, TieBreak, Verdict};
pub use position::{Carried, FighterPosition, Position, PositionError, Reading, SidePosition};
pub use question::{
    Decision, DecisionKind, DuelAnswer, DuelAsk, DuelRefusal, Offer, Pair, PairAsk, SPECIAL_ACTION,
    STRIKER,
};
pub(crate) use record::{Record, RecordedStep, Step};
pub(crate) use replay::Replay;
pub(crate) use setup::Corner;
pub use setup::Setup;
pub use state::Duel;
pub use view::{
    Attack, Board, CardName, DuelView, FighterView, Phase, PieceView, Place, PlayedBeat, SideView,
    TrackView,
};
