//! When a shard may identify. Discord resets the token of a bot that does so 1000 times in a day.
//!
//! The count is Discord's own, so it holds across restarts, and across databases.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, anyhow};
use backon::{BackoffBuilder, ExponentialBuilder};
use serenity::all::{BotGateway, SessionStartLimit};
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::api::Api;

/// Discord takes one identify in this time.
const SPACING: Duration = Duration::from_secs(5);
/// Never spent, in case the count lags, and so that a host can still try a mend.
const RESERVE: u64 = 20;
/// A session that lasts this long was sound, and its shard's waits begin short again.
const SOUND_AFTER: Duration = Duration::from_secs(10 * 60);
/// At its longest this keeps one shard under the limit even if Discord's count cannot be read.
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(1))
    .with_max_delay(Duration::from_secs(120))
    .without_max_times();
/// A connection that fails costs no identify, so it can be tried again sooner.
const LONGEST_WAIT_TO_CONNECT: Duration = Duration::from_secs(15);

/// How a session ended.
pub(crate) enum Ended {
    /// Before any identify, for this cause.
    Unconnected(String),
    Lost(String),
    /// No new session would fare better.
    Refused(Error),
    /// By the bot, which is stopping.
    Closed,
}

pub(crate) struct Pacer {
    api: Arc<Api>,
    shards: u32,
    /// Held while a shard waits for its turn.
    turn: Mutex<Turn>,
}

struct Turn {
    not_before: Instant,
    /// What Discord said at start-up, until the first turn has used it.
    known: Option<BotGateway>,
}

impl Pacer {
    pub fn new(api: Arc<Api>, gateway: BotGateway) -> Self {
        Self {
            api,
            shards: gateway.shards.max(1),
            turn: Mutex::new(Turn {
                not_before: Instant::now(),
                known: Some(gateway),
            }),
        }
    }

    /// Runs one `session` after another, each of which identifies once. Returns why it had to stop.
    pub async fn keep_open<F>(&self, shard: u32, session: impl Fn() -> F) -> Error
    where
        F: Future<Output = Ended>,
    {
        let mut waits = BACKOFF.build();
        loop {
            if let Err(error) = self.take_turn().await {
                return error;
            }
            let began = Instant::now();
            let (cause, longest) = match session().await {
                Ended::Refused(error) => return error,
                Ended::Closed => std::future::pending().await,
                Ended::Unconnected(cause) => (cause, LONGEST_WAIT_TO_CONNECT),
                Ended::Lost(cause) => (cause, Duration::MAX),
            };
            if began.elapsed() >= SOUND_AFTER {
                waits = BACKOFF.build();
            }
            let wait = waits.next().unwrap_or_default().min(longest);
            tracing::warn!(
                shard,
                cause,
                ?wait,
                "not connected to Discord; the clocks are stopped"
            );
            sleep(wait).await;
        }
    }

    async fn take_turn(&self) -> Result<(), Error> {
        let mut turn = self.turn.lock().await;
        sleep_until(turn.not_before).await;
        let gateway = match turn.known.take() {
            Some(gateway) => Some(gateway),
            None => self.api.get(Route::GatewayBot).await.ok(),
        };
        if let Some(BotGateway {
            shards,
            session_start_limit: limit,
            ..
        }) = gateway
        {
            if shards > self.shards {
                return Err(anyhow!(
                    "Discord now asks for {shards} shards; start the bot again to open them"
                ));
            }
            let wait = rationed_wait(&limit);
            if !wait.is_zero() {
                let (left, seconds) = (limit.remaining, wait.as_secs());
                tracing::warn!(
                    left,
                    seconds,
                    "few of the day's connections are left; waiting"
                );
                sleep(wait).await;
            }
        }
        turn.not_before = Instant::now() + SPACING;
        Ok(())
    }
}

/// The first half of the day's allowance is free, and the rest is spread over the time that is left.
pub(in crate::discord) fn rationed_wait(limit: &SessionStartLimit) -> Duration {
    if limit.remaining > limit.total / 2 {
        return Duration::ZERO;
    }
    Duration::from_millis(limit.reset_after / limit.remaining.saturating_sub(RESERVE).max(1))
}
