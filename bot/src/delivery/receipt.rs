//! How a front end tells delivery what became of a reply.

use tokio::time::Instant;

use super::gate::Note;
use super::lane::Lane;
use super::tokens::LastReply;
use super::updates::{Carrier, DeliveryUpdate, Shown};
use super::{ReplyToken, WritePermit};
use crate::message::{Private, Public};
use crate::model::{MessageId, Screen, Slot};

/// Holds back the game's worker until the reply has been shown.
///
/// If it is dropped instead, the worker takes the reply for lost and sends the screen itself.
#[derive(Default)]
pub(crate) struct Receipt {
    permit: Option<WritePermit>,
    showing: Option<Showing>,
}

/// The screen of a game that a reply shows.
pub(crate) struct Showing {
    pub slot: Slot,
    pub target: Target,
    /// Of the screen as the worker would render it, with no half-made pick.
    pub fingerprint: i64,
    pub log_length: u32,
    /// The slot's record when the reply was made.
    pub stored: Screen,
    pub draft: Option<Draft>,
    /// The key of a duel's open question.
    pub question: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Target {
    /// The tapped message, which the worker can edit too.
    Tapped(MessageId),
    /// A new message of that kind.
    New,
    /// An ephemeral message that takes the slot.
    Ephemeral,
    /// An ephemeral panel beside the one in the slot, new or tapped.
    Hand,
}

/// A screen with a half-made pick or an open menu, and the fingerprint of the screen without it.
///
/// Only its message holds that, so a worker that has to show the same screen again shows this.
#[derive(Clone)]
pub(crate) enum Draft {
    Board(i64, Public),
    Panel(i64, Private),
}

impl Receipt {
    pub fn new(permit: WritePermit, showing: Option<Showing>) -> Self {
        let permit = Some(permit);
        Self { permit, showing }
    }

    /// Whether the reply should be a lasting message, whose id [`Self::shown`] needs.
    pub fn wants_message(&self) -> bool {
        (self.showing.as_ref()).is_some_and(|showing| showing.target == Target::New)
    }

    /// `posted` is the id of a new message, if it is known.
    pub fn shown(mut self, posted: Option<MessageId>, token: Option<ReplyToken>) {
        self.report(|showing, permit| {
            let shown = |carrier| showing.update(carrier, Some(showing.fingerprint));
            let after = showing.stored.message;
            showing.keep_token(permit, posted, token);
            match (showing.target, posted) {
                (Target::Hand, _) => Vec::new(),
                _ if showing.is_on_record() && !permit.has_worker() => Vec::new(),
                (Target::Tapped(message), _) => vec![shown(Carrier::Edited(message))],
                (Target::New, Some(message)) => vec![shown(Carrier::Posted { message, after })],
                (Target::New, None) => {
                    [showing.retire_stored(), vec![shown(Carrier::None)]].concat()
                }
                (Target::Ephemeral, _) => vec![shown(Carrier::None)],
            }
        });
    }

    /// The reply got no answer, and may yet land on top of whatever is written next.
    pub fn timed_out(mut self) {
        self.report(|showing, permit| {
            permit.last_replies().forget(permit.game(), showing.lane());
            match showing.target {
                Target::Tapped(message) => vec![
                    showing.update(Carrier::Edited(message), None),
                    DeliveryUpdate::Retired(showing.slot, message),
                ],
                Target::New | Target::Ephemeral | Target::Hand => showing.lost(permit),
            }
        });
    }

    fn report(&mut self, updates: impl FnOnce(&Showing, &WritePermit) -> Vec<DeliveryUpdate>) {
        let (Some(permit), Some(showing)) = (self.permit.take(), self.showing.take()) else {
            return;
        };
        let updates = updates(&showing, &permit);
        if !updates.is_empty() || permit.has_worker() {
            let draft = Note::Draft(showing.lane(), showing.draft);
            permit.leave(updates.into_iter().map(Note::Update).chain([draft]));
        }
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        self.report(Showing::lost);
    }
}

impl Showing {
    fn lane(&self) -> Lane {
        match (self.slot, self.target) {
            (Slot::Board, _) => Lane::Channel,
            (Slot::Panel(seat), Target::Hand) => Lane::Hand(seat),
            (Slot::Panel(seat), _) => Lane::Dm(seat),
        }
    }

    /// Only a panel's is kept, so that nothing private can ever go through a board's.
    fn keep_token(
        &self,
        permit: &WritePermit,
        posted: Option<MessageId>,
        token: Option<ReplyToken>,
    ) {
        let message = match (self.slot, self.target, posted) {
            (Slot::Board, ..) | (_, Target::Ephemeral, _) | (_, Target::New, None) => return,
            (_, Target::Tapped(message), _) | (_, Target::New, Some(message)) => Some(message),
            (_, Target::Hand, _) => None,
        };
        if let Some(token) = token {
            let reply = LastReply {
                token,
                message,
                shows: Some(self.fingerprint),
                drafting: self.question.filter(|_| self.draft.is_some()),
                made_at: Instant::now(),
            };
            permit.last_replies().put(permit.game(), self.lane(), reply);
        }
    }

    fn is_on_record(&self) -> bool {
        self.stored.shows == Some(self.fingerprint)
            && match self.target {
                Target::Tapped(message) => self.stored.message >= Some(message),
                Target::New | Target::Hand => false,
                Target::Ephemeral => true,
            }
    }

    /// For a reply that may or may not have been shown.
    fn lost(&self, permit: &WritePermit) -> Vec<DeliveryUpdate> {
        (permit.last_replies()).overwritten(permit.game(), self.lane(), None);
        match self.target {
            Target::Tapped(message) => vec![self.update(Carrier::Edited(message), None)],
            Target::New => self.retire_stored(),
            Target::Ephemeral => Vec::new(),
            Target::Hand => vec![DeliveryUpdate::Owed],
        }
    }

    /// A newer message may stand below it, so an edit to it could go unseen.
    fn retire_stored(&self) -> Vec<DeliveryUpdate> {
        let retire = |message| DeliveryUpdate::Retired(self.slot, message);
        Vec::from_iter(self.stored.message.map(retire))
    }

    fn update(&self, carrier: Carrier, fingerprint: Option<i64>) -> DeliveryUpdate {
        DeliveryUpdate::Shown(Shown {
            slot: self.slot,
            carrier,
            fingerprint,
            log_length: self.log_length,
        })
    }
}
