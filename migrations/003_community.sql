-- Whether a duel asks the player even the questions whose answer changes nothing.
ALTER TABLE players ADD COLUMN idle_questions INTEGER NOT NULL DEFAULT 0;
