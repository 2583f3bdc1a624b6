//! `facedown verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use facedown_engine::battlecon::Library;
use facedown_engine::battlecon::cases::Case;
use facedown_engine::text;
use rayon::prelude::*;

use crate::cards::Cards;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files with one recorded beat on each line, such as data/examples/beats.jsonl
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let library = Cards::load(None)?.battlecon;
    let texts = args.files.iter().map(|path| read_text(path));
    let texts = texts.collect::<Result<Vec<_>>>()?;
    let mut out = io::stdout();
    let (mut beats, mut agreeing) = (0, 0);
    for (path, text) in args.files.iter().zip(&texts) {
        let lines = text.lines().zip(1..);
        let lines = Vec::from_iter(lines.filter(|(line, _)| !line.trim().is_empty()));
        let verdicts = lines.par_iter().map(|(line, _)| check(&library, line));
        for ((_, number), verdict) in lines.iter().zip(verdicts.collect::<Vec<_>>()) {
            beats += 1;
            match verdict {
                Ok(()) => agreeing += 1,
                Err(error) => writeln!(out, "{}:{number}: {error:#}", path.display())?,
            }
        }
    }
    writeln!(out, "{agreeing} of {beats} beats agree")?;
    ensure!(beats > 0, "there is no recorded beat to verify");
    ensure!(agreeing == beats, "not every beat agrees");
    Ok(())
}

fn check(library: &Library, line: &str) -> Result<()> {
    let case: Case = serde_json::from_str(line).context("not a recorded beat")?;
    case.check(library).with_context(|| case.id().to_owned())
}

pub(super) fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text::decode(&bytes))
}
