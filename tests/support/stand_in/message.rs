//! A message as its reader sees it.

use std::fmt;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::gateway::intent;
use super::limits::{self, list, text};
use super::rest::{Body, Refusal};
use super::world::{BOT, Id, World};

pub(super) const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Debug)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    /// The one viewer of an ephemeral message.
    pub only_for: Option<Id>,
    pub content: String,
    /// Names and contents.
    pub files: Vec<(String, Vec<u8>)>,
    /// Who was notified when it was posted. An edit notifies nobody.
    pub pinged: Vec<Id>,
    /// Whether it notified everyone, or a role.
    pub pinged_crowd: bool,
    pub edits: u32,
    /// The interaction whose reply wrote this version.
    pub written_for: Option<Id>,
    /// How long the request that wrote this version was on its way.
    pub late_by: Duration,
    /// A deferred reply that has not been filled in yet.
    pub thinking: bool,
    /// As JSON, which is far smaller than a tree: the load benchmark holds very many.
    embeds: String,
    components: String,
    pub(super) posted: Instant,
}

/// A button that is enabled, or an entry of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    pub custom_id: String,
    /// What picking a menu's entry sends.
    pub value: Option<String>,
    /// `None` for a menu's entry.
    pub colour: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Blue,
    Grey,
    Green,
    Red,
}

impl Colour {
    fn of(style: &Value) -> Option<Self> {
        let colours = [Self::Blue, Self::Grey, Self::Green, Self::Red];
        let mut styles = colours.into_iter().zip(1..);
        Some(styles.find(|(_, number)| *style == *number)?.0)
    }
}

impl Choice {
    /// What the bot is told was chosen.
    pub fn id(&self) -> &str {
        self.value.as_ref().unwrap_or(&self.custom_id)
    }
}

impl Message {
    /// The content and the text of every embed.
    pub fn text(&self) -> String {
        let embeds = self.embeds();
        let parts = list(&embeds).iter().flat_map(limits::embed_texts);
        let parts = [self.content.as_str()].into_iter().chain(parts);
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        parts.join("\n")
    }

    /// All that it shows and every id that it holds, but for timestamps, to compare two runs by.
    pub fn timeless(&self) -> String {
        let files = self
            .files
            .iter()
            .map(|(_, bytes)| String::from_utf8_lossy(bytes));
        let files: String = files.collect();
        let whole = [&self.content, &self.embeds, &self.components, &files];
        let whole = whole.map(String::as_str).join("\n");
        let parts = whole
            .split("<t:")
            .map(|it| it.trim_start_matches(char::is_numeric));
        parts.collect()
    }

    /// Whether the text holds `words`, in any letter case.
    pub fn says(&self, words: &str) -> bool {
        self.text().to_lowercase().contains(&words.to_lowercase())
    }

    /// Fails the test unless the text holds `words`.
    #[track_caller]
    pub fn must_say(&self, words: &str) -> &Self {
        assert!(self.says(words), "expected {words:?} in:\n{self}");
        self
    }

    /// Fails the test unless only one person can see this.
    #[track_caller]
    pub fn must_be_private(&self) -> &Self {
        assert!(self.only_for.is_some(), "everyone can see:\n{self}");
        self
    }

    /// The one attached file.
    #[track_caller]
    pub fn file_text(&self) -> &str {
        assert_eq!(self.files.len(), 1, "expected one file with:\n{self}");
        std::str::from_utf8(&self.files[0].1).unwrap()
    }

    pub fn choices(&self) -> Vec<Choice> {
        let rows = self.components();
        let controls = list(&rows).iter().flat_map(|row| list(&row["components"]));
        let mut choices = Vec::new();
        for control in controls.filter(|control| control["disabled"] != true) {
            let Some(custom_id) = control["custom_id"].as_str() else {
                continue;
            };
            let entries = match &control["options"] {
                Value::Array(entries) => entries,
                _ => std::slice::from_ref(control),
            };
            choices.extend(entries.iter().map(|entry| Choice {
                label: text(&entry["label"]).to_owned(),
                custom_id: custom_id.to_owned(),
                value: entry["value"].as_str().map(str::to_owned),
                colour: Colour::of(&entry["style"]),
            }));
        }
        choices
    }

    /// The choice with exactly this label, or else the first whose label begins so.
    pub fn choice(&self, label: &str) -> Option<Choice> {
        let mut choices = self.choices();
        choices.retain(|choice| choice.label.starts_with(label));
        choices.into_iter().min_by_key(|it| it.label != label)
    }

    pub fn offers(&self, label: &str) -> bool {
        self.choice(label).is_some()
    }

    fn embeds(&self) -> Value {
        serde_json::from_str(&self.embeds).unwrap()
    }

    fn components(&self) -> Value {
        serde_json::from_str(&self.components).unwrap()
    }

    /// Takes whichever parts `body` has, and keeps the others.
    fn apply(&mut self, body: &Body) -> Result<(), Refusal> {
        limits::check_message(&body.json).map_err(Refusal::invalid)?;
        if let Some(content) = body.json.get("content") {
            self.content = text(content).to_owned();
        }
        if let Some(embeds) = body.json.get("embeds") {
            self.embeds = json!(list(embeds)).to_string();
        }
        if let Some(components) = body.json.get("components") {
            self.components = json!(list(components)).to_string();
        }
        if body.json["attachments"].is_array() {
            self.files.clear();
        }
        self.files.extend(body.files.iter().cloned());
        let bare = self.embeds == "[]" && self.components == "[]" && self.files.is_empty();
        if bare && self.content.trim().is_empty() {
            return Err(Refusal::bug(400, 50006, "Cannot send an empty message"));
        }
        self.thinking = false;
        Ok(())
    }

    /// With no `allowed_mentions`, a reply pings users and any other message pings everything.
    fn notify(&mut self, allowed: &Value, is_reply: bool) {
        let parses = |kind: &str| match allowed {
            Value::Null => kind == "users" || !is_reply,
            _ => list(&allowed["parse"]).contains(&kind.into()),
        };
        let listed = |id: &Id| list(&allowed["users"]).contains(&id.to_string().into());
        let mentions = self.content.split("<@").skip(1);
        self.pinged = mentions
            .filter_map(|rest| rest.trim_start_matches('!').split_once('>')?.0.parse().ok())
            .filter(|id| parses("users") || listed(id))
            .collect();
        self.pinged.sort_unstable();
        self.pinged.dedup();
        let has = |word| self.content.contains(word);
        self.pinged_crowd = (parses("everyone") && (has("@everyone") || has("@here")))
            || (parses("roles") && has("<@&"))
            || list(&allowed["roles"]).iter().any(|role| {
                self.content
                    .contains(&format!("<@&{}>", role.as_str().unwrap()))
            });
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.text())?;
        for choice in self.choices() {
            write!(formatter, "[{}] ", choice.label)?;
        }
        Ok(())
    }
}

impl World {
    /// An empty message of the bot's, not yet posted.
    pub(super) fn draft(&mut self, channel: Id, only_for: Option<Id>) -> Message {
        Message {
            id: self.new_id(),
            channel,
            author: BOT,
            only_for,
            content: String::new(),
            files: Vec::new(),
            pinged: Vec::new(),
            pinged_crowd: false,
            edits: 0,
            written_for: None,
            late_by: Duration::ZERO,
            thinking: false,
            embeds: "[]".into(),
            components: "[]".into(),
            posted: self.now(),
        }
    }

    /// Posts a message of the bot's. `reply_to` is the user whose interaction it answers.
    pub(super) fn post(
        &mut self,
        channel: Id,
        body: &Body,
        reply_to: Option<Id>,
    ) -> Result<Id, Refusal> {
        let mut message = self.draft(channel, reply_to.filter(|_| body.is_ephemeral()));
        message.apply(body)?;
        message.notify(&body.json["allowed_mentions"], reply_to.is_some());
        self.publish(message)
    }

    pub(super) fn publish(&mut self, message: Message) -> Result<Id, Refusal> {
        let channel = self.channels.get_mut(&message.channel);
        let channel = channel.ok_or(Refusal::UNKNOWN_CHANNEL)?;
        channel.messages.push(message.id);
        channel.archived = false;
        Ok(self.store("MESSAGE_CREATE", message))
    }

    pub(super) fn edit(&mut self, id: Id, body: &Body) -> Result<Id, Refusal> {
        let message = self.messages.get(&id).cloned();
        let mut message = message.ok_or(Refusal::UNKNOWN_MESSAGE)?;
        message.apply(body)?;
        message.edits += 1;
        Ok(self.store("MESSAGE_UPDATE", message))
    }

    fn store(&mut self, event: &str, message: Message) -> Id {
        let id = message.id;
        self.dispatch_message(event, &message);
        self.history.push(message.clone());
        self.messages.insert(id, message);
        id
    }

    /// A bot hears of its own messages too.
    pub(super) fn dispatch_message(&mut self, event: &str, message: &Message) {
        let server = self.channels[&message.channel].server;
        let intent = server.map_or(intent::DIRECT_MESSAGES, |_| intent::GUILD_MESSAGES);
        if message.only_for.is_none() && self.gateway.wants(intent) {
            self.dispatch(event, intent, server, self.message_json(message));
        }
    }

    pub(super) fn message_json(&self, message: &Message) -> Value {
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(),
            "author": self.user_json(message.author), "content": message.content,
            "timestamp": serenity::all::MessageId::new(message.id).created_at(),
            "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
            "attachments": [], "embeds": message.embeds(), "components": message.components(),
            "pinned": false, "type": 0, "flags": message.only_for.map_or(0, |_| EPHEMERAL),
        })
    }
}
