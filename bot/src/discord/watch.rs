//! What may happen only while the bot is in touch with Discord: clocks run, and old data goes.

use std::convert::Infallible;
use std::time::Duration;

use serenity::http::{LightMethod, Route};
use tokio::time::sleep;

use super::Bot;
use super::api::Api;
use crate::delivery::Failure;
use crate::games::Games;
use crate::metrics::METRICS;
use crate::upkeep::{Timekeeper, departures};

/// How often the shards are checked and the clocks are run.
pub(crate) const TICK: Duration = Duration::from_millis(500);
/// Failures that last this long are an outage, for the log and the health check.
const OUTAGE_AFTER: Duration = Duration::from_secs(10);
/// With nothing to send for this long, the bot asks whether Discord is still there.
const PROBE_AFTER: Duration = Duration::from_secs(30);
/// The same after a failure, which has stopped the clocks. It outlasts any game's retries.
const PROBE_AGAIN_AFTER: Duration = Duration::from_secs(9);
const FORGET_EVERY: Duration = Duration::from_secs(10 * 60);

/// `is_connected` tells whether the gateway is.
pub(crate) async fn keep_watch<F: Future<Output = bool>>(
    bot: &Bot,
    timekeeper: Timekeeper,
    is_connected: impl Fn() -> F,
) -> Infallible {
    let clocks = run_clocks(&bot.api, timekeeper, &is_connected);
    tokio::join!(
        clocks,
        probe(&bot.api),
        forget_servers(&bot.app.games, &is_connected)
    )
    .0
}

async fn run_clocks<F: Future<Output = bool>>(
    api: &Api,
    mut timekeeper: Timekeeper,
    is_connected: impl Fn() -> F,
) -> Infallible {
    let mut was_out = false;
    loop {
        sleep(TICK).await;
        let failing_for = api.reach.failing_for();
        let is_out = failing_for >= Some(OUTAGE_AFTER);
        METRICS.api_working(!is_out);
        match (std::mem::replace(&mut was_out, is_out), is_out) {
            (false, true) => {
                tracing::warn!("Discord is not taking requests; the clocks are stopped")
            }
            (true, false) => tracing::info!("Discord is taking requests again"),
            _ => {}
        }
        if is_connected().await && failing_for.is_none() {
            timekeeper.tick().await;
        }
    }
}

/// Only the gateway can tell that the bot has returned to a server.
async fn forget_servers<F: Future<Output = bool>>(
    games: &Games,
    is_connected: impl Fn() -> F,
) -> Infallible {
    loop {
        let was_connected = is_connected().await;
        // Time enough for every server that the connection announced to be noted.
        sleep(FORGET_EVERY).await;
        if was_connected && is_connected().await {
            departures::forget_those_due(games).await;
        }
    }
}

/// A player cannot pick while the replies to their taps fail, even if they are owed no message.
async fn probe(api: &Api) -> Infallible {
    loop {
        let after = api
            .reach
            .failing_for()
            .map_or(PROBE_AFTER, |_| PROBE_AGAIN_AFTER);
        if api.reach.silent_for() < after {
            sleep(TICK).await;
            continue;
        }
        let failure = (api.ask(LightMethod::Get, Route::Gateway).await.err()).map(|error| {
            tracing::warn!(%error, "a request to Discord failed");
            match error.failure() {
                // At this pace, only a limit on the whole bot or its address can refuse it.
                Failure::RateLimited { wait, .. } => Failure::RateLimited { wait, global: true },
                failure => failure,
            }
        });
        api.reach.note(failure);
    }
}
