//! What happens to games without anyone asking: time passes, places disappear, and disks fail.

pub(crate) mod departures;
mod timekeeper;

pub(crate) use timekeeper::Timekeeper;

use std::time::Duration;

use tokio::time::sleep;

use crate::games::Games;
use crate::model::Refusal;

const SWEEP_EVERY: Duration = Duration::from_secs(10);
const CHECK_EVERY: Duration = Duration::from_secs(60 * 60);

/// Takes up every delivery and computer move that the database says is owed, and nothing is doing.
pub(crate) async fn sweep(games: &Games) -> Result<(), Refusal> {
    for (game, awaits_computer) in games.read(|tx| Ok(tx.db.unfinished_work()?)).await? {
        games.undelivered().resume(game);
        if awaits_computer {
            games.awaiting_computer().resume(game);
        }
    }
    for channel in games.read(|tx| Ok(tx.db.channels_owed_posts()?)).await? {
        games.unposted().resume(channel);
    }
    Ok(())
}

/// The safety net under a panic or a failed write. It never returns.
pub(crate) async fn keep_sweeping(games: Games) {
    loop {
        sleep(SWEEP_EVERY).await;
        // A failure is logged, and the next sweep tries again.
        let _ = sweep(&games).await;
    }
}

/// Looks for damage to the database, which a game might not meet for weeks. It never returns.
pub(crate) async fn keep_checking(games: Games) {
    loop {
        // Damage is logged, and fails the health check.
        let _ = games.read_history(|tx| Ok(tx.db.check_pages()?)).await;
        sleep(CHECK_EVERY).await;
    }
}
