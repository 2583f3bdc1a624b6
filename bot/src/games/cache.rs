//! The latest saves, decoded.
//!
//! One tap reads its game several times, and decoding is most of the cost. An entry serves only
//! while the database holds the very same bytes, so nothing here can ever be out of date.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

use crate::model::{GameId, GameState};
use crate::store::Packed;

/// A few seconds' worth of games at Discord's limit.
const KEPT: usize = 128;

pub(super) struct Cache(Mutex<LruCache<GameId, (Packed, GameState)>>);

impl Cache {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    pub fn get(&self, game: GameId, save: &Packed) -> Option<GameState> {
        let mut games = self.games();
        let (known, state) = games.get(&game)?;
        (known == save).then(|| state.clone())
    }

    pub fn put(&self, game: GameId, save: Packed, state: GameState) {
        self.games().insert(game, (save, state));
    }

    fn games(&self) -> MutexGuard<'_, LruCache<GameId, (Packed, GameState)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
