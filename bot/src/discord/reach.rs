//! Whether Discord is taking requests, judged by how the latest ones ended.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use crate::delivery::Failure;

pub(super) struct Reach(Mutex<State>);

struct State {
    /// The first of the failures since Discord last answered.
    failing_since: Option<Instant>,
    last_news: Instant,
}

impl Reach {
    pub fn new() -> Self {
        Self(Mutex::new(State {
            failing_since: None,
            last_news: Instant::now(),
        }))
    }

    /// Any refusal that is about the request itself shows that Discord is there.
    pub fn note(&self, failure: Option<Failure>) {
        let (mut state, now) = (self.state(), Instant::now());
        let pause = match failure {
            Some(Failure::RateLimited { wait, global: true }) => wait,
            _ => Duration::ZERO,
        };
        // Delivery sends nothing during a global wait, so nothing can show that it is over sooner.
        state.last_news = state.last_news.max(now + pause);
        match failure {
            Some(
                Failure::Transient | Failure::TimedOut | Failure::RateLimited { global: true, .. },
            ) => {
                state.failing_since.get_or_insert(now);
            }
            _ if state.last_news > now => {}
            _ => state.failing_since = None,
        }
    }

    /// `None` if the latest request was answered.
    pub fn failing_for(&self) -> Option<Duration> {
        self.state().failing_since.map(|since| since.elapsed())
    }

    /// How long it is since any request ended, or any global wait.
    pub fn silent_for(&self) -> Duration {
        self.state().last_news.elapsed()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
