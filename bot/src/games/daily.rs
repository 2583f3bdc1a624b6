//! The deal that a server shares each day.

use facedown_engine::Chance;
use facedown_engine::bubblegum::{self, Library, player};

use super::{Tx, ending, opening};
use crate::model::{
    Bulletin, Caller, ChannelId, Ending, GuildId, LoadedGame, Reckoning, Refusal, Score, Terms,
};

/// Few enough that the taps which wait behind them do not notice.
const POSTS_PER_JOB: u32 = 200;
/// The computer's games take about a hundred.
const MOST_ANSWERS: usize = 2000;

/// What becomes of an earlier day's deal that the player has not finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OldDeal {
    AskFirst,
    Abandon,
}

pub(crate) fn deal(tx: &mut Tx, caller: &Caller, old_deal: OldDeal) -> Result<LoadedGame, Refusal> {
    if caller.in_dm() {
        return Err(Refusal::ServersOnly);
    }
    for old in tx.db.open_games_of(caller.user)? {
        if (old.terms, old.guild) == (Terms::DAILY, caller.guild) && old.day() < tx.db.today() {
            match old_deal {
                OldDeal::AskFirst => return Err(Refusal::OldDealOpen(old.id)),
                OldDeal::Abandon => ending::end(tx, &old, Ending::Abandoned)?,
            }
        }
    }
    let (game, mut chance) = opening::open(tx, caller, Terms::DAILY, None)?;
    let fresh_seed = std::array::from_fn(|_| chance.below(256) as u8);
    let seed = (tx.db).spend_daily_attempt(caller.guild, caller.user, fresh_seed)?;
    let deal = Chance::from_seed(seed.ok_or(Refusal::DealStillOn(game.day_ends()))?);
    let engine = bubblegum::Game::daily(&tx.cards.bubblegum, deal).map_err(|_| Refusal::Bug)?;
    opening::begin_solitaire(tx, &game, engine, None)
}

/// For a `score` of today's that has been recorded.
pub(super) fn reckoning(tx: &Tx, score: &Score, rank: u32) -> Result<Reckoning, Refusal> {
    let seed = tx.db.todays_seed(score.guild)?;
    Ok(Reckoning::Daily {
        points: score.points,
        rank,
        par: seed.and_then(|seed| par(&tx.cards.bubblegum, seed)),
        streak: tx.db.streak(score.guild, score.user)?,
    })
}

/// What the `normal` player scores on the deal, seeing only what a person would.
fn par(library: &Library, seed: [u8; 32]) -> Option<i32> {
    let mut game = bubblegum::Game::daily(library, Chance::from_seed(seed)).ok()?;
    let mut chance = Chance::from_number(0);
    for _ in 0..MOST_ANSWERS {
        match player::normal(&game.view(library), &mut chance) {
            Some(answer) => game.answer(library, &answer).ok()?,
            None => break,
        }
    }
    Some(game.outcome()?.points())
}

/// With no `channel`, the posts stop.
pub(crate) fn post_in(
    tx: &mut Tx,
    guild: GuildId,
    channel: Option<ChannelId>,
) -> Result<(), Refusal> {
    tx.db.note_presence(guild)?;
    tx.db.set_daily_channel(guild, channel)?;
    turn_day(tx)
}

/// Forgets past deals, and announces today's where that is wanted and has not been done.
pub(crate) fn turn_day(tx: &mut Tx) -> Result<(), Refusal> {
    tx.db.forget_old_deals()?;
    for (guild, channel) in tx.db.take_daily_posts_due(POSTS_PER_JOB)? {
        tx.post(guild, channel, &Bulletin::Daily(tx.db.today()))?;
    }
    Ok(())
}
