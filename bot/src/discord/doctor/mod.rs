//! The checks of `facedown doctor` that ask Discord.
//!
//! None identifies or registers anything, so a running bot does not notice them.

mod application;
mod screens;

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::StreamExt;
use serde_json::Value;
use serenity::all::{ApplicationId, BotGateway, ChannelId, SessionStartLimit, User};
use serenity::http::Route;
use tokio::time::timeout;

use super::api::{Api, TIMEOUT};
use super::error::ApiError;
use super::gateway::pacing::rationed_wait;
use super::mentions::{Mentions, Registered};
use super::{REJECTED_TOKEN, commands};
use crate::checkup::Checkup;
use crate::delivery::Failure;
use crate::message::Message;
use crate::settings::Token;

/// A channel, and the screens to try there, each with the name of its kind.
type Trial = (ChannelId, Vec<(&'static str, Message)>);

pub(crate) async fn check(
    checkup: &mut Checkup,
    token: &Token,
    proxy: Option<String>,
    trial: Option<Trial>,
) -> Result<()> {
    let api = Api::connect(token, proxy)?;
    let bot: User = match api.get(Route::UserMe).await {
        Ok(bot) => bot,
        // Every other check would fail for the same cause.
        Err(error) => {
            checkup.fail("Token", advice(&error));
            return Ok(());
        }
    };
    checkup.ok("Token", format!("it is the token of {}", bot.tag()));
    let application = application::check(checkup, &api).await;
    match api.get::<BotGateway>(Route::GatewayBot).await {
        Ok(gateway) => {
            check_gateway(checkup, &gateway).await;
            check_allowance(checkup, &gateway.session_start_limit);
        }
        Err(error) => checkup.fail("Gateway", advice(&error)),
    }
    // All but the oldest applications have their bot's id.
    check_commands(checkup, &api, application.unwrap_or(bot.id.get().into())).await;
    if let Some((channel, samples)) = trial {
        screens::check(checkup, &api, channel, samples).await;
    }
    Ok(())
}

/// The error, and what to do about it.
fn advice(error: &ApiError) -> String {
    match error.failure() {
        Failure::Unauthorized => REJECTED_TOKEN.to_owned(),
        Failure::Transient | Failure::TimedOut => format!(
            "{error}; check this machine's network, DISCORD_API_URL if it is set, \
             and https://discordstatus.com"
        ),
        Failure::RateLimited { wait, .. } => {
            format!("{error}; try again in {} s", wait.as_secs().max(1))
        }
        _ => format!("{error}; please report this as a bug, with this output"),
    }
}

async fn check_gateway(checkup: &mut Checkup, BotGateway { url, shards, .. }: &BotGateway) {
    let greeted = timeout(TIMEOUT, greeting(url)).await;
    match greeted.unwrap_or_else(|_| Err(anyhow!("no greeting came in time"))) {
        Ok(()) => checkup.ok("Gateway", format!("{url} answers; shards wanted: {shards}")),
        Err(error) => checkup.fail(
            "Gateway",
            format!("{url}: {error}; let WebSocket connections through this machine's firewall"),
        ),
    }
}

async fn greeting(url: &str) -> Result<()> {
    const HELLO: u8 = 10;
    let address = reqwest::Url::parse_with_params(url, [("v", "10")])?;
    let (mut socket, _) = tokio_tungstenite::connect_async(address.as_str()).await?;
    let frame = socket.next().await.context("it closed at once")??;
    let frame: Value = serde_json::from_str(frame.to_text()?)?;
    ensure!(frame["op"] == HELLO, "it did not greet as Discord does");
    Ok(socket.close(None).await?)
}

fn check_allowance(checkup: &mut Checkup, limit: &SessionStartLimit) {
    let left = format!("{} of the day's {} are left", limit.remaining, limit.total);
    match rationed_wait(limit) {
        Duration::ZERO => checkup.ok("Identifies", left),
        wait => checkup.fail(
            "Identifies",
            format!(
                "{left}, so the bot waits {} s before it connects; look in its log for why it \
                 keeps restarting, and for another program with the same token",
                wait.as_secs()
            ),
        ),
    }
}

async fn check_commands(checkup: &mut Checkup, api: &Api, application_id: ApplicationId) {
    let subject = "Commands";
    let registered: Vec<Registered> = match api.get(Route::Commands { application_id }).await {
        Ok(registered) => registered,
        Err(error) => return checkup.fail(subject, advice(&error)),
    };
    let is_registered = |path: &String| registered.iter().any(|it| it.paths().contains(path));
    let mut missing = commands::paths();
    missing.retain(|path| !is_registered(path));
    let mend = "start this version of the bot, which registers them, and stop any other program \
                with the same token";
    match (&registered[..], &missing[..]) {
        (_, []) => checkup.ok(subject, format!("all {} are registered", registered.len())),
        ([], _) => checkup.fail(subject, format!("none is registered; {mend}")),
        _ => checkup.fail(
            subject,
            format!("Discord lacks /{}; {mend}", missing.join(", /")),
        ),
    }
    let _ = api.mentions.set(Mentions::new(&registered));
}
