//! `facedown serve`.

use anyhow::{Context, Result};

use crate::settings::Settings;
use crate::{discord, logging, metrics};

pub(super) const NO_TOKEN: &str = "DISCORD_TOKEN is not set; copy the token from the Bot page of \
                                   Discord's Developer Portal into a .env file, as DISCORD_TOKEN=...";

pub(super) fn run(settings: &Settings) -> Result<()> {
    let token = settings.token.as_ref().context(NO_TOKEN)?;
    logging::start(settings);
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal().context("cannot listen for signals")?;
        if let Some(address) = settings.metrics_addr {
            metrics::serve(address).await?;
        }
        discord::serve(settings, token, stop).await
    })
}

/// Listens from now on, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()> + Send> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
