//! Which duels are rated, and what they do to a server's ratings.

use std::collections::{HashMap, HashSet};

use crate::model::{
    BySeat, Counts, DAY, DuelResult, GameId, GuildId, Ladder, Rating, RatingChange, Reckoning,
    Seat, UserId,
};
use crate::store::{Db, Result};

/// How many results a replay holds in memory at once.
const RESULTS_AT_ONCE: u32 = 1000;

/// Whether a duel that ends now, in its `beats`th beat, is rated.
pub(crate) fn counts(db: &Db, guild: GuildId, users: BySeat<UserId>, beats: u32) -> Result<Counts> {
    Ok(if beats < Rating::FIRST_RATED_BEAT {
        Counts::TooShort
    } else if games_today(db, guild, users)? >= Rating::GAMES_PER_PAIR_A_DAY {
        Counts::PairLimit
    } else {
        Counts::Rated
    })
}

/// The rated games that these two may have played against each other today.
fn games_today(db: &Db, guild: GuildId, users: BySeat<UserId>) -> Result<u32> {
    let midnight = db.today() * DAY;
    let mut games = db.rated_games_between(guild, users, midnight)?;
    for seat in Seat::BOTH {
        // Erasure leaves no link, so a newcomer may be any of the other's former opponents.
        if !db.was_rated_before(guild, users[seat], midnight)? {
            games += db.rated_games_with_former_players(guild, users[seat.other()], midnight)?;
        }
    }
    Ok(games)
}

/// Stores a result, and moves both ratings if it is rated. Returns what that did in its season.
pub(crate) fn record(db: &Db, result: &DuelResult) -> Result<Reckoning> {
    db.insert_result(result)?;
    if result.counts != Counts::Rated {
        return Ok(Reckoning::Unrated(result.counts));
    }
    let [season, all_time] = result.ladders();
    rate(db, all_time, result)?;
    rate(db, season, result).map(Reckoning::Rated)
}

fn rate(db: &Db, ladder: Ladder, result: &DuelResult) -> Result<[RatingChange; 2]> {
    let users = result.users;
    let rating = |seat| {
        db.rating(ladder, users[seat])
            .map(Option::unwrap_or_default)
    };
    let before = BySeat::try_from_fn(rating)?;
    let enough = Rating::OPPONENTS_TO_BE_ESTABLISHED;
    let opponents = BySeat::try_from_fn(|seat| db.rated_opponents(ladder, users[seat], enough))?;
    let after = Rating::after(before, result, opponents);
    for seat in Seat::BOTH {
        db.put_rating(ladder, users[seat], &after[seat])?;
    }
    Ok(Seat::BOTH.map(|seat| RatingChange {
        before: before[seat].points(),
        after: after[seat].points(),
        provisional: after[seat].is_provisional(),
    }))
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
    /// The two ladders that the duel moved.
    replays: [Replay; 2],
}

/// One ladder, worked out afresh.
struct Replay {
    ladder: Ladder,
    ratings: HashMap<UserId, Rating>,
    /// `None` stands for every former player.
    opponents: HashMap<UserId, HashSet<Option<UserId>>>,
}

impl Voiding {
    /// `None` if the duel is not on the server's boards.
    pub fn prepare(db: &Db, guild: GuildId, game: GameId) -> Result<Option<Self>> {
        let Some(result) = db.valid_result(guild, game)? else {
            return Ok(None);
        };
        let replays = result.ladders().map(|ladder| Replay {
            ladder,
            ratings: HashMap::new(),
            opponents: HashMap::new(),
        });
        let mut voiding = Self {
            guild,
            game,
            position: 0,
            replays,
        };
        voiding.catch_up(db)?;
        Ok(Some(voiding))
    }

    pub fn apply(mut self, db: &Db) -> Result<()> {
        self.catch_up(db)?;
        db.void_result(self.game)?;
        for Replay {
            ladder, ratings, ..
        } in self.replays
        {
            db.delete_ratings(ladder)?;
            let mut present = ratings.iter().filter(|(user, _)| !user.is_erased());
            present.try_for_each(|(user, rating)| db.put_rating(ladder, *user, rating))?;
        }
        Ok(())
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
                    let moved = self
                        .replays
                        .iter_mut()
                        .filter(|it| result.ladders().contains(&it.ladder));
                    moved.for_each(|it| it.replay(&result));
                }
            }
        }
    }
}

impl Replay {
    fn replay(&mut self, result: &DuelResult) {
        let users = result.users;
        let before =
            BySeat::from_fn(|seat| self.ratings.get(&users[seat]).copied().unwrap_or_default());
        let opponents = Seat::BOTH.map(|seat| self.meet(users[seat], users[seat.other()]));
        let BySeat(after) = Rating::after(before, result, BySeat(opponents));
        self.ratings.extend(users.0.into_iter().zip(after));
    }

    /// Returns how many opponents `user` has met, as far as that matters.
    fn meet(&mut self, user: UserId, opponent: UserId) -> u32 {
        let met = self.opponents.entry(user).or_default();
        if met.len() < Rating::OPPONENTS_TO_BE_ESTABLISHED as usize {
            met.insert(Some(opponent).filter(|it| !it.is_erased()));
        }
        met.len() as u32
    }
}
