//! The bot on Discord: it turns events into requests for the tables, and shows their answers.

mod body;
mod caller;
mod commands;
mod events;
mod exchange;
mod gateway;
mod recent;
mod rest;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::sync::{RwLock, Semaphore};

use crate::cards::Cards;
use crate::delivery::Delivery;
use crate::settings::{Settings, Token};
use crate::store::Store;
use crate::tables::{Options, Tables};
use recent::Recent;
use rest::{Api, Rest};

const REJECTED_TOKEN: &str = "Discord rejected DISCORD_TOKEN; reset the token on the Bot page of \
                              the Developer Portal, and put the new one in .env";

/// Whatever is still unsent after this long goes out at the next start.
const WINDING_DOWN: Duration = Duration::from_secs(5);
/// Without a bound a burst opens a connection for each answer, and the handshakes make all late.
const ANSWERS_AT_ONCE: usize = 64;

/// What every event's handler shares.
struct Bot {
    tables: Tables,
    delivery: Delivery<Rest>,
    api: Arc<Api>,
    /// Discord may send an event more than once.
    seen: Recent,
    connections: Semaphore,
    /// Every handler holds it to read, so that shutdown can wait for them all.
    running: RwLock<()>,
}

/// Runs the bot until `stop`, or until Discord will have no more of it.
pub(crate) async fn serve(
    settings: &Settings,
    token: &Token,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let options = Options {
        cards: Arc::new(Cards::load(settings.striker_pack.as_deref())?),
        actions_per_minute: Some(settings.actions_per_minute),
        seed: None,
    };
    let tables = Tables::new(Store::open(&settings.database_path)?, options);
    let api = Arc::new(Api::new(token, settings.api_url.clone())?);
    let mut stop = std::pin::pin!(stop);
    let gateway = tokio::select! {
        gateway = gateway::locate(&api) => gateway?,
        () = &mut stop => return Ok(()),
    };

    // The downtime is given back before any tap can start a clock that does not deserve it.
    let _ = tables.tick().await;
    let (rest, limit) = (Rest::new(Arc::clone(&api)), settings.requests_per_second);
    let delivery = Delivery::start(&tables, rest, Some(limit)).await;
    let bot = Arc::new(Bot {
        delivery: delivery.ok().context("cannot read the database")?,
        tables,
        api,
        seen: Recent::default(),
        connections: Semaphore::new(ANSWERS_AT_ONCE),
        running: RwLock::default(),
    });
    let ending = async {
        tokio::select! {
            () = stop => Ok(()),
            () = bot.api.token_rejected() => Err(anyhow!(REJECTED_TOKEN)),
        }
    };
    gateway::stay_connected(&bot, &gateway, ending).await?;

    let finishing = async {
        let _idle = bot.running.write().await;
        bot.tables.settled().await;
    };
    let finished = tokio::time::timeout(WINDING_DOWN, finishing).await.is_ok();
    let _ = bot.tables.checkpoint().await;
    tracing::info!(everything_sent = finished, "stopped");
    Ok(())
}
