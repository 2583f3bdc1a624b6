//! Telling a repeated event from a new one.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

/// At least this many of the latest ids are remembered: minutes' worth at the highest load.
const KEPT: usize = 16_384;

/// The newer ids, and the generation before them.
#[derive(Default)]
pub(super) struct Recent(Mutex<[HashSet<u64>; 2]>);

impl Recent {
    /// Remembers `id`, and says whether this is its first time.
    pub fn is_new(&self, id: u64) -> bool {
        let [newer, older] = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if newer.len() >= KEPT {
            *older = std::mem::take(newer);
        }
        !older.contains(&id) && newer.insert(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_ids_are_remembered_and_the_oldest_forgotten() {
        let (recent, count) = (Recent::default(), 3 * KEPT as u64);
        assert!((0..count).all(|id| recent.is_new(id)));
        assert!(!recent.is_new(count - KEPT as u64));
        assert!(recent.is_new(0));
    }
}
