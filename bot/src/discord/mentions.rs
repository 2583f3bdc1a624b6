//! Command names as mentions, which fill in the command when they are tapped.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::CommandId;

use crate::message::Message;

const SUBCOMMAND: u8 = 1;

/// A command as Discord lists it.
#[derive(Deserialize)]
pub(super) struct Registered {
    id: CommandId,
    name: String,
    options: Option<Vec<RegisteredOption>>,
}

#[derive(Deserialize)]
struct RegisteredOption {
    #[serde(rename = "type")]
    kind: u8,
    name: String,
}

/// The id of each command, by its path.
pub(super) struct Mentions(HashMap<String, CommandId>);

impl Registered {
    /// What can be run: `duel`, or `deck list` and its siblings.
    pub fn paths(&self) -> Vec<String> {
        let inner = self
            .options
            .iter()
            .flatten()
            .filter(|it| it.kind == SUBCOMMAND);
        let paths = Vec::from_iter(inner.map(|it| format!("{} {}", self.name, it.name)));
        if paths.is_empty() {
            vec![self.name.clone()]
        } else {
            paths
        }
    }
}

impl Mentions {
    pub fn new(registered: &[Registered]) -> Self {
        let ids =
            (registered.iter()).flat_map(|it| it.paths().into_iter().map(|path| (path, it.id)));
        Self(ids.collect())
    }

    /// The bot's texts write a command as code. A user's are never touched, since their backticks
    /// are escaped.
    pub fn apply(&self, message: Message) -> Message {
        message.embellished("`/", |text| {
            let mut parts = text.split("`/");
            let start = parts.next().unwrap_or_default().to_owned();
            parts.fold(start, |text, part| {
                let known = (part.split_once('`'))
                    .and_then(|(path, rest)| Some((path, self.0.get(path)?, rest)));
                text + &match known {
                    Some((path, id, rest)) => format!("</{path}:{id}>{rest}"),
                    None => format!("`/{part}"),
                }
            })
        })
    }
}
