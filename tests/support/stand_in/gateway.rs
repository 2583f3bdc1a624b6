//! The gateway: identify, heartbeat, resume, intents and shards.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::limits::text;
use super::world::{BOT, Id, World, server_json};
use super::{Shared, TOKEN};

pub(super) mod intent {
    pub const NONE: u64 = 0;
    pub const GUILDS: u64 = 1;
    pub const GUILD_MESSAGES: u64 = 1 << 9;
    pub const DIRECT_MESSAGES: u64 = 1 << 12;
    /// Members, presences and message content.
    pub const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;
}

/// How many events a shard can miss and still be told of when it resumes.
const EVENTS_KEPT: usize = 200;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug)]
pub enum Interruption {
    /// Opcode 7: please resume.
    Reconnect,
    /// Opcode 9: identify afresh.
    InvalidSession,
    Close(u16),
    /// The socket just goes.
    Reset,
}

/// Where a new connection is left waiting for ever.
#[derive(Clone, Copy, PartialEq)]
pub enum Stall {
    BeforeUpgrade,
    BeforeReady,
}

#[derive(Default)]
pub struct Gateway {
    pub stall: Option<Stall>,
    /// When each identify of the day so far came. Discord resets the token at the thousandth.
    pub identified_at: Vec<Instant>,
    /// How many shards Discord asks for, beyond the first.
    pub extra_shards: u64,
    /// Sends every event twice.
    pub stutter: bool,
    /// Refuses every new connection.
    pub down: bool,
    /// In milliseconds, for connections made from now on, in place of Discord's usual 41,250.
    pub heartbeat_interval: Option<u32>,
    pub identifies: usize,
    pub resumes: usize,
    sessions: BTreeMap<u64, Session>,
}

/// `None` drops the connection.
type Socket = UnboundedSender<Option<Frame>>;

struct Session {
    id: String,
    intents: u64,
    socket: Option<Socket>,
    sequence: u64,
    sent: VecDeque<(u64, Frame)>,
}

impl Session {
    fn dispatch(&mut self, event: &str, payload: &Value) {
        self.sequence += 1;
        let sequence = self.sequence;
        let frame = format!(r#"{{"op":0,"s":{sequence},"t":"{event}","d":{payload}}}"#);
        let frame = Frame::text(frame);
        if let Some(socket) = &self.socket {
            send(socket, frame.clone());
        }
        self.sent.push_back((sequence, frame));
        if self.sent.len() > EVENTS_KEPT {
            self.sent.pop_front();
        }
    }
}

impl Gateway {
    fn shards(&self) -> u64 {
        1 + self.extra_shards
    }

    /// What has no server, such as a tap in a DM, goes to shard 0.
    fn shard_of(&self, server: Option<Id>) -> u64 {
        server.map_or(0, |id| (id >> 22) % self.shards())
    }

    pub fn connected(&self) -> bool {
        let sockets = self.sessions.values().filter_map(|it| it.socket.as_ref());
        sockets.filter(|socket| !socket.is_closed()).count() as u64 == self.shards()
    }

    pub(super) fn wants(&self, intent: u64) -> bool {
        self.sessions.values().any(|it| it.intents & intent != 0)
    }

    /// Breaks every shard's connection. Events are kept for a resume, if the session allows one.
    pub fn interrupt(&mut self, how: Interruption) {
        for socket in self.sessions.values_mut().filter_map(|it| it.socket.take()) {
            let frame = match how {
                Interruption::Reconnect => Some(operation(7, Value::Null)),
                Interruption::InvalidSession => Some(operation(9, false.into())),
                Interruption::Close(code) => Some(close(code)),
                Interruption::Reset => None,
            };
            drop(socket.send(frame));
        }
        if let Interruption::InvalidSession | Interruption::Close(4007 | 4009) = how {
            self.sessions.clear();
        }
    }
}

fn operation(code: u8, data: Value) -> Frame {
    Frame::text(json!({"op": code, "d": data}).to_string())
}

fn close(code: u16) -> Frame {
    let reason = "".into();
    Frame::Close(Some(CloseFrame { code, reason }))
}

/// The bot may have gone, which is no fault of the stand-in's.
fn send(socket: &Socket, frame: Frame) {
    drop(socket.send(Some(frame)));
}

impl World {
    /// Counts an identify against the day's allowance.
    pub fn spend_identify(&mut self) {
        let now = self.now();
        if self.allowance_resets_in().is_zero() {
            self.gateway.identified_at.clear();
        }
        self.gateway.identified_at.push(now);
        if self.gateway.identified_at.len() >= 1000 {
            self.violations
                .push("a thousand identifies in a day".into());
        }
    }

    fn allowance_resets_in(&self) -> Duration {
        let first = self.gateway.identified_at.first();
        first.map_or(Duration::ZERO, |first| {
            (*first + DAY).duration_since(self.now())
        })
    }

    pub(super) fn gateway_json(&self) -> Value {
        let resets_in = self.allowance_resets_in();
        let spent = self.gateway.identified_at.len() * usize::from(!resets_in.is_zero());
        json!({
            "url": format!("ws://{}", self.address), "shards": self.gateway.shards(),
            "session_start_limit": {
                "total": 1000, "remaining": 1000_usize.saturating_sub(spent),
                "reset_after": resets_in.as_millis() as u64, "max_concurrency": 1,
            },
        })
    }

    /// Sends an event to its server's shard, if the bot asked for `intent`.
    pub(super) fn dispatch(&mut self, event: &str, intent: u64, server: Option<Id>, data: Value) {
        let gateway = &mut self.gateway;
        let shard = gateway.shard_of(server);
        let session = gateway.sessions.get_mut(&shard);
        if let Some(session) = session.filter(|it| it.intents & intent == intent) {
            for _ in 0..=u8::from(gateway.stutter) {
                session.dispatch(event, &data);
            }
        }
    }

    /// Connects a bot in the same process, as its only shard. `None` would close the connection.
    pub fn connect(&mut self, intents: u64) -> UnboundedReceiver<Option<Frame>> {
        let (socket, frames) = unbounded_channel();
        self.identify(&socket, &json!({"intents": intents}));
        frames
    }

    fn receive(&mut self, socket: &Socket, frame: &Value) {
        let data = &frame["d"];
        let authorised = text(&data["token"]).trim_start_matches("Bot ") == TOKEN;
        match frame["op"].as_u64() {
            Some(1) => send(socket, operation(11, Value::Null)),
            Some(2 | 6) if !authorised => send(socket, close(4004)),
            Some(2) => self.identify(socket, data),
            Some(3) => {}
            Some(6) => self.resume(socket, data),
            _ => self.violations.push(format!("gateway frame {frame}")),
        }
    }

    fn identify(&mut self, socket: &Socket, data: &Value) {
        let intents = data["intents"].as_u64().unwrap_or(0);
        let shard = data["shard"][0].as_u64().unwrap_or(0);
        if intents & intent::PRIVILEGED != 0 {
            return send(socket, close(4014));
        } else if data["shard"][1].as_u64().unwrap_or(1) != self.gateway.shards() {
            return send(socket, close(4011));
        }
        self.gateway.identifies += 1;
        self.spend_identify();
        if self.gateway.stall == Some(Stall::BeforeReady) {
            return;
        }
        let mut session = Session {
            id: format!("session-{}", self.gateway.identifies),
            intents,
            socket: Some(socket.clone()),
            sequence: 0,
            sent: VecDeque::new(),
        };
        let mut servers = self.servers.clone();
        servers.retain(|&id| self.gateway.shard_of(Some(id)) == shard);
        let stub = |id: &Id| json!({"id": id.to_string(), "unavailable": true});
        let ready = json!({
            "v": 10, "user": self.user_json(BOT), "session_id": session.id, "shard": data["shard"],
            "guilds": servers.iter().map(stub).collect::<Value>(),
            "resume_gateway_url": format!("ws://{}", self.address),
            "application": {"id": BOT.to_string(), "flags": 0},
        });
        session.dispatch("READY", &ready);
        self.gateway.sessions.insert(shard, session);
        for id in servers {
            self.dispatch("GUILD_CREATE", intent::GUILDS, Some(id), server_json(id));
        }
    }

    fn resume(&mut self, socket: &Socket, data: &Value) {
        let mut sessions = self.gateway.sessions.values_mut();
        let Some(session) = sessions.find(|session| data["session_id"] == session.id) else {
            return send(socket, operation(9, false.into()));
        };
        let seen = data["seq"].as_u64().unwrap_or(0);
        for (_, frame) in session.sent.iter().filter(|(number, _)| *number > seen) {
            send(socket, frame.clone());
        }
        session.socket = Some(socket.clone());
        session.dispatch("RESUMED", &json!({}));
        self.gateway.resumes += 1;
    }
}

pub(super) async fn connect(
    State(shared): State<Arc<Shared>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if shared.world().gateway.down {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    if shared.world().gateway.stall == Some(Stall::BeforeUpgrade) {
        std::future::pending::<()>().await;
    }
    upgrade.on_upgrade(async move |connection| {
        converse(&shared, connection).await;
        shared.changed.notify_waiters();
    })
}

async fn converse(shared: &Shared, mut connection: WebSocket) -> Option<()> {
    let (socket, mut outgoing) = unbounded_channel();
    let interval = shared.world().gateway.heartbeat_interval.unwrap_or(41_250);
    send(
        &socket,
        operation(10, json!({"heartbeat_interval": interval})),
    );
    loop {
        tokio::select! {
            frame = outgoing.recv() => connection.send(frame??).await.ok()?,
            frame = connection.recv() => {
                if let Frame::Text(frame) = frame?.ok()? {
                    let frame = serde_json::from_str(&frame).ok()?;
                    shared.change(|world| world.receive(&socket, &frame));
                }
            }
        }
    }
}
