//! A server with one channel, and the means to play in it.

use std::sync::{Arc, LazyLock, Mutex};

use facedown_engine::battlecon::computer::Level;
use facedown_engine::battlecon::{Format, Stage};

use crate::cards::Cards;
use crate::delivery::{Delivery, Failure, Letter, Transport};
use crate::message::{ButtonId, Look, Message, Row, plain};
use crate::store::{ChannelId, GameId, GuildId, MessageId, Pace, Store, UserId};
use crate::tables::{Caller, Options, Output, Person, Request, Source, SourceKind, Table, Tables};

pub const CHANNEL: ChannelId = ChannelId(100);
pub const RED: UserId = UserId(1);
pub const BLUE: UserId = UserId(2);
/// The first game of a room.
pub const GAME: GameId = GameId(1);

static CARDS: LazyLock<Arc<Cards>> = LazyLock::new(|| Arc::new(Cards::load(None).unwrap()));

/// Every message, as it now stands. A DM has its user's number.
#[derive(Clone, Default)]
pub struct Wire {
    pub messages: Arc<Mutex<Vec<(ChannelId, Message)>>>,
    /// How many posts have failed, once an outage has begun.
    pub outage: Arc<Mutex<Option<usize>>>,
    pub panics_in: Arc<Mutex<Option<ChannelId>>>,
}

impl Wire {
    fn add(&self, channel: ChannelId, message: Message) -> MessageId {
        assert_eq!(message.check(), Ok(()));
        let mut messages = self.messages.lock().unwrap();
        messages.push((channel, message));
        MessageId(messages.len() as u64)
    }
}

impl Transport for Wire {
    async fn post(&self, letter: &Letter, _: &str) -> Result<MessageId, Failure> {
        if let Some(failed) = &mut *self.outage.lock().unwrap() {
            *failed += 1;
            return Err(Failure::Transient);
        }
        let panics_in = *self.panics_in.lock().unwrap();
        assert_ne!(panics_in, Some(letter.channel()));
        Ok(self.add(letter.channel(), letter.message().clone()))
    }

    async fn edit(&self, letter: &Letter, id: MessageId) -> Result<(), Failure> {
        self.messages.lock().unwrap()[id.0 as usize - 1].1 = letter.message().clone();
        Ok(())
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        Ok(ChannelId(user.0))
    }
}

pub struct Room {
    pub tables: Tables,
    pub wire: Wire,
    _delivery: Delivery<Wire>,
}

pub fn caller(user: UserId, channel: ChannelId) -> Caller {
    Caller::new(user, format!("User {user}"), GuildId(9), channel)
}

pub fn challenge(opponent: UserId) -> Request {
    Request::Duel {
        opponent: Some(Person::unnamed(opponent)),
        format: Format::Duel,
        pace: Pace::Live,
    }
}

pub fn tap(id: ButtonId) -> Request {
    let on = Source {
        message: MessageId(u64::MAX),
        kind: SourceKind::Ephemeral,
    };
    Request::Tap { id, on }
}

#[track_caller]
pub fn button(message: &Message, label: &str) -> Request {
    let found = message.choices().into_iter().find(|(it, _)| *it == label);
    let (_, id) = found.unwrap_or_else(|| panic!("no {label} on:\n{}", plain::text(message)));
    tap(id.clone())
}

pub fn says(message: &Message, words: &str) -> bool {
    plain::text(message).contains(words)
}

impl Room {
    pub async fn new() -> Self {
        let options = Options {
            cards: Arc::clone(&CARDS),
            actions_per_minute: None,
            seed: Some(1),
        };
        let (tables, wire) = (
            Tables::new(Store::in_memory().unwrap(), options),
            Wire::default(),
        );
        let _delivery = Delivery::start(&tables, wire.clone(), None).await.unwrap();
        Self {
            tables,
            wire,
            _delivery,
        }
    }

    /// With Red and Blue about to pick their first pairs.
    pub async fn duelling() -> Self {
        let room = Self::new().await;
        let challenge = room.ask(RED, challenge(BLUE)).await;
        room.ask(BLUE, button(&challenge, "Accept")).await;
        room.play_until(|table| table.duel().unwrap().view.stage == Stage::Duel)
            .await;
        room
    }

    pub async fn ask(&self, user: UserId, request: Request) -> Message {
        self.ask_as(&caller(user, CHANNEL), request).await
    }

    /// Shows the answer nowhere, so that delivery keeps every screen on the wire up to date.
    pub async fn ask_as(&self, caller: &Caller, request: Request) -> Message {
        let message = match self.tables.handle(caller, request).await.answer {
            Output::Update(message) => message,
            Output::Private(message) => message.0,
            Output::Public(message) => message.0,
            Output::Nothing => Message::text("Acknowledged."),
        };
        assert_eq!(message.check(), Ok(()));
        message
    }

    /// Makes the same requests in both orders, and truly at once, each time in a room of its own.
    pub async fn race(
        prepare: impl AsyncFn() -> (Self, [(UserId, Request); 2]),
        check: impl AsyncFn(&Self, [Message; 2]),
    ) {
        for order in 0..8 {
            let (room, [one, other]) = prepare().await;
            let (one, other) = (room.ask(one.0, one.1), room.ask(other.0, other.1));
            let answers = match order {
                0 => [one.await, other.await],
                1 => {
                    let other = other.await;
                    [one.await, other]
                }
                _ if order % 2 == 0 => tokio::join!(one, other).into(),
                _ => {
                    let (other, one) = tokio::join!(other, one);
                    [one, other]
                }
            };
            check(&room, answers).await;
        }
    }

    pub async fn table(&self) -> Table {
        self.tables.settled().await;
        self.tables
            .read(|tables, db| tables.table(db, GAME))
            .await
            .unwrap()
    }

    pub async fn play_until(&self, done: impl Fn(&Table) -> bool) {
        for user in [RED, BLUE].into_iter().cycle().take(2000) {
            if done(&self.table().await) {
                return;
            }
            self.tables
                .autoplay(user, GAME, Level::Random)
                .await
                .unwrap();
        }
        panic!("the game never got there");
    }

    /// Picks the `nth` style and the `nth` base, and returns the tap that would lock them.
    pub async fn lock(&self, user: UserId, nth: usize) -> Request {
        let mut panel = self.ask(user, Request::Hand).await;
        for _ in 0..2 {
            let blue = panel.rows.iter().flat_map(|row| match row {
                Row::Buttons(buttons) => &buttons[..],
                Row::Select(_) => &[],
            });
            let card = blue
                .filter(|button| button.look == Look::Primary)
                .nth(nth)
                .unwrap();
            panel = self.ask(user, tap(card.id.clone())).await;
        }
        button(&panel, "Lock")
    }

    /// What a channel or a DM holds, once delivery is done.
    pub async fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.tables.settled().await;
        let messages = self.wire.messages.lock().unwrap();
        let there = messages.iter().filter(|(it, _)| *it == channel);
        there.map(|(_, message)| message.clone()).collect()
    }

    pub async fn saying(&self, words: &str) -> Vec<Message> {
        let mut messages = self.messages(CHANNEL).await;
        messages.retain(|message| says(message, words));
        messages
    }

    pub async fn sql(&self, sql: impl Into<String>) {
        let sql = sql.into();
        self.tables
            .write(move |referee| Ok(referee.db.tamper(&sql)?))
            .await
            .unwrap();
    }

    /// Lets time pass for the clocks, with the bot up.
    pub async fn wait(&self, seconds: i64) {
        self.sql(format!(
            "UPDATE clocks SET due_at = due_at - {seconds}, alarm_at = alarm_at - {seconds};
             UPDATE uptime SET alive_at = unixepoch()"
        ))
        .await;
        for _alarm in 0..3 {
            self.tables.tick().await.unwrap();
        }
    }
}
