//! Why a request changed nothing, and how the player is told.

use facedown_engine::bubblegum::Deck;

use super::decks::{LONGEST_NAME, MOST_DECKS};
use super::starting::{OPEN_CHALLENGES, OPEN_GAMES};
use crate::message::{Button, GameTap, Look, Message, Private};
use crate::render::lobby::{Obstacle, ThreadTap};
use crate::store::{self, ChannelId, GameId, GuildId, MessageId, Timestamp};

#[derive(Debug)]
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
        thread: Option<ThreadTap>,
    },
    /// The caller has a private game of that kind already.
    AlreadyPlaying(GameId),
    CannotPost(Obstacle),
    NoThread,
    ServersOnly,
    DailyHasItsDeck,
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
    GameOver,
    NotOverdue,
    MoveFirst,
    NoFinishedGame,
    StillPlaying,
    /// A daily deal cannot be replayed or tried again until this time.
    DealStillOn(Timestamp),
    OpponentErased,
    NotAMove,
    NoSuchDeck,
    BadDeckName,
    TooManyDecks,
    FileTooLarge,
    NoDownload,
    NotManager,
    NotOnTheBoards(GameId),
    UnknownButton,
    Unreadable,
    /// Worded by a game's renderer.
    Worded(Box<Private>),
    Store(store::Error),
    Bug,
}

impl Refusal {
    pub fn worded(message: Private) -> Self {
        Self::Worded(Box::new(message))
    }

    /// Whether the same request may well succeed later.
    pub fn is_disk_trouble(&self) -> bool {
        matches!(self, Self::Store(store::Error::Sql(_)))
    }

    pub fn message(self) -> Private {
        let text = match self {
            Self::TooFast {
                per_minute,
                seconds,
            } => &format!(
                "Too fast: the limit is {per_minute} taps and commands a minute. \
                 Try again in {seconds} s."
            ),
            Self::TooManyGames => &format!(
                "You have {OPEN_GAMES} open games, which is the limit. \
                 Finish or resign one first; `/games` lists them."
            ),
            Self::TooManyChallenges => &format!(
                "You have {OPEN_CHALLENGES} open challenges, which is the limit. \
                 **Decline** on one of them withdraws it; `/games` lists them."
            ),
            Self::ChannelTaken {
                game,
                board,
                thread,
            } => return channel_taken(game, board, thread),
            Self::AlreadyPlaying(game) => {
                let text = format!("You are already playing game #{game}. Finish it or `/resign`.");
                let resume = Button::new("Continue", &GameTap::Hand(game.0)).look(Look::Primary);
                return Private(Message::text(text).buttons([resume]));
            }
            Self::CannotPost(obstacle) => {
                &format!("I cannot post in this channel. {}", obstacle.explanation())
            }
            Self::NoThread => "I could not open a thread. Open one yourself, and ask again there.",
            Self::DailyHasItsDeck => {
                "The daily deal uses the default deck. Leave out `deck` or `deal`."
            }
            Self::ServersOnly => "That only works in a server's channel.",
            Self::ChallengedSelf => {
                "You cannot challenge yourself. Name someone else, or try `/practice`."
            }
            Self::ChallengedBot => {
                "A bot cannot accept a challenge. `/practice` plays the computer."
            }
            Self::OwnChallenge => "This is your own challenge. **Decline** withdraws it.",
            Self::NotInvited => "This challenge is not addressed to you. `/duel` makes your own.",
            Self::ChallengeClosed => "This challenge is no longer open. `/duel` makes a new one.",
            Self::NotBegun => "The game has not begun: the challenge is still open.",
            Self::Onlooker => {
                "You are not playing in this game, so its buttons are not yours. \
                 `/duel`, `/practice` or `/bubblegum` starts your own."
            }
            Self::NoGameHere => {
                "There is no game in this channel. `/games` lists yours, and `/duel` starts one."
            }
            Self::NoOpenGame => {
                "You have no game going on here. `/practice`, `/duel` or `/bubblegum` starts one."
            }
            Self::NoSuchGame => "There is no such game here. `/games` lists yours.",
            Self::GameOver => "That game is already over. `/replay` shows how it went.",
            Self::NotOverdue => "Your opponent is not out of time now. The game goes on.",
            Self::MoveFirst => "The game is waiting for you. Make your own move first.",
            Self::NoFinishedGame => "You have no finished game to replay yet.",
            Self::StillPlaying => "That game is still being played. Replays open once it is over.",
            Self::DealStillOn(until) => &format!(
                "The daily deal is one attempt, with no replay until the day ends <t:{until}:R>. \
                 `/bubblegum` deals an ordinary game."
            ),
            Self::OpponentErased => "Your opponent has left. `/duel` challenges someone else.",
            Self::NotAMove => "That is not one of your moves now. `/hand` shows them as buttons.",
            Self::NoSuchDeck => "You have no deck of that name. `/deck list` shows yours.",
            Self::BadDeckName => {
                &format!("A deck's name is one line of 1 to {LONGEST_NAME} characters.")
            }
            Self::TooManyDecks => &format!(
                "You have {MOST_DECKS} decks, which is the limit. `/deck delete` makes room."
            ),
            Self::FileTooLarge => &format!(
                "That file is over {} KB, which no deck list needs.",
                Deck::MOST_BYTES >> 10
            ),
            Self::NoDownload => {
                "I could not fetch that file from Discord. Attach it again, or paste the list."
            }
            Self::NotManager => "That needs the **Manage Server** permission.",
            Self::NotOnTheBoards(game) => &format!(
                "Game #{game} is not on this server's boards. `/admin results` lists the duels."
            ),
            Self::UnknownButton => "That no longer works. `/games` lists your games.",
            Self::Unreadable | Self::Store(store::Error::Unreadable) => {
                "I cannot read this game's save. Please tell the bot's host; \
                 `/resign` closes the game with no result."
            }
            Self::Worded(message) => return *message,
            Self::Store(error) if error.is_disk_full() => {
                "I could not save that, because my disk is full. Nothing was lost or changed. \
                 Please tell the bot's host, and try again later."
            }
            Self::Store(store::Error::Sql(_)) => {
                "I could not save that: my disk may be full or failing. Nothing was lost or \
                 changed. Try again, and tell the bot's host if it goes on."
            }
            Self::Store(store::Error::Panicked) | Self::Bug => {
                "Something went wrong on my side. Try again, and tell the bot's host if it goes on."
            }
        };
        Private::text(text)
    }
}

fn channel_taken(
    game: GameId,
    (guild, channel, board): (GuildId, ChannelId, Option<MessageId>),
    thread: Option<ThreadTap>,
) -> Private {
    let board = board
        .map(|message| format!("/{message}"))
        .unwrap_or_default();
    let link = format!("https://discord.com/channels/{guild}/{channel}{board}");
    let way_forward = match thread {
        Some(_) => "Play in a new thread, or in another channel.",
        None => "Play in another channel or thread.",
    };
    let text = format!("This channel is taken by [game #{game}](<{link}>). {way_forward}");
    let button = thread.map(|tap| Button::new("New thread", &tap).look(Look::Primary));
    Private(Message::text(text).buttons(button))
}
