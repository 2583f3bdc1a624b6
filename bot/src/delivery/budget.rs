//! Discord's global limit on requests, which serenity does not enforce.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::Duration;

use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep_until};

/// A second, and a margin for requests that bunch up on their way.
const WINDOW: Duration = Duration::from_millis(1050);

/// Lets so many requests through in any one second, first come first served.
pub(super) struct Budget {
    per_second: usize,
    /// Held while waiting, which makes it the queue.
    recent: Mutex<VecDeque<Instant>>,
    paused_until: watch::Sender<Instant>,
}

impl Budget {
    pub fn new(per_second: NonZeroU32) -> Self {
        Self {
            per_second: per_second.get() as usize,
            recent: Mutex::default(),
            paused_until: watch::Sender::new(Instant::now()),
        }
    }

    /// Waits for room for one request.
    pub async fn spend(&self) {
        let mut recent = self.recent.lock().await;
        while let Err(later) = self.take(&mut recent) {
            sleep_until(later).await;
        }
    }

    /// Takes room for one request if there is some now, and nobody is waiting for it.
    pub fn try_spend(&self) -> bool {
        (self.recent.try_lock()).is_ok_and(|mut recent| self.take(&mut recent).is_ok())
    }

    /// Holds back every request, as a global 429 asks.
    pub fn pause(&self, wait: Duration) {
        self.paused_until
            .send_modify(|until| *until = (*until).max(Instant::now() + wait));
    }

    /// Fails with the time at which there may be room.
    fn take(&self, recent: &mut VecDeque<Instant>) -> Result<(), Instant> {
        let (now, paused_until) = (Instant::now(), *self.paused_until.borrow());
        while recent.pop_front_if(|sent| *sent + WINDOW <= now).is_some() {}
        match recent.front() {
            _ if now < paused_until => Err(paused_until),
            Some(&oldest) if recent.len() >= self.per_second => Err(oldest + WINDOW),
            _ => {
                recent.push_back(now);
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_requests_than_the_limit() {
        let budget = Budget::new(NonZeroU32::new(5).unwrap());
        let mut times = Vec::new();
        for _ in 0..23 {
            budget.spend().await;
            times.push(Instant::now());
        }
        assert_eq!(times[4], times[0]);
        assert!(
            times
                .windows(6)
                .all(|six| six[5] - six[0] > Duration::from_secs(1))
        );
        assert!(times[22] - times[0] < Duration::from_secs(5));
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_pause_holds_back_every_request() {
        let (budget, start) = (Budget::new(NonZeroU32::MAX), Instant::now());
        budget.pause(Duration::from_secs(3));
        assert!(!budget.try_spend());
        budget.spend().await;
        assert_eq!(start.elapsed(), Duration::from_secs(3));
    }
}
