//! One session of one shard: an identify, and every resume after it.
//!
//! serenity runs the session, but the bot begins each one itself. serenity's manager would begin
//! them every five seconds for ever, and would wait on a silent socket for as long.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::anyhow;
use serenity::all::{
    ConnectionStage, GatewayError, Http, RawEventHandler, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerMessage,
    ShardRunnerOptions,
};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use super::INTENTS;
use super::pacing::Ended;
use crate::discord::REJECTED_TOKEN;
use crate::discord::api::Api;
use crate::discord::events::Events;
use crate::metrics::METRICS;

/// For opening the socket, and as long again for the identify to be answered.
const HANDSHAKE: Duration = Duration::from_secs(10);
/// Discord asks for a heartbeat about every 41 seconds, and answers each. This is also the only
/// sign of a resume that stalls, since serenity does not report that it has begun one.
const SILENCE: Duration = Duration::from_secs(60);
const LOOK_EVERY: Duration = Duration::from_millis(250);
const NORMAL_CLOSURE: u16 = 1000;
const CLOSING: Duration = Duration::from_secs(2);

pub(super) struct Shards {
    /// Only records each runner's stage, for the bot and for poise.
    manager: Arc<ShardManager>,
    /// The manager cannot begin a session of its own while its address is locked.
    _managers_address: OwnedMutexGuard<String>,
    handler: Arc<dyn RawEventHandler>,
    http: Arc<Http>,
    url: String,
    count: u32,
    is_closing: AtomicBool,
}

impl Shards {
    pub async fn new(api: &Api, events: Events, url: &str, count: u32) -> Self {
        let http = Arc::new(api.serenity_http());
        let ws_url = Arc::<Mutex<String>>::default();
        let _managers_address = Arc::clone(&ws_url).lock_owned().await;
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::new(OnceLock::new()),
            shard_index: 0,
            shard_init: count,
            shard_total: count,
            ws_url,
            http: Arc::clone(&http),
            intents: INTENTS,
            presence: None,
        });
        // A runner that has lost its session would otherwise wait five seconds for this word.
        (0..count).for_each(|shard| manager.shutdown_finished(ShardId(shard)));
        events.attach(Arc::clone(&manager));
        Self {
            manager,
            _managers_address,
            handler: Arc::new(events),
            http,
            url: url.to_owned(),
            count,
            is_closing: AtomicBool::new(false),
        }
    }

    pub async fn session(&self, number: u32) -> Ended {
        let id = ShardId(number);
        let mut runner = match timeout(HANDSHAKE, self.connect(id)).await {
            Ok(Ok(runner)) => runner,
            Ok(Err(error)) => return Ended::Unconnected(format!("cannot connect: {error}")),
            Err(_) => return Ended::Unconnected("the connection was not answered".into()),
        };
        let info = ShardRunnerInfo {
            latency: None,
            runner_tx: ShardMessenger::new(&runner),
            stage: ConnectionStage::Handshake,
        };
        self.manager.runners.lock().await.insert(id, info);
        // A task of its own, since after some closes it spins without yielding.
        let mut running = JoinSet::new();
        running.spawn(async move { runner.run().await });
        let ended = tokio::select! {
            Some(ran) = running.join_next() => match ran {
                Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
                    Ended::Refused(anyhow!(REJECTED_TOKEN))
                }
                Ok(Err(error)) => Ended::Refused(anyhow!("Discord closed the gateway: {error}")),
                Ok(Ok(())) if self.is_closing.load(Ordering::Relaxed) => Ended::Closed,
                Ok(Ok(())) => Ended::Lost("the session ended, and could not be resumed".into()),
                Err(_) => Ended::Lost("the session's task failed".into()),
            },
            cause = self.stalls(id) => Ended::Lost(cause),
        };
        self.manager.runners.lock().await.remove(&id);
        ended
    }

    pub async fn all_connected(&self) -> bool {
        let runners = self.manager.runners.lock().await;
        let mut all = true;
        for shard in 0..self.count {
            let runner = runners.get(&ShardId(shard));
            let connected = runner.is_some_and(|it| it.stage == ConnectionStage::Connected);
            METRICS.shard_connected(shard, connected);
            all &= connected;
        }
        all
    }

    /// Tells Discord, so that it shows the bot as offline at once.
    pub async fn close(&self) {
        self.is_closing.store(true, Ordering::Relaxed);
        let runners = || self.manager.runners.lock();
        for (id, runner) in runners().await.iter() {
            (runner.runner_tx).send_to_shard(ShardRunnerMessage::Shutdown(*id, NORMAL_CLOSURE));
        }
        let closing = async {
            while !runners().await.is_empty() {
                sleep(LOOK_EVERY / 10).await;
            }
        };
        let _ = timeout(CLOSING, closing).await;
    }

    async fn connect(&self, id: ShardId) -> serenity::Result<ShardRunner> {
        let url = Arc::new(Mutex::new(self.url.clone()));
        let info = ShardInfo {
            id,
            total: self.count,
        };
        let shard = Shard::new(url, self.http.token(), info, INTENTS, None).await?;
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::clone(&self.handler)],
            framework: None,
            manager: Arc::clone(&self.manager),
            shard,
            http: Arc::clone(&self.http),
        }))
    }

    /// Returns, with the cause, once the session has gone too long without a sign of life.
    async fn stalls(&self, id: ShardId) -> String {
        let (mut connected_at, mut heard_at) = (Instant::now(), Instant::now());
        loop {
            sleep(LOOK_EVERY).await;
            let mut runners = self.manager.runners.lock().await;
            // An earlier session's runner, in ending late, can remove this one's record.
            let (latency, stage) = (runners.get_mut(&id))
                .map_or((None, ConnectionStage::Disconnected), |it| {
                    (it.latency.take(), it.stage)
                });
            // serenity fills it in again at each answer to a heartbeat.
            if latency.is_some() {
                heard_at = Instant::now();
            }
            if stage == ConnectionStage::Connected {
                connected_at = Instant::now();
            }
            if connected_at.elapsed() > HANDSHAKE {
                return format!("the handshake stalled, at the stage `{stage}`");
            } else if heard_at.elapsed() > SILENCE {
                return "heartbeats go unanswered".into();
            }
        }
    }
}
