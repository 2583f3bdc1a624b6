//! What a front end can ask for.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;

use crate::games::daily::OldDeal;
use crate::games::opening::DuelTerms;
use crate::games::tournaments::{EventTerms, Ruling};
use crate::message::{ButtonId, Tapped};
use crate::model::{GameId, MessageId, Pace, Person, RoleId, ScoreBoard, TournamentId, UserId};

// No `Debug`: a tap or a typed line can name a face-down card.
#[derive(Clone)]
pub(crate) enum Request {
    Start(Start),
    Tap {
        id: ButtonId,
        on: Tapped,
    },
    /// A line typed in the caller's DM.
    Typed {
        text: String,
        reply_to: Option<MessageId>,
    },
    /// Accepts the challenge that has this code.
    Redeem(String),
    /// With how many minutes to wait, if not the usual.
    Queue(Format, Pace, Option<u16>),
    /// About this event, or else whichever the caller must mean.
    Event(Option<TournamentId>, EventOrder),
    Board,
    Hand,
    Games,
    ServerGames,
    Resign,
    /// `None` is the duel ratings, or else the first board that has a score.
    Leaderboard(Option<Ranking>),
    Stats(Option<Person>),
    /// `None` is the caller's latest game.
    Replay(Option<GameId>),
    Card(String),
    Rules(Option<String>),
    Help,
    Settings,
    Privacy,
    Deck(DeckOrder),
    Admin(AdminOrder),
}

impl Request {
    pub fn is_command(&self) -> bool {
        !matches!(self, Self::Tap { .. } | Self::Typed { .. })
    }

    /// Whether its answer depends on the bot's being able to post where it was made.
    pub fn needs_channel(&self) -> bool {
        matches!(
            self,
            Self::Start(_)
                | Self::Event(_, EventOrder::Create(_))
                | Self::Board
                | Self::Admin(AdminOrder::Check | AdminOrder::PostDaily(true))
        )
    }
}

/// A new game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Start {
    Duel {
        /// `None` challenges anyone.
        opponent: Option<UserId>,
        terms: DuelTerms,
    },
    Practice {
        level: Level,
        format: Format,
    },
    Solitaire(Deal),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deal {
    /// The default deck.
    Random,
    Veteran,
    Daily(OldDeal),
    /// One of the caller's saved decks, by name.
    Deck(String),
    /// A deck list.
    List(String),
}

/// A name is that of one of the caller's decks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DeckOrder {
    Import {
        name: String,
        file: Vec<u8>,
    },
    Show(String),
    /// The same, with the set-up pool in its file even if that is the default one.
    ExportWithPool(String),
    Cards,
    List,
    Delete(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ranking {
    /// The open season's.
    Duels,
    /// With a season's number, or `Ladder::ALL_TIME`.
    Season(u32),
    Scores(ScoreBoard),
}

#[derive(Clone, Debug)]
pub(crate) enum EventOrder {
    Create(EventTerms),
    /// With a Swiss's rounds, in place of those that it was created with.
    Start(Option<u32>),
    Standings,
    List,
    Result(GameId, Ruling),
    Drop(UserId),
    AskCancel,
}

#[derive(Clone, Debug)]
pub(crate) enum AdminOrder {
    Check,
    /// `None` is this channel's game.
    End(Option<GameId>),
    Void(GameId),
    /// Takes a member off the leaderboards.
    Hide(Person),
    Unhide(Person),
    /// Whether each day's winners and new deal are posted, in this channel.
    PostDaily(bool),
    /// The role that hears when someone joins the queue.
    QueueRole(Option<RoleId>),
    AskCloseSeason,
    CloseSeason(u32),
    AskReset,
    Reset,
    /// Those after this position.
    Results(i64),
    /// Those after this game.
    Scores(GameId),
}
