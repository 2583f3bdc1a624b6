//! The places that a game's messages go to. Each waits for itself alone.

use std::time::Duration;

use backon::ExponentialBackoff;
use tokio::time::Instant;

use super::recovery;
use super::step::Outgoing;
use crate::model::{GameId, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Lane {
    /// The log and the board, in order.
    Channel,
    /// A seat's panel.
    Dm(Seat),
    /// The ephemeral panel that a seat last opened or tapped.
    Hand(Seat),
}

/// How one lane's requests are going.
pub(super) struct LaneState {
    /// A request, or a wait for room in the budget, is under way.
    pub is_busy: bool,
    /// Room in the budget has been waited for, and not used yet.
    pub has_room: bool,
    /// A request that goes out before any other is planned.
    pub repeat: Option<Box<Outgoing>>,
    pub not_before: Instant,
    failing_since: Option<Instant>,
    backoff: ExponentialBackoff,
}

impl Lane {
    pub const ALL: [Self; 5] = [
        Self::Channel,
        Self::Dm(Seat::Red),
        Self::Dm(Seat::Blue),
        Self::Hand(Seat::Red),
        Self::Hand(Seat::Blue),
    ];
}

impl LaneState {
    pub fn new(game: GameId) -> Self {
        Self {
            is_busy: false,
            has_room: false,
            repeat: None,
            not_before: Instant::now(),
            failing_since: None,
            backoff: recovery::backoff(game.0.cast_unsigned()),
        }
    }

    /// Waits at least `wait`. Returns how long the lane will have been failing by then.
    pub fn back_off(&mut self, wait: Duration) -> Duration {
        let now = Instant::now();
        self.not_before = now + self.backoff.next().unwrap_or_default().max(wait);
        self.not_before - *self.failing_since.get_or_insert(now)
    }
}
