//! Gathering `/leaderboard` and `/stats`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Caller, Person, Ranking, Refusal, Response, Tables};
use crate::render::lobby::standings::{self, Stats};
use crate::store::{self, Counts, Db, GuildId, Record, ScoreBoard, UserId};

const LEADERS: u32 = 15;
const FAVOURITES: usize = 5;

impl Tables {
    pub(super) async fn leaderboard(
        &self,
        caller: Caller,
        ranking: Ranking,
    ) -> Result<Response, Refusal> {
        let Caller { user, guild, .. } = caller;
        if caller.in_dm() {
            return Err(Refusal::ServersOnly);
        }
        let reading = self.read(move |_, db| {
            Ok(match ranking {
                Ranking::Duels => {
                    let mut lines = db.top_ratings(guild, LEADERS)?;
                    lines.extend(
                        db.rating_rank(guild, user)?
                            .filter(|own| own.rank > LEADERS),
                    );
                    standings::ratings(&lines)
                }
                Ranking::Scores(board) => {
                    let day = board.day(db.today());
                    let mut lines = db.top_scores(guild, board, day, LEADERS)?;
                    lines.extend(
                        db.score_rank(guild, user, board, day)?
                            .filter(|own| own.rank > LEADERS),
                    );
                    standings::scores(board, &lines)
                }
            })
        });
        Ok(reading.await?.into())
    }

    pub(super) async fn stats(
        &self,
        caller: Caller,
        player: Option<Person>,
    ) -> Result<Response, Refusal> {
        let Caller {
            user, name, guild, ..
        } = caller;
        let player = player.unwrap_or(Person { user, name });
        if !guild.is_server() && player.user != user {
            return Err(Refusal::ServersOnly);
        }
        let stats = self.read(move |_, db| Ok(gather(db, guild, player, user)?));
        Ok(standings::stats(&stats.await?).into())
    }
}

/// The head-to-head leads with `asker`, if they have met.
fn gather(db: &Db, guild: GuildId, player: Person, asker: UserId) -> store::Result<Stats> {
    let mut duels = Record::default();
    let mut fighters = BTreeMap::<String, Record>::new();
    let mut opponents = BTreeMap::<(UserId, GuildId), Record>::new();
    for result in db.results_of(player.user, guild)? {
        if result.counts == Counts::Void {
            continue;
        }
        let ([red, blue], [red_team, blue_team]) = (result.users, result.fighters);
        let (seat, team, opponent) = match red == player.user {
            true => (0, red_team, blue),
            false => (1, blue_team, red),
        };
        duels.add(seat, result.winner);
        opponents
            .entry((opponent, result.guild))
            .or_default()
            .add(seat, result.winner);
        for fighter in team {
            fighters
                .entry(fighter)
                .or_default()
                .add(seat, result.winner);
        }
    }
    let mut solitaires = Record::default();
    for score in db.scores_of(player.user, guild)? {
        solitaires.add(0, Some(u8::from(!score.won)));
    }
    let boards = [ScoreBoard::Standard, ScoreBoard::OwnDeck, ScoreBoard::Daily];
    let best = |board: ScoreBoard| db.score_rank(guild, player.user, board, board.day(db.today()));
    let named = |((user, guild), record)| Ok((db.name(guild, user)?, record));
    Ok(Stats {
        rated: db.rating_rank(guild, player.user)?,
        duels,
        fighters: most_played(fighters, |_| false).collect(),
        opponents: most_played(opponents, |(user, _)| *user == asker)
            .map(named)
            .collect::<store::Result<_>>()?,
        solitaires,
        bests: boards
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
