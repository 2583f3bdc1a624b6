//! One of each kind of screen, from games that are played for the purpose and not kept.

use anyhow::{Context, Result};
use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;

use super::inbox::Arrival;
use super::server::{self, LocalServer};
use crate::cards::Cards;
use crate::games::opening::DuelTerms;
use crate::message::{ButtonId, Message, Row};
use crate::model::{Action, Pace};
use crate::requests::{Deal, Ranking, Request, Start};

/// Each with the name of its kind. None pings anyone, and none has a button that does anything.
pub(crate) fn samples(cards: Cards) -> Result<Vec<(&'static str, Message)>> {
    let server = LocalServer::open(None, cards, Some(1))?;
    let arena = server::channel("arena");
    let players = ["Alpha", "Beta"].map(|name| server::member(name, arena));
    let [challenger, invitee] = &players;
    let ask = |caller, request| server.ask(caller, request).context("no answer came");

    let duel = Start::Duel {
        opponent: Some(invitee.user),
        terms: DuelTerms {
            format: Format::Duel,
            pace: Pace::Live,
            is_rated: true,
        },
    };
    let (id, challenge) = ask(challenger, Request::Start(duel))?;
    let game = server
        .open_game(challenger)?
        .context("no duel began")?
        .game
        .id;
    ask(invitee, server::accept(game, id))?;
    let mut arrivals = server.settle();
    let fighters = arrivals
        .iter()
        .find(|it| it.channel != arena)
        .map(|it| it.message.clone());
    while players.iter().try_fold(false, |has_moved, player| {
        anyhow::Ok(server.autoplay(player, game, Level::Easy)? || has_moved)
    })? {
        arrivals.extend(server.settle());
    }
    let (public, panels): (Vec<_>, Vec<_>) = arrivals.iter().partition(|it| it.channel == arena);
    let result = public.last().map(|it| it.message.clone());
    let (recaps, boards) = public
        .into_iter()
        .partition(|it| it.message.rows.is_empty());

    let mut samples = vec![
        ("challenge", Some(challenge)),
        ("choice of a fighter", fighters),
        ("board", longest(boards)),
        ("panel", longest(panels)),
        ("recap", longest(recaps)),
        ("result", result),
    ];
    let transcript = ButtonId::of(&Action::Transcript(game));
    for (kind, request) in [
        ("leaderboard", Request::Leaderboard(Some(Ranking::Duels))),
        ("file", server::tap(transcript, id)),
        ("solitaire", Request::Start(Start::Solitaire(Deal::Random))),
        ("card", Request::Card("Hikaru".into())),
        ("rules", Request::Rules(None)),
        ("help", Request::Help),
    ] {
        samples.push((kind, Some(ask(challenger, request)?.1)));
    }
    let harmless = |(kind, sample): (_, Option<_>)| Some((kind, disarmed(sample?)));
    let samples = samples.into_iter().map(harmless).collect::<Option<_>>();
    samples.context("the sample duel lacks a screen")
}

fn longest(arrivals: Vec<&Arrival>) -> Option<Message> {
    let messages = arrivals.into_iter().map(|it| &it.message);
    messages.max_by_key(|it| it.embed_text()).cloned()
}

/// Its game's number would be that of a real game, so a tap must lead nowhere.
fn disarmed(mut message: Message) -> Message {
    let ids = message.rows.iter_mut().flat_map(|row| match row {
        Row::Buttons(buttons) => Vec::from_iter(buttons.iter_mut().map(|it| &mut it.id)),
        Row::Select(select) => Vec::from_iter(select.entries.iter_mut().map(|it| &mut it.id)),
    });
    for (number, id) in ids.enumerate() {
        *id = format!("sample {number}").into();
    }
    message.pings.clear();
    message
}
