-- Times are Unix seconds and days are UTC days since 1970. Discord's ids are stored as integers.
-- Server 0 stands for "in a DM", and a negative user is the alias of someone who was erased.

-- When the bot last knew itself to be connected, so that downtime can be given back.
CREATE TABLE uptime (
    alive_at INTEGER NOT NULL
) STRICT;
INSERT INTO uptime VALUES (unixepoch());

CREATE TABLE players (
    user       INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    dm_panels  INTEGER NOT NULL DEFAULT 1,
    reminders  INTEGER NOT NULL DEFAULT 1
) STRICT;

-- A nickname belongs to one server and is shown nowhere else.
CREATE TABLE names (
    user  INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    name  TEXT NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;

-- AUTOINCREMENT, because buttons on old messages must never point at a newer game.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT NOT NULL,    -- duel, practice, solitaire, daily
    variant     TEXT NOT NULL,    -- a duel's format, or a solitaire's score board
    pace        TEXT NOT NULL,    -- live, correspondence
    level       TEXT,             -- of the computer player
    guild       INTEGER NOT NULL,
    channel     INTEGER,          -- NULL for a private game
    owner       INTEGER NOT NULL,
    status      TEXT NOT NULL,    -- challenge, live, over
    ending      TEXT,
    winner      INTEGER,          -- a seat
    salt        INTEGER NOT NULL, -- random: goes into nonces and seeds the computer player
    created_at  INTEGER NOT NULL,
    revision    INTEGER NOT NULL DEFAULT 1,
    delivered   INTEGER NOT NULL DEFAULT 0, -- the revision that the players' screens show
    sent        INTEGER NOT NULL DEFAULT 0, -- the last log entry that was posted
    blocked_at  INTEGER,          -- the log's length when the channel last refused the bot
    computer_up INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_game_per_channel ON games (channel)
    WHERE status <> 'over' AND channel IS NOT NULL;
CREATE UNIQUE INDEX one_private_game_of_a_kind ON games (owner, kind, guild)
    WHERE status <> 'over' AND channel IS NULL;
CREATE INDEX open_games_by_guild ON games (guild) WHERE status <> 'over';
CREATE INDEX unfinished_work ON games (id) WHERE delivered < revision OR computer_up;

-- The computer's seat has no row, and neither has the empty seat of an open challenge.
CREATE TABLE seats (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    user        INTEGER NOT NULL,
    open        INTEGER NOT NULL, -- whether this counts among the user's open games
    dm_retry_at INTEGER,          -- set once a DM was refused
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user, open, game);

-- Deflated JSON, apart from `games` so that bookkeeping does not rewrite it.
CREATE TABLE saves (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    body BLOB NOT NULL
) STRICT;

-- Public history, in the order in which it is posted. Deflated JSON.
CREATE TABLE log (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body   BLOB NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

-- Only open games have clocks.
CREATE TABLE clocks (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    question INTEGER NOT NULL,
    due_at   INTEGER NOT NULL,
    alarm    TEXT NOT NULL, -- remind, expire, abandon
    alarm_at INTEGER,       -- NULL while the seat is not awaited
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX alarms ON clocks (alarm_at) WHERE alarm_at IS NOT NULL;

-- The message that shows a game's board (slot 2) or a seat's panel (slots 0 and 1).
CREATE TABLE screens (
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    slot       INTEGER NOT NULL,
    message    INTEGER,          -- the latest, even if no longer editable: it varies the next nonce
    editable   INTEGER NOT NULL,
    shows      INTEGER,          -- a fingerprint; NULL if in doubt
    page       INTEGER NOT NULL,
    posted_at  INTEGER NOT NULL,
    touched_at INTEGER NOT NULL,
    PRIMARY KEY (game, slot)
) STRICT, WITHOUT ROWID;

-- Duels between people. Ratings can be recomputed from this table alone.
CREATE TABLE results (
    id            INTEGER PRIMARY KEY,
    game          INTEGER NOT NULL UNIQUE,
    guild         INTEGER NOT NULL,
    format        TEXT NOT NULL,
    red           INTEGER NOT NULL,
    blue          INTEGER NOT NULL,
    winner        INTEGER,       -- 0 red, 1 blue, NULL a draw
    ending        TEXT NOT NULL,
    beats         INTEGER NOT NULL,
    counts        TEXT NOT NULL, -- rated, too-short, pair-limit, void
    red_fighters  TEXT NOT NULL, -- JSON arrays of names
    blue_fighters TEXT NOT NULL,
    ended_at      INTEGER NOT NULL
) STRICT;
CREATE INDEX results_by_guild ON results (guild);
CREATE INDEX results_by_red ON results (red, guild, blue, ended_at);
CREATE INDEX results_by_blue ON results (blue, guild);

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
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE INDEX ranking ON ratings (guild, provisional, rating DESC);

CREATE TABLE scores (
    game     INTEGER PRIMARY KEY,
    guild    INTEGER NOT NULL,
    user     INTEGER NOT NULL,
    board    TEXT NOT NULL,    -- standard, own-deck, daily
    day      INTEGER NOT NULL, -- of a daily deal; otherwise 0
    score    INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    best     INTEGER NOT NULL, -- whether this is the user's entry on that board
    ended_at INTEGER NOT NULL
) STRICT;
CREATE INDEX scores_by_user ON scores (user, guild, board, day, score DESC);
CREATE INDEX best_scores ON scores (guild, board, day, score DESC, game) WHERE best;

-- A seed is drawn when a server first asks for it, so no date predicts it.
CREATE TABLE daily_deals (
    day   INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    seed  BLOB NOT NULL,
    PRIMARY KEY (day, guild)
) STRICT, WITHOUT ROWID;

-- Outlives erasure and a reset of the boards, until the day ends.
CREATE TABLE daily_attempts (
    day   INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    PRIMARY KEY (day, guild, user),
    FOREIGN KEY (day, guild) REFERENCES daily_deals ON DELETE CASCADE ON UPDATE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE decks (
    user INTEGER NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    list TEXT NOT NULL,
    PRIMARY KEY (user, name)
) STRICT;
