//! The bot's parts, put together. It has no rules, and only the router and the front ends see it.

use std::num::NonZeroU32;
use std::sync::Arc;

use tokio::task::JoinSet;

use crate::computer::Computer;
use crate::delivery::{Delivery, Transport};
use crate::games::Games;
use crate::limiter::Limiter;
use crate::model::{HostDetails, Refusal};
use crate::renames::Renames;
use crate::upkeep;

pub(crate) struct App {
    pub games: Games,
    pub delivery: Arc<Delivery>,
    pub computer: Arc<Computer>,
    pub limiter: Limiter,
    pub renames: Renames,
    pub host: HostDetails,
    /// Dropping it stops them.
    _background: JoinSet<()>,
}

#[derive(Clone, Copy)]
pub(crate) struct Capacity {
    /// For each user.
    pub actions_per_minute: NonZeroU32,
    pub requests_per_second: NonZeroU32,
    /// Changes to a duel's board within this time of the last share one edit.
    pub board_edit_seconds: u8,
    /// How many games the computer thinks about at once.
    pub thinkers: usize,
}

impl Default for Capacity {
    /// No limits, and one core left over from thinking.
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            actions_per_minute: NonZeroU32::MAX,
            requests_per_second: NonZeroU32::MAX,
            board_edit_seconds: 0,
            thinkers: (cores - 1).max(1),
        }
    }
}

impl App {
    /// Begins with whatever the last run left undone.
    pub async fn start(
        games: Games,
        transport: Box<dyn Transport>,
        capacity: Capacity,
        host: HostDetails,
    ) -> Result<Arc<Self>, Refusal> {
        upkeep::sweep(&games).await?;
        let delivery = Delivery::new(
            games.clone(),
            transport,
            capacity.requests_per_second,
            capacity.board_edit_seconds,
        );
        let delivery = Arc::new(delivery);
        let computer = Arc::new(Computer::new(games.clone(), capacity.thinkers));
        let mut background = JoinSet::new();
        background.spawn(Arc::clone(&delivery).serve());
        background.spawn(Arc::clone(&delivery).serve_channels());
        background.spawn(Arc::clone(&computer).serve());
        background.spawn(upkeep::keep_sweeping(games.clone()));
        Ok(Arc::new(Self {
            games,
            delivery,
            computer,
            limiter: Limiter::new(capacity.actions_per_minute),
            renames: Renames::new(),
            host,
            _background: background,
        }))
    }

    /// Returns once the computer and delivery have nothing left that they can do.
    pub async fn settled(&self) {
        let backlogs = [self.games.awaiting_computer(), self.games.undelivered()];
        let channels = self.games.unposted();
        loop {
            match backlogs.iter().find(|backlog| !backlog.is_empty()) {
                Some(busy) => busy.empties().await,
                None if channels.is_empty() => return,
                None => channels.empties().await,
            }
        }
    }
}
