//! Connecting to Discord, and staying connected.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use reqwest::StatusCode;
use serenity::all::{
    BotGateway, Client, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, ShardId,
    ShardManager,
};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

use super::caller::invite_link;
use super::events::{Events, Unparsed};
use super::exchange::is_transient;
use super::rest::Api;
use super::{Bot, REJECTED_TOKEN, commands};
use crate::metrics::METRICS;

/// Neither is privileged. They bring deletions of channels and servers, and typed DMs.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::DIRECT_MESSAGES);
const WATCH_EVERY: Duration = Duration::from_millis(500);
/// After this long without a shard, the bot asks whether Discord now wants more of them.
const RECOUNT_AFTER: Duration = Duration::from_secs(10);
const CLOSING: Duration = Duration::from_secs(2);
/// Doubling each time, four retries span about four seconds.
const FIRST_RETRY: Duration = Duration::from_millis(250);
const RETRIES: u32 = 4;

/// Where the gateway is, and how many shards it wants.
pub(super) async fn locate(api: &Api) -> Result<BotGateway> {
    let gateway = insist("reach Discord", || api.http.get_bot_gateway()).await?;
    let limit = &gateway.session_start_limit;
    if limit.remaining < gateway.shards.into() {
        let minutes = limit.reset_after.div_ceil(60_000);
        bail!(
            "Discord allows this bot no more connections today; start it again in {minutes} minutes"
        );
    }
    Ok(gateway)
}

/// Serves events until `ending`, or until the gateway refuses the bot for good.
pub(super) async fn stay_connected(
    bot: &Arc<Bot>,
    gateway: &BotGateway,
    ending: impl Future<Output = Result<()>>,
) -> Result<()> {
    let (ready, is_ready) = watch::channel(false);
    let mut client = client(bot, gateway, ready).await?;
    let (shards, count) = (Arc::clone(&client.shard_manager), gateway.shards.max(1));
    let ended = tokio::select! {
        ended = ending => ended,
        closed = client.start_shards(count) => Err(closure(closed)),
        Err(error) = introduce(bot, is_ready) => Err(error),
        wanted = keep_watch(bot, &shards, count) => {
            Err(anyhow!("Discord now asks for {wanted} shards; start the bot again to open them"))
        }
    };
    let _ = timeout(CLOSING, shards.shutdown_all()).await;
    ended
}

async fn client(
    bot: &Arc<Bot>,
    gateway: &BotGateway,
    ready: watch::Sender<bool>,
) -> Result<Client> {
    let events = Arc::new(Events::new(Arc::clone(bot), ready));
    let builder = ClientBuilder::new_with_http(bot.api.another_http(), INTENTS);
    let builder = builder
        .event_handler_arc(Arc::clone(&events))
        .raw_event_handler(Unparsed);
    let client = builder.await.context("cannot connect to Discord")?;
    // If its own look-up failed, serenity has put the real gateway here, whatever the proxy.
    gateway.url.clone_into(&mut *client.ws_url.lock().await);
    events.attach(Arc::clone(&client.shard_manager));
    Ok(client)
}

fn closure(closed: serenity::Result<()>) -> anyhow::Error {
    match closed {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
            anyhow!(REJECTED_TOKEN)
        }
        Err(error) => anyhow!("Discord closed the gateway: {error}"),
        Ok(()) => anyhow!("Discord closed the gateway"),
    }
}

/// Registers the commands once the gateway has named the application.
async fn introduce(bot: &Bot, mut is_ready: watch::Receiver<bool>) -> Result<()> {
    is_ready.wait_for(|ready| *ready).await?;
    let (http, commands) = (&bot.api.http, commands::registration());
    let application = http
        .application_id()
        .context("Discord named no application")?;
    tracing::info!(
        "connected; invite the bot with {}",
        invite_link(application)
    );
    insist("register the commands", || {
        http.create_global_commands(&commands)
    })
    .await?;
    Ok(())
}

/// Runs the clocks while every shard is connected. Returns if Discord wants more shards, with
/// their number: serenity would go on identifying in vain until the token was reset.
async fn keep_watch(bot: &Bot, shards: &ShardManager, count: u32) -> u32 {
    let mut whole_at = Instant::now();
    loop {
        sleep(WATCH_EVERY).await;
        if all_connected(shards, count).await {
            whole_at = Instant::now();
            // A failure is logged, and the next tick tries again.
            let _ = bot.tables.tick().await;
        } else if whole_at.elapsed() > RECOUNT_AFTER {
            whole_at = Instant::now();
            tracing::warn!("not connected to Discord; the clocks are stopped");
            match bot.api.http.get_bot_gateway().await {
                Ok(gateway) if gateway.shards > count => return gateway.shards,
                _ => {}
            }
        }
    }
}

async fn all_connected(shards: &ShardManager, count: u32) -> bool {
    let runners = shards.runners.lock().await;
    let mut all = true;
    for shard in 0..count {
        let connected = runners
            .get(&ShardId(shard))
            .is_some_and(|it| it.stage == ConnectionStage::Connected);
        METRICS.shard_connected(shard, connected);
        all &= connected;
    }
    all
}

/// Makes a request that the bot cannot start without.
async fn insist<T, F>(purpose: &str, request: impl Fn() -> F) -> Result<T>
where
    F: Future<Output = serenity::Result<T>>,
{
    let mut retries = (0..RETRIES).map(|retry| FIRST_RETRY * (1 << retry));
    loop {
        match (request().await, retries.next()) {
            (Ok(answer), _) => return Ok(answer),
            (Err(error), Some(wait)) if is_transient(&error) => sleep(wait).await,
            (Err(serenity::Error::Http(error)), _)
                if error.status_code() == Some(StatusCode::UNAUTHORIZED) =>
            {
                bail!(REJECTED_TOKEN)
            }
            (Err(error), _) => return Err(anyhow!(error).context(format!("cannot {purpose}"))),
        }
    }
}
