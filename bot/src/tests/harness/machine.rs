//! The machine that a bot under test runs on: its date, chance, threads and network.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use axum::extract::State;
use facedown_engine::Chance;
use tokio::time::sleep;

use crate::discord::api::Network;
use crate::environment::Environment;
use crate::model::Timestamp;
use crate::tests::stand_in::{self, Shared};

/// The most milliseconds that each kind of step takes. The seed picks each, and so the order of
/// everything that runs at the same time.
#[derive(Clone, Copy)]
pub struct Delays {
    /// Before blocking work, and again after it.
    pub thread: usize,
    /// Each way, for requests and for events.
    pub network: usize,
}

impl Delays {
    pub const SLIGHT: Self = Self {
        thread: 2,
        network: 5,
    };
}

pub struct Machine {
    discord: Arc<Shared>,
    delays: Delays,
    state: Mutex<MachineState>,
}

struct MachineState {
    is_on: bool,
    /// Apart from the timing's, so that a change in the order of jobs changes no deal.
    deals: Chance,
    timing: Chance,
    next_deal: Option<Chance>,
    panics_at_next_request: bool,
}

impl Machine {
    pub(super) fn new(discord: Arc<Shared>, mut chance: Chance, delays: Delays) -> Self {
        let state = Mutex::new(MachineState {
            is_on: true,
            timing: Chance::from_number(chance.below(usize::MAX) as u64),
            deals: chance,
            next_deal: None,
            panics_at_next_request: false,
        });
        Self {
            discord,
            delays,
            state,
        }
    }

    /// Gives the next game this generator.
    pub fn rig(&self, chance: Chance) {
        self.state().next_deal = Some(chance);
    }

    /// Has the bot's next request to a channel panic, as a bug in delivery would.
    pub fn plant_bug(&self) {
        self.state().panics_at_next_request = true;
    }

    /// The bot's tasks stay in the runtime, but none reaches the disk or Discord again.
    pub(super) fn switch_off(&self) {
        self.state().is_on = false;
    }

    pub(super) async fn cross_network(&self) {
        self.delay(self.delays.network).await;
    }

    async fn delay(&self, most: usize) {
        let milliseconds = self.state().timing.below(most + 1);
        sleep(Duration::from_millis(milliseconds as u64)).await;
        if !self.state().is_on {
            std::future::pending::<()>().await;
        }
    }

    fn state(&self) -> MutexGuard<'_, MachineState> {
        self.state.lock().unwrap()
    }
}

#[async_trait]
impl Environment for Machine {
    fn now(&self) -> Timestamp {
        self.discord
            .world()
            .time
            .since_1970()
            .as_secs()
            .cast_signed()
    }

    fn fresh_chance(&self) -> Chance {
        let mut state = self.state();
        let seed = state.deals.below(usize::MAX) as u64;
        (state.next_deal.take()).unwrap_or_else(|| Chance::from_number(seed))
    }

    async fn run_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        self.delay(self.delays.thread).await;
        let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
        self.delay(self.delays.thread).await;
    }
}

#[async_trait]
impl Network for Arc<Machine> {
    async fn send(&self, request: reqwest::Request) -> Result<reqwest::Response, String> {
        if request.url().path().contains("/channels/") {
            let has_bug = std::mem::take(&mut self.state().panics_at_next_request);
            assert!(!has_bug, "a planted bug");
        }
        self.cross_network().await;
        let request = axum::http::Request::try_from(request).unwrap();
        let request = request.map(axum::body::Body::new);
        // A task of its own, which the stand-in ends to drop the connection.
        let serving = tokio::spawn(stand_in::handle(State(Arc::clone(&self.discord)), request));
        let served = serving.await;
        self.cross_network().await;
        let (head, body) = served.map_err(|_| "it was reset")?.into_parts();
        let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
        Ok(axum::http::Response::from_parts(head, body).into())
    }
}
