//! `facedown simulate --game bubblegum`.

use std::io::Write;

use anyhow::{Context, Result, bail};
use facedown_engine::Chance;
use facedown_engine::bubblegum::{
    Answer, Deck, Ending, Event, Game, Library, Outcome, View, player,
};
use serde_json::json;

use super::{Args, Player, Summary, play_all};
use crate::cards::Cards;
use crate::cli::check;

type Policy = fn(&View, &mut Chance) -> Option<Answer>;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Level {
    Standard,
    Veteran,
}

struct Played {
    outcome: Outcome,
    turns: u8,
    /// Meaningful only in a win.
    rounds_with_largo: u32,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<Summary> {
    let policy: Policy = match args.players[..] {
        [Player::Random] => player::random,
        [Player::Normal] => player::normal,
        _ => bail!("the solitaire takes one player: --players random or --players normal"),
    };
    let cards = Cards::load(None)?;
    let library = &cards.bubblegum;
    let deck = match (&args.deck, args.level) {
        (Some(path), _) => check::read_deck(path, library)?,
        (None, Some(Level::Veteran)) => cards.veteran_deck.clone(),
        (None, _) => library.default_deck().clone(),
    };
    let games = play_all(args, |_, chance| play(library, &deck, policy, chance))?;

    let ended = |ending| {
        games
            .iter()
            .filter(|it| it.outcome.ending == ending)
            .count()
    };
    let wins = ended(Ending::LargoDestroyed);
    let (all_killed, out_of_time) = (ended(Ending::AllKilled), ended(Ending::OutOfTime));
    let mean = |total: f64| (10.0 * total / f64::from(args.games)).round() / 10.0;
    let score = mean(games.iter().map(|it| f64::from(it.outcome.points())).sum());
    let turns = mean(games.iter().map(|it| f64::from(it.turns)).sum());
    let rate = mean(100.0 * wins as f64);
    writeln!(out, "Won {wins} of {} games ({rate}%).", args.games)?;
    let long_wins = games
        .iter()
        .filter(|it| it.outcome.won() && it.rounds_with_largo > 1)
        .count();
    writeln!(
        out,
        "{long_wins} of the wins took more than one round against Largo."
    )?;
    writeln!(
        out,
        "Lost {all_killed} with everyone Killed, and {out_of_time} on time."
    )?;
    writeln!(
        out,
        "On average a game scored {score} and took {turns} turns."
    )?;
    let details = [
        ("all_killed", json!(all_killed)),
        ("out_of_time", json!(out_of_time)),
        ("mean_score", json!(score)),
        ("mean_turns", json!(turns)),
        ("wins_over_several_rounds", json!(long_wins)),
    ];
    Ok(Summary {
        games: args.games,
        wins: vec![wins],
        draws: 0,
        details: details
            .into_iter()
            .map(|(key, value)| (key.to_owned(), value))
            .collect(),
    })
}

fn play(library: &Library, deck: &Deck, policy: Policy, mut chance: Chance) -> Result<Played> {
    // The deal has a generator of its own, so that the player's tells it nothing.
    let deal = Chance::from_number(chance.below(usize::MAX) as u64);
    let mut game = Game::new(deck.clone(), deal);
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(Played {
                outcome: outcome.clone(),
                turns: game.turn(),
                rounds_with_largo: last_fights_rounds(game.view(library).log),
            });
        }
        let answer = policy(&game.view(library), &mut chance).context("nothing could be played")?;
        game.answer(library, &answer)?;
    }
}

fn last_fights_rounds(log: &[Event]) -> u32 {
    let last = log.iter().rev().find_map(|event| match event {
        Event::Fought(exchange) => Some(exchange.round),
        _ => None,
    });
    last.unwrap_or(0)
}
