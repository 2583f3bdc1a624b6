//! Telling a repeat from a first time.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

/// Minutes' worth of events at the highest load.
const KEPT: usize = 16_384;

/// The latest ids.
pub(crate) struct Recent(Mutex<LruCache<u64, ()>>);

impl Recent {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    /// Remembers `id`, and says whether this is its first time.
    pub fn is_new(&self, id: u64) -> bool {
        self.ids().insert(id, ()).is_none()
    }

    pub fn forget(&self, id: u64) {
        self.ids().remove(&id);
    }

    fn ids(&self) -> MutexGuard<'_, LruCache<u64, ()>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
