//! A slash command being typed. It can hold only what the bot registered.

use std::fmt::Display;

use serde_json::{Value, json};

use super::interactions::Trigger;
use super::limits::{list, text};
use super::message::Message;
use super::user::{Pending, User};
use super::world::Id;

const SUBCOMMAND: u64 = 1;
const SUBCOMMAND_GROUP: u64 = 2;
const STRING: u64 = 3;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ROLE: u64 = 8;
const ATTACHMENT: u64 = 11;

pub struct Command {
    user: User,
    channel: Id,
    /// The command, then any group and subcommand, as registered.
    path: Vec<Value>,
    options: Vec<Value>,
    resolved: Value,
}

impl Command {
    #[track_caller]
    pub(super) fn new(user: &User, channel: Id, name: &str) -> Self {
        let mut level = user.shared.world().commands.clone();
        let mut path = Vec::new();
        for word in name.split(' ') {
            let found = named(&level, word).clone();
            level = list(&found["options"]).to_vec();
            path.push(found);
        }
        let nests = |it: &Value| it["type"] == SUBCOMMAND || it["type"] == SUBCOMMAND_GROUP;
        assert!(!level.iter().any(nests), "/{name} needs a subcommand");
        let context = u8::from(channel == user.dm);
        let contexts = path[0]["contexts"].as_array();
        let offered = contexts.is_none_or(|contexts| contexts.contains(&context.into()));
        assert!(offered, "/{name} is not offered here");
        Self {
            user: user.clone(),
            channel,
            path,
            options: Vec::new(),
            resolved: json!({}),
        }
    }

    /// Gives an option: text, a number, a `User`, a channel's or a role's id, or the name of a fixed choice.
    #[track_caller]
    pub fn with(mut self, option: &str, value: impl Display) -> Self {
        let registered = named(self.registered_options(), option).clone();
        let typed = value.to_string();
        let value = match (registered["type"].as_u64(), list(&registered["choices"])) {
            (_, choices @ [_, ..]) => named(choices, &typed)["value"].clone(),
            (Some(STRING | ATTACHMENT), _) => typed.into(),
            (Some(USER), _) => {
                let (world, id) = (self.user.shared.world(), typed.parse().unwrap());
                self.resolved["users"][&typed] = world.user_json(id);
                if self.channel != self.user.dm {
                    let mut member = world.member_json(id);
                    member["user"].take();
                    self.resolved["members"][&typed] = member;
                }
                typed.into()
            }
            (Some(CHANNEL), _) => {
                let world = self.user.shared.world();
                self.resolved["channels"][&typed] = world.channel_json(typed.parse().unwrap());
                typed.into()
            }
            (Some(ROLE), _) => {
                self.resolved["roles"][&typed] = json!({
                    "id": typed, "name": "Duellists", "color": 0, "hoist": false, "position": 1,
                    "colors": {"primary_color": 0}, "permissions": "0", "managed": false,
                    "mentionable": true, "flags": 0,
                });
                typed.into()
            }
            _ => serde_json::from_str(&typed).unwrap(),
        };
        let option = json!({"name": option, "type": registered["type"], "value": value});
        self.options.push(option);
        self
    }

    #[track_caller]
    pub fn attach(mut self, option: &str, file_name: &str, bytes: &[u8]) -> Self {
        let (id, url) = self.user.shared.change(|world| {
            let id = world.new_id();
            world.uploads.insert(id, bytes.to_vec());
            (
                id,
                format!("http://{}/attachments/{id}/file", world.address),
            )
        });
        self.resolved["attachments"][id.to_string()] = json!({
            "id": id.to_string(), "filename": file_name, "size": bytes.len(),
            "url": url, "proxy_url": url,
        });
        self.with(option, id)
    }

    /// What autocomplete offers once `typed` is in the option.
    #[track_caller]
    pub fn suggestions(mut self, option: &str, typed: &str) -> Vec<String> {
        let registered = named(self.registered_options(), option);
        assert!(registered["autocomplete"] == true, "no autocomplete here");
        let kind = registered["type"].clone();
        let focused = json!({"name": option, "type": kind, "value": typed, "focused": true});
        self.options.push(focused);
        self.send(Trigger::Autocomplete).suggestions()
    }

    /// Sends it, and returns the reply.
    #[track_caller]
    pub fn run(self) -> Message {
        self.start().reply()
    }

    /// Sends it without waiting.
    #[track_caller]
    pub fn start(self) -> Pending {
        for option in self.registered_options() {
            if option["required"] == true {
                named(&self.options, text(&option["name"]));
            }
        }
        self.send(Trigger::Command)
    }

    fn registered_options(&self) -> &[Value] {
        list(&self.path[self.path.len() - 1]["options"])
    }

    fn send(self, trigger: Trigger) -> Pending {
        let mut options = Value::from(self.options);
        for level in self.path[1..].iter().rev() {
            options = json!([{"name": level["name"], "type": level["type"], "options": options}]);
        }
        let data = json!({
            "id": "1", "name": self.path[0]["name"], "type": 1,
            "options": options, "resolved": self.resolved,
        });
        self.user.interact(trigger, self.channel, None, data)
    }
}

#[track_caller]
fn named<'a>(items: &'a [Value], name: &str) -> &'a Value {
    let names: Vec<_> = items.iter().map(|item| text(&item["name"])).collect();
    match names.iter().position(|it| it.eq_ignore_ascii_case(name)) {
        Some(place) => &items[place],
        None => panic!("{name:?} is not among {names:?}"),
    }
}
