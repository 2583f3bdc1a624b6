//! Which duels are rated, and what they do to a server's ratings.

use std::collections::{HashMap, HashSet};

use crate::model::{
    BySeat, Counts, DAY, DuelResult, GameId, GuildId, Rating, RatingChange, Reckoning, Seat,
    Timestamp, UserId,
};
use crate::store::{Db, Result};

/// How many results a replay holds in memory at once.
const RESULTS_AT_ONCE: u32 = 1000;

/// Whether a duel that ends now, in its `beats`th beat, is rated.
pub(crate) fn counts(db: &Db, guild: GuildId, users: BySeat<UserId>, beats: u32) -> Result<Counts> {
    let today = db.rated_games_between(guild, users, db.today() * DAY)?;
    Ok(if beats < Rating::FIRST_RATED_BEAT {
        Counts::TooShort
    } else if today >= Rating::GAMES_PER_PAIR_A_DAY {
        Counts::PairLimit
    } else {
        Counts::Rated
    })
}

/// Stores a result, and moves both ratings if it is rated.
pub(crate) fn record(db: &Db, result: &DuelResult) -> Result<Reckoning> {
    let DuelResult { guild, users, .. } = *result;
    let first_meeting = db.rated_games_between(guild, users, Timestamp::MIN)? == 0;
    db.insert_result(result)?;
    if result.counts != Counts::Rated {
        return Ok(Reckoning::Unrated(result.counts));
    }
    let rating = |seat| db.rating(guild, users[seat]).map(Option::unwrap_or_default);
    let before = BySeat::try_from_fn(rating)?;
    let after = Rating::after(before, result.winner, first_meeting);
    for seat in Seat::BOTH {
        db.put_rating(guild, users[seat], &after[seat])?;
    }
    Ok(Reckoning::Rated(Seat::BOTH.map(|seat| RatingChange {
        before: before[seat].points(),
        after: after[seat].points(),
        provisional: after[seat].is_provisional(),
    })))
}

/// Striking a duel off a server's boards, which takes a replay of all its other results.
///
/// That is too long for the writer, so [`Self::prepare`] does it on a reading connection, and
/// [`Self::apply`] has only the duels that ended meanwhile to add.
pub(crate) struct Voiding {
    guild: GuildId,
    game: GameId,
    /// Of the last result that was replayed.
    position: i64,
    ratings: HashMap<UserId, Rating>,
    pairs_met: HashSet<(UserId, UserId)>,
}

impl Voiding {
    /// `None` if the duel is not on the server's boards.
    pub fn prepare(db: &Db, guild: GuildId, game: GameId) -> Result<Option<Self>> {
        if !db.has_result(guild, game)? {
            return Ok(None);
        }
        let mut voiding = Self {
            guild,
            game,
            position: 0,
            ratings: HashMap::new(),
            pairs_met: HashSet::new(),
        };
        voiding.catch_up(db)?;
        Ok(Some(voiding))
    }

    pub fn apply(mut self, db: &Db) -> Result<()> {
        self.catch_up(db)?;
        db.void_result(self.game)?;
        db.delete_ratings(self.guild)?;
        let mut present = self.ratings.iter().filter(|(user, _)| !user.is_erased());
        present.try_for_each(|(user, rating)| db.put_rating(self.guild, *user, rating))
    }

    fn catch_up(&mut self, db: &Db) -> Result<()> {
        loop {
            let results = db.results_after(self.guild, self.position, RESULTS_AT_ONCE)?;
            if results.is_empty() {
                return Ok(());
            }
            for (position, result) in results {
                self.position = position;
                if result.counts == Counts::Rated && result.game != self.game {
                    self.replay(&result);
                }
            }
        }
    }

    fn replay(&mut self, result: &DuelResult) {
        let BySeat([red, blue]) = result.users;
        let rating = |seat| self.ratings.get(&result.users[seat]).copied();
        let before = BySeat::from_fn(|seat| rating(seat).unwrap_or_default());
        let first_meeting = self.pairs_met.insert((red.min(blue), red.max(blue)));
        let BySeat(after) = Rating::after(before, result.winner, first_meeting);
        self.ratings.extend([red, blue].into_iter().zip(after));
    }
}
