//! Who asks, and for what.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;

use crate::message::ButtonId;
use crate::render::lobby::{Obstacle, ThreadTap};
use crate::store::{ChannelId, GameId, GuildId, MessageId, Pace, ScoreBoard, UserId};

#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub user: UserId,
    pub name: String,
    /// [`GuildId::NONE`] in a DM.
    pub guild: GuildId,
    pub channel: ChannelId,
    pub access: Access,
}

/// What the caller and the bot may do where the request was made.
#[derive(Clone, Debug, Default)]
pub(crate) struct Access {
    pub manages_server: bool,
    pub obstacle: Option<Obstacle>,
    pub can_open_threads: bool,
    /// Each permission that the bot uses here, and whether it has it.
    pub permissions: Vec<(&'static str, bool)>,
}

impl Caller {
    /// An ordinary member, in a place where the bot can post.
    pub fn new(user: UserId, name: impl Into<String>, guild: GuildId, channel: ChannelId) -> Self {
        Self {
            user,
            name: name.into(),
            guild,
            channel,
            access: Access::default(),
        }
    }

    pub fn in_dm(&self) -> bool {
        !self.guild.is_server()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Person {
    pub user: UserId,
    pub name: String,
}

// No `Debug`: a tap or a typed line can name a face-down card.
#[derive(Clone)]
pub(crate) enum Request {
    Duel {
        /// `None` challenges anyone.
        opponent: Option<Person>,
        format: Format,
        pace: Pace,
    },
    Practice {
        level: Level,
        format: Format,
    },
    Solitaire {
        deal: Deal,
    },
    Tap {
        id: ButtonId,
        on: Source,
    },
    /// A line typed in the caller's DM.
    Typed {
        text: String,
        reply_to: Option<MessageId>,
    },
    Board,
    Hand,
    Games,
    Resign,
    Leaderboard(Ranking),
    Stats(Option<Person>),
    /// `None` is the caller's latest game.
    Replay(Option<GameId>),
    Card(String),
    Rules(Option<String>),
    Help,
    Settings,
    Privacy,
    Deck(DeckOrder),
    Admin(Admin),
}

/// Each names one of the caller's decks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DeckOrder {
    Import { name: String, file: Vec<u8> },
    Show(String),
    List,
    Delete(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deal {
    /// The default deck.
    Random,
    Daily,
    /// One of the caller's saved decks, by name.
    Deck(String),
    /// A deck list.
    List(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ranking {
    Duels,
    Scores(ScoreBoard),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Admin {
    Check,
    /// `None` is this channel's game.
    End(Option<GameId>),
    Void(GameId),
    AskReset,
    Reset,
    /// Those after this position.
    Results(i64),
}

/// The message that was tapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Source {
    pub message: MessageId,
    pub kind: SourceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceKind {
    /// Others can read it.
    Channel,
    Dm,
    /// Only the caller sees it, and only a tap on it can change it.
    Ephemeral,
}

impl From<ThreadTap> for Request {
    fn from(tap: ThreadTap) -> Self {
        match tap {
            ThreadTap::Duel(opponent, format, pace) => Self::Duel {
                opponent: opponent.map(Person::unnamed),
                format,
                pace,
            },
            ThreadTap::Practice(level, format) => Self::Practice { level, format },
            ThreadTap::Solitaire(deck) => Self::Solitaire {
                deal: deck.map_or(Deal::Random, Deal::Deck),
            },
        }
    }
}

impl Person {
    /// Enough for a challenge, which stores no name until it is accepted.
    pub(super) fn unnamed(user: UserId) -> Self {
        let name = String::new();
        Self { user, name }
    }
}
