//! A whole game in any format: the picks around its duels, the duels, and the score.

mod event;
mod format;
mod question;
mod view;

pub use event::{Entrant, Event, Outcome};
pub use format::{Format, UnknownFormat};
pub use question::{Answer, Ask, Question, Refusal, SetupPart};
pub use view::{PlayedDuel, PublicView, SeatView, SetupChoice, SetupView, Stage, TeamView};
