//! Challenges and new games, and the limits on them.

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::Level;
use facedown_engine::battlecon::{Format, Game};

use super::duel::{self, Duel};
use super::table::Play;
use super::visit::Visit;
use super::{Caller, Referee, Refusal, Response, Source, Table, Tables};
use crate::message::Private;
use crate::render::lobby::{self, ThreadTap};
use crate::store::{Ending, GameId, GameRow, Kind, NewGame, Pace, Slot, Status, UserId};

/// For each user, on all servers together.
pub(super) const OPEN_GAMES: usize = 10;
pub(super) const OPEN_CHALLENGES: usize = 3;

/// What kind of game is wanted.
pub(super) struct Terms {
    pub kind: Kind,
    pub variant: &'static str,
    pub pace: Pace,
    pub level: Option<Level>,
    /// The way to ask for the same in a new thread.
    pub thread: Option<ThreadTap>,
}

impl Tables {
    pub(super) async fn challenge(
        &self,
        caller: Caller,
        opponent: Option<UserId>,
        format: Format,
        pace: Pace,
    ) -> Result<Response, Refusal> {
        if caller.in_dm() {
            return Err(Refusal::ServersOnly);
        } else if opponent == Some(caller.user) {
            return Err(Refusal::ChallengedSelf);
        }
        self.start(caller, move |referee, caller| {
            referee.challenge(caller, opponent, format, pace)
        })
        .await
    }

    pub(super) async fn practise(
        &self,
        caller: Caller,
        level: Level,
        format: Format,
    ) -> Result<Response, Refusal> {
        let terms = Terms {
            kind: Kind::Practice,
            variant: format.slug(),
            pace: Pace::Live,
            level: Some(level),
            thread: Some(ThreadTap::Practice(level, format)),
        };
        self.start(caller, move |referee, caller| {
            let (row, chance) = referee.open_table(caller, terms)?;
            referee.begin_duel(&row, chance)
        })
        .await
    }

    /// Runs a job that makes a game, and answers with its first screen.
    pub(super) async fn start(
        &self,
        caller: Caller,
        job: impl FnOnce(&mut Referee, &Caller) -> Result<Table, Refusal> + Send + 'static,
    ) -> Result<Response, Refusal> {
        let starting = self.write(move |referee| {
            let table = job(referee, &caller)?;
            let hold = referee.tables.traffic().hold(table.row.id, None);
            Ok(Visit::new(referee.tables, caller, table, None, hold))
        });
        let visit = starting.await?;
        match visit.table.row.channel {
            None => visit.hand(),
            Some(_) => visit.show_board(None),
        }
    }

    pub(super) async fn accept(
        &self,
        caller: Caller,
        game: GameId,
        on: Option<Source>,
    ) -> Result<Response, Refusal> {
        let mut visit = self.visit(caller.clone(), game, on).await?;
        let row = &visit.table.row;
        if row.status == Status::Live && row.seat_of(caller.user).is_some() {
            return visit.hand();
        }
        visit.table = self
            .write(move |referee| referee.accept(&caller, game))
            .await?;
        match on {
            Some(_) => visit.show_board(None),
            None => visit.hand(),
        }
    }

    pub(super) async fn decline(
        &self,
        caller: Caller,
        game: GameId,
        on: Source,
    ) -> Result<Response, Refusal> {
        let user = caller.user;
        let mut visit = self.visit(caller, game, Some(on)).await?;
        let declining = self.write(move |referee| {
            let row = referee.open_challenge(game)?;
            let seat = row.seat_of(user).ok_or(Refusal::NotInvited)?;
            referee.concede(&row, seat)?;
            referee.table(game)
        });
        visit.table = declining.await?;
        visit.show_board(None)
    }

    /// Rematch, or Play again: the same game in the same place, wherever the button was.
    pub(super) async fn play_again(
        &self,
        mut caller: Caller,
        game: GameId,
    ) -> Result<Response, Refusal> {
        let user = caller.user;
        let looking = self.read(move |tables, db| {
            let table = tables.table(db, game)?;
            let current = table.row.channel.map(|channel| db.open_game_in(channel));
            Ok((table, current.transpose()?.flatten()))
        });
        let (table, current) = looking.await?;
        let (row, seat) = (&table.row, table.seat_of(user)?);
        let came_from = caller.channel;
        if let Some(channel) = row.channel.filter(|&channel| channel != came_from) {
            // The name known in a DM is not the nickname on the game's server.
            let name = lobby::name(row, seat);
            caller = Caller::new(user, name, row.guild, channel);
        }
        let (elsewhere, channel) = (caller.channel != came_from, caller.channel);
        let format = row.variant.parse().unwrap_or_default();
        let opponent = row.seat(seat ^ 1).map(|seat| seat.user);
        let offered = current.filter(|it| {
            let players = [0, 1].map(|seat| it.seat(seat).map(|seat| seat.user));
            it.status == Status::Challenge && players == [opponent, Some(user)]
        });
        let response = match (offered, duel::level(row)) {
            _ if row.kind.is_solitaire() => self.deal(caller, table.same_deal()).await?,
            (_, Some(level)) => self.practise(caller, level, format).await?,
            _ if opponent.is_none_or(UserId::is_erased) => return Err(Refusal::OpponentErased),
            (Some(challenge), None) => self.accept(caller, challenge.id, None).await?,
            (None, None) => self.challenge(caller, opponent, format, row.pace).await?,
        };
        Ok(match elsewhere {
            true => Private::text(format!("The rematch is in <#{channel}>.")).into(),
            false => response,
        })
    }
}

impl Referee<'_> {
    /// Claims the caller's channel for a game, or their private place. Returns the game's chance.
    pub(super) fn open_table(
        &mut self,
        caller: &Caller,
        terms: Terms,
    ) -> Result<(GameRow, Chance), Refusal> {
        let is_private = caller.in_dm() || terms.kind == Kind::Daily;
        let channel = (!is_private).then_some(caller.channel);
        if let Some(obstacle) = caller.access.obstacle.filter(|_| !is_private) {
            return Err(Refusal::CannotPost(obstacle));
        }
        if let Some(occupant) = channel
            .map(|it| self.db.open_game_in(it))
            .transpose()?
            .flatten()
            && self.gives_way(&occupant)?
        {
            self.end(&occupant, Ending::Abandoned)?;
        }
        let own = self.games_with_room_for_another(caller.user)?;
        let challenges = own.iter().filter(|game| game.status == Status::Challenge);
        if terms.kind == Kind::Duel && challenges.count() >= OPEN_CHALLENGES {
            return Err(Refusal::TooManyChallenges);
        }
        let mut chance = self.tables.fresh_chance();
        let new = NewGame {
            kind: terms.kind,
            variant: terms.variant.to_owned(),
            pace: terms.pace,
            level: terms.level.map(|level| level.to_string()),
            guild: caller.guild,
            channel,
            owner: caller.user,
            salt: chance.below(usize::MAX) as i64,
        };
        let Some(game) = self.db.create_game(&new)? else {
            return Err(self.place_taken(caller, &new, &own, terms.thread)?);
        };
        self.db.set_name(caller.guild, caller.user, &caller.name)?;
        if caller.in_dm() {
            self.db.set_dm_channel(caller.user, Some(caller.channel))?;
        }
        Ok((self.row(game)?, chance))
    }

    fn place_taken(
        &self,
        caller: &Caller,
        new: &NewGame,
        own: &[GameRow],
        thread: Option<ThreadTap>,
    ) -> Result<Refusal, Refusal> {
        let Some(channel) = new.channel else {
            let same =
                |it: &&GameRow| (it.kind, it.guild, it.channel) == (new.kind, new.guild, None);
            return Ok(own
                .iter()
                .find(same)
                .map_or(Refusal::Bug, |it| Refusal::AlreadyPlaying(it.id)));
        };
        let game = self.db.open_game_in(channel)?.ok_or(Refusal::Bug)?.id;
        Ok(Refusal::ChannelTaken {
            game,
            board: (
                new.guild,
                channel,
                self.db.screen(game, Slot::Board)?.message,
            ),
            thread: thread.filter(|_| caller.access.can_open_threads),
        })
    }

    fn games_with_room_for_another(&self, user: UserId) -> Result<Vec<GameRow>, Refusal> {
        let games = self.db.open_games_of(user)?;
        (games.len() < OPEN_GAMES)
            .then_some(games)
            .ok_or(Refusal::TooManyGames)
    }

    fn challenge(
        &mut self,
        caller: &Caller,
        opponent: Option<UserId>,
        format: Format,
        pace: Pace,
    ) -> Result<Table, Refusal> {
        let terms = Terms {
            kind: Kind::Duel,
            variant: format.slug(),
            pace,
            level: None,
            thread: Some(ThreadTap::Duel(opponent, format, pace)),
        };
        let (row, _) = self.open_table(caller, terms)?;
        if let Some(opponent) = opponent {
            self.db.seat_player(row.id, 1, opponent, false)?;
        }
        self.run_challenge_clock(&row)?;
        self.touch(row.id)?;
        self.table(row.id)
    }

    fn open_challenge(&self, game: GameId) -> Result<GameRow, Refusal> {
        let row = self.row(game)?;
        (row.status == Status::Challenge)
            .then_some(row)
            .ok_or(Refusal::ChallengeClosed)
    }

    fn accept(&mut self, caller: &Caller, game: GameId) -> Result<Table, Refusal> {
        let row = self.open_challenge(game)?;
        match row.seat_of(caller.user) {
            Some(0) => return Err(Refusal::OwnChallenge),
            None if row.seat(1).is_some() => return Err(Refusal::NotInvited),
            _ => {}
        }
        self.games_with_room_for_another(caller.user)?;
        self.db.seat_player(game, 1, caller.user, true)?;
        self.db.set_name(row.guild, caller.user, &caller.name)?;
        self.begin_duel(&self.row(game)?, self.tables.fresh_chance())
    }

    fn begin_duel(&mut self, row: &GameRow, chance: Chance) -> Result<Table, Refusal> {
        let library = &self.tables.cards().battlecon;
        let format = row.variant.parse().map_err(|_| Refusal::Unreadable)?;
        let duel = Duel::load(library, Game::new(library, format, chance)?)?;
        self.commit(row, Play::Duel(duel.into()))
    }
}
