//! The one door through which every request comes.

use super::clocks::Lateness;
use super::{Admin, Caller, Output, Refusal, Request, Response, Source, Tables, log_fault};
use crate::message::{ButtonId, GameTap, Message};
use crate::render::lobby::{self, LobbyTap};
use crate::render::lookup;
use crate::store::GameId;

impl Tables {
    /// Never fails: a refusal is a private answer.
    pub async fn handle(&self, caller: &Caller, request: Request) -> Response {
        let (tables, caller) = (self.clone(), caller.clone());
        // A task of its own, so that neither a panic nor a caller who gives up leaves it half done.
        let task = tokio::spawn(async move {
            tables.admit(&caller)?;
            tables.route(caller, request).await
        });
        let outcome = task.await.map_err(|_| Refusal::Bug).inspect_err(log_fault);
        (outcome.flatten()).unwrap_or_else(|refusal| refusal.message().into())
    }

    /// Counts one action against the caller's limit.
    pub fn admit(&self, caller: &Caller) -> Result<(), Refusal> {
        (self.0.limiter.as_ref()).map_or(Ok(()), |limiter| limiter.admit(caller.user))
    }

    async fn route(&self, caller: Caller, request: Request) -> Result<Response, Refusal> {
        match request {
            Request::Duel {
                opponent,
                format,
                pace,
            } => {
                self.challenge(caller, opponent.map(|it| it.user), format, pace)
                    .await
            }
            Request::Practice { level, format } => self.practise(caller, level, format).await,
            Request::Solitaire { deal } => self.deal(caller, deal).await,
            Request::Tap { id, on } => self.route_tap(caller, &id, on).await,
            Request::Typed { text, reply_to } => self.typed(caller, text, reply_to).await,
            Request::Board => self.repost_board(caller).await,
            Request::Hand => self.find_hand(caller).await,
            Request::Games => self.list_games(caller).await,
            Request::Resign => self.find_resignation(caller).await,
            Request::Leaderboard(ranking) => self.leaderboard(caller, ranking).await,
            Request::Stats(player) => self.stats(caller, player).await,
            Request::Replay(game) => self.replay(caller, game).await,
            Request::Card(name) => Ok(lookup::card(self.cards(), &name).into()),
            Request::Rules(topic) => Ok(lookup::rules(&topic.unwrap_or_default()).into()),
            Request::Help => Ok(lookup::help().into()),
            Request::Settings => self.show_settings(caller).await,
            Request::Privacy => Ok(lobby::account::privacy().into()),
            Request::Deck(order) => self.keep_decks(caller.user, order).await,
            Request::Admin(order) => self.administer(caller, order, None).await,
        }
    }

    async fn route_tap(
        &self,
        caller: Caller,
        id: &ButtonId,
        on: Source,
    ) -> Result<Response, Refusal> {
        if let Some(tap) = id.action() {
            match tap {
                GameTap::Play(game, key, choice) => {
                    self.visit(caller, GameId(game), Some(on))
                        .await?
                        .play(key, choice)
                        .await
                }
                GameTap::Hand(game) => self.visit(caller, GameId(game), None).await?.hand(),
                GameTap::Again(game) => self.play_again(caller, GameId(game)).await,
            }
        } else if let Some(tap) = id.action() {
            self.route_lobby_tap(caller, tap, on).await
        } else if let Some(tap) = id.action() {
            self.look_back(caller, tap, Some(on)).await
        } else if let Some(tap) = id.action() {
            Ok(Output::turn_page(Some(on), lookup::tap(self.cards(), &tap)).into())
        } else {
            Err(Refusal::UnknownButton)
        }
    }

    async fn route_lobby_tap(
        &self,
        caller: Caller,
        tap: LobbyTap,
        on: Source,
    ) -> Result<Response, Refusal> {
        match tap {
            LobbyTap::Accept(game) => self.accept(caller, game, Some(on)).await,
            LobbyTap::Decline(game) => self.decline(caller, game, on).await,
            LobbyTap::AskResign(game) => self.ask_resignation(caller, game, Some(on)).await,
            LobbyTap::Resign(game) => self.resign(caller, game).await,
            LobbyTap::Claim(game, question) => {
                self.judge_lateness(caller, game, question, Lateness::Loses, on)
                    .await
            }
            LobbyTap::GiveTime(game, question) => {
                self.judge_lateness(caller, game, question, Lateness::Forgiven, on)
                    .await
            }
            LobbyTap::DmPanels(on) => {
                self.change_settings(caller, move |it| it.dm_panels = on)
                    .await
            }
            LobbyTap::Reminders(on) => {
                self.change_settings(caller, move |it| it.reminders = on)
                    .await
            }
            LobbyTap::Export => self.export(caller).await,
            LobbyTap::AskErase => Ok(Output::Update(lobby::account::confirm_erasure().0).into()),
            LobbyTap::Erase => self.erase(caller).await,
            LobbyTap::ResetBoards => self.administer(caller, Admin::Reset, Some(on)).await,
            LobbyTap::Results(after) => {
                self.administer(caller, Admin::Results(after), Some(on))
                    .await
            }
            LobbyTap::Dismiss => Ok(Output::Update(Message::text("Nothing was changed.")).into()),
        }
    }
}
