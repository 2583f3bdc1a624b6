//! Waiting for an opponent without holding a channel.

use facedown_engine::battlecon::Format;

use super::opening::{self, DuelTerms};
use super::{Tx, arranging};
use crate::model::{
    Bulletin, BySeat, Caller, DAY, Game, HOUR, MINUTE, Origin, Pace, Refusal, Seeker,
};

/// A server's role is pinged this often at most.
pub(crate) const PING_COOL_DOWN: i64 = HOUR;

pub(crate) enum Queued {
    Waiting(Seeker),
    Paired(Box<Game>),
}

pub(crate) fn join(
    tx: &mut Tx,
    caller: &Caller,
    format: Format,
    pace: Pace,
    minutes: Option<u16>,
) -> Result<Queued, Refusal> {
    let Caller { user, guild, .. } = *caller;
    if caller.in_dm() {
        return Err(Refusal::ServersOnly);
    }
    opening::check_limits(tx, user, false)?;
    tx.db.set_name(guild, caller)?;
    tx.db.note_presence(guild)?;
    let can_post = caller.access.obstacle.is_none();

    let fits = |it: &Seeker| {
        it.user != user
            && (it.format, it.pace) == (format, pace)
            && opening::check_limits(tx, it.user, false).is_ok()
    };
    if let Some(opponent) = tx.db.queue(guild)?.into_iter().find(fits) {
        let users = BySeat([opponent.user, user]);
        users
            .0
            .into_iter()
            .try_for_each(|user| tx.db.leave_queue(guild, user))?;
        let parent = (can_post && caller.access.can_open_threads).then_some(caller.channel);
        let terms = DuelTerms {
            format,
            pace,
            is_rated: true,
        };
        let game = arranging::arrange(tx, (guild, parent), Origin::Queue, terms, users)?;
        return Ok(Queued::Paired(tx.game(game)?.into()));
    }

    let wait = match (minutes, pace) {
        (Some(minutes), _) => i64::from(minutes) * MINUTE,
        (None, Pace::Live) => 30 * MINUTE,
        (None, Pace::Correspondence) => DAY,
    };
    let seeker = Seeker {
        guild,
        user,
        format,
        pace,
        leaves_at: tx.db.now() + wait,
    };
    tx.db.join_queue(&seeker)?;
    if can_post && let Some(role) = tx.db.take_queue_ping(guild, PING_COOL_DOWN)? {
        tx.post(guild, caller.channel, &Bulletin::Seeking(role, user))?;
    }
    Ok(Queued::Waiting(seeker))
}
