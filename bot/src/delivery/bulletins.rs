//! Gathering what each bulletin tells of, at the time when it is posted.

use crate::games::{Tx, saves, tournaments};
use crate::message::Public;
use crate::model::{Bulletin, GuildId, Ladder, Refusal, ScoreBoard};
use crate::render::lobby::{daily, queue, standings};
use crate::render::{events, screens};

const DAILY_WINNERS: u32 = 5;
const SEASONS_LEADERS: u32 = 15;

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
        Bulletin::SeasonClosed(season) => {
            let mut lines = db.top_ratings(Ladder { guild, season }, SEASONS_LEADERS)?;
            db.tell_apart(lines.iter_mut().map(|it| (it.user, &mut it.name)))?;
            vec![standings::final_table(season, &lines)]
        }
        Bulletin::Seeking(role, user) => {
            let (name, seeker) = (
                db.name(guild, user)?,
                db.queue(guild)?.into_iter().find(|it| it.user == user),
            );
            Vec::from_iter(seeker.map(|seeker| queue::call(role, &name, &seeker)))
        }
        Bulletin::LogEntry(game, number) => {
            let (loaded, entry) = (saves::load(tx, game)?, db.log_entry(game, number)?);
            Vec::from_iter(screens::announce(tx.cards, &loaded, &entry))
        }
        Bulletin::Event(id, news) => events::news(&tournaments::scene(tx, id)?, news),
    })
}
