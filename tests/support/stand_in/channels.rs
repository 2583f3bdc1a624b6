//! The routes that post to channels and DMs, with their permissions.

use std::time::Duration;

use serde_json::Value;

use super::limits::{list, text};
use super::rest::{Body, Refusal};
use super::world::{BOT, Channel, Id, Kind, World, permission};

const NONCE_LIFE: Duration = Duration::from_secs(2 * 60);
const OLD_MESSAGE: Duration = Duration::from_secs(60 * 60);

const MISSING_ACCESS: Refusal = Refusal::new(403, 50001);
const MISSING_PERMISSIONS: Refusal = Refusal::new(403, 50013);
const DMS_CLOSED: Refusal = Refusal::new(403, 50007);
const THREAD_LOCKED: Refusal = Refusal::new(403, 160_005);
const BLOCKED_BY_AUTOMOD: Refusal = Refusal::new(400, 200_000);
const NOT_A_TEXT_CHANNEL: Refusal = Refusal::new(400, 50008);
const THREAD_ARCHIVED: Refusal = Refusal::new(400, 50083);
const TOO_MANY_OLD_EDITS: Refusal = Refusal::new(429, 30046);

impl World {
    /// This succeeds even when the user's DMs are closed: it is the message that fails.
    pub(super) fn open_dm(&self, body: &Value) -> Result<Value, Refusal> {
        let recipient = text(&body["recipient_id"]).parse().unwrap_or(0);
        match self.people.get(&recipient) {
            Some(person) if !person.is_bot => Ok(self.channel_json(person.dm)),
            _ => Err(Refusal::bug(400, 50033, "no such recipient")),
        }
    }

    pub(super) fn create_message(&mut self, id: Id, body: &Body) -> Result<Value, Refusal> {
        let channel = self.reachable(id)?;
        let mut needed = match channel.kind {
            Kind::Forum => return Err(NOT_A_TEXT_CHANNEL),
            Kind::Dm { with } if self.people[&with].dms_closed => return Err(DMS_CLOSED),
            Kind::Thread { .. } if channel.locked => return Err(THREAD_LOCKED),
            Kind::Thread { .. } => permission::SEND_IN_THREADS,
            Kind::Text | Kind::Dm { .. } => permission::SEND_MESSAGES,
        };
        if !list(&body.json["embeds"]).is_empty() {
            needed |= permission::EMBED_LINKS;
        }
        if !body.files.is_empty() {
            needed |= permission::ATTACH_FILES;
        }
        channel.require(needed)?;
        self.moderate(channel, body)?;

        // A nonce belongs to its author, whatever the channel.
        let nonce = body.json.get("nonce").map(Value::to_string);
        let earlier = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce));
        if let Some(earlier) = earlier.and_then(|id| self.messages.get(id))
            && body.json["enforce_nonce"] == true
            && self.now() - earlier.posted < NONCE_LIFE
        {
            return Ok(self.message_json(earlier));
        }
        let message = self.post(id, body, None)?;
        self.nonces.extend(nonce.map(|nonce| (nonce, message)));
        Ok(self.message_json(&self.messages[&message]))
    }

    pub(super) fn edit_message(
        &mut self,
        channel: Id,
        message: Id,
        body: &Body,
    ) -> Result<Value, Refusal> {
        self.check_own_message(channel, message)?;
        let channel = &self.channels[&channel];
        if channel.archived {
            return Err(THREAD_ARCHIVED);
        }
        let age = self.now() - self.messages[&message].posted;
        if self.faults.refuse_old_edits && age > OLD_MESSAGE {
            return Err(TOO_MANY_OLD_EDITS);
        }
        self.moderate(channel, body)?;
        self.edit(message, body)?;
        Ok(self.message_json(&self.messages[&message]))
    }

    pub(super) fn delete_own_message(&mut self, channel: Id, id: Id) -> Result<Value, Refusal> {
        self.check_own_message(channel, id)?;
        self.delete_message(id);
        Ok(Value::Null)
    }

    pub(super) fn create_thread(&mut self, parent: Id, body: &Value) -> Result<Value, Refusal> {
        let channel = self.reachable(parent)?;
        if channel.kind != Kind::Text {
            return Err(Refusal::new(400, 50024));
        }
        channel.require(permission::CREATE_THREADS)?;
        if !(1..=100).contains(&text(&body["name"]).chars().count()) {
            return Err(Refusal::invalid("a thread's name has 1 to 100 characters"));
        }
        if (self.faults.blocked_word).is_some_and(|word| text(&body["name"]).contains(word)) {
            return Err(BLOCKED_BY_AUTOMOD);
        }
        let (server, permissions) = (channel.server, channel.permissions);
        let thread = self.add_channel(server, Kind::Thread { parent });
        self.channel(thread).permissions = permissions;
        self.channel(thread).name = text(&body["name"]).to_owned();
        Ok(self.channel_json(thread))
    }

    pub(super) fn join_thread(&mut self, thread: Id, user: Id) -> Result<Value, Refusal> {
        self.reachable(thread)?;
        self.channel(thread).members.push(user);
        Ok(Value::Null)
    }

    pub(super) fn reachable(&self, id: Id) -> Result<&Channel, Refusal> {
        let channel = self.channels.get(&id).ok_or(Refusal::UNKNOWN_CHANNEL)?;
        let is_member = channel.server.is_none_or(|id| self.servers.contains(&id));
        let can_see = channel.require(permission::VIEW_CHANNEL).is_ok();
        let is_let_in = !channel.is_private || channel.members.contains(&BOT);
        (is_member && can_see && is_let_in)
            .then_some(channel)
            .ok_or(MISSING_ACCESS)
    }

    /// An ephemeral message can be reached only through its interaction's token.
    fn check_own_message(&self, channel: Id, id: Id) -> Result<(), Refusal> {
        self.reachable(channel)?;
        let message = self.messages.get(&id);
        match message.filter(|it| it.channel == channel && it.only_for.is_none()) {
            None => Err(Refusal::UNKNOWN_MESSAGE),
            Some(message) if message.author == BOT => Ok(()),
            Some(_) => Err(Refusal::bug(403, 50005, "the message is someone else's")),
        }
    }

    fn moderate(&self, channel: &Channel, body: &Body) -> Result<(), Refusal> {
        match self
            .faults
            .blocked_word
            .filter(|_| channel.server.is_some())
        {
            Some(word) if body.json.to_string().contains(word) => Err(BLOCKED_BY_AUTOMOD),
            _ => Ok(()),
        }
    }
}

impl Channel {
    fn require(&self, needed: u64) -> Result<(), Refusal> {
        let granted = self.permissions & needed == needed;
        granted.then_some(()).ok_or(MISSING_PERMISSIONS)
    }
}
