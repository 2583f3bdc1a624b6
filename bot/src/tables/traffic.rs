//! Who is doing what to each game's messages at this moment.
//!
//! Two parties write to them: the reply to a tap, which must never wait, and the game's delivery
//! worker, which can. So the worker stands back while a [`Hold`] lasts, and each write is reported
//! here. If two writes to one message overlap, nobody knows which landed last, and the report says
//! so. None of this is stored: after a crash, the worker at worst repeats an edit.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::store::{GameId, MessageId, Slot};

#[derive(Clone, Default)]
pub(crate) struct Traffic(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// Only games with something going on.
    desks: Mutex<Desks>,
    /// Signals a game that needs a worker.
    calling: Notify,
    /// Signals that a hold or a worker has ended.
    released: Notify,
}

#[derive(Default)]
struct Desks {
    by_game: HashMap<GameId, Desk>,
    calling: Vec<GameId>,
}

#[derive(Default)]
struct Desk {
    has_worker: bool,
    /// Something has changed since the worker last looked.
    stale: bool,
    holds: usize,
    writes: HashMap<MessageId, Overlap>,
    reports: Vec<Shown>,
    thinking: Arc<tokio::sync::Mutex<()>>,
}

/// Writes to one message that were under way together.
#[derive(Default)]
struct Overlap {
    writers: usize,
    written: Vec<Option<i64>>,
}

/// A report that a slot's content has reached the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shown {
    pub slot: Slot,
    /// `None` for a message that only lives in one player's client.
    pub message: Option<MessageId>,
    /// Whether this message takes over the slot from whichever had it.
    pub adopt: bool,
    /// `None` if in doubt.
    pub fingerprint: Option<i64>,
    pub page: u32,
}

impl Traffic {
    /// Has a worker bring the game's messages up to the database.
    pub fn wake(&self, game: GameId) {
        let mut desks = self.desks();
        let desk = desks.by_game.entry(game).or_default();
        desk.stale = true;
        if !std::mem::replace(&mut desk.has_worker, true) {
            desks.calling.push(game);
            self.0.calling.notify_one();
        }
    }

    /// Keeps the worker back while a reply, which may rewrite `message`, is on its way.
    pub fn hold(&self, game: GameId, message: Option<MessageId>) -> Hold {
        self.with_desk(game, |desk| desk.hold(message));
        self.held(game, message)
    }

    /// The turn to think for this game's computer player, and a guard that keeps the game unsettled.
    pub fn thinker(&self, game: GameId) -> Thinker {
        Thinker {
            turn: Some(self.with_desk(game, |desk| Arc::clone(&desk.thinking))),
            traffic: self.clone(),
            game,
        }
    }

    /// Returns once no reply, computer move or delivery is under way.
    pub async fn settled(&self) {
        self.wait_for(|desks| desks.by_game.is_empty().then_some(()))
            .await;
    }

    /// Waits for games that need a worker. Each must get one, which ends with [`Self::retire`].
    pub async fn calls(&self) -> Vec<GameId> {
        self.0.calling.notified().await;
        std::mem::take(&mut self.desks().calling)
    }

    /// For the worker: waits until nothing holds the game, then takes the reports so far.
    pub async fn look(&self, game: GameId) -> Vec<Shown> {
        self.wait_for(|desks| {
            let desk = desks.by_game.entry(game).or_default();
            (desk.holds == 0).then(|| {
                desk.stale = false;
                std::mem::take(&mut desk.reports)
            })
        })
        .await
    }

    /// For the worker: the right to write, unless its last look is out of date.
    pub fn claim(&self, game: GameId, message: Option<MessageId>) -> Option<Hold> {
        let granted = self.with_desk(game, |desk| {
            let free = desk.holds == 0 && !desk.stale;
            free.then(|| desk.hold(message))
        });
        granted.map(|()| self.held(game, message))
    }

    /// For the worker: ends its shift, unless something changed since its last look.
    pub fn retire(&self, game: GameId) -> bool {
        self.with_desk(game, |desk| {
            desk.has_worker = desk.stale;
            !desk.has_worker
        })
    }

    fn held(&self, game: GameId, message: Option<MessageId>) -> Hold {
        Hold {
            traffic: self.clone(),
            game,
            message,
            wakes: false,
        }
    }

    fn with_desk<T>(&self, game: GameId, work: impl FnOnce(&mut Desk) -> T) -> T {
        let mut desks = self.desks();
        let desk = desks.by_game.entry(game).or_default();
        let outcome = work(desk);
        if !desk.has_worker && desk.holds == 0 && Arc::strong_count(&desk.thinking) == 1 {
            desks.by_game.remove(&game);
            self.0.released.notify_waiters();
        }
        outcome
    }

    async fn wait_for<T>(&self, mut ready: impl FnMut(&mut Desks) -> Option<T>) -> T {
        loop {
            let released = self.0.released.notified();
            if let Some(outcome) = ready(&mut self.desks()) {
                return outcome;
            }
            released.await;
        }
    }

    fn desks(&self) -> MutexGuard<'_, Desks> {
        self.0.desks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Desk {
    fn hold(&mut self, message: Option<MessageId>) {
        self.holds += 1;
        if let Some(message) = message {
            self.writes.entry(message).or_default().writers += 1;
        }
    }
}

pub(crate) struct Hold {
    traffic: Traffic,
    game: GameId,
    message: Option<MessageId>,
    wakes: bool,
}

impl Hold {
    /// The game has changed, so the worker follows once this hold ends, however it ends.
    pub fn wake_afterwards(&mut self) {
        self.wakes = true;
    }

    /// `news` is whether the stored record says anything else.
    pub fn report(mut self, mut shown: Shown, news: bool) {
        self.wakes |= self.traffic.with_desk(self.game, |desk| {
            let overlap = self.message.and_then(|id| desk.writes.get_mut(&id));
            let mut in_doubt = false;
            if let Some(Overlap { written, .. }) = overlap {
                in_doubt = written.iter().any(|other| *other != shown.fingerprint);
                written.push(shown.fingerprint);
            }
            shown.fingerprint = shown.fingerprint.filter(|_| !in_doubt);
            if news || in_doubt {
                desk.reports.push(shown);
            }
            news || in_doubt
        });
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        if self.wakes {
            self.traffic.wake(self.game);
        }
        self.traffic.with_desk(self.game, |desk| {
            desk.holds -= 1;
            desk.writes.retain(|message, overlap| {
                overlap.writers -= usize::from(Some(*message) == self.message);
                overlap.writers > 0
            });
        });
        self.traffic.0.released.notify_waiters();
    }
}

pub(crate) struct Thinker {
    turn: Option<Arc<tokio::sync::Mutex<()>>>,
    traffic: Traffic,
    game: GameId,
}

impl Thinker {
    /// Waits for any earlier thinker of the same game, so that no question is thought about twice.
    pub async fn turn(&self) -> Option<tokio::sync::MutexGuard<'_, ()>> {
        Some(self.turn.as_ref()?.lock().await)
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.turn = None;
        self.traffic.with_desk(self.game, |_| ());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: GameId = GameId(1);
    const MESSAGE: Option<MessageId> = Some(MessageId(9));

    fn shown(fingerprint: i64) -> Shown {
        Shown {
            slot: Slot::Board,
            message: MESSAGE,
            adopt: false,
            fingerprint: Some(fingerprint),
            page: 0,
        }
    }

    #[tokio::test]
    async fn overlapping_writes_leave_a_message_in_doubt_only_if_they_differ() {
        for (second, believed) in [(1, Some(1)), (2, None)] {
            let traffic = Traffic::default();
            let holds = (traffic.hold(GAME, MESSAGE), traffic.hold(GAME, MESSAGE));
            holds.0.report(shown(1), true);
            holds.1.report(shown(second), true);
            let last = traffic.look(GAME).await.pop().unwrap();
            assert_eq!(last.fingerprint, believed);
        }
    }

    #[tokio::test]
    async fn a_worker_may_not_write_or_retire_on_an_outdated_look() {
        let traffic = Traffic::default();
        traffic.wake(GAME);
        assert_eq!(traffic.calls().await, [GAME]);
        traffic.look(GAME).await;

        let mut tap = traffic.hold(GAME, MESSAGE);
        assert!(traffic.claim(GAME, MESSAGE).is_none());
        tap.wake_afterwards();
        drop(tap);
        assert!(traffic.claim(GAME, MESSAGE).is_none());
        assert!(!traffic.retire(GAME));

        traffic.look(GAME).await;
        assert!(traffic.claim(GAME, MESSAGE).is_some());
        assert!(traffic.retire(GAME));
        traffic.settled().await;
    }
}
