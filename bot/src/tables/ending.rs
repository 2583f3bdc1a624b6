//! Every way in which a game ends.

use std::sync::Arc;

use facedown_engine::battlecon::Seat;

use super::duel::{Duel, seat_number};
use super::referee::Sequel;
use super::table::Play;
use super::{Caller, Entry, Output, Referee, Refusal, Response, Source, Tables};
use crate::message::Message;
use crate::render::lobby::result::Reckoning;
use crate::render::lobby::{self, games};
use crate::store::{
    ChannelId, DuelResult, Ending, GameId, GameRow, GuildId, Kind, SeatNumber, Status,
};

impl Tables {
    pub(super) async fn ask_resignation(
        &self,
        caller: Caller,
        game: GameId,
        on: Option<Source>,
    ) -> Result<Response, Refusal> {
        let row = self
            .read(move |_, db| db.game(game)?.ok_or(Refusal::NoSuchGame))
            .await?;
        seat_in_live_game(&row, &caller)?;
        Ok(Output::turn_page(on, games::confirm_resignation(caller.user, &row)).into())
    }

    pub(super) async fn resign(&self, caller: Caller, game: GameId) -> Result<Response, Refusal> {
        let resigning = self.write(move |referee| {
            let row = referee.row(game)?;
            referee.concede(&row, seat_in_live_game(&row, &caller)?)?;
            Ok(row)
        });
        let text = format!("You resigned {}.", lobby::title(&resigning.await?));
        Ok(Output::Update(Message::text(text)).into())
    }

    /// Ends the game of a channel or thread that was deleted.
    pub async fn channel_gone(&self, channel: ChannelId) -> Result<(), Refusal> {
        self.write(move |referee| {
            let game = referee.db.open_game_in(channel)?;
            game.iter().try_for_each(|game| referee.evict(game.id))
        })
        .await
    }

    /// Ends the games in the channels of a server that the bot was removed from.
    pub async fn server_gone(&self, guild: GuildId) -> Result<(), Refusal> {
        self.write(move |referee| {
            let games = referee.db.open_games_on(guild)?;
            games.iter().try_for_each(|game| referee.evict(game.id))
        })
        .await
    }
}

fn seat_in_live_game(row: &GameRow, caller: &Caller) -> Result<SeatNumber, Refusal> {
    let seat = row.seat_of(caller.user).ok_or(Refusal::Onlooker)?;
    match row.status {
        Status::Live => Ok(seat),
        Status::Challenge => Err(Refusal::NotBegun),
        Status::Over => Err(Refusal::GameOver),
    }
}

impl Referee<'_> {
    /// Ends a game with no result.
    pub(super) fn end(&mut self, row: &GameRow, ending: Ending) -> Result<(), Refusal> {
        self.close(row, ending, None, Reckoning::Nothing)
    }

    /// Ends a game whose channel is gone, and posts nothing more there.
    pub fn evict(&mut self, game: GameId) -> Result<(), Refusal> {
        let row = self.row(game)?;
        if row.status != Status::Over {
            self.end(&row, Ending::Homeless)?;
        }
        Ok(self.db.mark_blocked(game, Some(u32::MAX))?)
    }

    /// `seat` gives up a game, or backs out of a challenge.
    pub(super) fn concede(&mut self, row: &GameRow, seat: SeatNumber) -> Result<(), Refusal> {
        match (row.status, seat) {
            (Status::Challenge, 0) => self.end(row, Ending::Withdrawn),
            (Status::Challenge, _) => self.end(row, Ending::Declined),
            _ => self.forfeit(row, seat, Ending::Resigned),
        }
    }

    pub(super) fn forfeit(
        &mut self,
        row: &GameRow,
        loser: SeatNumber,
        ending: Ending,
    ) -> Result<(), Refusal> {
        match self.table(row.id)?.play {
            Play::Duel(duel) => self.end_duel(row, &duel, ending, Some(loser ^ 1)),
            Play::Solitaire(solitaire) => {
                self.resign_solitaire(row, Arc::unwrap_or_clone(solitaire))
            }
            Play::NotBegun | Play::Unreadable => self.end(row, ending),
        }
    }

    pub(super) fn end_played_duel(&mut self, row: &GameRow, duel: &Duel) -> Result<(), Refusal> {
        let winner = duel.view.outcome.and_then(|outcome| outcome.winner);
        self.end_duel(row, duel, Ending::Played, winner.map(seat_number))
    }

    fn end_duel(
        &mut self,
        row: &GameRow,
        duel: &Duel,
        ending: Ending,
        winner: Option<SeatNumber>,
    ) -> Result<(), Refusal> {
        let (Kind::Duel, [red, blue]) = (row.kind, &row.seats[..]) else {
            return self.close(row, ending, winner, Reckoning::Nothing);
        };
        let users = [red.user, blue.user];
        let in_mid_beat = ending != Ending::Played && duel.view.duel.is_some();
        let beats = duel.game.beats_played() as u32 + u32::from(in_mid_beat);
        let team = |seat: Seat| {
            duel.view.teams[seat]
                .fighters
                .iter()
                .map(|it| it.name.clone())
        };
        let result = DuelResult {
            game: row.id,
            guild: row.guild,
            format: row.variant.clone(),
            users,
            winner,
            ending,
            beats,
            counts: self.db.counts(row.guild, users, beats)?,
            fighters: Seat::BOTH.map(|seat| team(seat).collect()),
            ended_at: self.db.now(),
        };
        let changes = self.db.record_result(&result)?;
        let reckoning = changes.map_or(Reckoning::Unrated(result.counts), Reckoning::Rated);
        self.close(row, ending, winner, reckoning)
    }

    pub(super) fn close(
        &mut self,
        row: &GameRow,
        ending: Ending,
        winner: Option<SeatNumber>,
        reckoning: Reckoning,
    ) -> Result<(), Refusal> {
        self.db.end_game(row.id, ending, winner)?;
        self.then(Sequel::Deliver(row.id));
        if row.status == Status::Challenge {
            return Ok(());
        }
        self.then(Sequel::CountFinish);
        self.log(row.id, &Entry::End(reckoning))
    }
}
