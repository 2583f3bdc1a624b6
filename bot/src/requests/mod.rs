//! Everything that a player can ask for, whether on Discord or in a terminal.
//!
//! Each request is one function, which takes only the parts that it uses. Its reply shows the
//! caller the outcome, and delivery tells everyone else. `routing` lists them all.

mod account;
mod admin;
pub(crate) mod decks;
mod ending;
mod events;
mod finding;
mod game_request;
pub(crate) mod past;
mod playing;
mod queue;
mod request;
mod response;
mod routing;
mod standings;
mod starting;

pub(crate) use request::{AdminOrder, Deal, DeckOrder, EventOrder, Ranking, Request, Start};
pub(crate) use response::Response;
pub(crate) use routing::handle;

/// A request's response, or why it changed nothing.
type Outcome = Result<Response, crate::model::Refusal>;
