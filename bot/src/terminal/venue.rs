//! A server of one's own: tables whose messages arrive in a list, and not on Discord.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, anyhow};
use facedown_engine::battlecon::computer::Level;
use facedown_engine::text::slug;
use tokio::runtime::Runtime;

use crate::cards::Cards;
use crate::delivery::{Delivery, Failure, Letter, Transport};
use crate::message::{ButtonId, Message, plain};
use crate::render::lobby::LobbyTap;
use crate::store::{self, ChannelId, GameId, GuildId, MessageId, Store, UserId};
use crate::tables::{
    Caller, OpenGame, Options, Output, Person, Refusal, Request, Source, SourceKind, Tables,
};

const SERVER: GuildId = GuildId(1);

pub(crate) struct Venue {
    tables: Tables,
    inbox: Inbox,
    _delivery: Delivery<Inbox>,
    runtime: Runtime,
}

/// A message as it was posted or edited. A DM's channel has its user's number.
pub(super) struct Arrival {
    pub channel: ChannelId,
    pub id: MessageId,
    pub message: Message,
}

impl Venue {
    /// A `seed` makes every deal, and the computer's every move, repeatable.
    pub fn open(store: Store, cards: Cards, seed: Option<u64>) -> Result<Self> {
        let runtime = Runtime::new()?;
        let options = Options {
            cards: Arc::new(cards),
            actions_per_minute: None,
            seed,
        };
        let (tables, inbox) = (Tables::new(store, options), Inbox::new());
        let delivery = runtime.block_on(Delivery::start(&tables, inbox.clone(), None));
        Ok(Self {
            _delivery: delivery.map_err(explained)?,
            tables,
            inbox,
            runtime,
        })
    }

    /// Leaves everything in the database's main file, so that it can be copied alone.
    pub fn close(self) -> Result<()> {
        self.runtime
            .block_on(self.tables.checkpoint())
            .map_err(explained)
    }

    /// The direct answer to a request, if it has one, with the id that it is shown under.
    pub(super) fn ask(&self, caller: &Caller, request: Request) -> Option<(MessageId, Message)> {
        let tapped = match &request {
            Request::Tap { on, .. } => Some(on.message),
            _ => None,
        };
        let response = self.runtime.block_on(self.tables.handle(caller, request));
        let answer = match response.answer {
            Output::Update(message) => tapped.map(|id| (id, message)),
            Output::Private(message) => Some((self.inbox.next_id(), message.0)),
            Output::Public(message) => Some((self.inbox.next_id(), message.0)),
            Output::Nothing => None,
        };
        let _context = self.runtime.enter();
        response.receipt.shown(answer.as_ref().map(|(id, _)| *id));
        answer
    }

    /// Waits for the computer's moves and for delivery, and returns what has arrived.
    pub(super) fn settle(&self) -> Vec<Arrival> {
        self.runtime.block_on(self.tables.settled());
        std::mem::take(
            &mut self
                .inbox
                .arrivals
                .lock()
                .unwrap_or_else(PoisonError::into_inner),
        )
    }

    /// The caller's unfinished game in their channel.
    pub(super) fn open_game(&self, caller: &Caller) -> Result<Option<OpenGame>> {
        let games = self.runtime.block_on(self.tables.open_games(caller.user));
        Ok(games
            .map_err(explained)?
            .into_iter()
            .find(|game| game.channel == Some(caller.channel)))
    }

    pub(super) fn autoplay(&self, caller: &Caller, game: GameId, level: Level) -> Result<bool> {
        let playing = self.tables.autoplay(caller.user, game, level);
        self.runtime.block_on(playing).map_err(explained)
    }
}

/// Someone at the keyboard. Their name is their identity, so that records follow it between runs.
pub(super) fn member(name: &str, channel: ChannelId) -> Caller {
    Caller::new(
        UserId(number(&format!("user {name}"))),
        name,
        SERVER,
        channel,
    )
}

pub(super) fn channel(name: &str) -> ChannelId {
    ChannelId(number(&format!("channel {name}")))
}

pub(super) fn person(caller: &Caller) -> Person {
    Person {
        user: caller.user,
        name: caller.name.clone(),
    }
}

/// A tap on a message that only the caller sees.
pub(super) fn tap(id: ButtonId, message: MessageId) -> Request {
    Request::Tap {
        id,
        on: Source {
            message,
            kind: SourceKind::Ephemeral,
        },
    }
}

pub(super) fn accept(game: GameId, challenge: MessageId) -> Request {
    let on = Source {
        message: challenge,
        kind: SourceKind::Channel,
    };
    Request::Tap {
        id: ButtonId::of(&LobbyTap::Accept(game)),
        on,
    }
}

/// An id within the 63 bits of Discord's. Ids are stored, so this must never change.
fn number(name: &str) -> u64 {
    let mix = |id: u64, byte| id.wrapping_mul(131).wrapping_add(u64::from(byte));
    slug(name).bytes().fold(0, mix) >> 1
}

fn explained(refusal: Refusal) -> anyhow::Error {
    anyhow!(plain::text(&refusal.message().0))
}

#[derive(Clone)]
struct Inbox {
    arrivals: Arc<Mutex<Vec<Arrival>>>,
    last_id: Arc<AtomicU64>,
}

impl Inbox {
    fn new() -> Self {
        // Like Discord's, ids grow with time, so none repeats one that an earlier run stored.
        let last_id = Arc::new(AtomicU64::new(store::now().cast_unsigned() << 22));
        Self {
            arrivals: Arc::default(),
            last_id,
        }
    }

    fn next_id(&self) -> MessageId {
        MessageId(self.last_id.fetch_add(1, Ordering::Relaxed))
    }

    fn receive(&self, letter: &Letter, id: MessageId) {
        let arrival = Arrival {
            channel: letter.channel(),
            id,
            message: letter.message().clone(),
        };
        self.arrivals
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(arrival);
    }
}

impl Transport for Inbox {
    async fn post(&self, letter: &Letter, _nonce: &str) -> Result<MessageId, Failure> {
        let id = self.next_id();
        self.receive(letter, id);
        Ok(id)
    }

    async fn edit(&self, letter: &Letter, message: MessageId) -> Result<(), Failure> {
        self.receive(letter, message);
        Ok(())
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        Ok(ChannelId(user.0))
    }
}
