//! Simulating BattleCON, in any format.

use std::io::Write;

use anyhow::{Context, Result, bail};
use facedown_engine::Chance;
use facedown_engine::battlecon::computer::{self, Level};
use facedown_engine::battlecon::{BySeat, Format, Game, Library, Seat};

use super::balance::Balance;
use super::{Args, Player, Summary, interval, play_all};
use crate::cards::Cards;
use crate::settings::Settings;

/// Far more than the longest game takes.
const MOST_ANSWERS: usize = 20_000;

struct Finished {
    /// A place in `--players`, or `None` for a draw.
    winner: Option<usize>,
    beats: usize,
    balance: Balance,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<Summary> {
    let format: Format = match args.game.parse() {
        Ok(format) => format,
        Err(unknown) => bail!("{unknown}, and bubblegum is the solitaire"),
    };
    let levels = match *args.players.as_slice() {
        [both] => [level(both); 2],
        [first, second] => [level(first), level(second)],
        _ => bail!("--players takes two players for {format}, as in hard,random"),
    };
    let library = Cards::load(Settings::load()?.striker_pack.as_deref())?.battlecon;
    let games = play_all(args, |number, chance| {
        // The players change seats every game.
        let first = if number % 2 == 0 {
            Seat::Red
        } else {
            Seat::Blue
        };
        play(&library, format, levels, first, chance)
    })?;

    let count = |winner| games.iter().filter(|game| game.winner == winner).count();
    let (wins, draws) = (vec![count(Some(0)), count(Some(1))], count(None));
    let percent = |count: usize| 100.0 * count as f64 / f64::from(args.games);
    let beats = games.iter().map(|game| game.beats).sum::<usize>() as f64 / f64::from(args.games);
    if args.strikers {
        let balance: Balance = games.into_iter().map(|game| game.balance).sum();
        writeln!(out, "{balance}")?;
    }
    writeln!(
        out,
        "{}: {} games of {beats:.1} beats on average",
        format.name(),
        args.games
    )?;
    for (player, &wins) in levels.iter().zip(&wins) {
        let (low, high) = interval::wilson(wins as f64, args.games);
        let [share, low, high] = [percent(wins), 100.0 * low, 100.0 * high];
        writeln!(
            out,
            "{player} wins {wins} ({share:.1}%), 95% interval {low:.1}–{high:.1}%"
        )?;
    }
    writeln!(out, "Drawn: {draws} ({:.1}%)", percent(draws))?;
    Ok(Summary {
        games: args.games,
        wins,
        draws,
        details: serde_json::Map::from_iter([("mean_beats".to_owned(), beats.into())]),
    })
}

/// `first` is the seat of the first of `levels`.
fn play(
    library: &Library,
    format: Format,
    [one, other]: [Level; 2],
    first: Seat,
    mut chance: Chance,
) -> Result<Finished> {
    let levels = BySeat::seated(first, one, other);
    let deal = Chance::from_number(chance.below(usize::MAX) as u64);
    let mut game = Game::new(library, format, deal)?;
    let mut events = Vec::new();
    for _ in 0..MOST_ANSWERS {
        if let Some(outcome) = game.outcome() {
            return Ok(Finished {
                winner: outcome.winner.map(|seat| usize::from(seat != first)),
                beats: game.beats_played(),
                balance: Balance::of(&events),
            });
        }
        let mut view = game.seat_view(library, Seat::Red)?;
        if !view.public.awaited[Seat::Red] {
            view = game.seat_view(library, Seat::Blue)?;
        }
        let answer = computer::answer(library, &view, levels[view.seat], &mut chance);
        let answer = answer.context("the computer player has no answer")?;
        events.extend(game.answer(library, view.seat, &answer)?);
    }
    bail!("the game has not ended after {MOST_ANSWERS} answers")
}

fn level(player: Player) -> Level {
    match player {
        Player::Random => Level::Random,
        Player::Easy => Level::Easy,
        Player::Normal => Level::Normal,
        Player::Hard => Level::Hard,
        Player::Expert => Level::Expert,
    }
}
