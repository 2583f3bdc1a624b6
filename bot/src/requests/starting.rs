//! Starting a game, and answering a challenge.

use super::game_request::GameRequest;
use super::{Deal, Outcome, Start, decks};
use crate::delivery::{Delivery, WriteGate};
use crate::games::opening::DuelTerms;
use crate::games::{Games, Tx, arranging, codes, daily, opening, saves};
use crate::message::{Private, Reply, Tapped};
use crate::model::{
    Action, CHALLENGER, Caller, Game, GameId, INVITEE, LoadedGame, Refusal, Rival, ScoreBoard,
    Seat, Status, Terms, UserId,
};
use crate::render;

/// Replies with the game's first screen.
pub(super) async fn start(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    start: Start,
) -> Outcome {
    let request = open(games, gate, caller, start).await?;
    match request.loaded.game.channel {
        Some(_) => request.show_board(games.cards(), None),
        None => request.show_panel(games.cards(), None),
    }
}

/// The same in a new thread, where delivery posts the first screen.
pub(super) async fn in_thread(
    games: &Games,
    delivery: &Delivery,
    mut caller: Caller,
    start: Start,
    on: Tapped,
) -> Outcome {
    let (user, is_challenge) = (caller.user, matches!(start, Start::Duel { .. }));
    // No thread is left empty for a game that was bound to be refused.
    (games.read(move |tx| opening::check_limits(tx, user, is_challenge))).await?;
    let kind = match start {
        Start::Duel { terms, .. } => terms.format.name(),
        Start::Practice { .. } => "Practice",
        Start::Solitaire(_) => "Bubblegum Crisis",
    };
    let names = [&format!("{kind} · {}", caller.name), kind];
    let thread = (delivery.open_thread(caller.channel, names, user, on.id())).await?;
    caller.channel = thread;
    let page = match open(games, &delivery.gate, caller, start).await {
        Ok(_) => Private::text(format!("Your game is in <#{thread}>.")),
        Err(refusal) => render::refusal(refusal),
    };
    Ok(Reply::next_page(Some(on), page).into())
}

pub(super) async fn accept(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    game: GameId,
    on: Option<Tapped>,
) -> Outcome {
    let mut request = GameRequest::open(games, gate, caller.clone(), game, on).await?;
    if request.loaded.game.status == Status::Live && request.seat().is_ok() {
        return request.show_panel(games.cards(), None);
    }
    request.loaded = (games.write(move |tx| opening::accept(tx, &caller, game))).await?;
    match on {
        Some(_) => request.show_board(games.cards(), None),
        None => request.show_panel(games.cards(), None),
    }
}

pub(super) async fn redeem(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    code: String,
) -> Outcome {
    let request = create(games, gate, caller, move |tx, by| {
        codes::redeem(tx, by, &code)
    })
    .await?;
    request.show_panel(games.cards(), None)
}

pub(super) async fn ready(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    game: GameId,
    on: Tapped,
) -> Outcome {
    let user = caller.user;
    let mut request = GameRequest::open(games, gate, caller, game, Some(on))
        .await?
        .adopt_tapped(games)
        .await?;
    let readying = games.write(move |tx| match tx.game(game)?.status {
        Status::Challenge => arranging::ready(tx, user, game),
        Status::Live | Status::Over => saves::load(tx, game),
    });
    request.loaded = readying.await?;
    request.show_outcome(games.cards())
}

pub(super) async fn decline(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    game: GameId,
    on: Tapped,
) -> Outcome {
    let user = caller.user;
    let mut request = GameRequest::open(games, gate, caller, game, Some(on)).await?;
    request.loaded = (games.write(move |tx| opening::decline(tx, user, game))).await?;
    request.show_board(games.cards(), None)
}

/// Rematch, or Play again: the same game in the same place, wherever the button was.
pub(super) async fn again(
    games: &Games,
    gate: &WriteGate,
    mut caller: Caller,
    id: GameId,
    is_harder: bool,
) -> Outcome {
    let user = caller.user;
    let looking = games.read(move |tx| {
        let earlier = saves::load(tx, id)?;
        let occupant = earlier.game.channel.map(|it| tx.db.open_game_in(it));
        if tx.db.left_at(earlier.game.guild)?.is_some() {
            return Err(Refusal::ServerLeft);
        }
        let nickname = tx.db.name(earlier.game.guild, user)?;
        Ok((earlier, occupant.transpose()?.flatten(), nickname))
    });
    let (earlier, occupant, nickname) = looking.await?;
    let game = &earlier.game;
    let seat = game.own_seat(user)?;
    let elsewhere = game.channel.filter(|&channel| channel != caller.channel);
    if let Some(channel) = elsewhere {
        // The name known in a DM is not the nickname on the game's server.
        caller = Caller {
            username: caller.username,
            ..Caller::new(user, nickname, game.guild, channel)
        };
    }
    let same = same_again(&earlier, seat, is_harder)?;
    let response = match occupant.filter(|occupant| is_offer_of(occupant, &same, user)) {
        Some(offer) => accept(games, gate, caller, offer.id, None).await?,
        None => start(games, gate, caller, same).await?,
    };
    Ok(match elsewhere {
        Some(channel) => Private::text(format!("The rematch is in <#{channel}>.")).into(),
        None => response,
    })
}

fn same_again(earlier: &LoadedGame, seat: Seat, is_harder: bool) -> Result<Start, Refusal> {
    let Terms::Duel { format, rival } = earlier.game.terms else {
        let list = earlier.solitaire().ok().and_then(|it| it.own_deck.clone());
        return Ok(Start::Solitaire(match earlier.game.terms {
            Terms::VETERAN => Deal::Veteran,
            _ => list.map_or(Deal::Random, Deal::List),
        }));
    };
    let opponent = earlier.game.player(seat.other()).map(|player| player.user);
    match rival {
        Rival::Computer(level) => {
            let harder = earlier.game.terms.harder_computer().filter(|_| is_harder);
            Ok(Start::Practice {
                level: harder.unwrap_or(level),
                format,
            })
        }
        Rival::Person(_) if opponent.is_none_or(UserId::is_erased) => Err(Refusal::OpponentErased),
        Rival::Person(pace) => Ok(Start::Duel {
            opponent,
            terms: DuelTerms {
                format,
                pace,
                is_rated: earlier.game.is_rated,
            },
        }),
    }
}

/// Whether `game` is a challenge to `user` from the opponent whom they were about to challenge.
fn is_offer_of(game: &Game, start: &Start, user: UserId) -> bool {
    let players = [CHALLENGER, INVITEE].map(|seat| game.player(seat).map(|player| player.user));
    game.status == Status::Challenge
        && matches!(*start, Start::Duel { opponent, terms } if players == [opponent, Some(user)] && terms.is_rated == game.is_rated)
}

async fn open(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    start: Start,
) -> Result<GameRequest, Refusal> {
    let (list, thread) = match start {
        Start::Duel { opponent, terms } => {
            let job = move |tx: &mut Tx, by: &Caller| opening::challenge(tx, by, opponent, terms);
            return create(games, gate, caller, job).await;
        }
        Start::Practice { level, format } => {
            let job = move |tx: &mut Tx, by: &Caller| opening::practice(tx, by, level, format);
            return create(games, gate, caller, job).await;
        }
        Start::Solitaire(Deal::Daily(old_deal)) => {
            return create(games, gate, caller, move |tx, by| {
                daily::deal(tx, by, old_deal)
            })
            .await;
        }
        Start::Solitaire(Deal::Veteran) => {
            let deck = (ScoreBoard::Veteran, games.cards().veteran_deck.clone());
            let job = |tx: &mut Tx, by: &Caller| {
                opening::solitaire(tx, by, deck, None, Some(Action::ThreadVeteran))
            };
            return create(games, gate, caller, job).await;
        }
        Start::Solitaire(Deal::Random) => (None, Some(Action::ThreadSolitaire(None))),
        Start::Solitaire(Deal::List(list)) => (Some(list), None),
        Start::Solitaire(Deal::Deck(name)) => {
            let saved = decks::called(games, caller.user, &name).await?;
            (
                Some(saved.list),
                Some(Action::ThreadSolitaire(Some(saved.name))),
            )
        }
    };
    let default_deck = games.cards().bubblegum.default_deck();
    let deck = match &list {
        Some(list) => decks::read(games, list.as_str()).await?.deck,
        None => default_deck.clone(),
    };
    let own_list = list.filter(|_| deck != *default_deck);
    let board = own_list
        .as_ref()
        .map_or(ScoreBoard::Standard, |_| ScoreBoard::OwnDeck);
    let job =
        move |tx: &mut Tx, by: &Caller| opening::solitaire(tx, by, (board, deck), own_list, thread);
    create(games, gate, caller, job).await
}

/// Runs a job that makes a game, or begins one.
async fn create(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    job: impl FnOnce(&mut Tx, &Caller) -> Result<LoadedGame, Refusal> + Send + 'static,
) -> Result<GameRequest, Refusal> {
    let gate = gate.clone();
    let creating = games.write(move |tx| {
        let loaded = job(tx, &caller)?;
        Ok(GameRequest {
            // Taken before the commit, or the game's worker could post the first screen too.
            permit: gate.permit(loaded.game.id),
            tapped: None,
            typed_at: None,
            caller,
            loaded,
        })
    });
    creating.await
}
