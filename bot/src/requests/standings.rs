//! Gathering `/leaderboard` and `/stats`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Outcome, Ranking};
use crate::games::Games;
use crate::message::Public;
use crate::model::{Caller, Counts, GuildId, Ladder, Person, Record, Refusal, ScoreBoard, UserId};
use crate::render::lobby::daily;
use crate::render::lobby::standings::{self, Stats};
use crate::store::{self, Db};

const LEADERS: u32 = 15;
const FAVOURITES: usize = 5;

pub(super) async fn leaderboard(
    games: &Games,
    caller: Caller,
    ranking: Option<Ranking>,
) -> Outcome {
    if caller.in_dm() {
        return Err(Refusal::ServersOnly);
    }
    let reading = games.read(move |tx| {
        let db = tx.db;
        match ranking.map_or_else(|| first_with_lines(db, caller.guild), Ok)? {
            Ranking::Duels => ladder(db, &caller, None),
            Ranking::Season(season) => ladder(db, &caller, Some(season)),
            Ranking::Scores(board) => Ok(score_board(db, &caller, board, board.day(db.today()))?),
        }
    });
    Ok(reading.await?.into())
}

/// With no `season`, the open one's.
fn ladder(db: &Db, caller: &Caller, season: Option<u32>) -> Result<Public, Refusal> {
    let Caller { user, guild, .. } = *caller;
    let open = db.current_ladder(guild)?.season;
    let ladder = Ladder {
        guild,
        season: season.unwrap_or(open),
    };
    if ladder.season > open {
        return Err(Refusal::NoSuchSeason(open));
    }
    let mut lines = db.top_ratings(ladder, LEADERS)?;
    if !db.is_hidden(guild, user)? && lines.iter().all(|line| line.user != user) {
        lines.extend(db.rating_rank(ladder, user)?);
    }
    db.tell_apart(lines.iter_mut().map(|it| (it.user, &mut it.name)))?;
    Ok(standings::ratings(
        ladder.season,
        open,
        db.closed_at(ladder)?,
        &lines,
    ))
}

pub(super) async fn daily_board(
    games: &Games,
    caller: Caller,
    day: i64,
) -> Result<Public, Refusal> {
    if caller.in_dm() {
        return Err(Refusal::ServersOnly);
    }
    games
        .read(move |tx| {
            Ok(score_board(
                tx.db,
                &caller,
                ScoreBoard::Daily,
                day.min(tx.db.today()),
            )?)
        })
        .await
}

fn score_board(db: &Db, caller: &Caller, board: ScoreBoard, day: i64) -> store::Result<Public> {
    let Caller { user, guild, .. } = *caller;
    let mut lines = db.top_scores(guild, board, day, LEADERS)?;
    if !db.is_hidden(guild, user)? && lines.iter().all(|line| line.score.user != user) {
        lines.extend(db.score_rank(guild, user, board, day)?);
    }
    db.tell_apart(lines.iter_mut().map(|it| (it.score.user, &mut it.name)))?;
    Ok(match board {
        ScoreBoard::Daily => daily::board(day, db.today(), &lines, db.days_around(guild, day)?),
        _ => standings::scores(board, &lines),
    })
}

fn first_with_lines(db: &Db, guild: GuildId) -> store::Result<Ranking> {
    if db.top_ratings(db.current_ladder(guild)?, 1)?.is_empty() {
        for board in ScoreBoard::ALL {
            if !db
                .top_scores(guild, board, board.day(db.today()), 1)?
                .is_empty()
            {
                return Ok(Ranking::Scores(board));
            }
        }
        if let [Some(_), _] = db.days_around(guild, db.today())? {
            return Ok(Ranking::Scores(ScoreBoard::Daily));
        }
    }
    Ok(Ranking::Duels)
}

/// With no `player`, the caller's own.
pub(super) async fn stats(games: &Games, caller: Caller, player: Option<Person>) -> Outcome {
    let (user, name, guild) = (caller.user, caller.name, caller.guild);
    let player = player.unwrap_or(Person { user, name });
    if !guild.is_server() && player.user != user {
        return Err(Refusal::ServersOnly);
    }
    let stats = games.read_history(move |tx| Ok(gather(tx.db, guild, player, user)?));
    Ok(standings::stats(&stats.await?).into())
}

/// The head-to-head leads with `asker`, if they have met.
fn gather(db: &Db, guild: GuildId, mut player: Person, asker: UserId) -> store::Result<Stats> {
    let mut duels = Record::default();
    let mut fighters = BTreeMap::<String, Record>::new();
    let mut opponents = BTreeMap::<(UserId, GuildId), Record>::new();
    for result in db.results_of(player.user, guild)? {
        if result.counts == Counts::Void {
            continue;
        }
        let seat = result.seat_of(player.user);
        let won = result.winner.map(|winner| winner == seat);
        let opponent = (result.users[seat.other()], result.guild);
        duels.add(won);
        opponents.entry(opponent).or_default().add(won);
        for fighter in &result.fighters[seat] {
            fighters.entry(fighter.clone()).or_default().add(won);
        }
    }
    let mut solitaires = Record::default();
    for score in db.scores_of(player.user, guild)? {
        solitaires.add(Some(score.won));
    }
    let best = |board: ScoreBoard| db.score_rank(guild, player.user, board, board.day(db.today()));
    let named = |((user, guild), record)| Ok((user, db.name(guild, user)?, record));
    let opponents = most_played(opponents, |(user, _)| *user == asker).map(named);
    let mut opponents = opponents.collect::<store::Result<Vec<_>>>()?;
    let names = opponents.iter_mut().map(|(user, name, _)| (*user, name));
    db.tell_apart(names.chain([(player.user, &mut player.name)]))?;
    let ladder = db.current_ladder(guild)?;
    Ok(Stats {
        rated: db.rating_rank(ladder, player.user)?,
        all_time: match ladder.season {
            1 => None,
            _ => db.rating_rank(Ladder::all_time(guild), player.user)?,
        },
        titles: db
            .titles(player.user, guild)?
            .into_iter()
            .map(|it| it.name)
            .collect(),
        duels,
        fighters: most_played(fighters, |_| false).collect(),
        opponents: (opponents
            .into_iter()
            .map(|(_, name, record)| (name, record)))
        .collect(),
        solitaires,
        streak: db.streak(guild, player.user)?,
        bests: ScoreBoard::ALL
            .into_iter()
            .filter_map(|board| best(board).transpose())
            .collect::<store::Result<_>>()?,
        name: player.name,
    })
}

fn most_played<K>(
    records: BTreeMap<K, Record>,
    leads: impl Fn(&K) -> bool,
) -> impl Iterator<Item = (K, Record)> {
    let mut records: Vec<_> = records.into_iter().collect();
    records.sort_by_key(|(key, record)| Reverse((leads(key), record.games())));
    records.into_iter().take(FAVOURITES)
}
