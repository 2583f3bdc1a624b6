//! Everything that a button, a menu's entry or a form can ask for.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use serde::{Deserialize, Serialize};

use super::{GameId, Pace, UserId};

/// Its JSON is the button's id. Ids stay on old messages, so a released variant keeps its name and
/// shape. A seat is never part of one: it comes from who tapped.
// No `Debug`: a choice can name a face-down card.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    /// With the question's key, and a choice that only that game's renderer reads.
    Play(GameId, u64, String),
    /// Opens the tapper's private panel.
    Hand(GameId),
    /// Rematch or Play again, after this game.
    Again(GameId),
    Accept(GameId),
    Decline(GameId),
    AskResign(GameId),
    Resign(GameId),
    /// With the key of the question that is overdue.
    Claim(GameId, i64),
    GiveTime(GameId, i64),

    /// Each of these three starts a game in a new thread, because its channel was taken.
    ThreadDuel(Option<UserId>, Format, Pace),
    ThreadPractice(Level, Format),
    /// With the name of a saved deck.
    ThreadSolitaire(Option<String>),

    /// With a page, counting from 0.
    Replay(GameId, u32),
    Transcript(GameId),
    Review(GameId),

    /// Each of these two looks something up, by what could have been typed.
    Card(String),
    Rule(String),

    DmPanels(bool),
    Reminders(bool),
    Export,
    AskErase,
    Erase,
    /// The form for a pasted list, with the deck's name.
    PasteDeck(String),
    /// A page of the cards that a deck or its pool may hold, counting from 0.
    DeckCards(u32),

    ResetBoards,
    /// The part of a server's results that follows this position.
    Results(i64),
    /// The part of its solitaire scores that follows this game.
    Scores(GameId),

    /// Backs out of a confirmation.
    Dismiss,
}
