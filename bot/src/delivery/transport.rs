//! The few things that delivery asks of Discord, or of a terminal.

use std::time::Duration;

use async_trait::async_trait;

use super::ReplyToken;
use crate::message::{Letter, Private};
use crate::model::{ChannelId, DmId, MessageId, Obstacle, UserId};

#[async_trait]
pub(crate) trait Transport: Send + Sync + 'static {
    /// A repeated `nonce` should return the earlier message, and post nothing.
    async fn post(&self, letter: &Letter, nonce: &str) -> Result<MessageId, Failure>;

    async fn edit(&self, letter: &Letter, message: MessageId) -> Result<(), Failure>;

    /// Edits a private reply. It does not count against the global limit.
    async fn edit_reply(&self, token: &ReplyToken, panel: Private) -> Result<(), Failure>;

    async fn open_dm(&self, user: UserId) -> Result<DmId, Failure>;

    async fn open_thread(&self, parent: ChannelId, name: &str) -> Result<ChannelId, Failure>;

    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Failure>;

    /// Fails as a post would if the bot has no access to the channel.
    async fn look_into(&self, channel: ChannelId) -> Result<(), Failure>;
}

/// Why a request failed, by what can be done about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// An outage or a dropped connection. The request is over, but it may have taken effect.
    Transient,
    /// No answer came in time. The request may still take effect, even after later ones.
    TimedOut,
    RateLimited {
        wait: Duration,
        /// It holds for every request, not only for those to this channel.
        global: bool,
    },
    /// The message is deleted, too old to edit, or in an archived thread.
    Uneditable,
    /// The channel or its server is gone.
    ChannelGone,
    /// Only a moderator can mend this.
    Forbidden(Obstacle),
    DmsClosed,
    DmsTooFast,
    /// The server's filter objects to some text, which can only be a name.
    Filtered,
    /// The token is no longer good.
    Unauthorized,
    /// The request itself is wrong, so repeating it would not help.
    Invalid,
}

impl Failure {
    /// Whether the same request may succeed a little later.
    pub fn may_pass(self) -> bool {
        matches!(
            self,
            Self::Transient | Self::TimedOut | Self::RateLimited { .. }
        )
    }

    /// How long Discord asked the bot to wait.
    pub fn wait(self) -> Duration {
        match self {
            Self::RateLimited { wait, .. } => wait,
            _ => Duration::ZERO,
        }
    }
}
