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
