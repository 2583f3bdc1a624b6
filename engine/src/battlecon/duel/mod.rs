//! One duel, from its first beat to its verdict.

mod answers;
mod board;
mod event;
mod footnotes;
mod forecast;
mod load;
mod position;
mod preview;
mod question;
mod record;
mod replay;
mod save;
mod setup;
mod state;
mod view;
mod walk;

pub use event::{DoubleCancel, DuelEvent, Miss, PlayKind, Shown, TieBreak, Verdict};
pub(crate) use footnotes::Footnote;
pub use footnotes::{Addend, Footnotes, ForcedMove};
pub use forecast::{Forecast, Prospect};
pub use position::{Carried, FighterPosition, Position, PositionError, Reading, SidePosition};
pub use preview::Reach;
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
