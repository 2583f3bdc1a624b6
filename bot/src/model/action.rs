//! Everything that a button, a menu's entry or a form can ask for.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use serde::{Deserialize, Serialize};

use super::{GameId, Pace, Seat, TournamentId, UserId};

/// Its JSON is the button's id. Ids stay on old messages, so a released variant keeps its name and
/// shape. The tapper's seat is never part of one: it comes from who tapped.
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
    /// The same, against the computer's next level.
    Harder(GameId),
    Accept(GameId),
    Decline(GameId),
    AskResign(GameId),
    Resign(GameId),
    /// Gives up the duel of a series that has this number.
    ConcedeDuel(GameId, u8),
    /// With the key of the question that is overdue.
    Claim(GameId, i64),
    GiveTime(GameId, i64),

    /// Each of these starts a game in a new thread, because its channel was taken.
    ThreadDuel(Option<UserId>, Format, Pace),
    ThreadPractice(Level, Format),
    /// With the name of a saved deck.
    ThreadSolitaire(Option<String>),
    ThreadVeteran,
    ThreadFriendly(Option<UserId>, Format, Pace),

    /// Agrees to play a game that the bot has arranged.
    Ready(GameId),
    Queue(Format, Pace),
    LeaveQueue,

    Event(TournamentId, EventTap),

    /// Deals today's daily deal.
    Daily,
    /// The same, abandoning an earlier day's.
    DailyAfresh,
    /// With a UTC day.
    DailyBoard(i64),
    /// The same in a new message, which leaves the tapped one as it is.
    OpenDailyBoard(i64),
    ShareDaily(GameId),

    /// With a page, counting from 0.
    Replay(GameId, u32),
    /// Each of these two takes a page of the replay.
    FullLog(GameId, u32),
    ShareReplay(GameId, u32),
    /// The cards of a game's fighters, for anyone who may watch it.
    Kit(GameId, KitPage),
    Transcript(GameId),
    Review(GameId),

    /// Each of these two looks something up, by what could have been typed.
    Card(String),
    Rule(String),

    DmPanels(bool),
    Reminders(bool),
    IdleQuestions(bool),
    Export,
    AskErase,
    Erase,
    /// The form for a pasted list, with the deck's name.
    PasteDeck(String),
    /// A page of the cards that a deck or its pool may hold, counting from 0.
    DeckCards(u32),

    ResetBoards,
    /// With the number of the open season.
    CloseSeason(u32),
    /// The part of a server's results that follows this position.
    Results(i64),
    /// The part of its solitaire scores that follows this game.
    Scores(GameId),

    /// Backs out of a confirmation.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EventTap {
    Join,
    AskLeave,
    Leave,
    MyGames,
    /// Each of these two takes a page, counting from 0.
    Standings(usize),
    Pairings(usize),
    Sheet,
    Cancel,
}

/// Whose cards, which of their fighters if not the first, and which of those cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KitPage(pub Seat, pub Option<String>, pub KitSection);

/// A whole kit would not fit a phone's screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum KitSection {
    /// The styles and the bases.
    Attacks,
    /// The Unique Ability, the Finisher and the Striker.
    Ability,
}
