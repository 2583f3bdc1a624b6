//! Making one request, and what follows from how it ends.

use std::sync::Arc;

use super::gate::Note;
use super::lane::Lane;
use super::plan::Snapshot;
use super::recovery::{self, Recovery};
use super::step::{Call, Method, Outgoing, Subject};
use super::updates::{Carrier, DeliveryUpdate, Shown};
use super::{Delivery, Failure, WritePermit};
use crate::model::{MessageId, Slot};

/// A request that has ended.
pub(super) struct Attempt {
    pub lane: Lane,
    pub outcome: Result<Vec<DeliveryUpdate>, Setback>,
}

pub(super) struct Setback {
    pub failure: Failure,
    pub recovery: Recovery,
    /// What the request was planned from. A success lets it go, since it holds a whole save.
    pub snapshot: Arc<Snapshot>,
}

type Outcome = Result<Vec<DeliveryUpdate>, (Failure, Recovery)>;

/// A request that is about to be made, with what its worker knows.
pub(super) struct Sender {
    pub delivery: Arc<Delivery>,
    pub snapshot: Arc<Snapshot>,
    pub lane: Lane,
    pub permit: WritePermit,
    /// It was tried before, and may have landed.
    pub is_repeat: bool,
    pub is_resumed: bool,
    pub hides_names: bool,
}

impl Sender {
    /// Leaves the [`Attempt`] for the worker.
    pub async fn make(self, call: Call) {
        let (transport, replies) = (&self.delivery.transport, self.permit.last_replies());
        let (game, lane) = (self.permit.game(), self.lane);
        let outcome = match call {
            Call::OpenDm(seat, user) => (transport.open_dm(user).await)
                .map(|dm| vec![DeliveryUpdate::Dm(user, Some(dm))])
                .map_err(|it| (it, recovery::after_opening_dm(&self.snapshot, seat, it))),
            Call::OpenThread {
                parent,
                names,
                members,
            } => {
                let opening = self.delivery.open_thread_for(
                    &members,
                    parent,
                    names.each_ref().map(String::as_str),
                );
                (opening.await)
                    .map(|thread| vec![DeliveryUpdate::Placed(Some(thread))])
                    .map_err(|it| (it, recovery::after_opening_thread(it)))
            }
            Call::Send(outgoing) => self.send(outgoing).await,
            Call::Collapse {
                message,
                letter,
                token,
            } => {
                let edited = match token {
                    Some(token) => transport.edit_reply(&token, letter.to_private()).await,
                    None => transport.edit(&letter, message).await,
                };
                (edited.map(|()| Vec::new())).map_err(|it| (it, Recovery::Replan(Vec::new())))
            }
            Call::Refresh {
                token,
                panel,
                fingerprint,
                ..
            } => {
                let edited = transport.edit_reply(&token, panel).await;
                replies.overwritten(game, lane, edited.ok().map(|()| fingerprint));
                edited
                    .map(|()| Vec::new())
                    .map_err(|failure| match failure {
                        Failure::Transient | Failure::RateLimited { .. } => {
                            (failure, Recovery::Retry(Vec::new()))
                        }
                        // The board's My hand button is the way on.
                        _ => {
                            replies.forget(game, lane);
                            (failure, Recovery::Replan(Vec::new()))
                        }
                    })
            }
        };
        let outcome = outcome.map_err(|(failure, recovery)| Setback {
            failure,
            recovery,
            snapshot: self.snapshot,
        });
        let attempt = Attempt { lane, outcome };
        self.permit.leave([Note::Attempt(Box::new(attempt))]);
    }

    async fn send(&self, outgoing: Box<Outgoing>) -> Outcome {
        let (transport, letter) = (&self.delivery.transport, &outgoing.letter);
        let (replies, game) = (self.permit.last_replies(), self.permit.game());
        let sent = match &outgoing.method {
            Method::Post { nonce, .. } => transport.post(letter, nonce).await,
            Method::Edit(message) => transport.edit(letter, *message).await.map(|()| *message),
            Method::EditReply(message, token) => {
                let edited = transport.edit_reply(token, letter.to_private()).await;
                match edited {
                    Ok(()) => replies.overwritten(game, self.lane, None),
                    Err(_) => replies.forget(game, self.lane),
                }
                edited.map(|()| *message)
            }
        };
        match sent {
            Ok(message) => Ok(self.updates_after(&outgoing, message)),
            Err(failure) if self.is_repeat && failure.may_pass() => {
                Err((failure, Recovery::Repeat(outgoing)))
            }
            Err(failure) => {
                let has_names = !self.hides_names;
                let recovery =
                    recovery::after_sending(&self.snapshot, outgoing, failure, has_names);
                Err((failure, recovery))
            }
        }
    }

    fn updates_after(&self, outgoing: &Outgoing, message: MessageId) -> Vec<DeliveryUpdate> {
        let mut updates = Vec::new();
        if self.lane == Lane::Channel && self.snapshot.loaded.game.blocked_at.is_some() {
            updates.push(DeliveryUpdate::Unblocked);
        }
        let carrier = match outgoing.method {
            Method::Edit(_) | Method::EditReply(..) => Carrier::Edited(message),
            Method::Post { after, .. } => Carrier::Posted { message, after },
        };
        let shown = |slot, fingerprint| {
            DeliveryUpdate::Shown(Shown {
                slot,
                carrier,
                fingerprint,
                log_length: outgoing.log_length,
            })
        };
        match outgoing.subject {
            Subject::Entry {
                number,
                replaces_board,
            } => {
                updates.push(DeliveryUpdate::Sent(number));
                if replaces_board {
                    // Even a recap that was posted takes the slot. The next board's nonce could
                    // otherwise bring back an unrecorded one from above it.
                    updates.push(shown(Slot::Board, None));
                    updates.push(DeliveryUpdate::Retired(Slot::Board, message));
                }
            }
            Subject::Screen { slot, fingerprint } => {
                // The nonce may have brought back a board from before the crash, as it was then.
                let may_be_old =
                    self.is_resumed && slot == Slot::Board && outgoing.edited().is_none();
                updates.push(shown(slot, (!may_be_old).then_some(fingerprint)));
            }
        }
        updates
    }
}
