//! `facedown check`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use facedown_engine::bubblegum::{Deck, Library};
use facedown_engine::text;

use crate::cards::Cards;
use crate::render::bubblegum::deck::summary;
use crate::{deck_file, striker_pack};

/// More than either kind of file may hold. Each reader refuses what is over its own limit.
const MOST_BYTES_READ: u64 = 2 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A deck list (plain text, CSV, or LackeyCCG .txt or .dek) or a Striker pack (TOML)
    file: PathBuf,
    /// List a deck's set-up pool too, even if it is the default one
    #[arg(long)]
    pool: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let path = &args.file;
    let bytes = read(path)?;
    let canonical: String = if is_striker_pack(path, &bytes) {
        let built_in = Cards::load(None)?.battlecon;
        striker_pack::parse(path, &bytes, &built_in)?.canonical()?
    } else {
        let library = Cards::load(None)?.bubblegum;
        let deck = deck_file::parse(path, &bytes, &library)?;
        // Apart from the list, which can then be saved as it is.
        writeln!(
            io::stderr(),
            "{} is a legal deck: {}",
            path.display(),
            summary(&library, &deck)
        )?;
        match args.pool {
            true => deck.export_with_pool(&library),
            false => deck.export(&library),
        }
    };
    Ok(writeln!(io::stdout(), "{}", canonical.trim_end())?)
}

pub(super) fn read_deck(path: &Path, library: &Library) -> Result<Deck> {
    deck_file::parse(path, &read(path)?, library)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let reading =
        File::open(path).and_then(|file| file.take(MOST_BYTES_READ).read_to_end(&mut bytes));
    reading.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// Contents count as well as the name, since Notepad saves `pack.toml` as `pack.toml.txt`.
fn is_striker_pack(path: &Path, bytes: &[u8]) -> bool {
    let opens_a_table = |line: &str| line.trim_start().starts_with("[[");
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        || text::decode(bytes).lines().any(opens_a_table)
}
