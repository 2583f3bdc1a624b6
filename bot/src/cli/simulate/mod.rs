//! `facedown simulate`: what its two games share.

mod balance;
mod duels;
mod interval;
mod solitaire;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::ArgPredicate;
use facedown_engine::Chance;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

#[derive(clap::Args)]
pub(super) struct Args {
    /// duel, classic, match, character-team, variable-team, tag-team or bubblegum
    #[arg(long, default_value = "duel")]
    #[arg(default_value_if("deck", ArgPredicate::IsPresent, "bubblegum"))]
    #[arg(default_value_if("level", ArgPredicate::IsPresent, "bubblegum"))]
    game: String,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same results, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Who plays: two for BattleCON, as in hard,random, and one for the solitaire
    #[arg(
        long,
        value_delimiter = ',',
        ignore_case = true,
        default_value = "normal"
    )]
    players: Vec<Player>,
    /// Also print each Striker's share of wins, and how often each of its uses was played
    #[arg(long)]
    strikers: bool,
    /// Play the solitaire with this deck list; it implies --game bubblegum
    #[arg(long, value_name = "FILE")]
    deck: Option<PathBuf>,
    /// The solitaire's level; it implies --game bubblegum
    #[arg(long, ignore_case = true, conflicts_with = "deck")]
    level: Option<solitaire::Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
enum Player {
    Random,
    Easy,
    Normal,
    Hard,
    Expert,
}

/// The last line of output, which scripts read.
#[derive(Serialize)]
struct Summary {
    games: u32,
    /// One count for each of `--players`, in that order.
    wins: Vec<usize>,
    draws: usize,
    /// Whatever else the game counts.
    #[serde(flatten)]
    details: serde_json::Map<String, serde_json::Value>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut out = io::stdout();
    let summary: Summary = if args.game.eq_ignore_ascii_case("bubblegum") {
        solitaire::run(args, &mut out)?
    } else {
        ensure!(
            args.deck.is_none(),
            "--deck is for the solitaire; leave out --game"
        );
        ensure!(
            args.level.is_none(),
            "--level is for the solitaire; --players names a duel's computers"
        );
        duels::run(args, &mut out)?
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&summary)?)?)
}

/// Plays every game, on all cores. `play` is given the game's number, from 0, and its own chance.
fn play_all<T: Send>(
    args: &Args,
    play: impl Fn(u32, Chance) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    // The bar goes to standard error, and only if that is a terminal.
    let progress = ProgressBar::new(args.games.into())
        .with_style(ProgressStyle::with_template(
            "{wide_bar} {pos}/{len} games, {eta} left",
        )?)
        .with_finish(ProgressFinish::AndClear);
    (0..args.games)
        .into_par_iter()
        // Games differ so much in length that larger shares would leave cores idle at the end.
        .with_max_len(1)
        .map(|number| {
            play(number, chance_for(args.seed, number))
                .with_context(|| format!("game {number} of seed {}", args.seed))
        })
        .progress_with(progress)
        .collect()
}

/// Each game has a generator of its own, so that no result depends on which thread played it.
fn chance_for(seed: u64, game: u32) -> Chance {
    let mut bytes = [0; 32];
    bytes[..8].copy_from_slice(&seed.to_le_bytes());
    bytes[8..12].copy_from_slice(&game.to_le_bytes());
    Chance::from_seed(bytes)
}
