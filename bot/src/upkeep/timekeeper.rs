//! Ringing the alarms of every game, and giving back the time that the bot was out of reach.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::games::{Games, clocks, daily};
use crate::metrics::METRICS;
use crate::model::{GameId, HOUR, Refusal};

/// How often the bot stores that it is up. A silence of several of these is downtime.
const PULSE: Duration = Duration::from_secs(5);
const DOWNTIME: i64 = 3 * PULSE.as_secs().cast_signed();
const ALARMS_PER_TICK: u32 = 200;

/// Runs every game's clocks.
pub(crate) struct Timekeeper {
    games: Games,
    next_pulse: Instant,
}

impl Timekeeper {
    pub fn new(games: Games) -> Self {
        let next_pulse = Instant::now();
        Self { games, next_pulse }
    }

    /// Call it about once a second, and only while players can reach the bot: the time between
    /// calls counts as downtime once it is long enough. A failure is logged.
    pub async fn tick(&mut self) {
        let looking = (self.games).read(|tx| Ok(tx.db.games_with_alarms(ALARMS_PER_TICK)?));
        let ringing = looking.await.unwrap_or_default();
        let is_idle = ringing.is_empty() && Instant::now() < self.next_pulse;
        // The pulse comes first, since downtime that it gives back puts the alarms off.
        if is_idle || self.pulse().await.is_err() {
            return;
        }
        let rings = (ringing.into_iter()).map(|game| ring(self.games.clone(), game));
        JoinSet::from_iter(rings).join_all().await;
    }

    async fn pulse(&mut self) -> Result<(), Refusal> {
        self.next_pulse = Instant::now() + PULSE;
        let noting = self.games.write(|tx| {
            tx.db.give_back_downtime(DOWNTIME)?;
            tx.db.forget_past_seekers()?;
            daily::turn_day(tx)
        });
        noting.await?;
        let open = self.games.read(|tx| Ok(tx.db.count_open_games()?));
        METRICS.games_open.set(open.await?);
        Ok(())
    }
}

/// A job for each game, so that a damaged one stops no other's clock.
async fn ring(games: Games, game: GameId) {
    let rung = games.write(move |tx| clocks::ring(tx, game)).await;
    if rung.is_err_and(|refusal| !refusal.is_disk_trouble()) {
        METRICS.internal_errors.inc();
        tracing::error!(%game, "a game's clock cannot be run, and is put off for an hour");
        // It would otherwise stay at the head of the queue, in front of every sound game.
        let postponing = games.write(move |tx| Ok(tx.db.postpone_alarms(game, HOUR)?));
        let _ = postponing.await;
    }
}
