//! Connecting to Discord, and staying connected.

pub(crate) mod pacing;
mod session;

use std::sync::Arc;

use anyhow::Result;
use serenity::all::{BotGateway, GatewayIntents};
use tokio::task::JoinSet;

use super::events::Events;
use super::{Bot, startup, watch};
use crate::upkeep::Timekeeper;
use pacing::Pacer;
use session::Shards;

/// Neither is privileged. They bring deletions of channels and servers, and typed DMs.
pub(crate) const INTENTS: GatewayIntents =
    GatewayIntents::GUILDS.union(GatewayIntents::DIRECT_MESSAGES);

/// Serves events until `ending`, or until the gateway refuses the bot for good.
pub(super) async fn stay_connected(
    bot: &Arc<Bot>,
    timekeeper: Timekeeper,
    gateway: BotGateway,
    ending: impl Future<Output = Result<()>>,
) -> Result<()> {
    let count = gateway.shards.max(1);
    let shards =
        Arc::new(Shards::new(&bot.api, Events::new(Arc::clone(bot)), &gateway.url, count).await);
    let pacer = Arc::new(Pacer::new(Arc::clone(&bot.api), gateway));
    let mut keepers = JoinSet::new();
    for shard in 0..count {
        let (shards, pacer) = (Arc::clone(&shards), Arc::clone(&pacer));
        keepers.spawn(async move { pacer.keep_open(shard, || shards.session(shard)).await });
    }
    let ended = tokio::select! {
        ended = ending => ended,
        Some(stopped) = keepers.join_next() => Err(stopped?),
        Err(error) = startup::register_commands(&bot.api) => Err(error),
        never = watch::keep_watch(bot, timekeeper, || shards.all_connected()) => match never {},
    };
    shards.close().await;
    ended
}
