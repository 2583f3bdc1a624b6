//! Discord's clock, which a test can move on.

use std::time::{Duration, Instant, SystemTime};

use tokio::runtime::Handle;

pub struct Time {
    /// Its clock is paused if the bot is in this process.
    runtime: Handle,
    began: Instant,
    began_on: SystemTime,
    skipped: Duration,
}

impl Time {
    pub(super) fn new(runtime: Handle, began_on: SystemTime) -> Self {
        Self {
            began: now_in(&runtime),
            runtime,
            began_on,
            skipped: Duration::ZERO,
        }
    }

    pub fn now(&self) -> Instant {
        now_in(&self.runtime) + self.skipped
    }

    pub fn since_1970(&self) -> Duration {
        let date = self.began_on + (self.now() - self.began);
        date.duration_since(SystemTime::UNIX_EPOCH).unwrap()
    }

    /// Moves the date on at once, which ages every message, nonce and interaction token.
    pub fn skip(&mut self, time: Duration) {
        self.skipped += time;
    }
}

fn now_in(runtime: &Handle) -> Instant {
    let _context = runtime.enter();
    tokio::time::Instant::now().into_std()
}
