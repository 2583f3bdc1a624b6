//! The per-user limit on taps and commands.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::Refusal;
use crate::store::UserId;

const MINUTE: Duration = Duration::from_secs(60);

/// Lets a user spend a minute's allowance at once, and refills it evenly.
pub(crate) struct Limiter {
    per_minute: NonZeroU32,
    /// When each user's allowance will be full again.
    full_at: Mutex<HashMap<UserId, Instant>>,
}

impl Limiter {
    pub fn new(per_minute: NonZeroU32) -> Self {
        Self {
            per_minute,
            full_at: Mutex::default(),
        }
    }

    pub fn admit(&self, user: UserId) -> Result<(), Refusal> {
        let now = Instant::now();
        let mut users = self.full_at.lock().unwrap_or_else(PoisonError::into_inner);
        if users.len() == users.capacity() {
            users.retain(|_, full_at| *full_at > now);
        }
        let full_at = users.entry(user).or_insert(now);
        let after_this = now.max(*full_at) + MINUTE / self.per_minute.get();
        let early_by = after_this.saturating_duration_since(now + MINUTE);
        if !early_by.is_zero() {
            return Err(Refusal::TooFast {
                per_minute: self.per_minute.get(),
                seconds: early_by.as_secs_f64().ceil() as u64,
            });
        }
        *full_at = after_this;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_user_past_the_limit_waits_for_one_refill_and_delays_nobody_else() {
        let limiter = Limiter::new(NonZeroU32::new(6).unwrap());
        for _ in 0..6 {
            limiter.admit(UserId(1)).unwrap();
        }
        let refusal = limiter.admit(UserId(1));
        assert!(matches!(refusal, Err(Refusal::TooFast { seconds: 10, .. })));
        limiter.admit(UserId(2)).unwrap();
        tokio::time::advance(Duration::from_secs(10)).await;
        limiter.admit(UserId(1)).unwrap();
        limiter.admit(UserId(1)).unwrap_err();
    }
}
