//! A person using Discord, who can do only what Discord's client would let them.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::Shared;
use super::command::Command;
use super::gateway::intent;
use super::interactions::{RESPONSE_DEADLINE, Trigger};
use super::limits::list;
use super::message::{Choice, Message};
use super::world::{Id, Kind, Person, World};

#[derive(Clone)]
pub struct User {
    pub id: Id,
    /// Their DM with the bot.
    pub dm: Id,
    pub(super) shared: Arc<Shared>,
}

/// As the value of a command's option.
impl fmt::Display for User {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(formatter)
    }
}

impl User {
    pub(super) fn new(shared: Arc<Shared>, name: &str) -> Self {
        let (id, dm) = shared.change(|world| {
            let id = World::lasting_id(3, world.people.len());
            let dm = world.add_channel(None, Kind::Dm { with: id });
            let person = Person {
                name: name.to_owned(),
                dm,
                ..Person::default()
            };
            world.people.insert(id, person);
            (id, dm)
        });
        Self { id, dm, shared }
    }

    /// Begins a slash command, such as `duel` or `admin void`.
    pub fn command(&self, channel: Id, name: &str) -> Command {
        Command::new(self, channel, name)
    }

    /// Runs a slash command with no options, and returns the reply.
    #[track_caller]
    pub fn run(&self, channel: Id, name: &str) -> Message {
        self.command(channel, name).run()
    }

    /// What this user sees in a channel now, oldest first.
    pub fn screen(&self, channel: Id) -> Vec<Message> {
        let world = self.shared.world();
        world.visible(channel, self.id).cloned().collect()
    }

    /// The last message that this user sees in a channel now.
    pub fn newest(&self, channel: Id) -> Option<Message> {
        let world = self.shared.world();
        world.visible(channel, self.id).next_back().cloned()
    }

    pub fn takes_dms(&self) -> bool {
        !self.shared.world().person(self.id).dms_closed
    }

    pub fn close_dms(&self) {
        self.shared.world().person(self.id).dms_closed = true;
    }

    /// Waits until some message in a channel fits, and returns the newest that does.
    #[track_caller]
    pub fn sees(&self, channel: Id, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        self.shared.wait_for(what, |world| {
            world
                .visible(channel, self.id)
                .rfind(|it| fits(it))
                .cloned()
        })
    }

    #[track_caller]
    pub fn reads(&self, channel: Id, words: &str) -> Message {
        self.sees(channel, words, |message| message.says(words))
    }

    /// Waits for a button or a menu's entry with this label, and returns its message.
    #[track_caller]
    pub fn finds(&self, channel: Id, label: &str) -> Message {
        self.sees(channel, label, |message| message.offers(label))
    }

    /// Waits for a button or a menu's entry with this label, taps it, and returns the reply.
    #[track_caller]
    pub fn press(&self, channel: Id, label: &str) -> Message {
        self.tap(&self.finds(channel, label), label)
    }

    /// Taps by label, and returns the reply: a new message, or the next version of this one.
    ///
    /// If the message has been edited since `seen`, this is a tap from a screen that lags.
    #[track_caller]
    pub fn tap(&self, seen: &Message, label: &str) -> Message {
        self.start_tap(seen, label).reply()
    }

    /// Taps each label on the reply to the one before, and returns the last reply.
    /// A card that is ticked already is left so.
    #[track_caller]
    pub fn tap_each(&self, mut seen: Message, labels: &[&str]) -> Message {
        for label in labels {
            if seen
                .choices()
                .iter()
                .all(|it| it.label != format!("✓ {label}"))
            {
                seen = self.tap(&seen, label);
            }
        }
        seen
    }

    /// Taps without waiting.
    #[track_caller]
    pub fn start_tap(&self, seen: &Message, label: &str) -> Pending {
        let Some(choice) = seen.choice(label) else {
            panic!("there is no {label:?} to tap on:\n{seen}");
        };
        self.choose(seen, &choice)
    }

    #[track_caller]
    pub fn choose(&self, seen: &Message, choice: &Choice) -> Pending {
        assert!(seen.choices().contains(choice), "{choice:?} is not there");
        let visible = {
            let world = self.shared.world();
            let mut screen = world.visible(seen.channel, self.id).rev();
            screen.any(|message| message.id == seen.id)
        };
        assert!(visible, "this user cannot see:\n{seen}");
        let data = match &choice.value {
            None => json!({"custom_id": choice.custom_id, "component_type": 2}),
            Some(value) => {
                json!({"custom_id": choice.custom_id, "component_type": 3, "values": [value]})
            }
        };
        self.interact(Trigger::Component, seen.channel, Some(seen.id), data)
    }

    /// Sends an id that `seen` does not hold, as a changed client could.
    pub fn forge_tap(&self, seen: &Message, id: &str) -> Pending {
        let data = json!({"custom_id": id, "component_type": 2});
        self.interact(Trigger::Component, seen.channel, Some(seen.id), data)
    }

    /// Types in their DM with the bot, perhaps as a reply to one of its messages.
    pub fn types(&self, text: &str, reply_to: Option<&Message>) -> Id {
        self.shared.change(|world| {
            let mut message = world.draft(self.dm, None);
            message.author = self.id;
            message.content = text.to_owned();
            let mut event = world.message_json(&message);
            if let Some(earlier) = reply_to {
                event["type"] = 19.into();
                event["referenced_message"] = world.message_json(earlier);
                event["message_reference"] = json!({
                    "message_id": earlier.id.to_string(), "channel_id": self.dm.to_string(),
                });
            }
            world.channel(self.dm).messages.push(message.id);
            world.history.push(message.clone());
            let id = message.id;
            world.messages.insert(id, message);
            world.dispatch("MESSAGE_CREATE", intent::DIRECT_MESSAGES, None, event);
            id
        })
    }

    /// Changes something that they typed.
    pub fn edits(&self, typed: Id, text: &str) {
        self.shared.change(|world| {
            let mut message = world.messages[&typed].clone();
            message.content = text.to_owned();
            let mut event = world.message_json(&message);
            let now = serenity::all::MessageId::new(world.new_id()).created_at();
            event["edited_timestamp"] = json!(now);
            world.messages.insert(typed, message);
            world.dispatch("MESSAGE_UPDATE", intent::DIRECT_MESSAGES, None, event);
        });
    }

    /// Types in their DM with the bot, and returns its reply: a new message, or an edited panel.
    #[track_caller]
    pub fn says(&self, text: &str, reply_to: Option<&Message>) -> Message {
        // Panels come and go in the same DM, so a new reply is known by its nonce, the text's id.
        let before = self.shared.world().history.len();
        let nonce = json!(self.types(text, reply_to).to_string()).to_string();
        self.shared.wait_for("an answer to typed text", |world| {
            let is_reply = |it: &&Message| {
                let is_panel = it.channel == self.dm && !it.choices().is_empty();
                world.nonces.get(&nonce) == Some(&it.id) || is_panel && it.edits > 0
            };
            world.history[before..].iter().find(is_reply).cloned()
        })
    }

    pub(super) fn interact(
        &self,
        trigger: Trigger,
        channel: Id,
        source: Option<Id>,
        data: Value,
    ) -> Pending {
        let mut world = self.shared.world();
        let id = world.interact(trigger, self.id, channel, source, data);
        let user = self.clone();
        Pending { user, id }
    }
}

/// An interaction that has been sent.
pub struct Pending {
    user: User,
    id: Id,
}

impl Pending {
    /// How long the first response took, if it has come.
    pub fn latency(&self) -> Option<Duration> {
        self.user.shared.world().interactions[&self.id].latency
    }

    /// The version of a message that its reply wrote, if it has by now.
    pub fn written(&self) -> Option<Message> {
        self.written_in(&self.user.shared.world())
    }

    /// Whether the first response has come, and showed the user an outcome.
    pub fn was_shown(&self) -> bool {
        self.user.shared.world().interactions[&self.id].shown
    }

    /// Waits for the first response, as long as Discord does.
    pub fn acknowledged(&self) -> bool {
        let answered = |world: &World| world.interactions[&self.id].latency;
        let shared = &self.user.shared;
        shared.watch(RESPONSE_DEADLINE, answered).is_some()
    }

    #[track_caller]
    fn must_be_acknowledged(&self) {
        if !self.acknowledged() {
            let transcript = self.user.shared.world().latest_transcript();
            panic!("{transcript}\nThis interaction failed.");
        }
    }

    /// Waits for the message that answers it, and returns that version, whatever edits follow.
    #[track_caller]
    pub fn reply(&self) -> Message {
        self.must_be_acknowledged();
        self.user
            .shared
            .wait_for("the reply", |world| self.written_in(world))
    }

    fn written_in(&self, world: &World) -> Option<Message> {
        let interaction = &world.interactions[&self.id];
        let since = &world.history[interaction.latency.map(|_| interaction.answered_after)?..];
        let is_own = |it: &&Message| it.written_for == Some(self.id) && !it.thinking;
        since.iter().find(is_own).cloned()
    }

    #[track_caller]
    pub(super) fn suggestions(&self) -> Vec<String> {
        self.must_be_acknowledged();
        self.user.shared.world().interactions[&self.id].suggestions()
    }

    /// Waits for the modal that answers it, and submits one text for each of its inputs.
    #[track_caller]
    pub fn fill_in(&self, texts: &[&str]) -> Self {
        self.must_be_acknowledged();
        let (modal, channel, source) = {
            let world = self.user.shared.world();
            let it = &world.interactions[&self.id];
            (it.offer.clone(), it.channel, it.source)
        };
        let rows = list(&modal["components"]);
        assert_eq!(rows.len(), texts.len(), "the modal is {modal}");
        let fill = |(row, text): (&Value, &&str)| {
            let input = &row["components"][0];
            let room = input["max_length"].as_u64().unwrap_or(4000);
            assert!(text.chars().count() as u64 <= room, "too long for {input}");
            let input = json!({"type": 4, "custom_id": input["custom_id"], "value": text});
            json!({"type": 1, "components": [input]})
        };
        let rows: Value = rows.iter().zip(texts).map(fill).collect();
        let data = json!({"custom_id": modal["custom_id"], "components": rows});
        self.user.interact(Trigger::Modal, channel, source, data)
    }
}
