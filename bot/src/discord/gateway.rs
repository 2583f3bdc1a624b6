//! Connecting to Discord, and staying connected.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use backon::{ExponentialBuilder, Retryable};
use serenity::all::{
    BotGateway, Client, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, ShardId,
    ShardManager,
};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep, timeout};

use super::api::{Api, ApiError};
use super::caller::invite_link;
use super::events::Events;
use super::{Bot, REJECTED_TOKEN, commands};
use crate::delivery::Failure;
use crate::metrics::METRICS;
use crate::upkeep::Timekeeper;

/// Neither is privileged. They bring deletions of channels and servers, and typed DMs.
pub(crate) const INTENTS: GatewayIntents =
    GatewayIntents::GUILDS.union(GatewayIntents::DIRECT_MESSAGES);
/// How often the shards are checked and the clocks are run.
pub(crate) const TICK: Duration = Duration::from_millis(500);
/// After this long without a shard, the bot asks whether Discord now wants more of them.
const RECOUNT_AFTER: Duration = Duration::from_secs(10);
const CLOSING: Duration = Duration::from_secs(2);
const BACKOFF: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(250));

/// Where the gateway is, and how many shards it wants.
pub(super) async fn locate(api: &Api) -> Result<BotGateway> {
    let ask = || api.get::<BotGateway>(Route::GatewayBot);
    let gateway = insist("reach Discord", BACKOFF.with_max_times(4), ask).await?;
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
    timekeeper: Timekeeper,
    gateway: &BotGateway,
    ending: impl Future<Output = Result<()>>,
) -> Result<()> {
    let mut client = client(bot, gateway).await?;
    let (shards, count) = (Arc::clone(&client.shard_manager), gateway.shards.max(1));
    let ended = tokio::select! {
        ended = ending => ended,
        closed = client.start_shards(count) => Err(closure(closed)),
        Err(error) = register_commands(&bot.api) => Err(error),
        wanted = keep_watch(&bot.api, timekeeper, &shards, count) => {
            Err(anyhow!("Discord now asks for {wanted} shards; start the bot again to open them"))
        }
    };
    let _ = timeout(CLOSING, shards.shutdown_all()).await;
    ended
}

async fn client(bot: &Arc<Bot>, gateway: &BotGateway) -> Result<Client> {
    let events = Events::new(Arc::clone(bot));
    let http = bot.api.serenity_http().context("cannot set up HTTPS")?;
    let builder = ClientBuilder::new_with_http(http, INTENTS).raw_event_handler(events.clone());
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

/// Does so once the gateway has named the application. The bot serves meanwhile, so it can outwait
/// any outage.
pub(crate) async fn register_commands(api: &Api) -> Result<()> {
    let application_id = *api.application.wait().await;
    let link = invite_link(application_id);
    tracing::info!("connected; invite the bot with {link}");
    let (route, commands) = (Route::Commands { application_id }, commands::registration());
    let register = || api.send(LightMethod::Put, route, &commands, None);
    insist(
        "register the commands",
        BACKOFF.without_max_times(),
        register,
    )
    .await?;
    Ok(())
}

/// Runs the clocks while every shard is connected. Returns if Discord wants more shards, with
/// their number: serenity would go on identifying in vain until the token was reset.
async fn keep_watch(
    api: &Api,
    mut timekeeper: Timekeeper,
    shards: &ShardManager,
    count: u32,
) -> u32 {
    let mut whole_at = Instant::now();
    loop {
        sleep(TICK).await;
        if all_connected(shards, count).await {
            whole_at = Instant::now();
            timekeeper.tick().await;
        } else if whole_at.elapsed() > RECOUNT_AFTER {
            whole_at = Instant::now();
            tracing::warn!("not connected to Discord; the clocks are stopped");
            match api.get::<BotGateway>(Route::GatewayBot).await {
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

/// Makes a request that the bot cannot do without.
async fn insist<T, F>(
    purpose: &str,
    backoff: ExponentialBuilder,
    request: impl FnMut() -> F,
) -> Result<T>
where
    F: Future<Output = Result<T, ApiError>>,
{
    let failure = |error: &ApiError| Failure::from(*error);
    let retrying = (request.retry(backoff))
        .when(|error| failure(error).may_pass())
        .adjust(|error, wait| Some(wait?.max(failure(error).wait())))
        .notify(|error, wait| tracing::warn!(%error, ?wait, "cannot {purpose} yet"));
    retrying.await.map_err(|error| match failure(&error) {
        Failure::Unauthorized => anyhow!(REJECTED_TOKEN),
        _ => anyhow!(error).context(format!("cannot {purpose}")),
    })
}
