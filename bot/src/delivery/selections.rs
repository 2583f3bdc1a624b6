//! What each player has selected of a pair, so that it outlasts a Boost or a typed line.
//!
//! It is kept in memory alone. After a restart a panel's buttons still carry it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

use crate::model::{GameId, LoadedGame, Pick, PickingRound, Seat};

/// More players than Discord's global limit leaves room for.
const KEPT: usize = 4096;

type Picks = LruCache<(GameId, Seat), (PickingRound, Pick)>;

pub(crate) struct Selections(Mutex<Picks>);

impl Selections {
    pub(super) fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    /// Nothing, once the pairs that it was for have been revealed.
    pub fn get(&self, loaded: &LoadedGame, seat: Seat) -> Pick {
        let round = loaded.duel().ok().map(|duel| duel.picking_round());
        match self.picks().get(&(loaded.game.id, seat)) {
            Some((made_in, pick)) if Some(*made_in) == round => pick.clone(),
            _ => Pick::NONE,
        }
    }

    pub fn put(&self, loaded: &LoadedGame, seat: Seat, pick: Pick) {
        if let Ok(duel) = loaded.duel() {
            self.picks()
                .insert((loaded.game.id, seat), (duel.picking_round(), pick));
        }
    }

    fn picks(&self) -> MutexGuard<'_, Picks> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
