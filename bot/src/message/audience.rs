//! Who may read a message, and the only ways in which one is addressed.
//!
//! A [`Private`] gives up its content only as a [`Letter`] to a DM, or as a [`Reply`] that is new
//! and private or that replaces a private message. Anything else does not compile.

use super::Message;
use crate::model::{ChannelId, DmId, MessageId};

/// A message that anyone may read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Public(pub Message);

/// A message for one player: a DM, or a reply that only they can see.
#[derive(Clone, PartialEq)]
pub(crate) struct Private(Message);

impl Private {
    pub fn new(message: Message) -> Self {
        Self(message)
    }

    /// One line of markdown, such as a refusal.
    pub fn text(content: impl Into<String>) -> Self {
        Self(Message::text(content))
    }

    /// Changes the message, which stays private.
    pub fn map(self, change: impl FnOnce(Message) -> Message) -> Self {
        Self(change(self.0))
    }

    pub fn fingerprint(&self) -> i64 {
        self.0.fingerprint()
    }

    #[cfg(test)]
    pub fn exposed(self) -> Message {
        self.0
    }
}

impl From<Public> for Private {
    fn from(Public(message): Public) -> Self {
        Self(message)
    }
}

// A panel holds face-down cards, so it stays out of logs.
impl std::fmt::Debug for Private {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Private(..)")
    }
}

/// A message with its address.
#[derive(Clone)]
pub(crate) struct Letter {
    channel: ChannelId,
    message: Message,
}

impl Letter {
    pub fn to_channel(channel: ChannelId, Public(message): Public) -> Self {
        Self { channel, message }
    }

    pub fn to_dm(dm: DmId, Private(message): Private) -> Self {
        let channel = dm.into();
        Self { channel, message }
    }

    /// Any message may be shown to one player alone.
    pub fn to_private(&self) -> Private {
        Private(self.message.clone())
    }

    pub fn channel(&self) -> ChannelId {
        self.channel
    }

    /// For the transport.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

/// The message that was tapped. In a DM, typing counts as a tap on the panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tapped {
    Public(PublicMessage),
    Private(PrivateMessage),
}

/// A message in a channel that others can read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PublicMessage(MessageId);

/// A message that only the caller can read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PrivateMessage {
    id: MessageId,
    is_ephemeral: bool,
}

impl Tapped {
    pub fn in_channel(id: MessageId) -> Self {
        Self::Public(PublicMessage(id))
    }

    pub fn in_dm(id: MessageId) -> Self {
        let is_ephemeral = false;
        Self::Private(PrivateMessage { id, is_ephemeral })
    }

    /// One that lives in the caller's client alone, so that only a tap on it can change it.
    pub fn ephemeral(id: MessageId) -> Self {
        let is_ephemeral = true;
        Self::Private(PrivateMessage { id, is_ephemeral })
    }

    pub fn id(self) -> MessageId {
        match self {
            Self::Public(PublicMessage(id)) | Self::Private(PrivateMessage { id, .. }) => id,
        }
    }

    pub fn is_public(self) -> bool {
        matches!(self, Self::Public(_))
    }

    pub fn is_ephemeral(self) -> bool {
        matches!(self, Self::Private(message) if message.is_ephemeral)
    }

    /// Any message may be replaced by one that anyone may read.
    pub fn replace(self, content: Public) -> Reply {
        match self {
            Self::Public(message) => Reply::EditPublic(message, content),
            Self::Private(message) => Reply::EditPrivate(message, content.into()),
        }
    }
}

/// The direct answer to a command, a tap or a typed line.
pub(crate) enum Reply {
    Public(Public),
    Private(Private),
    EditPublic(PublicMessage, Public),
    EditPrivate(PrivateMessage, Private),
    /// Only acknowledges a tap. Delivery is about to change the message.
    Acknowledge,
}

/// Where a front end must show a reply.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Placement {
    NewPublic,
    NewPrivate,
    InPlaceOf(MessageId),
}

impl Reply {
    /// In place of a tapped ephemeral message, and otherwise a new private one.
    pub fn next_page(tapped: Option<Tapped>, page: Private) -> Self {
        match tapped {
            Some(Tapped::Private(message)) if message.is_ephemeral && page.0.file.is_none() => {
                Self::EditPrivate(message, page)
            }
            _ => Self::Private(page),
        }
    }

    /// Only a new private message ever has one.
    pub fn has_file(&self) -> bool {
        matches!(self, Self::Private(Private(message)) if message.file.is_some())
    }

    /// The private message that it replaces, if any.
    pub fn replaced(&self) -> Option<MessageId> {
        match self {
            Self::EditPrivate(message, _) => Some(message.id),
            _ => None,
        }
    }

    /// Whatever it shows, for the caller alone.
    pub fn into_private(self) -> Option<Private> {
        self.into_parts().map(|(_, message)| Private(message))
    }

    /// For the front end.
    pub fn into_parts(self) -> Option<(Placement, Message)> {
        Some(match self {
            Self::Public(Public(message)) => (Placement::NewPublic, message),
            Self::Private(Private(message)) => (Placement::NewPrivate, message),
            Self::EditPublic(PublicMessage(id), Public(message))
            | Self::EditPrivate(PrivateMessage { id, .. }, Private(message)) => {
                (Placement::InPlaceOf(id), message)
            }
            Self::Acknowledge => return None,
        })
    }
}
