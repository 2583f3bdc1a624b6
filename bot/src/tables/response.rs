//! The answer to a request, and the receipt that says it arrived.

use super::{Hold, Shown, Source, SourceKind};
use crate::message::{Message, Private, Public};
use crate::store::MessageId;

pub(crate) struct Response {
    pub answer: Output,
    pub receipt: Receipt,
}

pub(crate) enum Output {
    /// Replaces the message that was tapped.
    Update(Message),
    Private(Private),
    Public(Public),
    /// Only acknowledges a tap. Delivery is about to change the message.
    Nothing,
}

/// Holds back the game's delivery until the answer has been shown.
///
/// If it is dropped instead, delivery takes the answer for lost and sends the screen itself.
#[derive(Default)]
pub(crate) struct Receipt {
    pub(super) hold: Option<Hold>,
    pub(super) screen: Option<Showing>,
}

/// The screen of a game that an answer shows.
pub(super) struct Showing {
    pub shown: Shown,
    /// The answer is a new message, which delivery can edit later.
    pub is_new: bool,
    /// The stored record says something else.
    pub is_news: bool,
}

impl Receipt {
    /// Whether the answer should be a lasting message, whose id [`Self::shown`] needs.
    pub fn wants_message(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.is_new)
    }

    pub fn shown(self, message: Option<MessageId>) {
        if let (Some(hold), Some(mut screen)) = (self.hold, self.screen) {
            if screen.is_new {
                screen.shown.message = message;
            }
            hold.report(screen.shown, screen.is_news);
        }
    }
}

impl Output {
    /// In place of a tapped message that nobody else can see, and otherwise a new one.
    pub(super) fn turn_page(source: Option<Source>, page: Private) -> Self {
        match source.map(|source| source.kind) {
            Some(SourceKind::Ephemeral) if page.0.file.is_none() => Self::Update(page.0),
            _ => Self::Private(page),
        }
    }
}

impl From<Output> for Response {
    fn from(answer: Output) -> Self {
        let receipt = Receipt::default();
        Self { answer, receipt }
    }
}

impl From<Private> for Response {
    fn from(message: Private) -> Self {
        Output::Private(message).into()
    }
}

impl From<Public> for Response {
    fn from(message: Public) -> Self {
        Output::Public(message).into()
    }
}
