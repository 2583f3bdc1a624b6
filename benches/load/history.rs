//! A large past, written straight into the database.

use std::fmt;

use crate::process::Club;
use crate::support::club::Host;

#[derive(Clone, Copy)]
pub struct Size {
    pub open_games: u32,
    pub results: u32,
    /// Of the one server that has every result, which is the hardest case for its leaderboard.
    pub members: u32,
}

impl Size {
    pub fn tenth(self) -> Self {
        Self {
            open_games: self.open_games / 10,
            results: self.results / 10,
            members: self.members / 10,
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            open_games,
            results,
            members,
        } = self;
        write!(
            formatter,
            "{open_games} open games, {results} results, {members} rated members"
        )
    }
}

/// Games 2 and up: first copies of a real duel in progress, then finished ones without their saves.
///
/// Red is the member ranked last, whose rank takes the longest to count.
pub fn invent(club: &mut Club, size: Size) {
    let table = club.add_table();
    table.begin("duel");
    table.play_to("Beat 3 of 15");
    club.bot.stop();

    let Size {
        open_games,
        results,
        members,
    } = size;
    let (server, red) = (club.server, club.red.id);
    club.sql(&format!(
        "PRAGMA cache_size = -500000;
         BEGIN;
         CREATE TEMP TABLE members AS
             WITH RECURSIVE numbers (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM numbers LIMIT {members})
             SELECT n, iif(n = 0, {red}, n) AS user, iif(n = 0, 'Red', 'Member ' || n) AS name FROM numbers;
         CREATE TEMP TABLE invented AS
             WITH RECURSIVE numbers (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM numbers LIMIT {open_games} + {results})
             SELECT n + 2 AS id, n < {open_games} AS open,
                 iif(n % {members} = 0, {red}, n % {members}) AS red,
                 1 + (n + 1 + n / {members}) % ({members} - 1) AS blue
             FROM numbers;

         INSERT INTO names (user, guild, name) SELECT user, {server}, name FROM members;
         INSERT INTO ratings (guild, user, rating, deviation, volatility, wins, losses, draws, opponents, provisional)
             SELECT {server}, user, 1000 + n * 1000.0 / {members}, 60, 0.06, 100, 100, 0, 50, 0
             FROM members;
         INSERT INTO games (id, kind, variant, pace, guild, channel, owner, status, salt, created_at,
                 revision, delivered, sent)
             SELECT it.id, 'duel', 'duel', 'correspondence', guild, it.id, red, iif(open, 'live', 'over'),
                 it.id, created_at, revision, delivered, sent
             FROM invented AS it, games WHERE games.id = 1;
         INSERT INTO seats (game, seat, user, open)
             SELECT id, 0, red, open FROM invented UNION ALL SELECT id, 1, blue, open FROM invented;
         INSERT INTO saves SELECT id, body FROM invented, saves WHERE open AND game = 1;
         INSERT INTO log SELECT id, number, body FROM invented, log WHERE open AND game = 1;
         INSERT INTO clocks SELECT id, seat, question, due_at + 86400, alarm, alarm_at + 86400
             FROM invented, clocks WHERE open AND game = 1;
         UPDATE clocks SET due_at = due_at + 86400, alarm_at = alarm_at + 86400 WHERE game = 1;
         INSERT INTO results SELECT NULL, id, {server}, 'duel', red, blue, id % 2, 'played', 12, 'rated',
                 '[\"Hikaru\"]', '[\"Cadenza\"]', unixepoch() - 86400, 1
             FROM invented WHERE NOT open;
         COMMIT;"
    ));
    club.bot.start();
}
