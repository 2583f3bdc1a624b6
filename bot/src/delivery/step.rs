//! What a lane does next.

use std::time::Duration;

use super::ReplyToken;
use super::gate::Edited;
use crate::message::{Letter, Private};
use crate::model::{ChannelId, MessageId, Seat, Slot, UserId};

pub(super) enum Step {
    /// Passes over a log entry that needs no message.
    Skip(u32),
    /// Looks again after this long.
    Wait(Duration),
    Call(Call),
}

/// A request to Discord.
pub(super) enum Call {
    OpenDm(Seat, UserId),
    /// It takes the first of `names` that the server's filter lets through.
    OpenThread {
        parent: ChannelId,
        names: [String; 2],
        members: Vec<UserId>,
    },
    Send(Box<Outgoing>),
    /// Replaces an older panel with one line. It is tried once, since its buttons still answer.
    Collapse {
        message: MessageId,
        letter: Letter,
        token: Option<ReplyToken>,
    },
    /// Edits an ephemeral hand.
    Refresh {
        user: UserId,
        token: ReplyToken,
        panel: Private,
        fingerprint: i64,
    },
}

#[derive(Clone)]
pub(super) struct Outgoing {
    pub subject: Subject,
    pub letter: Letter,
    pub method: Method,
    /// The log's length when this was planned.
    pub log_length: u32,
    /// A plain line to post in its place, should Discord refuse it.
    pub fallback: Option<Letter>,
}

#[derive(Clone)]
pub(super) enum Method {
    Edit(MessageId),
    /// The same for free, since the message is a player's last reply.
    EditReply(MessageId, ReplyToken),
    /// `after` is the slot's message so far.
    Post {
        nonce: String,
        after: Option<MessageId>,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Entry { number: u32, replaces_board: bool },
    Screen { slot: Slot, fingerprint: i64 },
}

impl Call {
    /// Whether the worker must find room for it under Discord's global limit.
    pub fn is_counted(&self) -> bool {
        match self {
            Self::OpenDm(..) => true,
            // It makes several requests, and waits for room for each.
            Self::OpenThread { .. } => false,
            Self::Send(outgoing) => !matches!(outgoing.method, Method::EditReply(..)),
            Self::Collapse { token, .. } => token.is_none(),
            Self::Refresh { .. } => false,
        }
    }

    pub fn edited(&self) -> Option<Edited> {
        match self {
            Self::OpenDm(..) | Self::OpenThread { .. } => None,
            Self::Send(outgoing) => outgoing.edited().map(Edited::Message),
            Self::Collapse { message, .. } => Some(Edited::Message(*message)),
            Self::Refresh { user, .. } => Some(Edited::EphemeralOf(*user)),
        }
    }
}

impl From<Outgoing> for Step {
    fn from(outgoing: Outgoing) -> Self {
        Self::Call(Call::Send(Box::new(outgoing)))
    }
}

impl Outgoing {
    pub fn slot(&self) -> Slot {
        match self.subject {
            Subject::Entry { .. } => Slot::Board,
            Subject::Screen { slot, .. } => slot,
        }
    }

    pub fn edited(&self) -> Option<MessageId> {
        match self.method {
            Method::Edit(message) | Method::EditReply(message, _) => Some(message),
            Method::Post { .. } => None,
        }
    }
}
