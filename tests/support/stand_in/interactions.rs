//! Interactions: one first response within three seconds, then a token good for 15 minutes.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::gateway::intent;
use super::limits::{self, text};
use super::rest::{Body, Refusal, Route};
use super::world::{BOT, Id, World};

pub(super) const RESPONSE_DEADLINE: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

/// Every interaction token begins so, which lets a test search a log for them.
pub const INTERACTION_TOKEN: &str = "aW50ZXJhY3Rpb24-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Modal = 5,
}

pub(super) struct Interaction {
    trigger: Trigger,
    user: Id,
    pub channel: Id,
    /// The message that was tapped.
    pub source: Option<Id>,
    created: Instant,
    /// How long the first response took.
    pub latency: Option<Duration>,
    /// The first response was a message, and no mere deferral.
    pub shown: bool,
    /// How many versions of messages had been shown before the first response.
    pub answered_after: usize,
    /// `@original`.
    pub original: Option<Id>,
    pub follow_ups: Vec<Id>,
    /// A modal, or autocomplete's choices.
    pub offer: Value,
}

impl World {
    /// Sends the bot an interaction, and returns its id.
    pub(super) fn interact(
        &mut self,
        trigger: Trigger,
        user: Id,
        channel: Id,
        source: Option<Id>,
        data: Value,
    ) -> Id {
        let id = self.new_id();
        let place = self.channels.get(&channel).expect("no such channel");
        assert!(!place.archived, "an archived thread takes no interactions");
        let server = place.server;
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": trigger as u8,
            "data": data, "channel_id": channel.to_string(), "channel": self.channel_json(channel),
            "token": format!("{INTERACTION_TOKEN}{id}"), "version": 1, "locale": "en-GB",
            "entitlements": [], "attachment_size_limit": 10 << 20,
            "app_permissions": place.permissions.to_string(), "context": u8::from(server.is_none()),
        });
        if let Some(server) = server {
            event["guild_id"] = server.to_string().into();
            event["member"] = self.member_json(user);
        } else {
            event["user"] = self.user_json(user);
        }
        if let Some(source) = source {
            event["message"] = self.message_json(&self.messages[&source]);
        }
        let interaction = Interaction {
            trigger,
            user,
            channel,
            source,
            created: self.now(),
            latency: None,
            shown: false,
            answered_after: 0,
            original: None,
            follow_ups: Vec::new(),
            offer: Value::Null,
        };
        self.interactions.insert(id, interaction);
        self.dispatch("INTERACTION_CREATE", intent::NONE, server, event);
        id
    }

    pub(super) fn respond(&mut self, id: Id, token: &str, body: Body) -> Result<Value, Refusal> {
        const UNKNOWN_INTERACTION: Refusal = Refusal::new(404, 10062);
        const ALREADY_ACKNOWLEDGED: Refusal = Refusal::new(400, 40060);
        let interaction = self.interactions.get(&id).filter(|_| id == owner_of(token));
        let interaction = interaction.ok_or(UNKNOWN_INTERACTION)?;
        let latency = self.now() - interaction.created;
        if interaction.latency.is_some() {
            return Err(ALREADY_ACKNOWLEDGED);
        } else if latency > RESPONSE_DEADLINE {
            return Err(UNKNOWN_INTERACTION);
        }

        let Body { mut json, files } = body;
        let kind = json["type"].as_u64().unwrap_or(0);
        let json = json["data"].take();
        let data = Body { json, files };
        let (user, channel) = (interaction.user, interaction.channel);
        let answered_after = self.history.len();
        let (mut original, mut offer) = (None, Value::Null);
        match (kind, interaction.trigger, interaction.source) {
            (8, Trigger::Autocomplete, _) => {
                limits::check_choices(&data.json).map_err(Refusal::invalid)?;
                offer = data.json;
            }
            (_, Trigger::Autocomplete, _) => return Err(Refusal::invalid("expected choices")),
            (4, ..) => original = Some(self.post(channel, &data, Some(user))?),
            (5, ..) => {
                let mut thinking = self.draft(channel, data.is_ephemeral().then_some(user));
                thinking.thinking = true;
                original = Some(self.publish(thinking)?);
            }
            (6, _, Some(source)) => original = Some(source),
            (7, _, Some(source)) => original = Some(self.edit(source, &data)?),
            (9, Trigger::Command | Trigger::Component, _) => {
                limits::check_modal(&data.json).map_err(Refusal::invalid)?;
                offer = data.json;
            }
            (_, trigger, _) => {
                return Err(Refusal::invalid(format!("response {kind} to {trigger:?}")));
            }
        }
        self.interactions.entry(id).and_modify(|interaction| {
            interaction.latency = Some(latency);
            interaction.shown = matches!(kind, 4 | 7);
            interaction.answered_after = answered_after;
            interaction.original = original;
            interaction.offer = offer;
        });
        Ok(Value::Null)
    }

    pub(super) fn follow_up(&mut self, token: &str, body: &Body) -> Result<Value, Refusal> {
        let interaction = self.answered(token)?;
        let original = interaction.original.and_then(|id| self.messages.get(&id));
        // The first follow-up to a deferral takes its place, and keeps the deferral's privacy.
        let message = match original.filter(|original| original.thinking) {
            Some(deferral) => self.edit(deferral.id, body)?,
            None => self.post(interaction.channel, body, Some(interaction.user))?,
        };
        let interaction = self.interactions.entry(owner_of(token));
        interaction.and_modify(|interaction| interaction.follow_ups.push(message));
        Ok(self.message_json(&self.messages[&message]))
    }

    /// The message that `@original`, or a follow-up's id, stands for.
    pub(super) fn reply_named(&self, token: &str, name: &str) -> Result<Id, Refusal> {
        let interaction = self.answered(token)?;
        let mut own = interaction.original.iter().chain(&interaction.follow_ups);
        let id = match name {
            "@original" => interaction.original,
            _ => own.find(|id| id.to_string() == name).copied(),
        };
        id.filter(|id| self.messages.contains_key(id))
            .ok_or(Refusal::UNKNOWN_MESSAGE)
    }

    pub(super) fn change_reply(
        &mut self,
        route: Route,
        reply: Id,
        body: &Body,
    ) -> Result<Value, Refusal> {
        match route {
            Route::EditReply => drop(self.edit(reply, body)?),
            Route::DeleteReply => self.delete_message(reply),
            _ => {}
        }
        let message = self.messages.get(&reply);
        Ok(message.map_or(Value::Null, |message| self.message_json(message)))
    }

    fn answered(&self, token: &str) -> Result<&Interaction, Refusal> {
        const UNKNOWN_WEBHOOK: Refusal = Refusal::new(404, 10015);
        const TOKEN_EXPIRED: Refusal = Refusal::new(401, 50027);
        let interaction = self.interactions.get(&owner_of(token));
        match interaction.filter(|interaction| interaction.latency.is_some()) {
            None => Err(UNKNOWN_WEBHOOK),
            Some(it) if self.now() - it.created > TOKEN_LIFE => Err(TOKEN_EXPIRED),
            Some(it) => Ok(it),
        }
    }
}

impl Interaction {
    pub fn suggestions(&self) -> Vec<String> {
        let choices = limits::list(&self.offer["choices"]).iter();
        choices.map(|it| text(&it["name"]).to_owned()).collect()
    }
}

pub(super) fn owner_of(token: &str) -> Id {
    let id = token.strip_prefix(INTERACTION_TOKEN);
    id.and_then(|id| id.parse().ok()).unwrap_or(0)
}
