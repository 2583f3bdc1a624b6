//! One game's delivery: look, send one request, and look again.

use std::sync::Arc;
use std::time::Duration;

use backon::ExponentialBackoff;

use super::gate::Note;
use super::plan::{Memory, Method, Outgoing, Snapshot, Step, Subject};
use super::recovery::{self, Recovery};
use super::updates::{Carrier, DeliveryUpdate, Shown};
use super::{Delivery, Failure};
use crate::backlog::Cause;
use crate::metrics::METRICS;
use crate::model::{GameId, MessageId, Obstacle, Refusal, Seat, Slot, UserId};
use crate::render::lobby::notices;
use crate::render::screens;

pub(super) struct Worker {
    delivery: Arc<Delivery>,
    game: GameId,
    memory: Memory,
    /// Learnt, but not stored yet.
    updates: Vec<DeliveryUpdate>,
    /// A request that goes out before any other is planned.
    repeat: Option<Box<Outgoing>>,
    backoff: ExponentialBackoff,
    /// The server's filter objected to a name.
    hides_names: bool,
    /// Room in the budget has been waited for, and not used yet.
    has_room: bool,
}

/// What the worker does next.
enum Next {
    Look,
    /// Waits for room in the budget, and then looks again. That is how edits merge.
    Queue,
    /// Backs off, for at least this long.
    Retry(Duration),
    Stop,
}

impl Worker {
    pub fn new(delivery: &Arc<Delivery>, game: GameId, cause: Cause) -> Self {
        Self {
            delivery: Arc::clone(delivery),
            game,
            memory: Memory {
                is_resumed: cause == Cause::Resumption,
                ..Memory::default()
            },
            updates: Vec::new(),
            repeat: None,
            backoff: recovery::backoff(game),
            hides_names: false,
            has_room: false,
        }
    }

    pub async fn run(mut self) {
        let mut doubts_board = self.memory.is_resumed;
        loop {
            let next = match self.look().await {
                Ok(snapshot) if std::mem::take(&mut doubts_board) => self.doubt_board(&snapshot),
                Ok(snapshot) => self.act(&snapshot).await,
                Err(refusal) => self.after_failed_job(&refusal),
            };
            match next {
                Next::Look => {}
                Next::Queue => {
                    self.delivery.budget.spend().await;
                    self.has_room = true;
                }
                Next::Retry(at_least) => {
                    let backoff = self.backoff.next().unwrap_or_default();
                    tokio::time::sleep(backoff.max(at_least)).await;
                }
                Next::Stop => return,
            }
        }
    }

    async fn look(&mut self) -> Result<Snapshot, Refusal> {
        let (delivery, game) = (Arc::clone(&self.delivery), self.game);
        for note in delivery.gate.take_notes(game).await {
            match note {
                Note::Update(update) => self.updates.push(update),
                Note::Draft(slot, Some(draft)) => _ = self.memory.drafts.insert(slot, draft),
                Note::Draft(slot, None) => _ = self.memory.drafts.remove(&slot),
                // Nothing could try it again later, and its buttons get an answer in any case.
                Note::LastEdit(message, letter) => {
                    _ = (delivery.insist(|| delivery.transport.edit(&letter, message))).await;
                }
            }
        }
        self.store_updates().await?;
        let _turn = delivery.readers.acquire().await;
        let mut snapshot = (delivery.games.read(move |tx| Snapshot::load(tx, game))).await?;
        if self.hides_names {
            screens::hide_names(&mut snapshot.loaded.game);
        }
        Ok(snapshot)
    }

    /// An unrecorded edit may have landed, and a duel's board can since have come back to what is
    /// on record, as when a pair is locked and unlocked. A solitaire's board never does.
    fn doubt_board(&mut self, snapshot: &Snapshot) -> Next {
        let game = &snapshot.loaded.game;
        if !game.delivered && !game.terms.is_solitaire() {
            self.updates.push(DeliveryUpdate::InDoubt(Slot::Board));
        }
        Next::Look
    }

    async fn act(&mut self, snapshot: &Snapshot) -> Next {
        let is_repeat = self.repeat.is_some();
        let step = match self.repeat.take() {
            Some(outgoing) => Some(Step::Send(outgoing)),
            None => snapshot.next_step(self.delivery.games.cards(), &self.memory),
        };
        match step {
            None => self.finish(snapshot).await,
            Some(Step::Skip(entry)) => {
                self.updates.push(DeliveryUpdate::Sent(entry));
                Next::Look
            }
            Some(Step::OpenDm(seat, user)) => self.open_dm(snapshot, seat, user).await,
            Some(Step::Send(outgoing)) => self.send(snapshot, outgoing, is_repeat).await,
        }
    }

    async fn finish(&mut self, snapshot: &Snapshot) -> Next {
        let game = &snapshot.loaded.game;
        if !game.delivered {
            self.updates.push(DeliveryUpdate::Delivered(game.revision));
        }
        match self.store_updates().await {
            Ok(()) => Next::Stop,
            Err(refusal) => self.after_failed_job(&refusal),
        }
    }

    async fn open_dm(&mut self, snapshot: &Snapshot, seat: Seat, user: UserId) -> Next {
        if !self.finds_room() {
            return Next::Queue;
        }
        self.has_room = false;
        match self.delivery.transport.open_dm(user).await {
            Ok(dm) => {
                self.updates.push(DeliveryUpdate::Dm(user, Some(dm)));
                Next::Look
            }
            Err(failure) => {
                let recovery = recovery::after_opening_dm(snapshot, seat, failure);
                self.recover(snapshot, failure, recovery).await
            }
        }
    }

    async fn send(
        &mut self,
        snapshot: &Snapshot,
        outgoing: Box<Outgoing>,
        is_repeat: bool,
    ) -> Next {
        let permit = match self.finds_room() {
            true => self.delivery.gate.try_permit(self.game, outgoing.edited()),
            false => None,
        };
        let Some(permit) = permit else {
            self.repeat = is_repeat.then_some(outgoing);
            return if self.has_room {
                Next::Look
            } else {
                Next::Queue
            };
        };
        self.has_room = false;
        let (transport, letter) = (&self.delivery.transport, &outgoing.letter);
        let sent = match &outgoing.method {
            Method::Edit(message) => transport.edit(letter, *message).await.map(|()| *message),
            Method::Post { nonce, .. } => transport.post(letter, nonce).await,
        };
        drop(permit);
        match sent {
            Ok(message) => {
                self.note_success(snapshot, &outgoing, message);
                Next::Look
            }
            Err(failure) => {
                let recovery = match is_repeat && failure.may_pass() {
                    true => Recovery::Repeat(outgoing),
                    false => {
                        recovery::after_sending(snapshot, outgoing, failure, !self.hides_names)
                    }
                };
                self.recover(snapshot, failure, recovery).await
            }
        }
    }

    fn note_success(&mut self, snapshot: &Snapshot, outgoing: &Outgoing, message: MessageId) {
        self.backoff = recovery::backoff(self.game);
        if outgoing.slot() == Slot::Board && snapshot.loaded.game.blocked_at.is_some() {
            self.updates.push(DeliveryUpdate::Unblocked);
        }
        let (carrier, board) = match outgoing.method {
            Method::Edit(_) => (Carrier::Edited(message), Some(message)),
            Method::Post { after, .. } => (Carrier::Posted { message, after }, after),
        };
        match outgoing.subject {
            Subject::Entry {
                number,
                replaces_board,
            } => {
                let retired = board.filter(|_| replaces_board);
                self.updates.push(DeliveryUpdate::Sent(number));
                (self.updates).extend(retired.map(|it| DeliveryUpdate::Retired(Slot::Board, it)));
            }
            Subject::Screen { slot, fingerprint } => {
                // The nonce may have brought back a board from before the crash, as it was then.
                let may_be_old =
                    self.memory.is_resumed && slot == Slot::Board && outgoing.edited().is_none();
                self.updates.push(DeliveryUpdate::Shown(Shown {
                    slot,
                    carrier,
                    fingerprint: (!may_be_old).then_some(fingerprint),
                    log_length: outgoing.log_length,
                }));
            }
        }
    }

    async fn recover(&mut self, snapshot: &Snapshot, failure: Failure, recovery: Recovery) -> Next {
        tracing::debug!(game = %self.game, ?failure, "a request failed");
        self.delivery.heed(failure);
        let retry = Next::Retry(failure.wait());
        let (updates, next) = match recovery {
            Recovery::Replan(updates) => (updates, Next::Look),
            Recovery::Retry(updates) => (updates, retry),
            Recovery::Repeat(outgoing) => {
                self.repeat = Some(outgoing);
                (Vec::new(), retry)
            }
            Recovery::Blocked(obstacle) => {
                self.tell_players(snapshot, obstacle).await;
                let blocked = DeliveryUpdate::Blocked(snapshot.loaded.log_length);
                (vec![blocked], Next::Look)
            }
            Recovery::HideNames => {
                self.hides_names = true;
                (Vec::new(), Next::Look)
            }
            Recovery::Stop => (Vec::new(), Next::Stop),
        };
        self.updates.extend(updates);
        // Before any wait, so that a crash in it forgets nothing. A failure keeps them for later.
        let _ = self.store_updates().await;
        next
    }

    /// Says by DM, once, what the channel would not let the bot say.
    async fn tell_players(&self, snapshot: &Snapshot, obstacle: Obstacle) {
        let game = &snapshot.loaded.game;
        if game.blocked_at.is_some() || game.is_over() {
            return;
        }
        tracing::warn!(game = %self.game, ?obstacle, "cannot post in a game's channel");
        for (letter, nonce) in snapshot.to_each_player(&notices::channel_blocked(game, obstacle)) {
            // Every command in that channel names the obstacle too.
            let _ = self.delivery.post(&letter, &nonce).await;
        }
    }

    fn after_failed_job(&self, refusal: &Refusal) -> Next {
        if let Refusal::Unreadable = refusal {
            METRICS.internal_errors.inc();
            tracing::error!(game = %self.game, "a game cannot be read, so it cannot be delivered");
        }
        match refusal.is_disk_trouble() {
            true => Next::Retry(Duration::ZERO),
            false => Next::Stop,
        }
    }

    async fn store_updates(&mut self) -> Result<(), Refusal> {
        if !self.updates.is_empty() {
            let (updates, game) = (self.updates.clone(), self.game);
            let storing = (self.delivery.games)
                .write(move |tx| updates.iter().try_for_each(|update| update.store(tx, game)));
            storing.await?;
            self.updates.clear();
        }
        Ok(())
    }

    fn finds_room(&mut self) -> bool {
        self.has_room = self.has_room || self.delivery.budget.try_spend();
        self.has_room
    }
}
