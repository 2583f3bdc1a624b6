//! `facedown solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use facedown_engine::battlecon::cases::Situation;
use facedown_engine::battlecon::computer::{self, Solution};
use facedown_engine::battlecon::{BySeat, Position, Seat};

use super::verify::read_text;
use crate::cards;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A JSON list of positions, such as data/examples/positions.json, or one on each line
    file: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let situations = parse(&read_text(&args.file)?);
    let name = args.file.display();
    let situations = situations.with_context(|| format!("{name} is not a list of positions"))?;
    ensure!(!situations.is_empty(), "{name} holds no position");
    // Reading every card would take about as long as solving a beat.
    let named = Vec::from_iter(situations.iter().flat_map(|it| &it.fighters().0));
    let library = cards::fighters_where(|slug| named.iter().any(|name| *name == slug))?;
    let mut out = io::stdout().lock();
    for situation in situations {
        let id = situation.id();
        let position = situation
            .position(&library)
            .with_context(|| id.to_owned())?;
        let began = Instant::now();
        let solution = computer::solve(&library, &position).with_context(|| id.to_owned())?;
        let (BySeat([rows, columns]), pairings) = (solution.strategies, solution.pairings);
        writeln!(
            out,
            "{id}: {rows} x {columns} strategies, {pairings} pairings, solved in {:.1?}",
            began.elapsed()
        )?;
        print_mixes(&mut out, &position, &solution)?;
    }
    Ok(())
}

fn parse(text: &str) -> serde_json::Result<Vec<Situation>> {
    match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::Deserializer::from_str(text)
            .into_iter()
            .collect(),
    }
}

fn print_mixes(out: &mut impl Write, position: &Position, solution: &Solution) -> io::Result<()> {
    for (seat, value) in [(Seat::Red, solution.value), (Seat::Blue, -solution.value)] {
        let fighter = &position.sides[seat].fighter.slug;
        writeln!(out, "  {fighter}, valued at {value:+.2} (1 is a sure win):")?;
        for share in &solution.mixes[seat] {
            writeln!(out, "    {:5.1}%  {}", 100.0 * share.chance, share.play)?;
        }
    }
    let gain = 100.0 * solution.exploitability;
    writeln!(
        out,
        "  Deviating gains at most {gain:.3}% of the payoff range.\n"
    )
}
