//! Events, their entrants and their pairings.

use std::collections::HashMap;

use facedown_engine::battlecon::Format;
use rusqlite::{Params, Row, params};

use super::{Db, Error, Result, columns};
use crate::model::{
    BySeat, ChannelId, GameId, GuildId, MessageId, Occasion, Seat, TournamentId, UserId,
};
use crate::tournament::{
    Competition, Entrant, Fixture, Pairing, Seed, Tournament, TournamentSummary,
};

pub(crate) struct NewTournament {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub name: String,
    pub format: Format,
    pub is_rated: bool,
    pub has_threads: bool,
    pub competition: Competition,
}

impl Db<'_> {
    pub fn create_tournament(&self, new: &NewTournament) -> Result<TournamentId> {
        let Competition {
            system,
            pace,
            rounds,
            phase,
            ..
        } = new.competition;
        self.value(
            "INSERT INTO tournaments (guild, channel, name, system, format, pace, rated, has_threads, rounds, phase)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![new.guild, new.channel, new.name, system, new.format.slug(), pace, new.is_rated, new.has_threads, rounds, phase],
        )
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let Some(mut tournament) = self.first(
            "SELECT * FROM tournaments WHERE id = ?",
            [id],
            read_tournament,
        )?
        else {
            return Ok(None);
        };
        let sql = "SELECT user, presence FROM entrants WHERE tournament = ? ORDER BY seed";
        let entrants = self.all(sql, [id], |row| {
            Ok(Entrant {
                user: row.get(0)?,
                presence: row.get(1)?,
            })
        })?;
        let sql = "SELECT round, slot, is_replay, red, blue, verdict, game FROM pairings
                   WHERE tournament = ? ORDER BY round, slot, is_replay";
        let pairings = self.all(sql, [id], read_pairing)?;
        // Pairing indexes the entrants by seed.
        let mut seeds = pairings.iter().flat_map(|it| it.seeds.0).flatten();
        if seeds.any(|seed| seed >= entrants.len()) {
            return Err(Error::Unreadable);
        }
        (
            tournament.competition.entrants,
            tournament.competition.pairings,
        ) = (entrants, pairings);
        Ok(Some(tournament))
    }

    /// Writes only what differs from `before`.
    pub fn save_competition(
        &self,
        id: TournamentId,
        before: &Competition,
        after: &Competition,
    ) -> Result<()> {
        let sql = "UPDATE tournaments SET phase = ?, rounds = ? WHERE id = ?";
        self.run(sql, params![after.phase, after.rounds, id])?;
        if before.entrants != after.entrants || before.winners() != after.winners() {
            self.save_entrants(id, after)?;
        }
        let mut stored =
            HashMap::<_, _>::from_iter(before.pairings.iter().map(|it| (it.fixture, it)));
        for pairing in after
            .pairings
            .iter()
            .filter(|it| stored.remove(&it.fixture) != Some(it))
        {
            let Fixture {
                round,
                slot,
                is_replay,
            } = pairing.fixture;
            let [red, blue] = Seat::BOTH.map(|seat| pairing.seeds[seat].map(|seed| seed as u32));
            self.run(
                "INSERT OR REPLACE INTO pairings (tournament, round, slot, is_replay, red, blue, verdict, game)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![id, round, slot, is_replay, red, blue, pairing.verdict, pairing.game],
            )?;
        }
        for Fixture {
            round,
            slot,
            is_replay,
        } in stored.into_keys()
        {
            let sql = "DELETE FROM pairings WHERE tournament = ? AND round = ? AND slot = ? AND is_replay = ?";
            self.run(sql, params![id, round, slot, is_replay])?;
        }
        Ok(())
    }

    fn save_entrants(&self, id: TournamentId, competition: &Competition) -> Result<()> {
        let winners = competition.winners();
        self.run("DELETE FROM entrants WHERE tournament = ?", [id])?;
        for (seed, entrant) in competition.entrants.iter().enumerate() {
            self.run(
                "INSERT INTO entrants (tournament, seed, user, presence, won) VALUES (?, ?, ?, ?, ?)",
                params![id, seed as u32, entrant.user, entrant.presence, winners.contains(&seed)],
            )?;
        }
        Ok(())
    }

    /// Notes that its message needs another look, and returns its channel.
    pub fn touch_tournament(&self, id: TournamentId) -> Result<ChannelId> {
        self.value(
            "UPDATE tournaments SET revision = revision + 1 WHERE id = ? RETURNING channel",
            [id],
        )
    }

    pub fn mark_tournament_shown(
        &self,
        id: TournamentId,
        message: Option<MessageId>,
        revision: i64,
    ) -> Result<()> {
        let sql = "UPDATE tournaments SET message = ?, delivered = max(delivered, ?) WHERE id = ?";
        self.run(sql, params![message, revision, id]).map(drop)
    }

    /// Those in `channel` whose message is behind.
    pub fn stale_tournaments(&self, channel: ChannelId) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE channel = ? AND delivered < revision";
        self.all(sql, [channel], |row| row.get(0))
    }

    /// The open ones, and then the newest.
    pub fn tournaments_on(&self, guild: GuildId, limit: u32) -> Result<Vec<TournamentSummary>> {
        let order =
            "WHERE guild = ? ORDER BY phase IN ('sign-up', 'running') DESC, id DESC LIMIT ?";
        self.summaries(order, params![guild, limit])
    }

    /// Every one that `user` has entered.
    pub fn tournaments_of(&self, user: UserId) -> Result<Vec<TournamentSummary>> {
        self.summaries(
            "JOIN entrants ON tournament = id WHERE user = ? ORDER BY id",
            [user],
        )
    }

    /// Newest first. For [`GuildId::NONE`], on every server.
    pub fn titles(&self, user: UserId, guild: GuildId) -> Result<Vec<TournamentSummary>> {
        let won = "JOIN entrants ON tournament = id WHERE user = ?1 AND won AND ?2 IN (0, guild) ORDER BY id DESC";
        self.summaries(won, params![user, guild])
    }

    fn summaries(&self, clauses: &str, params: impl Params) -> Result<Vec<TournamentSummary>> {
        let sql =
            format!("SELECT id, guild, channel, name, phase, message FROM tournaments {clauses}");
        self.all(&sql, params, |row| {
            let (id, guild, channel, name, phase, message) = row.try_into()?;
            Ok(TournamentSummary {
                id,
                guild,
                channel,
                name,
                phase,
                message,
            })
        })
    }

    pub fn occasion_of(&self, game: GameId) -> Result<Option<Occasion>> {
        let sql = "SELECT id, name, round FROM pairings JOIN tournaments ON id = tournament WHERE game = ?";
        self.first(sql, [game], |row| {
            let (tournament, name, round) = row.try_into()?;
            Ok(Occasion {
                tournament,
                name,
                round,
            })
        })
    }

    /// The running event that has no result for `game` yet.
    pub fn tournament_awaiting(&self, game: GameId) -> Result<Option<TournamentId>> {
        let sql = "SELECT id FROM pairings JOIN tournaments ON id = tournament
                   WHERE game = ? AND verdict IS NULL AND phase = 'running'";
        self.first(sql, [game], |row| row.get(0))
    }

    /// The thread of each of its games that has one.
    pub fn threads_of(&self, id: TournamentId) -> Result<HashMap<GameId, ChannelId>> {
        let sql = "SELECT id, channel FROM pairings JOIN games ON id = game WHERE tournament = ? AND channel NOT NULL";
        Ok(HashMap::from_iter(
            self.all(sql, [id], |row| row.try_into())?,
        ))
    }
}

/// All but its entrants and pairings.
fn read_tournament(row: &Row) -> rusqlite::Result<Tournament> {
    Ok(Tournament {
        id: row.get("id")?,
        guild: row.get("guild")?,
        channel: row.get("channel")?,
        name: row.get("name")?,
        format: columns::format(row)?,
        is_rated: row.get("rated")?,
        has_threads: row.get("has_threads")?,
        salt: row.get("salt")?,
        message: row.get("message")?,
        revision: row.get("revision")?,
        competition: Competition {
            system: row.get("system")?,
            pace: row.get("pace")?,
            phase: row.get("phase")?,
            rounds: row.get("rounds")?,
            entrants: Vec::new(),
            pairings: Vec::new(),
        },
    })
}

fn read_pairing(row: &Row) -> rusqlite::Result<Pairing> {
    let (round, slot, is_replay, red, blue, verdict, game) = row.try_into()?;
    Ok(Pairing {
        fixture: Fixture {
            round,
            slot,
            is_replay,
        },
        seeds: BySeat([red, blue].map(|seed: Option<u8>| seed.map(Seed::from))),
        verdict,
        game,
    })
}
