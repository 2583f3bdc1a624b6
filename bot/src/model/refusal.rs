//! Why a request changed nothing. `render::refusal` words it.

use facedown_engine::bubblegum::DeckError;
use facedown_engine::{battlecon, bubblegum};

use super::{
    Action, ChannelId, Game, GameId, GuildId, MessageId, Obstacle, Timestamp, TournamentId, UserId,
};

// No `Debug`: the rules' own refusals can name a face-down card.
pub(crate) enum Refusal {
    TooFast {
        per_minute: u32,
        seconds: u64,
    },
    TooManyGames,
    TooManyChallenges,
    ChannelTaken {
        game: GameId,
        board: (GuildId, ChannelId, Option<MessageId>),
        /// The same game in a new thread, if the bot can open one.
        thread: Option<Action>,
    },
    /// The caller has a private game of that kind already.
    AlreadyPlaying(GameId),
    CannotPost(Obstacle),
    NoThread,
    ServersOnly,
    DailyHasItsDeck,
    VeteranHasItsDeal,
    /// The caller has not finished this daily deal of an earlier day.
    OldDealOpen(GameId),
    SharedElsewhere,
    ChallengedSelf,
    ChallengedBot,
    OwnChallenge,
    NotInvited,
    ChallengeClosed,
    NotBegun,
    Onlooker,
    NoGameHere,
    NoOpenGame,
    NoSuchGame,
    /// The request could mean any of this user's games.
    WhichGame(UserId, Vec<Game>, Purpose),
    GameOver,
    /// The duel of a series that has this number.
    DuelOver(u8),
    /// A replay is shared only on the server where its game was played.
    PlayedElsewhere,
    NotOverdue,
    MoveFirst,
    NoFinishedGame,
    StillPlaying,
    /// A daily deal cannot be replayed or tried again until this time.
    DealStillOn(Timestamp),
    OpponentErased,
    ServerLeft,
    NotAMove,
    AgainstDuelRules(battlecon::Refusal),
    AgainstSolitaireRules(bubblegum::Refusal),
    NoSuchDeck,
    BadDeck(DeckError),
    BadDeckName,
    TooManyDecks,
    FileTooLarge,
    NoDownload,
    NotManager,
    NoSuchCode,
    CodeExpired,
    CodeUsed,
    OwnCode,
    CodeHasItsTerms,
    EveryoneIsNoRole,
    /// With the number of the open one.
    NoSuchSeason(u32),
    SeasonsAreForDuels,
    SeasonClosed(u32),
    EmptySeason,
    Event(EventRefusal),
    NotOnTheBoards(GameId),
    UnknownButton,
    /// What is stored about the game cannot be read.
    Unreadable,
    /// The database failed.
    Disk {
        trouble: DiskTrouble,
        cause: String,
    },
    Bug,
}

#[derive(Debug, PartialEq)]
pub(crate) enum EventRefusal {
    NotOrganiser,
    BadName,
    TooManyEvents,
    NoSuchEvent,
    /// The request could mean any of these, each with its name.
    WhichEvent(Vec<(TournamentId, String)>),
    AlreadyStarted,
    Ended,
    Full,
    AlreadyIn,
    NotIn,
    WasRemoved,
    TooFewEntrants,
    RoundsAreForSwiss,
    TooManyRounds {
        entrants: usize,
        most: u32,
    },
    NotItsGame(GameId),
    /// A win needs a winner who played in the game, and no other outcome takes one.
    WrongWinner,
    /// A knockout has gone on from that result.
    LaterGamePlayed,
    NoGameNow,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DiskTrouble {
    Full,
    /// Only a backup mends it.
    Damaged,
    Other,
}

/// What a game is being looked for to do.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Play,
    Resign,
}

impl Refusal {
    pub fn is_disk_trouble(&self) -> bool {
        matches!(self, Self::Disk { .. })
    }
}

impl From<EventRefusal> for Refusal {
    fn from(refusal: EventRefusal) -> Self {
        Self::Event(refusal)
    }
}

impl From<battlecon::PositionError> for Refusal {
    fn from(_: battlecon::PositionError) -> Self {
        Self::Unreadable
    }
}

impl From<battlecon::Refusal> for Refusal {
    fn from(refusal: battlecon::Refusal) -> Self {
        Self::AgainstDuelRules(refusal)
    }
}

impl From<bubblegum::Refusal> for Refusal {
    fn from(refusal: bubblegum::Refusal) -> Self {
        Self::AgainstSolitaireRules(refusal)
    }
}
