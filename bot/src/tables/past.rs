//! Replays and reviews, and who may see them.

use super::table::Play;
use super::{Caller, Output, Refusal, Response, Source, Table, Tables};
use crate::message::limits;
use crate::render::battlecon::{self, PastTap};
use crate::render::lobby;
use crate::store::{DAY, GameId, Kind, Timestamp};

impl Tables {
    /// The caller's finished games, newest first, each with its title.
    pub async fn finished_games(&self, caller: &Caller) -> Result<Vec<(GameId, String)>, Refusal> {
        let Caller { user, guild, .. } = *caller;
        let reading = self
            .read(move |_, db| Ok(db.finished_games_of(user, guild, limits::ENTRIES as u32)?));
        let games = reading.await?.into_iter();
        Ok(games
            .map(|game| (game.id, lobby::title_for(&game, user)))
            .collect())
    }

    pub(super) async fn replay(
        &self,
        caller: Caller,
        game: Option<GameId>,
    ) -> Result<Response, Refusal> {
        let game = match game {
            Some(game) => game,
            None => {
                self.finished_games(&caller)
                    .await?
                    .first()
                    .ok_or(Refusal::NoFinishedGame)?
                    .0
            }
        };
        self.look_back(caller, PastTap::Replay(game.0, 0), None)
            .await
    }

    pub(super) async fn look_back(
        &self,
        caller: Caller,
        tap: PastTap,
        on: Option<Source>,
    ) -> Result<Response, Refusal> {
        let is_review = matches!(tap, PastTap::Review(_));
        let _turn = match is_review {
            true => self.0.reviewers.acquire().await.ok(),
            false => None,
        };
        let game = GameId(tap.game());
        let reading = self.read(move |tables, db| {
            let table = tables.table(db, game)?;
            table.open_to(&caller, db.now()).map(|()| table)
        });
        let table = reading.await?;
        let page = self.compute(move || match &table.play {
            Play::Duel(duel) => Ok(battlecon::past(&table.scene(duel), &duel.view, tap)),
            Play::Solitaire(solitaire) => Ok(table.solitaire_past(solitaire, tap)),
            Play::NotBegun => Err(Refusal::ChallengeClosed),
            Play::Unreadable => Err(Refusal::Unreadable),
        });
        Ok(Output::turn_page(on, page.await??).into())
    }
}

impl Table {
    /// A finished game is open to its players, and to its server if it was played in a channel.
    fn open_to(&self, caller: &Caller, now: Timestamp) -> Result<(), Refusal> {
        let row = &self.row;
        let was_watched = row.channel.is_some() && row.guild == caller.guild;
        let day_ends = (row.day() + 1) * DAY;
        if !was_watched && row.seat_of(caller.user).is_none() {
            Err(Refusal::NoSuchGame)
        } else if !self.is_over() {
            Err(Refusal::StillPlaying)
        } else if row.kind == Kind::Daily && now < day_ends {
            Err(Refusal::DealStillOn(day_ends))
        } else {
            Ok(())
        }
    }
}
