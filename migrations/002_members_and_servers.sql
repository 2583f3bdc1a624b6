-- Tells apart two members who show the same name. NULL until their next command.
ALTER TABLE names ADD COLUMN username TEXT;

-- The end of the player's last rated duel, since which the rating has grown less certain.
ALTER TABLE ratings ADD COLUMN played_at INTEGER;
UPDATE ratings SET played_at = (
    SELECT max(ended_at) FROM (
        SELECT ended_at FROM results INDEXED BY results_by_red
            WHERE red = ratings.user AND guild = ratings.guild AND counts = 'rated'
        UNION ALL
        SELECT ended_at FROM results INDEXED BY results_by_blue
            WHERE blue = ratings.user AND guild = ratings.guild AND counts = 'rated'
    )
);

-- Members whom a manager has taken off a server's leaderboards.
CREATE TABLE hidden (
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;

-- Every server on which a game was opened.
CREATE TABLE servers (
    guild   INTEGER PRIMARY KEY,
    left_at INTEGER -- when the bot found itself removed; NULL while it is a member
) STRICT;
CREATE INDEX departures ON servers (left_at) WHERE left_at IS NOT NULL;
INSERT INTO servers (guild) SELECT DISTINCT guild FROM games WHERE guild <> 0;
