//! Who asks, and where.

use super::{ChannelId, DmId, GuildId, UserId};

#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub user: UserId,
    pub name: String,
    /// Unique on Discord, which `name` is not.
    pub username: Option<String>,
    /// [`GuildId::NONE`] in a DM.
    pub guild: GuildId,
    pub channel: ChannelId,
    pub access: Access,
}

/// What the caller and the bot may do where the request was made.
#[derive(Clone, Debug, Default)]
pub(crate) struct Access {
    pub manages_server: bool,
    pub manages_events: bool,
    pub obstacle: Option<Obstacle>,
    pub can_open_threads: bool,
    /// Its permissions do not tell whether the bot has been let in.
    pub is_private_thread: bool,
    /// Each permission that the bot uses here, and whether it has it.
    pub permissions: Vec<(&'static str, bool)>,
}

/// Why the bot cannot run a game in some channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// A permission, as Discord's settings name it.
    Lacks(&'static str),
    /// View Channel is missing, or the bot is outside a private thread.
    NoAccess,
    NotInThread,
    Locked,
    NoText,
    /// Discord's code for a refusal that the bot does not know.
    Unexplained(i64),
}

/// Someone whom a command names.
#[derive(Clone, Debug)]
pub(crate) struct Person {
    pub user: UserId,
    pub name: String,
}

impl Caller {
    /// An ordinary member, in a place where the bot can post.
    pub fn new(user: UserId, name: impl Into<String>, guild: GuildId, channel: ChannelId) -> Self {
        Self {
            user,
            name: name.into(),
            username: None,
            guild,
            channel,
            access: Access::default(),
        }
    }

    pub fn in_dm(&self) -> bool {
        !self.guild.is_server()
    }

    /// Where the request was made, if that is the caller's DM.
    pub fn dm(&self) -> Option<DmId> {
        self.in_dm().then_some(DmId(self.channel.0))
    }
}
