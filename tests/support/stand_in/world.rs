//! Servers, channels, people and messages, and what can befall them.

use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;
use std::time::Instant;

use serde_json::{Map, Value, json};

use super::faults::Faults;
use super::gateway::{Gateway, intent};
use super::interactions::Interaction;
use super::message::Message;
use super::rest::Request;
use super::time::Time;

/// A snowflake.
pub type Id = u64;

/// The bot's user, and its application.
pub const BOT: Id = 900_000_000_000_000_001;

pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const MANAGE_EVENTS: u64 = 1 << 33;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    /// What the invite link asks for.
    pub const INVITED: u64 = VIEW_CHANNEL
        | SEND_MESSAGES
        | EMBED_LINKS
        | ATTACH_FILES
        | CREATE_THREADS
        | SEND_IN_THREADS;
}

pub struct World {
    pub address: SocketAddr,
    pub time: Time,
    pub servers: Vec<Id>,
    pub channels: HashMap<Id, Channel>,
    pub people: HashMap<Id, Person>,
    /// Each message as it stands now. Deleted ones are gone.
    pub messages: BTreeMap<Id, Message>,
    /// Every version of every message, in order.
    pub history: Vec<Message>,
    pub requests: Vec<Request>,
    pub commands: Vec<Value>,
    /// What is set in the Developer Portal.
    pub application: Value,
    pub gateway: Gateway,
    pub faults: Faults,
    /// Requests that only a bug in the bot explains.
    pub violations: Vec<String>,
    pub(super) interactions: HashMap<Id, Interaction>,
    pub(super) nonces: HashMap<String, Id>,
    pub(super) uploads: HashMap<Id, Vec<u8>>,
    last_id: Id,
}

pub struct Channel {
    pub kind: Kind,
    pub server: Option<Id>,
    /// The bot's permissions here.
    pub permissions: u64,
    pub archived: bool,
    pub locked: bool,
    /// These three are a thread's.
    pub name: String,
    pub is_private: bool,
    pub members: Vec<Id>,
    pub(super) messages: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Thread { parent: Id },
    Forum,
    Dm { with: Id },
}

#[derive(Default)]
pub struct Person {
    pub name: String,
    pub dm: Id,
    pub dms_closed: bool,
    pub is_bot: bool,
    pub manages_server: bool,
    pub manages_events: bool,
    /// More fields for their user and their member, such as decorations.
    pub extras: Map<String, Value>,
}

impl Person {
    fn with_extras(&self, mut json: Value) -> Value {
        json.as_object_mut().unwrap().extend(self.extras.clone());
        json
    }
}

impl World {
    pub(super) fn new(address: SocketAddr, time: Time) -> Self {
        let bot = Person {
            name: "Facedown".into(),
            is_bot: true,
            ..Person::default()
        };
        Self {
            address,
            time,
            servers: Vec::new(),
            channels: HashMap::new(),
            people: HashMap::from([(BOT, bot)]),
            messages: BTreeMap::new(),
            history: Vec::new(),
            requests: Vec::new(),
            commands: Vec::new(),
            application: json!({
                "id": BOT.to_string(), "name": "Facedown", "description": "", "verify_key": "",
                "bot_public": true, "bot_require_code_grant": false,
                "integration_types_config": {"0": {"oauth2_install_params": {
                    "scopes": ["applications.commands", "bot"],
                    "permissions": permission::INVITED.to_string(),
                }}},
            }),
            gateway: Gateway::default(),
            faults: Faults::default(),
            violations: Vec::new(),
            interactions: HashMap::new(),
            nonces: HashMap::new(),
            uploads: HashMap::new(),
            last_id: 0,
        }
    }

    /// An id that tells its time, as Discord's do.
    pub(super) fn new_id(&mut self) -> Id {
        const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
        let now = self.time.since_1970().as_millis() as u64;
        self.last_id = ((now - DISCORD_EPOCH_MS) << 22).max(self.last_id + 1);
        self.last_id
    }

    /// Servers, channels and people are numbered in order, so that a stored database can name them.
    /// Consecutive servers fall on different shards.
    pub(super) fn lasting_id(series: u64, number: usize) -> Id {
        ((series << 36) + number as u64) << 22
    }

    pub(super) fn now(&self) -> Instant {
        self.time.now()
    }

    pub fn add_server(&mut self) -> Id {
        let id = Self::lasting_id(1, self.servers.len());
        self.add_bot_to(id);
        id
    }

    pub fn add_channel(&mut self, server: Option<Id>, kind: Kind) -> Id {
        let ids = (self.channels.len()..).map(|number| Self::lasting_id(2, number));
        let id = { ids }.find(|id| !self.channels.contains_key(id)).unwrap();
        let channel = Channel {
            kind,
            server,
            permissions: permission::INVITED,
            archived: false,
            locked: false,
            name: "thread".into(),
            is_private: false,
            members: Vec::new(),
            messages: Vec::new(),
        };
        self.channels.insert(id, channel);
        id
    }

    pub fn channel(&mut self, id: Id) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub fn person(&mut self, id: Id) -> &mut Person {
        self.people.get_mut(&id).expect("no such person")
    }

    /// The messages in a channel that `viewer` can see, oldest first.
    pub fn visible(&self, channel: Id, viewer: Id) -> impl DoubleEndedIterator<Item = &Message> {
        let open_to_viewer = move |channel: &&Channel| match channel.kind {
            Kind::Dm { with } => with == viewer,
            _ => true,
        };
        let channel = self.channels.get(&channel).filter(open_to_viewer);
        (channel.into_iter().flat_map(|channel| &channel.messages))
            .filter_map(|id| self.messages.get(id))
            .filter(move |message| message.only_for.is_none_or(|owner| owner == viewer))
    }

    pub fn delete_message(&mut self, id: Id) {
        let message = self.messages.remove(&id).expect("no such message");
        self.dispatch_message("MESSAGE_DELETE", &message);
    }

    pub fn delete_channel(&mut self, id: Id) {
        let payload = self.channel_json(id);
        let channel = self.channels.remove(&id).expect("no such channel");
        self.messages.retain(|_, message| message.channel != id);
        let event = match channel.kind {
            Kind::Thread { .. } => "THREAD_DELETE",
            _ => "CHANNEL_DELETE",
        };
        self.dispatch(event, intent::GUILDS, channel.server, payload);
    }

    pub fn remove_bot_from(&mut self, server: Id) {
        self.servers.retain(|&id| id != server);
        let payload = json!({"id": server.to_string()});
        self.dispatch("GUILD_DELETE", intent::GUILDS, Some(server), payload);
    }

    pub fn add_bot_to(&mut self, server: Id) {
        self.servers.push(server);
        self.dispatch(
            "GUILD_CREATE",
            intent::GUILDS,
            Some(server),
            server_json(server),
        );
    }

    /// An outage, which is announced by the same event as a removal.
    pub fn make_unavailable(&mut self, server: Id) {
        let payload = json!({"id": server.to_string(), "unavailable": true});
        self.dispatch("GUILD_DELETE", intent::GUILDS, Some(server), payload);
    }

    /// Every version of every message, for a person to read.
    pub fn transcript(&self) -> String {
        self.transcript_from(0)
    }

    pub fn latest_transcript(&self) -> String {
        self.transcript_from(self.history.len().saturating_sub(10))
    }

    fn transcript_from(&self, first: usize) -> String {
        let entry = |message: &Message| {
            let kind = self.channels.get(&message.channel).map(|it| it.kind);
            let place = match (message.only_for, kind) {
                (Some(owner), _) => format!("only for {}", self.people[&owner].name),
                (None, Some(Kind::Dm { with })) => format!("DM of {}", self.people[&with].name),
                _ => "channel".to_owned(),
            };
            let (number, edits) = (message.id % 997, message.edits);
            format!("--- {place}, message {number}, edit {edits}\n{message}\n")
        };
        self.history[first..].iter().map(entry).collect()
    }

    pub fn username(id: Id) -> String {
        format!("user{}", (id >> 22) % 100_000)
    }

    pub(super) fn user_json(&self, id: Id) -> Value {
        let person = &self.people[&id];
        person.with_extras(json!({
            "id": id.to_string(), "username": Self::username(id),
            "global_name": person.name, "bot": person.is_bot,
        }))
    }

    pub(super) fn member_json(&self, id: Id) -> Value {
        let person = &self.people[&id];
        let manages = u64::from(person.manages_server) * permission::MANAGE_SERVER
            + u64::from(person.manages_events) * permission::MANAGE_EVENTS;
        person.with_extras(json!({
            "user": self.user_json(id), "roles": [], "deaf": false, "mute": false, "flags": 0,
            "permissions": (permission::INVITED | manages).to_string(),
        }))
    }

    pub(super) fn channel_json(&self, id: Id) -> Value {
        let channel = &self.channels[&id];
        let mut json = match channel.kind {
            Kind::Text => json!({"type": 0, "name": "games"}),
            Kind::Forum => json!({"type": 15, "name": "forum"}),
            Kind::Dm { with } => json!({"type": 1, "recipients": [self.user_json(with)]}),
            Kind::Thread { parent } => json!({
                "type": 11 + u8::from(channel.is_private), "name": channel.name,
                "parent_id": parent.to_string(),
                "thread_metadata": {
                    "archived": channel.archived, "locked": channel.locked,
                    "auto_archive_duration": 1440,
                },
            }),
        };
        json["id"] = id.to_string().into();
        if let Some(server) = channel.server {
            json["guild_id"] = server.to_string().into();
        }
        json
    }
}

pub(super) fn server_json(id: Id) -> Value {
    json!({
        "id": id.to_string(), "name": "Card club", "owner_id": "1", "verification_level": 0,
        "default_message_notifications": 0, "explicit_content_filter": 0, "roles": [],
        "emojis": [], "features": [], "mfa_level": 0, "system_channel_flags": 0,
        "premium_tier": 0, "preferred_locale": "en-US", "nsfw_level": 0, "stickers": [],
        "premium_progress_bar_enabled": false, "joined_at": "2026-01-01T00:00:00Z",
        "large": false, "member_count": 3, "voice_states": [], "members": [], "channels": [],
        "threads": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}
