//! Keeping players' stored names up with Discord's.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

use crate::games::Games;
use crate::model::{Caller, GuildId, Refusal, UserId};

const KEPT: usize = 4096;

type Names = (String, Option<String>);

/// What recent callers were called, so that most commands need no look at the database.
pub(crate) struct Renames(Mutex<LruCache<(GuildId, UserId), Names>>);

impl Renames {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    /// Stores the caller's name if it has changed. Someone who never played stays unknown.
    pub async fn follow(&self, games: &Games, caller: &Caller) -> Result<(), Refusal> {
        let (key, names) = (
            (caller.guild, caller.user),
            (caller.name.clone(), caller.username.clone()),
        );
        if self.seen().get(&key) == Some(&names) {
            return Ok(());
        }
        let (reader, writer) = (caller.clone(), caller.clone());
        if (games.read(move |tx| Ok(tx.db.is_renamed(&reader)?))).await? {
            let renaming = games.write(move |tx| {
                // They may have erased their data in the meantime.
                if tx.db.is_renamed(&writer)? {
                    tx.db.set_name(writer.guild, &writer)?;
                }
                Ok(())
            });
            renaming.await?;
        }
        self.seen().insert(key, names);
        Ok(())
    }

    /// For a caller who may store another name by some other way.
    pub fn doubt(&self, caller: &Caller) {
        self.seen().remove(&(caller.guild, caller.user));
    }

    fn seen(&self) -> MutexGuard<'_, LruCache<(GuildId, UserId), Names>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
