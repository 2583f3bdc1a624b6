//! The few things that delivery asks of Discord, or of a terminal.

use std::time::Duration;

use crate::message::{Message, Private, Public};
use crate::render::lobby::Obstacle;
use crate::store::{ChannelId, MessageId, UserId};

pub(crate) trait Transport: Send + Sync + 'static {
    /// A repeated `nonce` should return the earlier message, and post nothing.
    fn post(
        &self,
        letter: &Letter,
        nonce: &str,
    ) -> impl Future<Output = Result<MessageId, Failure>> + Send;

    fn edit(
        &self,
        letter: &Letter,
        message: MessageId,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    fn open_dm(&self, user: UserId) -> impl Future<Output = Result<ChannelId, Failure>> + Send;
}

/// A message with its address. A private message can only be addressed to a DM.
pub(crate) struct Letter {
    channel: ChannelId,
    message: Message,
}

impl Letter {
    pub fn to_channel(channel: ChannelId, Public(message): Public) -> Self {
        Self { channel, message }
    }

    pub fn to_dm(dm: ChannelId, Private(message): Private) -> Self {
        Self {
            channel: dm,
            message,
        }
    }

    pub fn channel(&self) -> ChannelId {
        self.channel
    }

    pub fn message(&self) -> &Message {
        &self.message
    }
}

/// Why a request failed, by what can be done about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// An outage, a timeout or a dropped connection. The request may have taken effect.
    Transient,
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
