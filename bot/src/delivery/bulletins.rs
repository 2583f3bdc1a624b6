//! Gathering what each bulletin tells of, at the time when it is posted.

use crate::games::Tx;
use crate::message::Public;
use crate::model::{Bulletin, GuildId, Refusal, ScoreBoard};
use crate::render::lobby::daily;

const DAILY_WINNERS: u32 = 5;

/// None, if it is no longer news.
pub(super) fn messages(
    tx: &Tx,
    guild: GuildId,
    bulletin: &Bulletin,
) -> Result<Vec<Public>, Refusal> {
    let db = tx.db;
    Ok(match *bulletin {
        Bulletin::Daily(day) if day < db.today() => Vec::new(),
        Bulletin::Daily(day) => {
            let mut winners = db.top_scores(guild, ScoreBoard::Daily, day - 1, DAILY_WINNERS)?;
            db.tell_apart(winners.iter_mut().map(|it| (it.score.user, &mut it.name)))?;
            vec![daily::post(day, &winners)]
        }
    })
}
