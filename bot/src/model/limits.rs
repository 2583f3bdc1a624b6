//! What one user may have on all servers together, what a server may, and how long its data is kept.

pub(crate) const OPEN_GAMES: usize = 10;
pub(crate) const OPEN_CHALLENGES: usize = 3;
/// As many as an autocomplete can offer.
pub(crate) const DECKS: usize = 25;
/// In characters: short enough for a button's id, however it has to be escaped.
pub(crate) const DECK_NAME: usize = 32;
/// How long a server's data outlives the bot's removal from it.
pub(crate) const DAYS_KEPT_AFTER_REMOVAL: i64 = 30;

/// For each server: those in sign-up or running.
pub(crate) const OPEN_EVENTS: usize = 5;
pub(crate) const ENTRANTS: usize = 128;
pub(crate) const SWISS_ROUNDS: u32 = 15;
/// In characters.
pub(crate) const EVENT_NAME: usize = 60;
