//! Moves, tapped or typed.

use facedown_engine::battlecon;

use super::game_request::GameRequest;
use super::{Outcome, finding};
use crate::cards::Cards;
use crate::computer::Computer;
use crate::delivery::WriteGate;
use crate::games::Games;
use crate::games::playing::{self, Ruling};
use crate::message::{Private, Tapped};
use crate::model::{Caller, GameId, LoadedGame, MessageId, Pick, Purpose, Refusal, Seat, Terms};
use crate::render::battlecon::Reading;
use crate::render::lobby::notices;
use crate::render::{self, Meaning, screens};

/// What a player did on a panel or a board.
enum Input {
    Tap { key: u64, choice: String },
    Typed(String),
}

pub(super) async fn tap(
    games: &Games,
    gate: &WriteGate,
    computer: &Computer,
    caller: Caller,
    (game, key, choice): (GameId, u64, String),
    on: Tapped,
) -> Outcome {
    match GameRequest::open(games, gate, caller, game, Some(on)).await {
        // Erasure takes the buttons off too, but only if Discord can be reached just then.
        Err(Refusal::NoSuchGame) => Ok(on.replace(notices::erased()).into()),
        request => {
            let request = request?.adopt_tapped(games).await?;
            play(games, computer, request, Input::Tap { key, choice }).await
        }
    }
}

pub(super) async fn typed(
    games: &Games,
    gate: &WriteGate,
    computer: &Computer,
    caller: Caller,
    text: String,
    reply_to: Option<MessageId>,
) -> Outcome {
    let game = finding::game_meant(games, &caller, reply_to, Purpose::Play).await?;
    let request = GameRequest::open_for_typing(games, gate, caller, game).await?;
    play(games, computer, request, Input::Typed(text)).await
}

async fn play(games: &Games, computer: &Computer, request: GameRequest, input: Input) -> Outcome {
    let (seat, game) = (request.seat()?, &request.loaded.game);
    match game.terms {
        Terms::Solitaire { .. } => play_solitaire(games, request, input).await,
        Terms::Duel { .. } if game.is_over() => request.show_panel(games.cards(), None),
        Terms::Duel { .. } => play_duel(games, computer, request, seat, input).await,
    }
}

async fn play_duel(
    games: &Games,
    computer: &Computer,
    mut request: GameRequest,
    seat: Seat,
    input: Input,
) -> Outcome {
    let (cards, loaded) = (games.cards(), request.loaded.clone());
    let (id, key) = (loaded.game.id, loaded.duel()?.view.key);
    let selected = request.selection();
    // "What beats this?" searches.
    let reading = games.compute(move |cards| interpret(cards, &loaded, seat, &selected, &input));
    let Reading { meaning, selected } = reading.await??;
    if let Some(pick) = selected {
        request.select(pick)?;
    }
    let answer = match meaning {
        Meaning::Show(draft) => return request.show_panel(cards, Some(draft)),
        Meaning::Answer(answer) => answer,
    };
    let answering = games.write(move |tx| playing::answer_duel(tx, id, seat, key, &answer));
    let ruling;
    (request.loaded, ruling) = answering.await?;
    let refusal = match ruling {
        Ruling::Applied => {
            computer.await_answer(&mut request.loaded, seat).await;
            return request.show_outcome(cards);
        }
        Ruling::Overtaken if request.loaded.game.is_over() => {
            return request.show_panel(cards, None);
        }
        Ruling::Overtaken => battlecon::Refusal::NotAsked,
        Ruling::Illegal(refusal) => refusal,
    };
    let (scene, view) = screens::seat_scene(cards, &request.loaded, seat)?;
    let panel = render::battlecon::refused(&scene, &view, &request.selection(), &refusal);
    request.show_panel(cards, Some(panel))
}

fn interpret(
    cards: &Cards,
    loaded: &LoadedGame,
    seat: Seat,
    selected: &Pick,
    input: &Input,
) -> Result<Reading, Refusal> {
    let (scene, view) = screens::seat_scene(cards, loaded, seat)?;
    Ok(match input {
        Input::Tap { key, choice } => render::battlecon::tap(&scene, &view, selected, *key, choice),
        Input::Typed(text) => render::battlecon::typed(&scene, &view, selected, text),
    })
}

async fn play_solitaire(games: &Games, mut request: GameRequest, input: Input) -> Outcome {
    let (cards, game) = (games.cards(), &request.loaded.game);
    let (scene, view) = screens::solitaire_scene(cards, &request.loaded)?;
    let (id, key) = (game.id, view.key);
    let meaning = match input {
        _ if game.is_over() => None,
        Input::Tap { key: tapped, .. } if tapped != key => None,
        Input::Tap { choice, .. } => render::bubblegum::tap(&scene, &view, &choice),
        Input::Typed(text) => {
            let answers = render::bubblegum::typed(&view, &text).ok_or(Refusal::NotAMove)?;
            Some(Meaning::Answer(answers))
        }
    };
    let menu = match meaning {
        Some(Meaning::Answer(answers)) => {
            let answering = games.write(move |tx| playing::answer_solitaire(tx, id, key, &answers));
            request.loaded = answering.await?;
            None
        }
        Some(Meaning::Show(menu)) => Some(menu),
        None => None,
    };
    match request.is_in_public() {
        true => request.show_board(cards, menu),
        false => request.show_panel(cards, menu.map(Private::from)),
    }
}
