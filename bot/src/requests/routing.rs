//! The one door through which every request comes.

use std::sync::Arc;

use super::{
    AdminOrder, Deal, Outcome, Request, Response, Start, account, admin, decks, ending, events,
    finding, past, playing, queue, standings, starting,
};
use crate::app::App;
use crate::games::clocks::Lateness;
use crate::games::daily::OldDeal;
use crate::games::log_fault;
use crate::games::opening::DuelTerms;
use crate::message::{Private, Reply, Tapped};
use crate::model::{Action, Caller, Obstacle, Refusal};
use crate::render::bubblegum::catalogue;
use crate::render::{LookBack, lobby, lookup};

/// Never fails: a refusal is a private reply.
pub(crate) async fn handle(app: &Arc<App>, caller: &Caller, request: Request) -> Response {
    let (app, caller) = (Arc::clone(app), caller.clone());
    // A task of its own, so that neither a panic nor a caller who gives up leaves it half done.
    let task = tokio::spawn(async move {
        app.limiter.admit(caller.user)?;
        route(&app, caller, request).await
    });
    let outcome = task.await.map_err(|_| Refusal::Bug).inspect_err(log_fault);
    outcome.flatten().unwrap_or_else(Response::from)
}

async fn route(app: &App, mut caller: Caller, request: Request) -> Outcome {
    let (games, gate, computer) = (&app.games, &app.delivery.gate, &app.computer);
    if request.is_command() {
        // A failure is logged, and must not keep `/help` from being read.
        let _ = app.renames.follow(games, &caller).await;
    } else {
        app.renames.doubt(&caller);
    }
    if request.needs_channel() && caller.access.is_private_thread {
        let is_outside = app.delivery.is_shut_out_of(caller.channel).await;
        let outside = is_outside.then_some(Obstacle::NotInThread);
        caller.access.obstacle = caller.access.obstacle.or(outside);
    }
    match request {
        Request::Start(start) => starting::start(games, gate, caller, start).await,
        Request::Tap { id, on } => {
            route_tap(app, caller, id.action().ok_or(Refusal::UnknownButton)?, on).await
        }
        Request::Typed { text, reply_to } => {
            playing::typed(games, gate, computer, caller, text, reply_to).await
        }
        Request::Board => finding::repost_board(games, gate, caller).await,
        Request::Hand => finding::hand(games, gate, caller, None).await,
        Request::Games => finding::list_games(games, caller.user, None).await,
        Request::ServerGames => queue::server_games(games, caller).await,
        Request::Redeem(code) => starting::redeem(games, gate, caller, code).await,
        Request::Queue(format, pace, minutes) => {
            queue::join(games, caller, format, pace, minutes).await
        }
        Request::Event(named, order) => events::obey(games, caller, named, order).await,
        Request::Resign => ending::ask_resignation(games, caller, None, None).await,
        Request::Leaderboard(ranking) => standings::leaderboard(games, caller, ranking).await,
        Request::Stats(player) => standings::stats(games, caller, player).await,
        Request::Replay(game) => past::replay(games, caller, game).await,
        Request::Card(name) => Ok(lookup::card(games.cards(), &name).into()),
        Request::Rules(topic) => Ok(lookup::rules(&topic.unwrap_or_default()).into()),
        Request::Help => Ok(lookup::help().into()),
        Request::Settings => account::show_preferences(games, caller.user).await,
        Request::Privacy => Ok(lobby::account::privacy(&app.host).into()),
        Request::Deck(order) => decks::obey(games, caller.user, order).await,
        Request::Admin(order) => admin::obey(games, caller, order, None).await,
    }
}

async fn route_tap(app: &App, caller: Caller, action: Action, on: Tapped) -> Outcome {
    let (games, delivery, computer) = (&app.games, &app.delivery, &app.computer);
    let (gate, user) = (&delivery.gate, caller.user);
    let next_page = |page| Ok(Reply::next_page(Some(on), page).into());
    let daily = |old_deal| Start::Solitaire(Deal::Daily(old_deal));
    match action {
        Action::Play(game, key, choice) => {
            playing::tap(games, gate, computer, caller, (game, key, choice), on).await
        }
        Action::Hand(game) => finding::hand(games, gate, caller, Some(game)).await,
        Action::Again(game) => starting::again(games, gate, caller, game, false).await,
        Action::Harder(game) => starting::again(games, gate, caller, game, true).await,
        Action::ConcedeDuel(game, duel) => ending::concede_duel(games, user, game, duel, on).await,
        Action::Accept(game) => starting::accept(games, gate, caller, game, Some(on)).await,
        Action::Decline(game) => starting::decline(games, gate, caller, game, on).await,
        Action::AskResign(game) => {
            ending::ask_resignation(games, caller, Some(game), Some(on)).await
        }
        Action::Resign(game) => ending::resign(games, user, game, on).await,
        Action::Claim(game, question) => {
            ending::judge_lateness(games, gate, caller, (game, question), Lateness::Loses, on).await
        }
        Action::GiveTime(game, question) => {
            let verdict = Lateness::Forgiven;
            ending::judge_lateness(games, gate, caller, (game, question), verdict, on).await
        }
        Action::ThreadDuel(opponent, format, pace)
        | Action::ThreadFriendly(opponent, format, pace) => {
            let is_rated = matches!(action, Action::ThreadDuel(..));
            let terms = DuelTerms {
                format,
                pace,
                is_rated,
            };
            starting::in_thread(games, delivery, caller, Start::Duel { opponent, terms }, on).await
        }
        Action::Ready(game) => starting::ready(games, gate, caller, game, on).await,
        Action::Queue(format, pace) => queue::join(games, caller, format, pace, None).await,
        Action::LeaveQueue => queue::leave(games, caller, on).await,
        Action::Event(id, tap) => events::tap(games, gate, caller, (id, tap), on).await,
        Action::CloseSeason(season) => {
            admin::obey(games, caller, AdminOrder::CloseSeason(season), Some(on)).await
        }
        Action::ThreadPractice(level, format) => {
            let start = Start::Practice { level, format };
            starting::in_thread(games, delivery, caller, start, on).await
        }
        Action::ThreadSolitaire(deck) => {
            let start = Start::Solitaire(deck.map_or(Deal::Random, Deal::Deck));
            starting::in_thread(games, delivery, caller, start, on).await
        }
        Action::ThreadVeteran => {
            starting::in_thread(games, delivery, caller, Start::Solitaire(Deal::Veteran), on).await
        }
        Action::Daily => starting::start(games, gate, caller, daily(OldDeal::AskFirst)).await,
        Action::DailyAfresh => starting::start(games, gate, caller, daily(OldDeal::Abandon)).await,
        Action::DailyBoard(day) => {
            next_page(standings::daily_board(games, caller, day).await?.into())
        }
        Action::OpenDailyBoard(day) => {
            Ok(Private::from(standings::daily_board(games, caller, day).await?).into())
        }
        Action::ShareDaily(game) => past::share_daily(games, caller, game).await,
        Action::Replay(game, page) => {
            next_page(past::look_back(games, caller, game, LookBack::Replay(page)).await?)
        }
        Action::FullLog(game, page) => {
            next_page(past::look_back(games, caller, game, LookBack::FullLog(page)).await?)
        }
        Action::ShareReplay(game, page) => past::share(games, caller, game, page).await,
        Action::Kit(game, page) => next_page(past::kit(games, caller, game, page).await?),
        Action::Transcript(game) => {
            next_page(past::look_back(games, caller, game, LookBack::Transcript).await?)
        }
        Action::Review(game) => next_page(past::review(games, computer, caller, game).await?),
        Action::Card(name) => next_page(lookup::card(games.cards(), &name)),
        Action::Rule(topic) => next_page(lookup::rules(&topic)),
        Action::DeckCards(page) => next_page(catalogue::page(&games.cards().bubblegum, page)),
        Action::DmPanels(wanted) => next_page(
            account::change_preferences(games, user, move |it| it.dm_panels = wanted).await?,
        ),
        Action::Reminders(wanted) => next_page(
            account::change_preferences(games, user, move |it| it.reminders = wanted).await?,
        ),
        Action::IdleQuestions(wanted) => next_page(
            account::change_preferences(games, user, move |it| it.idle_questions = wanted).await?,
        ),
        Action::Export => account::export(games, user).await,
        Action::AskErase => next_page(lobby::account::confirm_erasure()),
        Action::Erase => next_page(account::erase(games, gate, user).await?),
        Action::ResetBoards => admin::obey(games, caller, AdminOrder::Reset, Some(on)).await,
        Action::Results(after) => {
            admin::obey(games, caller, AdminOrder::Results(after), Some(on)).await
        }
        Action::Scores(after) => {
            admin::obey(games, caller, AdminOrder::Scores(after), Some(on)).await
        }
        Action::Dismiss => next_page(Private::text("Nothing was changed.")),
        // It is a form's id, and comes with the form's text as a request of its own.
        Action::PasteDeck(_) => Err(Refusal::UnknownButton),
    }
}
