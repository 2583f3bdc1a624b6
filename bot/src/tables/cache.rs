//! The latest saves, decoded.
//!
//! One tap reads its game several times, and decoding is most of the cost. An entry serves only
//! while the database holds the very same bytes, so nothing here can ever be out of date.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

use super::table::Play;
use crate::store::{GameId, Packed};

/// A few seconds' worth of games at Discord's limit.
const KEPT: usize = 128;

pub(super) struct Cache(Mutex<LruCache<GameId, (Packed, Play)>>);

impl Cache {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    pub fn get(&self, game: GameId, save: &Packed) -> Option<Play> {
        let mut games = self.games();
        let (known, play) = games.get(&game)?;
        (known == save).then(|| play.clone())
    }

    pub fn put(&self, game: GameId, save: Packed, play: Play) {
        self.games().insert(game, (save, play));
    }

    fn games(&self) -> MutexGuard<'_, LruCache<GameId, (Packed, Play)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
