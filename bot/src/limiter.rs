//! The per-user limit on taps and commands.

use std::num::NonZeroU32;
use std::time::Instant;

use governor::clock::Clock;
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

use crate::model::{Refusal, UserId};

/// Each time that so many more users are remembered, those with a full allowance are forgotten.
const USERS_BETWEEN_PRUNINGS: usize = 1024;

/// Lets a user spend a minute's allowance at once, and refills it evenly.
pub(crate) struct Limiter {
    per_minute: NonZeroU32,
    users: RateLimiter<UserId, HashMapStateStore<UserId>, TokioClock, NoOpMiddleware<Instant>>,
}

impl Limiter {
    pub fn new(per_minute: NonZeroU32) -> Self {
        let users = RateLimiter::hashmap_with_clock(Quota::per_minute(per_minute), TokioClock);
        Self { per_minute, users }
    }

    /// Counts one action.
    pub fn admit(&self, user: UserId) -> Result<(), Refusal> {
        if self.users.len().is_multiple_of(USERS_BETWEEN_PRUNINGS) {
            self.users.retain_recent();
        }
        self.users.check_key(&user).map_err(|too_early| {
            let wait = too_early.wait_time_from(TokioClock.now());
            Refusal::TooFast {
                per_minute: self.per_minute.get(),
                seconds: wait.as_secs_f64().ceil() as u64,
            }
        })
    }
}

/// The clock of every other timeout, which a test can pause.
struct TokioClock;

impl Clock for TokioClock {
    type Instant = Instant;

    fn now(&self) -> Instant {
        tokio::time::Instant::now().into_std()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_user_past_the_limit_waits_for_one_refill_and_delays_nobody_else() {
        let limiter = Limiter::new(NonZeroU32::new(6).unwrap());
        for _ in 0..6 {
            assert!(limiter.admit(UserId(1)).is_ok());
        }
        let refusal = limiter.admit(UserId(1));
        assert!(matches!(refusal, Err(Refusal::TooFast { seconds: 10, .. })));
        assert!(limiter.admit(UserId(2)).is_ok());
        tokio::time::advance(Duration::from_secs(10)).await;
        assert!(limiter.admit(UserId(1)).is_ok());
        assert!(limiter.admit(UserId(1)).is_err());
    }
}
