//! Games and who sits at them.

use rusqlite::{Row, params};

use super::values::*;
use super::{Db, Result};

#[derive(Clone, Debug)]
pub(crate) struct NewGame {
    pub kind: Kind,
    /// A duel's format, or a solitaire's score board.
    pub variant: String,
    pub pace: Pace,
    pub level: Option<String>,
    pub guild: GuildId,
    /// `None` for a private game.
    pub channel: Option<ChannelId>,
    pub owner: UserId,
    pub salt: i64,
}

#[derive(Clone, Debug)]
pub(crate) struct GameRow {
    pub id: GameId,
    pub kind: Kind,
    pub variant: String,
    pub pace: Pace,
    pub level: Option<String>,
    pub guild: GuildId,
    pub channel: Option<ChannelId>,
    pub status: Status,
    pub ending: Option<Ending>,
    pub winner: Option<SeatNumber>,
    pub salt: i64,
    pub created_at: Timestamp,
    /// Grows with every change that players should see.
    pub revision: i64,
    /// Whether the players' screens show this revision.
    pub delivered: bool,
    /// The last log entry that was posted.
    pub sent: u32,
    /// The log's length when the channel last refused the bot.
    pub blocked_at: Option<u32>,
    pub seats: Vec<SeatRow>,
}

#[derive(Clone, Debug)]
pub(crate) struct SeatRow {
    pub number: SeatNumber,
    pub user: UserId,
    pub name: String,
    /// Set once a DM was refused: when to try another.
    pub dm_retry_at: Option<Timestamp>,
}

impl GameRow {
    pub fn seat(&self, number: SeatNumber) -> Option<&SeatRow> {
        self.seats.iter().find(|seat| seat.number == number)
    }

    pub fn seat_of(&self, user: UserId) -> Option<SeatNumber> {
        let seat = self.seats.iter().find(|seat| seat.user == user);
        seat.map(|seat| seat.number)
    }

    /// The UTC day on which the game was dealt.
    pub fn day(&self) -> i64 {
        self.created_at.div_euclid(DAY)
    }

    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            kind: row.get("kind")?,
            variant: row.get("variant")?,
            pace: row.get("pace")?,
            level: row.get("level")?,
            guild: row.get("guild")?,
            channel: row.get("channel")?,
            status: row.get("status")?,
            ending: row.get("ending")?,
            winner: row.get("winner")?,
            salt: row.get("salt")?,
            created_at: row.get("created_at")?,
            revision: row.get("revision")?,
            delivered: row.get::<_, i64>("delivered")? == row.get::<_, i64>("revision")?,
            sent: row.get("sent")?,
            blocked_at: row.get("blocked_at")?,
            seats: Vec::new(),
        })
    }
}

impl Db<'_> {
    /// Opens a game as a challenge, with its owner in seat 0. `None` if its place is taken.
    pub fn create_game(&self, new: &NewGame) -> Result<Option<GameId>> {
        let id = self.first(
            "INSERT INTO games (kind, variant, pace, level, guild, channel, owner, salt, created_at, status)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'challenge') ON CONFLICT DO NOTHING RETURNING id",
            params![
                new.kind, new.variant, new.pace, new.level, new.guild, new.channel, new.owner,
                new.salt, self.now,
            ],
            |row| row.get(0),
        )?;
        if let Some(id) = id {
            self.seat_player(id, 0, new.owner, true)?;
        }
        Ok(id)
    }

    /// A seat that is only offered is not `taken`, and so counts toward no limit of its user's.
    pub fn seat_player(
        &self,
        game: GameId,
        seat: SeatNumber,
        user: UserId,
        taken: bool,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO seats (game, seat, user, open) VALUES (?, ?, ?, ?)";
        self.run(sql, params![game, seat, user, taken]).map(drop)
    }

    pub fn game(&self, id: GameId) -> Result<Option<GameRow>> {
        let Some(game) = self.first("SELECT * FROM games WHERE id = ?", [id], GameRow::read)?
        else {
            return Ok(None);
        };
        let seats = self.all(
            "SELECT seat, user, dm_retry_at FROM seats WHERE game = ? ORDER BY seat",
            [id],
            |row| row.try_into(),
        )?;
        let named = seats.into_iter().map(|(number, user, dm_retry_at)| {
            Ok(SeatRow {
                number,
                user,
                name: self.name(game.guild, user)?,
                dm_retry_at,
            })
        });
        let seats = named.collect::<Result<_>>()?;
        Ok(Some(GameRow { seats, ..game }))
    }

    fn games(&self, sql: &str, params: impl rusqlite::Params) -> Result<Vec<GameRow>> {
        let ids = self.all(sql, params, |row| row.get(0))?;
        let games = ids.into_iter().map(|id| self.game(id).transpose());
        games.flatten().collect()
    }

    pub fn open_game_in(&self, channel: ChannelId) -> Result<Option<GameRow>> {
        let sql = "SELECT id FROM games WHERE channel = ? AND status <> 'over'";
        Ok(self.games(sql, [channel])?.pop())
    }

    pub fn open_games_on(&self, guild: GuildId) -> Result<Vec<GameRow>> {
        let sql = "SELECT id FROM games WHERE guild = ? AND status <> 'over' AND channel NOT NULL";
        self.games(sql, [guild])
    }

    /// Oldest first, with the challenges that `user` made.
    pub fn open_games_of(&self, user: UserId) -> Result<Vec<GameRow>> {
        let sql = "SELECT game FROM seats WHERE user = ? AND open = 1 ORDER BY game";
        self.games(sql, [user])
    }

    /// Every game that has a seat for `user`, oldest first.
    pub fn games_of(&self, user: UserId) -> Result<Vec<GameRow>> {
        self.games(
            "SELECT game FROM seats WHERE user = ? ORDER BY game",
            [user],
        )
    }

    /// Newest first. In a DM, those of every server.
    pub fn finished_games_of(
        &self,
        user: UserId,
        guild: GuildId,
        limit: u32,
    ) -> Result<Vec<GameRow>> {
        self.games(
            "SELECT id FROM seats JOIN games ON id = seats.game
             WHERE user = ?1 AND open = 0 AND status = 'over' AND ?2 IN (0, guild)
                 AND EXISTS (SELECT 1 FROM saves WHERE saves.game = id)
             ORDER BY seats.game DESC LIMIT ?3",
            params![user, guild, limit],
        )
    }

    /// Games with something to deliver or a move to make, each with whether the computer is up.
    pub fn unfinished_work(&self) -> Result<Vec<(GameId, bool)>> {
        let sql = "SELECT id, computer_up FROM games WHERE delivered < revision OR computer_up";
        self.all(sql, [], |row| row.try_into())
    }

    /// Challenges included.
    pub fn open_games(&self) -> Result<i64> {
        self.value("SELECT count(*) FROM games WHERE status <> 'over'", [])
    }

    /// Notes that a game is under way and has changed.
    pub fn advance_game(&self, game: GameId, computer_up: bool) -> Result<()> {
        let sql = "UPDATE games SET status = 'live', computer_up = ?, revision = revision + 1
                   WHERE id = ?";
        self.run(sql, params![computer_up, game]).map(drop)
    }

    /// Notes that a game's screens need another look.
    pub fn touch_game(&self, game: GameId) -> Result<()> {
        let sql = "UPDATE games SET revision = revision + 1 WHERE id = ?";
        self.run(sql, [game]).map(drop)
    }

    pub fn end_game(&self, game: GameId, ending: Ending, winner: Option<SeatNumber>) -> Result<()> {
        self.run(
            "UPDATE games SET status = 'over', ending = ?, winner = ?, computer_up = 0,
                 revision = revision + 1
             WHERE id = ?",
            params![ending, winner, game],
        )?;
        self.run("UPDATE seats SET open = 0 WHERE game = ?", [game])?;
        self.run("DELETE FROM clocks WHERE game = ?", [game])?;
        Ok(())
    }
}
