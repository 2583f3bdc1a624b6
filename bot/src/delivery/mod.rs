//! Brings each game's messages up to the database.
//!
//! No message is queued. A game's worker compares what is stored with what was last shown, sends
//! each place the one request that is most due there, and looks again. So edits that pile up are
//! merged, and a crash between a commit and its message heals at the next start.

mod attempt;
mod budget;
mod bulletins;
mod gate;
mod lane;
mod plan;
mod poster;
mod receipt;
mod recovery;
mod selections;
mod step;
mod tokens;
mod transport;
mod updates;
mod worker;

pub(crate) use gate::{Edited, WriteGate, WritePermit};
pub(crate) use receipt::{Draft, Receipt, Showing, Target};
pub(crate) use tokens::ReplyToken;
pub(crate) use transport::{Failure, Transport};

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::sync::Semaphore;

use crate::games::Games;
use crate::message::Letter;
use crate::model::{ChannelId, MessageId, Obstacle, Refusal, UserId};
use crate::recent::Recent;
use budget::Budget;
use poster::Poster;
use worker::Worker;

/// How far to go for a request that someone is waiting for, and that no worker will repeat.
#[derive(Clone, Copy)]
struct Patience {
    retries: usize,
    /// A request that is told to wait for longer is given up.
    longest_wait: Duration,
}

const FEW_RETRIES: Patience = Patience {
    retries: 3,
    longest_wait: Duration::MAX,
};
const ONE_QUICK_RETRY: Patience = Patience {
    retries: 1,
    longest_wait: Duration::from_secs(2),
};

pub(crate) struct Delivery {
    pub gate: WriteGate,
    games: Games,
    transport: Box<dyn Transport>,
    budget: Budget,
    board_edit_seconds: u8,
    /// Keeps a backlog's reads from queueing up ahead of a player's tap.
    readers: Semaphore,
    /// A round's threads share one limit, which Discord tells only in its answers.
    thread_openers: Semaphore,
    /// The messages whose New thread button has been used.
    thread_offers: Recent,
}

impl Delivery {
    pub fn new(
        games: Games,
        transport: Box<dyn Transport>,
        per_second: NonZeroU32,
        board_edit_seconds: u8,
    ) -> Self {
        Self {
            gate: WriteGate::new(games.undelivered().clone()),
            games,
            transport,
            budget: Budget::new(per_second),
            board_edit_seconds,
            readers: Semaphore::new(1),
            thread_openers: Semaphore::new(2),
            thread_offers: Recent::new(),
        }
    }

    /// Runs a worker for every game whose messages may be behind. It never returns.
    pub async fn serve(self: Arc<Self>) {
        let backlog = self.games.undelivered().clone();
        let serving = backlog.serve(move |game, cause| Worker::new(&self, game, cause).run());
        serving.await;
    }

    /// The same for every channel that may be owed a message which is no game's.
    pub async fn serve_channels(self: Arc<Self>) {
        let backlog = self.games.unposted().clone();
        let serving = backlog.serve(move |channel, _| Poster::new(&self, channel).run());
        serving.await;
    }

    /// Opens the thread that a button on `offer` asks for, once however often that is tapped.
    ///
    /// It takes the first of `names` that the server's filter lets through.
    pub async fn open_thread(
        &self,
        parent: ChannelId,
        names: [&str; 2],
        member: UserId,
        offer: MessageId,
    ) -> Result<ChannelId, Refusal> {
        if !self.thread_offers.is_new(offer.0) {
            return Err(Refusal::UnknownButton);
        }
        let opening = self.open_thread_for(std::slice::from_ref(&member), parent, names);
        opening.await.map_err(|_| {
            self.thread_offers.forget(offer.0);
            Refusal::NoThread
        })
    }

    async fn open_thread_for(
        &self,
        members: &[UserId],
        parent: ChannelId,
        names: [&str; 2],
    ) -> Result<ChannelId, Failure> {
        let open = |name| async move {
            let _turn = self.thread_openers.acquire().await;
            self.once(self.transport.open_thread(parent, name)).await
        };
        let thread = match open(names[0]).await {
            Err(Failure::Filtered) => open(names[1]).await,
            opened => opened,
        }?;
        for &member in members {
            // That puts it in their sidebar. Without it they still have a link.
            let _ = self
                .once(self.transport.add_to_thread(thread, member))
                .await;
        }
        Ok(thread)
    }

    /// Whether Discord says that the bot has no access. In doubt, the first post will tell.
    pub async fn is_shut_out_of(&self, channel: ChannelId) -> bool {
        let looked = self.once(self.transport.look_into(channel)).await;
        looked == Err(Failure::Forbidden(Obstacle::NoAccess))
    }

    /// Posts a message that no game's worker owes, such as the reply to a typed line.
    pub async fn post(&self, letter: &Letter, nonce: &str) -> Result<MessageId, Failure> {
        self.insist(FEW_RETRIES, || self.transport.post(letter, nonce))
            .await
    }

    /// The same for a reply that shows a screen. Its receipt holds up the whole game meanwhile, so
    /// any long wait is left to the worker.
    pub async fn post_at_once(&self, letter: &Letter, nonce: &str) -> Result<MessageId, Failure> {
        self.insist(ONE_QUICK_RETRY, || self.transport.post(letter, nonce))
            .await
    }

    /// The same for an edit, which is tried only once, lest a first try land after a second.
    pub async fn edit_at_once(&self, letter: &Letter, message: MessageId) -> Result<(), Failure> {
        self.once(self.transport.edit(letter, message)).await
    }

    /// Makes a request within the budget, and a few times more if that may help.
    async fn insist<T, F>(&self, patience: Patience, request: impl Fn() -> F) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        let attempt = || self.once(request());
        let backoff = ExponentialBuilder::new()
            .with_min_delay(recovery::FIRST_RETRY)
            .with_max_times(patience.retries);
        (attempt.retry(backoff))
            .when(|failure| failure.may_pass() && failure.wait() <= patience.longest_wait)
            .adjust(|failure, backoff| Some(backoff?.max(failure.wait())))
            .await
    }

    async fn once<T>(
        &self,
        request: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        self.budget.spend().await;
        request.await.inspect_err(|failure| self.heed(*failure))
    }

    /// A global 429 holds back every request, and not only the one that met it.
    fn heed(&self, failure: Failure) {
        if let Failure::RateLimited { wait, global: true } = failure {
            self.budget.pause(wait);
        }
    }
}
