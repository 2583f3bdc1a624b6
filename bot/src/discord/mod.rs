//! The bot on Discord: it turns events into requests, and shows their replies.

pub(crate) mod api;
mod body;
mod buckets;
mod caller;
mod commands;
pub(crate) mod doctor;
mod error;
pub(crate) mod events;
pub(crate) mod gateway;
mod mentions;
mod reach;
mod reparsing;
mod reply;
mod rest;
pub(crate) mod startup;
pub(crate) mod watch;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::sync::{RwLock, Semaphore};
use tokio::task::JoinSet;

use crate::app::{App, Capacity};
use crate::cards::Cards;
use crate::environment::{Environment, System};
use crate::games::Games;
use crate::model::HostDetails;
use crate::recent::Recent;
use crate::settings::{Settings, Token};
use crate::store::{Store, file};
use crate::upkeep::{self, Timekeeper};
use api::Api;
use rest::Rest;

const REJECTED_TOKEN: &str = "Discord rejected DISCORD_TOKEN; reset the token on the Bot page of \
                              the Developer Portal, and put the new one in .env";

/// Whatever is still unsent after this long goes out at the next start.
const WINDING_DOWN: Duration = Duration::from_secs(5);
/// Without a bound a burst opens a connection for each reply, and the handshakes make all late.
const REPLIES_AT_ONCE: usize = 64;

/// What every event's handler shares.
pub(crate) struct Bot {
    app: Arc<App>,
    api: Arc<Api>,
    /// Discord may send an event more than once.
    seen: Recent,
    connections: Semaphore,
    /// Every handler holds it to read, so that shutdown can wait for them all.
    running: RwLock<()>,
    /// Dropping it stops the checks of the database.
    _upkeep: JoinSet<()>,
}

/// Runs the bot until `stop`, or until Discord will have no more of it.
pub(crate) async fn serve(
    settings: &Settings,
    token: &Token,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let cards = Arc::new(Cards::load(settings.striker_pack.as_deref())?);
    let environment: Arc<dyn Environment> = Arc::new(System::new(None));
    let claim = file::claim(&settings.database_path)?;
    let is_new = !settings.database_path.exists();
    let games = Games::new(Store::open(&claim, &environment)?, cards, environment);
    let api = Arc::new(Api::connect(token, settings.api_url.clone())?);
    let mut stop = std::pin::pin!(stop);
    let gateway = tokio::select! {
        gateway = startup::locate_gateway(&api) => gateway?,
        () = &mut stop => return Ok(()),
    };
    let path = std::path::absolute(&settings.database_path)?;
    match is_new {
        true => tracing::warn!(path = %path.display(), "began a new database, with no games"),
        false => tracing::info!(path = %path.display(), "opened the database"),
    }

    let capacity = Capacity {
        actions_per_minute: settings.actions_per_minute,
        requests_per_second: settings.requests_per_second,
        board_edit_seconds: settings.board_edit_seconds,
        ..Capacity::default()
    };
    let (bot, timekeeper) = Bot::start(games, api, capacity, settings.host.clone()).await?;
    let ending = async {
        tokio::select! {
            () = stop => Ok(()),
            () = bot.api.token_rejected() => Err(anyhow!(REJECTED_TOKEN)),
        }
    };
    gateway::stay_connected(&bot, timekeeper, gateway, ending).await?;
    bot.wind_down().await;
    Ok(())
}

impl Bot {
    /// Everything but the gateway, which must then run the clocks while it is connected.
    pub async fn start(
        games: Games,
        api: Arc<Api>,
        capacity: Capacity,
        host: HostDetails,
    ) -> Result<(Arc<Self>, Timekeeper)> {
        // The downtime is given back before any tap can start a clock that does not deserve it.
        let mut timekeeper = Timekeeper::new(games.clone());
        timekeeper.tick().await;
        let mut upkeep = JoinSet::new();
        upkeep.spawn(upkeep::keep_checking(games.clone()));
        let app = App::start(games, Box::new(Rest::new(Arc::clone(&api))), capacity, host).await;
        let bot = Self {
            app: app.ok().context("cannot read the database")?,
            api,
            seen: Recent::new(),
            connections: Semaphore::new(REPLIES_AT_ONCE),
            running: RwLock::default(),
            _upkeep: upkeep,
        };
        Ok((Arc::new(bot), timekeeper))
    }

    /// Returns once every event so far is handled, and all that follows from them is done.
    pub async fn settled(&self) {
        drop(self.running.write().await);
        self.app.settled().await;
    }

    pub async fn wind_down(&self) {
        let finishing = tokio::time::timeout(WINDING_DOWN, self.settled());
        let everything_sent = finishing.await.is_ok();
        let _ = self.app.games.checkpoint().await;
        tracing::info!(everything_sent, "stopped");
    }
}
