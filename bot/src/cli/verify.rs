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
    let (mut beats, mut report) = (0, Vec::new());
    for (path, text) in args.files.iter().zip(&texts) {
        let lines = text.lines().zip(1..);
        let lines = Vec::from_iter(lines.filter(|(line, _)| !line.trim().is_empty()));
        beats += lines.len();
        report.par_extend(lines.par_iter().filter_map(|(line, number)| {
            let error = check(&library, line).err()?;
            Some(format!("{}:{number}: {error:#}", path.display()))
        }));
    }
    let agreeing = beats - report.len();
    report.push(format!("{agreeing} of {beats} beats agree"));
    // The verdict comes first: a reader that stops early must not turn it into a success.
    let printed = writeln!(io::stdout(), "{}", report.join("\n"));
    ensure!(beats > 0, "there is no recorded beat to verify");
    ensure!(agreeing == beats, "not every beat agrees");
    Ok(printed?)
}

fn check(library: &Library, line: &str) -> Result<()> {
    let case: Case = serde_json::from_str(line).context("not a recorded beat")?;
    case.check(library).with_context(|| case.id().to_owned())
}

pub(super) fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text::decode(&bytes))
}
