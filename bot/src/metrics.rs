//! Prometheus metrics and the health check, served at `METRICS_ADDR`.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

/// Counting is cheap, so it goes on whether or not anyone reads the numbers.
pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

type ByOutcome = Family<[(&'static str, &'static str); 1], Counter>;

pub(crate) struct Metrics {
    pub games_started: Counter,
    pub games_finished: Counter,
    pub games_open: Gauge,
    /// Games whose messages are behind the database.
    pub delivery_backlog: Gauge,
    /// From an interaction's arrival to its first response.
    pub interaction_seconds: Histogram,
    /// Panics, unreadable games, failed writes and messages that Discord calls invalid.
    pub internal_errors: Counter,
    requests: ByOutcome,
    health: Mutex<Health>,
    registry: Registry,
}

#[derive(Default)]
struct Health {
    shards_connected: BTreeMap<u32, bool>,
    api_failing: bool,
    database_failing: bool,
    database_damaged: bool,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("facedown");
        let all = &mut registry;
        let interaction_seconds = Histogram::new(exponential_buckets(0.003_125, 2.0, 11));
        all.register(
            "interaction_seconds",
            "Time to answer a tap or a command",
            interaction_seconds.clone(),
        );
        Self {
            games_started: register(all, "games_started", "Games started"),
            games_finished: register(all, "games_finished", "Games finished"),
            games_open: register(all, "games_open", "Games in progress"),
            delivery_backlog: register(all, "delivery_backlog", "Games with messages to send"),
            internal_errors: register(all, "internal_errors", "Faults in the bot or its disk"),
            requests: register(
                all,
                "requests",
                "Requests that count against Discord's limit",
            ),
            interaction_seconds,
            health: Mutex::default(),
            registry,
        }
    }

    /// Counts a request that Discord's global limit applies to: `ok`, `rate_limited` and so on.
    pub fn request(&self, outcome: &'static str) {
        self.requests.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn shard_connected(&self, shard: u32, connected: bool) {
        self.health().shards_connected.insert(shard, connected);
    }

    /// Records whether the latest write to the database succeeded.
    pub fn database_working(&self, working: bool) {
        self.health().database_failing = !working;
    }

    /// No later success takes this back, since that may only have missed the damage.
    pub fn database_damaged(&self) {
        self.health().database_damaged = true;
    }

    /// Records whether Discord is taking the bot's requests.
    pub fn api_working(&self, working: bool) {
        self.health().api_failing = !working;
    }

    fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn register<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl Health {
    fn problem(&self) -> Option<&'static str> {
        let shards = &self.shards_connected;
        if self.database_damaged {
            Some("the database is damaged\n")
        } else if self.database_failing {
            Some("the database cannot be written\n")
        } else if shards.is_empty() || shards.values().any(|connected| !connected) {
            Some("not connected to Discord\n")
        } else if self.api_failing {
            Some("Discord is not taking requests; the clocks are stopped\n")
        } else {
            None
        }
    }
}

/// Serves `/metrics` and `/health` in the background.
pub(crate) async fn serve(address: SocketAddr) -> Result<()> {
    let listener = tokio::net::TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on METRICS_ADDR {address}"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /metrics and /health");
    let routes = Router::new()
        .route("/metrics", get(metrics))
        .route("/health", get(health));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

async fn metrics() -> Result<impl IntoResponse, StatusCode> {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let mut text = String::new();
    encode(&mut text, &METRICS.registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], text))
}

async fn health() -> (StatusCode, &'static str) {
    match METRICS.health().problem() {
        Some(problem) => (StatusCode::SERVICE_UNAVAILABLE, problem),
        None => (StatusCode::OK, "ok\n"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn health_needs_every_shard_and_the_database() {
        let metrics = Metrics::new();
        let healthy = || metrics.health().problem().is_none();
        assert!(!healthy());
        metrics.shard_connected(0, true);
        metrics.shard_connected(1, false);
        assert!(!healthy());
        metrics.shard_connected(1, true);
        assert!(healthy());
        metrics.database_working(false);
        assert!(!healthy());
    }
}
