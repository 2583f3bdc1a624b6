//! Keeps the writes to a game's messages in order.
//!
//! Two parties write: the reply to a request, and the game's worker. Each needs a [`WritePermit`].
//! Permits for one message are given one at a time, in the order of asking, so the last write to
//! begin is the last to land. The worker also stands back while any reply is on its way, since that
//! may show what it was about to send. None of this is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Mutex as Queue, Notify, OwnedMutexGuard};

use super::Draft;
use super::updates::DeliveryUpdate;
use crate::backlog::Backlog;
use crate::message::Letter;
use crate::model::{GameId, MessageId, Slot};

#[derive(Clone)]
pub(crate) struct WriteGate(Arc<Shared>);

struct Shared {
    /// Only games with something going on.
    games: Mutex<HashMap<GameId, GateState>>,
    permit_ended: Notify,
    undelivered: Backlog,
}

#[derive(Default)]
struct GateState {
    /// Given, or waiting in a message's queue.
    permits: usize,
    queues: HashMap<MessageId, Arc<Queue<()>>>,
    notes: Vec<Note>,
}

/// What a request leaves for the game's worker.
pub(super) enum Note {
    Update(DeliveryUpdate),
    /// What the slot now shows, or `None` if that is the plain screen.
    Draft(Slot, Option<Draft>),
    /// An edit that the database no longer knows to be owed.
    LastEdit(MessageId, Letter),
}

/// The right to write a game's messages. The worker waits until it is dropped.
pub(crate) struct WritePermit {
    gate: WriteGate,
    game: GameId,
    _turn: Option<OwnedMutexGuard<()>>,
}

impl WriteGate {
    pub(super) fn new(undelivered: Backlog) -> Self {
        Self(Arc::new(Shared {
            games: Mutex::default(),
            permit_ended: Notify::new(),
            undelivered,
        }))
    }

    /// For a reply that is a new message.
    pub fn permit(&self, game: GameId) -> WritePermit {
        self.games().entry(game).or_default().permits += 1;
        self.counted_permit(game, None)
    }

    /// For a reply that may replace `message`. Waits for every earlier write to it.
    pub async fn permit_to_edit(&self, game: GameId, message: MessageId) -> WritePermit {
        let mut permit = self.permit(game);
        let queue = self.games().entry(game).or_default().queue(message);
        permit._turn = Some(queue.lock_owned().await);
        permit
    }

    /// Has the worker edit a message of a game that is being deleted.
    pub fn leave_last_edit(&self, game: GameId, message: MessageId, letter: Letter) {
        self.permit(game).leave([Note::LastEdit(message, letter)]);
    }

    /// For the worker: waits until no reply is on its way, then takes the notes so far.
    pub(super) async fn take_notes(&self, game: GameId) -> Vec<Note> {
        loop {
            let permit_ended = self.0.permit_ended.notified();
            if let Some(notes) = self.notes_if_quiet(game) {
                return notes;
            }
            permit_ended.await;
        }
    }

    /// For the worker. `None` if anything has happened since it took the notes.
    pub(super) fn try_permit(
        &self,
        game: GameId,
        edited: Option<MessageId>,
    ) -> Option<WritePermit> {
        let mut games = self.games();
        if games.contains_key(&game) || self.0.undelivered.has_changed(game) {
            return None;
        }
        let state = games.entry(game).or_default();
        state.permits += 1;
        let turn = edited.and_then(|message| state.queue(message).try_lock_owned().ok());
        Some(self.counted_permit(game, turn))
    }

    fn notes_if_quiet(&self, game: GameId) -> Option<Vec<Note>> {
        let mut games = self.games();
        if games.get(&game).is_some_and(|state| state.permits > 0) {
            return None;
        }
        self.0.undelivered.take_change(game);
        Some(games.remove(&game).unwrap_or_default().notes)
    }

    fn counted_permit(&self, game: GameId, turn: Option<OwnedMutexGuard<()>>) -> WritePermit {
        WritePermit {
            gate: self.clone(),
            game,
            _turn: turn,
        }
    }

    fn games(&self) -> MutexGuard<'_, HashMap<GameId, GateState>> {
        self.0.games.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl GateState {
    fn queue(&mut self, message: MessageId) -> Arc<Queue<()>> {
        Arc::clone(self.queues.entry(message).or_default())
    }
}

impl WritePermit {
    /// Whether the game has a worker, which may know more than the stored record of its screens.
    pub(super) fn has_worker(&self) -> bool {
        self.gate.0.undelivered.contains(self.game)
    }

    pub(super) fn leave(&self, notes: impl IntoIterator<Item = Note>) {
        let mut games = self.gate.games();
        games.entry(self.game).or_default().notes.extend(notes);
        self.gate.0.undelivered.wake(self.game);
    }
}

impl Drop for WritePermit {
    fn drop(&mut self) {
        let mut games = self.gate.games();
        if let Some(state) = games.get_mut(&self.game) {
            state.permits -= 1;
            if state.permits == 0 && state.notes.is_empty() {
                games.remove(&self.game);
            }
        }
        self.gate.0.permit_ended.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use prometheus_client::metrics::gauge::Gauge;
    use tokio::time::timeout;

    use super::*;

    const GAME: GameId = GameId(1);
    const MESSAGE: MessageId = MessageId(9);

    fn gate() -> WriteGate {
        WriteGate::new(Backlog::new(Gauge::default()))
    }

    async fn is_given(permit: impl Future) -> bool {
        timeout(Duration::from_secs(1), permit).await.is_ok()
    }

    #[tokio::test(start_paused = true)]
    async fn a_reply_waits_for_an_earlier_write_to_its_own_message_alone() {
        let gate = gate();
        let workers = gate.try_permit(GAME, Some(MESSAGE)).unwrap();
        assert!(!is_given(gate.permit_to_edit(GAME, MESSAGE)).await);
        assert!(is_given(gate.permit_to_edit(GAME, MessageId(10))).await);
        drop(workers);
        assert!(is_given(gate.permit_to_edit(GAME, MESSAGE)).await);
        assert!(gate.games().is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn a_worker_may_not_write_during_a_reply_or_before_reading_its_notes() {
        let gate = gate();
        let reply = gate.permit(GAME);
        assert!(gate.try_permit(GAME, None).is_none());
        assert!(!is_given(gate.take_notes(GAME)).await);
        reply.leave([Note::Update(DeliveryUpdate::Unblocked)]);
        drop(reply);
        assert!(gate.try_permit(GAME, None).is_none());
        assert_eq!(gate.take_notes(GAME).await.len(), 1);
        assert!(gate.try_permit(GAME, None).is_some());
    }
}
