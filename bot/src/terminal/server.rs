//! A server of one's own: the whole bot, with messages that arrive in a list and not on Discord.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use facedown_engine::battlecon::computer::Level;
use facedown_engine::text::slug;
use tokio::runtime::Runtime;

use super::inbox::{Arrival, Inbox};
use crate::app::{App, Capacity};
use crate::cards::Cards;
use crate::environment::{Environment, System};
use crate::games::{Games, saves};
use crate::message::{ButtonId, Message, Placement, Reply, Tapped, plain};
use crate::model::{
    Action, Caller, ChannelId, GameId, GuildId, HostDetails, LoadedGame, MessageId, Refusal, UserId,
};
use crate::render;
use crate::requests::{self, Request, Response};
use crate::store::Store;
use crate::store::file::{self, Claim};

/// How many ids a name may try.
const NAMESAKES: usize = 4;

pub(crate) struct LocalServer {
    app: Arc<App>,
    inbox: Inbox,
    runtime: Runtime,
    _claim: Option<Claim>,
}

impl LocalServer {
    /// With no `database`, nothing outlasts the process. A `seed` makes every deal, and the
    /// computer's every move, repeatable.
    pub fn open(database: Option<&Path>, cards: Cards, seed: Option<u64>) -> Result<Self> {
        let runtime = Runtime::new()?;
        let environment: Arc<dyn Environment> = Arc::new(System::new(seed));
        let (claim, inbox) = (
            database.map(file::claim).transpose()?,
            Inbox::new(environment.now()),
        );
        let app = runtime.block_on(async {
            let store = match &claim {
                Some(claim) => Store::open(claim, &environment)?,
                None => Store::in_memory(&environment)?,
            };
            let games = Games::new(store, Arc::new(cards), environment);
            let transport = Box::new(inbox.clone());
            let starting = App::start(
                games,
                transport,
                Capacity::default(),
                HostDetails::default(),
            );
            starting.await.map_err(explained)
        })?;
        Ok(Self {
            app,
            inbox,
            runtime,
            _claim: claim,
        })
    }

    /// Leaves everything in the database's main file, so that it can be copied alone.
    pub fn close(self) -> Result<()> {
        (self.runtime.block_on(self.app.games.checkpoint())).map_err(explained)
    }

    /// The direct reply to a request, if it has one, with the id that it is shown under.
    pub(super) fn ask(&self, caller: &Caller, request: Request) -> Option<(MessageId, Message)> {
        let handling = requests::handle(&self.app, caller, request);
        let Response { reply, receipt } = self.runtime.block_on(handling);
        let shown = reply
            .into_parts()
            .map(|(placement, message)| match placement {
                Placement::InPlaceOf(tapped) => (tapped, message),
                Placement::NewPrivate | Placement::NewPublic => (self.inbox.next_id(), message),
            });
        receipt.shown(shown.as_ref().map(|(id, _)| *id), None);
        shown
    }

    /// Waits for the computer's moves and for delivery, and returns what has arrived.
    pub(super) fn settle(&self) -> Vec<Arrival> {
        self.runtime.block_on(self.app.settled());
        self.inbox.take()
    }

    pub(super) fn cards(&self) -> &Cards {
        self.app.games.cards()
    }

    /// The people of these names, in the channel that they have for this kind of game.
    pub(super) fn members(&self, kind: &str, names: &[String]) -> Result<Vec<Caller>> {
        let mut people: Vec<(UserId, String)> = Vec::new();
        for name in names {
            let identity = self.identity(name, &people)?;
            people.push((user(&identity), identity));
        }
        let identities = Vec::from_iter(people.iter().map(|(_, identity)| identity.as_str()));
        let channel = channel(&format!("{kind} {}", identities.join(" ")));
        let each = people.iter().zip(names);
        Ok(each
            .map(|((user, _), name)| Caller::new(*user, name, GuildId::TERMINAL, channel))
            .collect())
    }

    /// What a person's id is made from: their name, lengthened while someone else's gives the same.
    fn identity(&self, name: &str, present: &[(UserId, String)]) -> Result<String> {
        let mut free = None;
        for identity in (0..NAMESAKES).map(|more| format!("{name}{}", " 0".repeat(more))) {
            let id = user(&identity);
            let reading = self.app.games.read(move |tx| Ok(tx.db.names_of(id)?));
            match self.runtime.block_on(reading).map_err(explained)?.first() {
                Some((_, stored)) if slug(stored) == slug(name) => return Ok(identity),
                None if present.iter().all(|(other, _)| *other != id) => {
                    _ = free.get_or_insert(identity)
                }
                _ => {}
            }
        }
        free.with_context(|| format!("the name {name} is too like others here: pick another"))
    }

    /// The caller's unfinished game in their channel.
    pub(super) fn open_game(&self, caller: &Caller) -> Result<Option<LoadedGame>> {
        let user = caller.user;
        let reading = (self.app.games).read(move |tx| saves::load_open_games(tx, user));
        let mut games = self
            .runtime
            .block_on(reading)
            .map_err(explained)?
            .into_iter();
        Ok(games.find(|loaded| loaded.game.channel == Some(caller.channel)))
    }

    pub(super) fn autoplay(&self, caller: &Caller, game: GameId, level: Level) -> Result<bool> {
        let playing = self.app.computer.autoplay(caller.user, game, level);
        self.runtime.block_on(playing).map_err(explained)
    }
}

/// Someone in a database of their own.
pub(super) fn member(name: &str, channel: ChannelId) -> Caller {
    Caller::new(user(name), name, GuildId::TERMINAL, channel)
}

/// A person's name is their identity, so that records follow it between runs.
fn user(identity: &str) -> UserId {
    UserId(number(&format!("user {identity}")))
}

pub(super) fn channel(name: &str) -> ChannelId {
    ChannelId(number(&format!("channel {name}")))
}

/// A tap on a message that only the caller sees.
pub(super) fn tap(id: ButtonId, message: MessageId) -> Request {
    let on = Tapped::ephemeral(message);
    Request::Tap { id, on }
}

pub(super) fn accept(game: GameId, challenge: MessageId) -> Request {
    Request::Tap {
        id: ButtonId::of(&Action::Accept(game)),
        on: Tapped::in_channel(challenge),
    }
}

/// An id within the 63 bits of Discord's. Ids are stored, so this must never change.
fn number(name: &str) -> u64 {
    let mix = |id: u64, byte| id.wrapping_mul(131).wrapping_add(u64::from(byte));
    slug(name).bytes().fold(0, mix) >> 1
}

fn explained(refusal: Refusal) -> anyhow::Error {
    let (_, message) = Reply::Private(render::refusal(refusal))
        .into_parts()
        .unzip();
    anyhow!(plain::text(&message.unwrap_or_default()))
}
