//! Where delivery's messages arrive in a terminal.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;

use crate::delivery::{Failure, ReplyToken, Transport};
use crate::message::{Letter, Message, Private};
use crate::model::{ChannelId, DmId, MessageId, Timestamp, UserId};

#[derive(Clone)]
pub(super) struct Inbox {
    arrivals: Arc<Mutex<Vec<Arrival>>>,
    last_id: Arc<AtomicU64>,
}

/// A message as it was posted or edited. A DM's channel has its user's number.
pub(super) struct Arrival {
    pub channel: ChannelId,
    pub id: MessageId,
    pub message: Message,
}

impl Inbox {
    pub fn new(now: Timestamp) -> Self {
        Self {
            arrivals: Arc::default(),
            // Like Discord's, ids grow with time, so none repeats one that an earlier run stored.
            last_id: Arc::new(AtomicU64::new(now.cast_unsigned() << 22)),
        }
    }

    pub fn next_id(&self) -> MessageId {
        MessageId(self.last_id.fetch_add(1, Ordering::Relaxed))
    }

    pub fn take(&self) -> Vec<Arrival> {
        std::mem::take(&mut self.arrivals())
    }

    fn receive(&self, letter: &Letter, id: MessageId) {
        self.arrivals().push(Arrival {
            channel: letter.channel(),
            id,
            message: letter.message().clone(),
        });
    }

    fn arrivals(&self) -> MutexGuard<'_, Vec<Arrival>> {
        self.arrivals.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl Transport for Inbox {
    async fn post(&self, letter: &Letter, _nonce: &str) -> Result<MessageId, Failure> {
        let id = self.next_id();
        self.receive(letter, id);
        Ok(id)
    }

    async fn edit(&self, letter: &Letter, message: MessageId) -> Result<(), Failure> {
        self.receive(letter, message);
        Ok(())
    }

    /// A terminal hands out no tokens.
    async fn edit_reply(&self, _: &ReplyToken, _: Private) -> Result<(), Failure> {
        Err(Failure::Uneditable)
    }

    async fn open_dm(&self, user: UserId) -> Result<DmId, Failure> {
        Ok(DmId(user.0))
    }

    /// A terminal has no threads, and offers none.
    async fn open_thread(&self, _: ChannelId, _: &str) -> Result<ChannelId, Failure> {
        Err(Failure::Invalid)
    }

    async fn add_to_thread(&self, _: ChannelId, _: UserId) -> Result<(), Failure> {
        Err(Failure::Invalid)
    }

    async fn look_into(&self, _: ChannelId) -> Result<(), Failure> {
        Ok(())
    }
}
