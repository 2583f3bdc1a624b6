//! What one user may have, on all servers together, and how long a server's data is kept.

pub(crate) const OPEN_GAMES: usize = 10;
pub(crate) const OPEN_CHALLENGES: usize = 3;
/// As many as an autocomplete can offer.
pub(crate) const DECKS: usize = 25;
/// In characters: short enough for a button's id, however it has to be escaped.
pub(crate) const DECK_NAME: usize = 32;
/// How long a server's data outlives the bot's removal from it.
pub(crate) const DAYS_KEPT_AFTER_REMOVAL: i64 = 30;
