//! The solitaire at a table: its deal, its answers and its score.

use std::sync::Arc;

use facedown_engine::Chance;
use facedown_engine::bubblegum::{self, Answer, Game, LAST_TURN};
use serde::{Deserialize, Serialize};

use super::duel::Input;
use super::starting::Terms;
use super::table::{Play, Save};
use super::visit::Visit;
use super::{Caller, Deal, Referee, Refusal, Response, Table, Tables};
use crate::cards::Cards;
use crate::message::{Message, Private};
use crate::render::Reply;
use crate::render::battlecon::PastTap;
use crate::render::bubblegum::{self as render, Scene};
use crate::render::lobby::result::Reckoning;
use crate::render::lobby::{self, ThreadTap};
use crate::store::{DAY, Ending, GameId, GameRow, Kind, Pace, Score, ScoreBoard};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Solitaire {
    game: Game,
    /// The list of the player's own deck, so that Play again outlives changes to their decks.
    own_deck: Option<String>,
}

impl Solitaire {
    pub fn checked(self, cards: &Cards) -> Result<Self, Refusal> {
        let soundness = self.game.check(&cards.bubblegum);
        soundness.map(|()| self).map_err(|_| Refusal::Unreadable)
    }

    pub fn headline(&self) -> String {
        match self.game.is_dealt() {
            true => format!("Turn {} of {LAST_TURN}", self.game.turn()),
            false => "Picking Knight Sabers".to_owned(),
        }
    }
}

impl Tables {
    pub(super) async fn deal(&self, caller: Caller, deal: Deal) -> Result<Response, Refusal> {
        let (list, thread) = match deal {
            Deal::Daily if caller.in_dm() => return Err(Refusal::ServersOnly),
            Deal::Daily => {
                return self
                    .start(caller, |referee, caller| referee.deal_daily(caller))
                    .await;
            }
            Deal::Random => (None, Some(ThreadTap::Solitaire(None))),
            Deal::List(list) => (Some(list), None),
            Deal::Deck(name) => {
                let deck = self.deck_called(caller.user, &name).await?;
                (Some(deck.list), Some(ThreadTap::Solitaire(Some(deck.name))))
            }
        };
        let library = &self.cards().bubblegum;
        let deck = match &list {
            Some(list) => self.read_deck(list.as_str()).await?.deck,
            None => library.default_deck().clone(),
        };
        let own_deck = list.filter(|_| deck != *library.default_deck());
        let board = if own_deck.is_some() {
            ScoreBoard::OwnDeck
        } else {
            ScoreBoard::Standard
        };
        self.start(caller, move |referee, caller| {
            let (row, chance) =
                referee.open_table(caller, terms(Kind::Solitaire, board, thread))?;
            let game = Game::new(deck, chance);
            referee.commit(
                &row,
                Play::Solitaire(Arc::new(Solitaire { game, own_deck })),
            )
        })
        .await
    }
}

fn terms(kind: Kind, board: ScoreBoard, thread: Option<ThreadTap>) -> Terms {
    Terms {
        kind,
        variant: board.word(),
        pace: Pace::Live,
        level: None,
        thread,
    }
}

impl Table {
    fn solitaire(&self) -> Result<&Solitaire, Refusal> {
        match &self.play {
            Play::Solitaire(solitaire) => Ok(solitaire),
            _ => Err(Refusal::Unreadable),
        }
    }

    fn solitaire_scene(&self) -> Scene {
        Scene {
            game: self.row.id.0,
            name: lobby::name(&self.row, 0),
            daily: self.row.kind == Kind::Daily,
        }
    }

    pub(super) fn solitaire_board(&self, solitaire: &Solitaire) -> Message {
        render::board(
            &self.solitaire_scene(),
            &solitaire.game.view(&self.cards.bubblegum),
        )
        .0
    }

    pub(super) fn solitaire_past(&self, solitaire: &Solitaire, tap: PastTap) -> Private {
        let (scene, view) = (
            self.solitaire_scene(),
            solitaire.game.view(&self.cards.bubblegum),
        );
        match tap {
            PastTap::Replay(_, page) => {
                lobby::replay::page(&self.row, render::replay_pages(&scene, &view), page)
            }
            PastTap::Transcript(_) | PastTap::Review(_) => {
                lobby::replay::file(&self.row, render::replay_text(&scene, &view))
            }
        }
    }

    pub(super) fn same_deal(&self) -> Deal {
        let list = self
            .solitaire()
            .ok()
            .and_then(|solitaire| solitaire.own_deck.clone());
        list.map_or(Deal::Random, Deal::List)
    }
}

impl Visit {
    pub(super) async fn play_solitaire(mut self, input: Input) -> Result<Response, Refusal> {
        let (game, scene) = (self.game, self.table.solitaire_scene());
        let view = self
            .table
            .solitaire()?
            .game
            .view(&self.table.cards.bubblegum);
        let key = view.key;
        let reply = match input {
            Input::Tap { key: tapped, .. } if tapped != key => None,
            Input::Tap { choice, .. } => render::tap(&scene, &view, &choice),
            Input::Typed(text) => Some(Reply::Answer(
                render::typed(&view, &text).ok_or(Refusal::NotAMove)?,
            )),
        };
        let menu = match reply {
            Some(Reply::Answer(answer)) => {
                self.table = self
                    .tables
                    .write(move |referee| referee.answer_solitaire(game, key, &answer))
                    .await?;
                None
            }
            Some(Reply::Panel(menu)) => Some(menu),
            None => None,
        };
        // A solitaire's menus hold nothing that its board does not, so they open in the channel.
        match self.is_in_public() {
            true => self.show_board(menu.map(|menu| menu.0)),
            false => self.show_panel(0, menu),
        }
    }
}

impl Referee<'_> {
    fn deal_daily(&mut self, caller: &Caller) -> Result<Table, Refusal> {
        let today = self.db.today();
        for old in self.db.open_games_of(caller.user)? {
            if (old.kind, old.guild) == (Kind::Daily, caller.guild) && old.day() < today {
                self.end(&old, Ending::Abandoned)?;
            }
        }
        let (row, _) = self.open_table(caller, terms(Kind::Daily, ScoreBoard::Daily, None))?;
        let seed = self.db.spend_daily_attempt(caller.guild, caller.user)?;
        let chance = Chance::from_seed(seed.ok_or(Refusal::DealStillOn((today + 1) * DAY))?);
        let game = Game::daily(&self.tables.cards().bubblegum, chance).map_err(|_| Refusal::Bug)?;
        self.commit(
            &row,
            Play::Solitaire(Arc::new(Solitaire {
                game,
                own_deck: None,
            })),
        )
    }

    /// An answer that another has overtaken changes nothing.
    fn answer_solitaire(
        &mut self,
        game: GameId,
        key: u64,
        answer: &Answer,
    ) -> Result<Table, Refusal> {
        let mut table = self.table(game)?;
        let is_over = table.is_over();
        match &mut table.play {
            Play::Solitaire(solitaire) if !is_over && solitaire.game.key() == key => {
                Arc::make_mut(solitaire)
                    .game
                    .answer(&self.tables.cards().bubblegum, answer)?;
                self.commit(&table.row, table.play)
            }
            _ => Ok(table),
        }
    }

    pub(super) fn advance_solitaire(
        &mut self,
        row: &GameRow,
        solitaire: &Solitaire,
    ) -> Result<(), Refusal> {
        if solitaire.game.outcome().is_some() {
            return self.score(row, solitaire, Ending::Played);
        }
        self.db.advance_game(row.id, false)?;
        self.run_solo_clock(row)
    }

    pub(super) fn resign_solitaire(
        &mut self,
        row: &GameRow,
        mut solitaire: Solitaire,
    ) -> Result<(), Refusal> {
        if solitaire.game.is_dealt() {
            solitaire.game.give_up(&self.tables.cards().bubblegum);
        }
        self.db
            .put_save(row.id, &Save::<(), _>::Solitaire(&solitaire))?;
        self.score(row, &solitaire, Ending::Resigned)
    }

    fn score(
        &mut self,
        row: &GameRow,
        solitaire: &Solitaire,
        ending: Ending,
    ) -> Result<(), Refusal> {
        let board = ScoreBoard::from_word(&row.variant);
        let (Some(outcome), Some(board), Some(player)) =
            (solitaire.game.outcome(), board, row.seat(0))
        else {
            return self.end(row, ending);
        };
        let score = Score {
            game: row.id,
            guild: row.guild,
            user: player.user,
            board,
            day: board.day(row.day()),
            points: outcome.points(),
            won: outcome.won(),
            ended_at: self.db.now(),
        };
        // By the next day, the others' replays of the same deal are open.
        let reckoning = if score.day != board.day(self.db.today()) {
            Reckoning::TooLate
        } else {
            let earlier_best = self.db.record_score(&score)?;
            let place = self
                .db
                .score_rank(row.guild, player.user, board, score.day)?;
            Reckoning::Scored {
                board,
                points: score.points,
                earlier_best,
                rank: place.map_or(1, |place| place.rank),
            }
        };
        self.close(row, ending, score.won.then_some(0), reckoning)
    }
}

impl From<bubblegum::Refusal> for Refusal {
    fn from(refusal: bubblegum::Refusal) -> Self {
        Self::worded(Private::text(format!("Nothing changed: {refusal}.")))
    }
}
