//! The two requests that the bot cannot do without.

use std::time::Duration;

use anyhow::{Result, anyhow};
use backon::{ExponentialBuilder, Retryable};
use serenity::all::BotGateway;
use serenity::http::{LightMethod, Route};

use super::api::Api;
use super::caller::invite_link;
use super::error::ApiError;
use super::mentions::{Mentions, Registered};
use super::{REJECTED_TOKEN, commands};
use crate::delivery::Failure;

const BACKOFF: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(250));

/// Where the gateway is, how many shards it wants, and how many identifies are left today.
pub(crate) async fn locate_gateway(api: &Api) -> Result<BotGateway> {
    let ask = || api.get(Route::GatewayBot);
    insist("reach Discord", BACKOFF.with_max_times(4), ask).await
}

/// Does so once the gateway has named the application. The bot serves meanwhile, so it can outwait
/// any outage.
pub(crate) async fn register_commands(api: &Api) -> Result<()> {
    let application_id = *api.application.wait().await;
    let link = invite_link(application_id);
    tracing::info!("connected; invite the bot with {link}");
    let (route, commands) = (Route::Commands { application_id }, commands::registration());
    let register = async || {
        api.send(LightMethod::Put, route, &commands, None)
            .await?
            .json()
    };
    let registered: Vec<Registered> = insist(
        "register the commands",
        BACKOFF.without_max_times(),
        register,
    )
    .await?;
    let _ = api.mentions.set(Mentions::new(&registered));
    Ok(())
}

async fn insist<T, F>(
    purpose: &str,
    backoff: ExponentialBuilder,
    request: impl FnMut() -> F,
) -> Result<T>
where
    F: Future<Output = Result<T, ApiError>>,
{
    let retrying = (request.retry(backoff))
        .when(|error| error.failure().may_pass())
        .adjust(|error, wait| Some(wait?.max(error.failure().wait())))
        .notify(|error, wait| tracing::warn!(%error, ?wait, "cannot {purpose} yet"));
    retrying.await.map_err(|error| match error.failure() {
        Failure::Unauthorized => anyhow!(REJECTED_TOKEN),
        _ => anyhow!(error).context(format!("cannot {purpose}")),
    })
}
