-- Whether a game asks the player even the questions whose answer changes nothing.
ALTER TABLE players ADD COLUMN idle_questions INTEGER NOT NULL DEFAULT 0;

-- Messages that belong to no game's screens, and are yet to be posted.
CREATE TABLE bulletins (
    id      INTEGER PRIMARY KEY,
    guild   INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    salt    INTEGER NOT NULL DEFAULT (random()), -- its nonce
    body    TEXT NOT NULL                        -- JSON, with no names
) STRICT;
CREATE INDEX bulletins_by_channel ON bulletins (channel);

-- Where each day's winners and new deal are posted, and the last day for which they were.
ALTER TABLE servers ADD COLUMN daily_channel INTEGER;
ALTER TABLE servers ADD COLUMN daily_posted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX daily_posts ON servers (daily_posted) WHERE daily_channel NOT NULL AND left_at IS NULL;

-- How a game came about, apart from what kind of game it is.
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'challenge'; -- or code, queue, event
ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN code TEXT;             -- what a friend types to accept it
ALTER TABLE games ADD COLUMN thread_parent INTEGER; -- where its thread is yet to be opened
ALTER TABLE games ADD COLUMN asked INTEGER NOT NULL DEFAULT 1; -- 0 until its first screens are sent
CREATE UNIQUE INDEX games_by_code ON games (code) WHERE code NOT NULL;
-- A player may have several duels by DM.
DROP INDEX one_private_game_of_a_kind;
CREATE UNIQUE INDEX one_private_game_of_a_kind ON games (owner, kind, guild)
    WHERE status <> 'over' AND channel IS NULL AND kind <> 'duel';

-- Closed seasons. A server's open one has the next number.
CREATE TABLE seasons (
    guild     INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    closed_at INTEGER NOT NULL,
    PRIMARY KEY (guild, number)
) STRICT, WITHOUT ROWID;
ALTER TABLE results ADD COLUMN season INTEGER NOT NULL DEFAULT 1;

-- Each season has its ratings, and season 0 is all time. Those so far are both.
ALTER TABLE ratings RENAME TO first_ratings;
CREATE TABLE ratings (
    guild       INTEGER NOT NULL,
    user        INTEGER NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    wins        INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    opponents   INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    played_at   INTEGER,
    season      INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (user, guild, season)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings SELECT *, 0 FROM first_ratings UNION ALL SELECT *, 1 FROM first_ratings;
DROP TABLE first_ratings;
CREATE INDEX ranking ON ratings (guild, season, provisional, rating DESC);

-- Members who are waiting for an opponent.
CREATE TABLE queue (
    guild     INTEGER NOT NULL,
    user      INTEGER NOT NULL,
    format    TEXT NOT NULL,
    pace      TEXT NOT NULL,
    leaves_at INTEGER NOT NULL,
    PRIMARY KEY (guild, user)
) STRICT;
ALTER TABLE servers ADD COLUMN queue_role INTEGER; -- pinged when someone begins to wait
ALTER TABLE servers ADD COLUMN queue_pinged_at INTEGER NOT NULL DEFAULT 0;

-- Players know these as events.
CREATE TABLE tournaments (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild       INTEGER NOT NULL,
    channel     INTEGER NOT NULL,
    name        TEXT NOT NULL,
    system      TEXT NOT NULL,    -- round-robin, swiss, knockout
    format      TEXT NOT NULL,
    pace        TEXT NOT NULL,
    rated       INTEGER NOT NULL,
    has_threads INTEGER NOT NULL,
    rounds      INTEGER NOT NULL, -- 0 until it is settled
    phase       TEXT NOT NULL,    -- sign-up, running, over, cancelled
    salt        INTEGER NOT NULL DEFAULT (random()), -- goes into nonces
    message     INTEGER,
    revision    INTEGER NOT NULL DEFAULT 1,
    delivered   INTEGER NOT NULL DEFAULT 0 -- the revision that its message shows
) STRICT;
CREATE INDEX tournaments_by_guild ON tournaments (guild);
CREATE INDEX stale_tournaments ON tournaments (channel) WHERE delivered < revision;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed       INTEGER NOT NULL, -- from 0; before the start, the order of joining
    user       INTEGER NOT NULL,
    presence   TEXT NOT NULL,    -- playing, left, removed
    won        INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, seed)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user);

CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    slot       INTEGER NOT NULL,
    is_replay  INTEGER NOT NULL,
    red        INTEGER, -- a seed
    blue       INTEGER,
    verdict    TEXT,    -- NULL while its game goes on
    game       INTEGER,
    PRIMARY KEY (tournament, round, slot, is_replay)
) STRICT, WITHOUT ROWID;
CREATE INDEX pairings_by_game ON pairings (game) WHERE game NOT NULL;
