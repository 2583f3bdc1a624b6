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
use super::attempt::Attempt;
use super::lane::Lane;
use super::selections::Selections;
use super::tokens::LastReplies;
use super::updates::DeliveryUpdate;
use crate::backlog::Backlog;
use crate::message::Letter;
use crate::model::{GameId, MessageId, UserId};

#[derive(Clone)]
pub(crate) struct WriteGate(Arc<Shared>);

struct Shared {
    /// Only games with something going on.
    games: Mutex<HashMap<GameId, GateState>>,
    permit_ended: Notify,
    undelivered: Backlog,
    last_replies: LastReplies,
    selections: Selections,
}

#[derive(Default)]
struct GateState {
    /// Permits that are given, or waiting in a message's queue.
    permits: usize,
    /// How many of them are for replies.
    replies: usize,
    queues: HashMap<Edited, Arc<Queue<()>>>,
    notes: Vec<Note>,
}

/// What a write replaces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Edited {
    Message(MessageId),
    /// Any of a user's ephemeral messages, whose ids are not known until they are tapped.
    EphemeralOf(UserId),
}

/// What a request leaves for the game's worker.
pub(super) enum Note {
    Update(DeliveryUpdate),
    /// What the lane's message now shows, or `None` if that is the plain screen.
    Draft(Lane, Option<Draft>),
    /// An edit that the database no longer knows to be owed.
    LastEdit(MessageId, Letter),
    /// One of the worker's own requests has ended.
    Attempt(Box<Attempt>),
    /// The budget has room for this lane's next request.
    Room(Lane),
}

/// The right to write a game's messages. The worker waits until a reply's is dropped.
pub(crate) struct WritePermit {
    gate: WriteGate,
    game: GameId,
    is_for_reply: bool,
    turn: Option<OwnedMutexGuard<()>>,
}

impl WriteGate {
    pub(super) fn new(undelivered: Backlog) -> Self {
        Self(Arc::new(Shared {
            games: Mutex::default(),
            permit_ended: Notify::new(),
            undelivered,
            last_replies: LastReplies::new(),
            selections: Selections::new(),
        }))
    }

    /// For a reply that is a new message.
    pub fn permit(&self, game: GameId) -> WritePermit {
        self.give(self.games().entry(game).or_default(), game, true)
    }

    /// For a reply that may replace a message. Waits for every earlier write to it.
    pub async fn permit_to_edit(&self, game: GameId, edited: Edited) -> WritePermit {
        let mut permit = self.permit(game);
        let queue = self.games().entry(game).or_default().queue(edited);
        permit.turn = Some(queue.lock_owned().await);
        permit
    }

    /// Has the worker edit a message of a game that is being deleted.
    pub fn leave_last_edit(&self, game: GameId, message: MessageId, letter: Letter) {
        self.leave(game, [Note::LastEdit(message, letter)]);
    }

    pub(super) fn leave(&self, game: GameId, notes: impl IntoIterator<Item = Note>) {
        let mut games = self.games();
        games.entry(game).or_default().notes.extend(notes);
        self.0.undelivered.wake(game);
    }

    pub(super) fn last_replies(&self) -> &LastReplies {
        &self.0.last_replies
    }

    pub(super) fn selections(&self) -> &Selections {
        &self.0.selections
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
    pub(super) fn try_permit(&self, game: GameId, edited: Option<Edited>) -> Option<WritePermit> {
        let mut games = self.games();
        let has_reply = games.get(&game).is_some_and(|state| state.replies > 0);
        if has_reply || self.0.undelivered.has_changed(game) {
            return None;
        }
        let state = games.entry(game).or_default();
        let mut permit = self.give(state, game, false);
        permit.turn = edited.and_then(|it| state.queue(it).try_lock_owned().ok());
        Some(permit)
    }

    fn notes_if_quiet(&self, game: GameId) -> Option<Vec<Note>> {
        let mut games = self.games();
        let state = games.entry(game).or_default();
        if state.replies > 0 {
            return None;
        }
        self.0.undelivered.take_change(game);
        let notes = std::mem::take(&mut state.notes);
        if state.permits == 0 {
            games.remove(&game);
        }
        Some(notes)
    }

    fn give(&self, state: &mut GateState, game: GameId, is_for_reply: bool) -> WritePermit {
        state.permits += 1;
        state.replies += usize::from(is_for_reply);
        WritePermit {
            gate: self.clone(),
            game,
            is_for_reply,
            turn: None,
        }
    }

    fn games(&self) -> MutexGuard<'_, HashMap<GameId, GateState>> {
        self.0.games.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl GateState {
    fn queue(&mut self, edited: Edited) -> Arc<Queue<()>> {
        Arc::clone(self.queues.entry(edited).or_default())
    }
}

impl WritePermit {
    pub(super) fn game(&self) -> GameId {
        self.game
    }

    pub(super) fn last_replies(&self) -> &LastReplies {
        self.gate.last_replies()
    }

    pub fn selections(&self) -> &Selections {
        self.gate.selections()
    }

    /// Whether the game has a worker, which may know more than the stored record of its screens.
    pub(super) fn has_worker(&self) -> bool {
        self.gate.0.undelivered.contains(self.game)
    }

    /// Notes that are left while the permit is held are in the order of their writes.
    pub(super) fn leave(&self, notes: impl IntoIterator<Item = Note>) {
        self.gate.leave(self.game, notes);
    }
}

impl Drop for WritePermit {
    fn drop(&mut self) {
        // Before the count, so that the worker never finds the queue held by a reply that has ended.
        self.turn = None;
        let mut games = self.gate.games();
        if let Some(state) = games.get_mut(&self.game) {
            state.permits -= 1;
            state.replies -= usize::from(self.is_for_reply);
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
    const MESSAGE: Edited = Edited::Message(MessageId(9));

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
        assert!(is_given(gate.permit_to_edit(GAME, Edited::Message(MessageId(10)))).await);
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
