//! Working out which game a command or a typed line is about.

use super::duel::Input;
use super::table::Play;
use super::{Caller, Refusal, Response, Table, Tables};
use crate::message::{Button, GameTap, Private};
use crate::render::battlecon;
use crate::render::lobby::LobbyTap;
use crate::render::lobby::games::{self, Listing};
use crate::store::{ChannelId, Db, GameId, GameRow, MessageId, Slot, Status, UserId};

#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenGame {
    pub id: GameId,
    pub channel: Option<ChannelId>,
    /// Whether it is waiting for this player.
    pub awaited: bool,
}

/// Makes the button that picks one game among several.
type Picker = fn(String, &GameRow) -> Button;

fn open_hand(label: String, game: &GameRow) -> Button {
    Button::new(label, &GameTap::Hand(game.id.0))
}

impl Tables {
    /// Oldest first, with the challenges that `user` made.
    pub async fn open_games(&self, user: UserId) -> Result<Vec<OpenGame>, Refusal> {
        let tables = self
            .read(move |tables, db| tables.tables_of(db, user))
            .await?;
        let summary = |table: &Table| OpenGame {
            id: table.row.id,
            channel: table.row.channel,
            awaited: table.awaits_user(user),
        };
        Ok(tables.iter().map(summary).collect())
    }

    pub(super) async fn list_games(&self, caller: Caller) -> Result<Response, Refusal> {
        let user = caller.user;
        let tables = self
            .read(move |tables, db| tables.tables_of(db, user))
            .await?;
        let listings: Vec<_> = tables
            .into_iter()
            .map(|table| table.listing(user))
            .collect();
        Ok(games::list(user, &listings).into())
    }

    pub(super) async fn find_hand(&self, caller: Caller) -> Result<Response, Refusal> {
        let game = self.find(&caller, None, open_hand).await?;
        self.visit(caller, game, None).await?.hand()
    }

    pub(super) async fn find_resignation(&self, caller: Caller) -> Result<Response, Refusal> {
        let picker: Picker = |label, game| Button::new(label, &LobbyTap::AskResign(game.id));
        let game = self.find(&caller, None, picker).await?;
        self.ask_resignation(caller, game, None).await
    }

    pub(super) async fn typed(
        &self,
        caller: Caller,
        text: String,
        reply_to: Option<MessageId>,
    ) -> Result<Response, Refusal> {
        let game = self.find(&caller, reply_to, open_hand).await?;
        self.visit(caller, game, None)
            .await?
            .take(Input::Typed(text))
            .await
    }

    pub(super) async fn repost_board(&self, caller: Caller) -> Result<Response, Refusal> {
        let channel = caller.channel;
        let Some(row) = self
            .read(move |_, db| Ok(db.open_game_in(channel)?))
            .await?
        else {
            return self
                .find_hand(caller)
                .await
                .map_err(|refusal| match refusal {
                    Refusal::NoOpenGame => Refusal::NoGameHere,
                    other => other,
                });
        };
        if let Some(obstacle) = caller.access.obstacle {
            return Err(Refusal::CannotPost(obstacle));
        }
        let (game, visit) = (row.id, self.visit(caller, row.id, None).await?);
        if visit.table.row.sent == visit.table.log_length {
            return visit.show_board(None);
        }
        // The board has to come after the recaps that the channel is still owed.
        self.write(move |referee| {
            referee
                .db
                .update_screen(game, Slot::Board, |screen| screen.shows = None)?;
            referee.touch(game)
        })
        .await?;
        let board = visit.table.board().ok_or(Refusal::Unreadable)?;
        Ok(Private::from(board).into())
    }

    /// This channel's game, or the panel replied to, or the only game waiting, or the only game.
    async fn find(
        &self,
        caller: &Caller,
        reply_to: Option<MessageId>,
        picker: Picker,
    ) -> Result<GameId, Refusal> {
        let Caller {
            user,
            guild,
            channel,
            ..
        } = *caller;
        self.read(move |tables, db| {
            let here = db.open_game_in(channel)?;
            if let Some(game) = here.as_ref().filter(|game| game.seat_of(user).is_some()) {
                return Ok(game.id);
            }
            let mut own = tables.tables_of(db, user)?;
            own.retain(|it| {
                it.row.status == Status::Live && (!guild.is_server() || it.row.guild == guild)
            });
            let replied_to = own.iter().find(|table| {
                let panel = table
                    .row
                    .seat_of(user)
                    .map(|seat| table.screen(Slot::Panel(seat)));
                reply_to.is_some() && panel.and_then(|panel| panel.message) == reply_to
            });
            let waiting: Vec<_> = own.iter().filter(|table| table.awaits_user(user)).collect();
            match (replied_to, &waiting[..], &own[..]) {
                (Some(table), ..) | (_, &[table], _) | (.., [table]) => Ok(table.row.id),
                (.., []) if here.is_some() => Err(Refusal::Onlooker),
                (.., []) => Err(Refusal::NoOpenGame),
                _ => {
                    let rows: Vec<_> = own.iter().map(|table| table.row.clone()).collect();
                    Err(Refusal::worded(games::which(user, &rows, picker)))
                }
            }
        })
        .await
    }

    fn tables_of(&self, db: &Db, user: UserId) -> Result<Vec<Table>, Refusal> {
        let rows = db.open_games_of(user)?;
        rows.iter().map(|row| self.table(db, row.id)).collect()
    }
}

impl Table {
    fn awaits_user(&self, user: UserId) -> bool {
        self.row.seat_of(user).is_some_and(|seat| self.awaits(seat))
    }

    fn listing(self, user: UserId) -> Listing {
        let clock = self.row.seat_of(user).and_then(|seat| self.clock(seat));
        Listing {
            headline: match &self.play {
                Play::NotBegun => "Challenge not answered yet".to_owned(),
                Play::Unreadable => "Its save cannot be read".to_owned(),
                Play::Duel(duel) => battlecon::headline(&duel.view),
                Play::Solitaire(solitaire) => solitaire.headline(),
            },
            awaited: self.awaits_user(user),
            due: clock.map(|clock| clock.due_at),
            game: self.row,
        }
    }
}
