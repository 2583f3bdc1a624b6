//! Games and who sits at them.

use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::columns::{self, SeatColumn};
use super::{Db, Error, Result};
use crate::model::{
    CHALLENGER, ChannelId, Ending, Game, GameId, GuildId, Origin, Pace, Player, Seat, Terms, UserId,
};

#[derive(Clone, Debug)]
pub(crate) struct NewGame {
    pub terms: Terms,
    pub guild: GuildId,
    /// `None` for a private game.
    pub channel: Option<ChannelId>,
    pub owner: UserId,
    pub salt: i64,
    pub origin: Origin,
    pub is_rated: bool,
    pub code: Option<String>,
    pub thread_parent: Option<ChannelId>,
}

impl NewGame {
    /// One that its owner has asked for, in the usual way.
    pub fn new(
        terms: Terms,
        guild: GuildId,
        channel: Option<ChannelId>,
        owner: UserId,
        salt: i64,
    ) -> Self {
        Self {
            terms,
            guild,
            channel,
            owner,
            salt,
            origin: Origin::Challenge,
            is_rated: true,
            code: None,
            thread_parent: None,
        }
    }
}

impl Db<'_> {
    /// Opens a game as a challenge, with its owner seated. `None` if its place is taken.
    pub fn create_game(&self, new: &NewGame) -> Result<Option<GameId>> {
        let terms = new.terms;
        let id = self.first(
            "INSERT INTO games (kind, variant, pace, level, guild, channel, owner, salt, created_at,
                 origin, rated, code, thread_parent, asked, status)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'challenge')
             ON CONFLICT DO NOTHING RETURNING id",
            params![
                terms.kind(),
                terms.variant(),
                terms.pace().unwrap_or(Pace::Live),
                terms.computer().map(|level| level.slug()),
                new.guild,
                new.channel,
                new.owner,
                new.salt,
                self.now,
                new.origin,
                new.is_rated,
                new.code,
                new.thread_parent,
                !new.origin.is_arranged(),
            ],
            |row| row.get(0),
        )?;
        if let Some(id) = id {
            self.seat_player(id, CHALLENGER, new.owner)?;
        }
        Ok(id)
    }

    pub fn seat_player(&self, game: GameId, seat: Seat, user: UserId) -> Result<()> {
        self.put_seat(game, seat, user, true)
    }

    /// A seat that is only offered counts toward no limit of its user's.
    pub fn offer_seat(&self, game: GameId, seat: Seat, user: UserId) -> Result<()> {
        self.put_seat(game, seat, user, false)
    }

    fn put_seat(&self, game: GameId, seat: Seat, user: UserId, is_taken: bool) -> Result<()> {
        let sql = "INSERT INTO seats (game, seat, user, open) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET user = ?3, open = ?4";
        self.run(sql, params![game, SeatColumn(seat), user, is_taken])
            .map(drop)
    }

    pub fn game(&self, id: GameId) -> Result<Option<Game>> {
        let Some(game) = self.first("SELECT * FROM games WHERE id = ?", [id], read_game)? else {
            return Ok(None);
        };
        let seats = self.all(
            "SELECT seat, user, open, dm_retry_at FROM seats WHERE game = ? ORDER BY seat",
            [id],
            |row| row.try_into(),
        )?;
        let named = seats
            .into_iter()
            .map(|(SeatColumn(seat), user, is_seated, dm_retry_at)| {
                Ok(Player {
                    seat,
                    user,
                    name: self.name(game.guild, user)?,
                    is_seated,
                    dm_retry_at,
                })
            });
        let mut players: Vec<_> = named.collect::<Result<_>>()?;
        self.tell_apart(players.iter_mut().map(|it| (it.user, &mut it.name)))?;
        let occasion = match game.origin {
            Origin::Event => self.occasion_of(id)?,
            _ => None,
        };
        Ok(Some(Game {
            players,
            occasion,
            ..game
        }))
    }

    pub fn game_with_code(&self, code: &str) -> Result<Option<Game>> {
        Ok(self
            .games("SELECT id FROM games WHERE code = ?", [code])?
            .pop())
    }

    /// A server's duels between people and its challenges, newest first.
    pub fn open_duels_on(&self, guild: GuildId, limit: u32) -> Result<Vec<Game>> {
        let sql = "SELECT id FROM games WHERE guild = ? AND status <> 'over' AND kind = 'duel' ORDER BY id DESC LIMIT ?";
        self.games(sql, params![guild, limit])
    }

    /// With no `channel`, it is played by DM.
    pub fn move_game(&self, game: GameId, channel: Option<ChannelId>) -> Result<()> {
        let sql = "UPDATE games SET channel = ?, thread_parent = NULL WHERE id = ?";
        self.run(sql, params![channel, game]).map(drop)
    }

    /// `false` if it had been already.
    pub fn mark_asked(&self, game: GameId) -> Result<bool> {
        Ok(self.run(
            "UPDATE games SET asked = 1 WHERE id = ? AND NOT asked",
            [game],
        )? > 0)
    }

    pub fn open_game_in(&self, channel: ChannelId) -> Result<Option<Game>> {
        let sql = "SELECT id FROM games WHERE channel = ? AND status <> 'over'";
        match self.first(sql, [channel], |row| row.get(0))? {
            Some(id) => self.game(id),
            None => Ok(None),
        }
    }

    /// Those in a server's channels.
    pub fn open_games_on(&self, guild: GuildId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE guild = ? AND status <> 'over' AND channel NOT NULL";
        self.all(sql, [guild], |row| row.get(0))
    }

    /// Oldest first, with the challenges that `user` made.
    pub fn open_games_of(&self, user: UserId) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats WHERE user = ? AND open = 1 ORDER BY game";
        self.games(sql, [user])
    }

    /// The open challenges that are addressed to `user`.
    pub fn challenges_to(&self, user: UserId) -> Result<Vec<Game>> {
        let sql = "SELECT id FROM seats JOIN games ON id = game
                   WHERE user = ? AND open = 0 AND status = 'challenge'";
        self.games(sql, [user])
    }

    /// Every game that has a seat for `user`, oldest first.
    pub fn games_of(&self, user: UserId) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats WHERE user = ? ORDER BY game";
        self.games(sql, [user])
    }

    /// Newest first. In a DM, those of every server.
    pub fn finished_games_of(&self, user: UserId, guild: GuildId, limit: u32) -> Result<Vec<Game>> {
        self.games(
            "SELECT id FROM seats JOIN games ON id = seats.game
             WHERE user = ?1 AND open = 0 AND status = 'over' AND ?2 IN (0, guild)
                 AND EXISTS (SELECT 1 FROM saves WHERE saves.game = id)
             ORDER BY seats.game DESC LIMIT ?3",
            params![user, guild, limit],
        )
    }

    /// The games whose ids a query gives. One that cannot be read is left out, so that it harms no other.
    fn games(&self, sql: &str, params: impl rusqlite::Params) -> Result<Vec<Game>> {
        let ids = self.all(sql, params, |row| row.get(0))?;
        let games = ids.into_iter().filter_map(|id| self.game(id).transpose());
        (games.filter(|game| !matches!(game, Err(Error::Unreadable)))).collect()
    }

    /// Games whose screens are behind, each with whether the computer has a move to make there.
    pub fn unfinished_work(&self) -> Result<Vec<(GameId, bool)>> {
        let sql = "SELECT id, computer_up FROM games WHERE delivered < revision OR computer_up";
        self.all(sql, [], |row| row.try_into())
    }

    /// Challenges included.
    pub fn count_open_games(&self) -> Result<i64> {
        self.value("SELECT count(*) FROM games WHERE status <> 'over'", [])
    }

    /// Notes that a game is under way and has changed.
    pub fn advance_game(&self, game: GameId, awaits_computer: bool) -> Result<()> {
        let sql = "UPDATE games SET status = 'live', computer_up = ?, revision = revision + 1
                   WHERE id = ?";
        self.run(sql, params![awaits_computer, game]).map(drop)
    }

    /// Notes that a game's screens need another look.
    pub fn touch_game(&self, game: GameId) -> Result<()> {
        let sql = "UPDATE games SET revision = revision + 1 WHERE id = ?";
        self.run(sql, [game]).map(drop)
    }

    pub fn end_game(&self, game: GameId, ending: Ending, winner: Option<Seat>) -> Result<()> {
        self.run(
            "UPDATE games SET status = 'over', ending = ?, winner = ?, computer_up = 0,
                 revision = revision + 1
             WHERE id = ?",
            params![ending, winner.map(SeatColumn), game],
        )?;
        self.run("UPDATE seats SET open = 0 WHERE game = ?", [game])?;
        self.clear_clocks(game)
    }
}

/// All but its players and its event.
fn read_game(row: &Row) -> rusqlite::Result<Game> {
    let text = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str()?);
    let level = row.get_ref("level")?.as_str_or_null()?;
    let terms = Terms::parse(text("kind")?, text("variant")?, row.get("pace")?, level);
    let revision = row.get("revision")?;
    Ok(Game {
        id: row.get("id")?,
        terms: terms.ok_or(FromSqlError::InvalidType)?,
        origin: row.get("origin")?,
        is_rated: row.get("rated")?,
        occasion: None,
        code: row.get("code")?,
        thread_parent: row.get("thread_parent")?,
        is_asked: row.get("asked")?,
        guild: row.get("guild")?,
        channel: row.get("channel")?,
        status: row.get("status")?,
        ending: row.get("ending")?,
        winner: columns::winner(row)?,
        salt: row.get("salt")?,
        created_at: row.get("created_at")?,
        revision,
        delivered: row.get::<_, i64>("delivered")? == revision,
        sent: row.get("sent")?,
        blocked_at: row.get("blocked_at")?,
        players: Vec::new(),
    })
}
