//! Command names as mentions, which fill in the command when they are tapped.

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

/// Each command as the bot's texts write it, and its mention.
pub(super) struct Mentions(Vec<(String, String)>);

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
        let mentions = registered.iter().flat_map(|command| {
            let mention = |path| (format!("`/{path}`"), format!("</{path}:{}>", command.id));
            command.paths().into_iter().map(mention)
        });
        Self(mentions.collect())
    }

    /// A user's own text is never touched, since its backticks are escaped.
    pub fn apply(&self, message: Message) -> Message {
        message.embellished(|text| match text.contains("`/") {
            true => (self.0.iter()).fold(text.into(), |text, (name, it)| text.replace(name, it)),
            false => text.into(),
        })
    }
}
