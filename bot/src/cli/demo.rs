//! `facedown demo`.

use std::io;

use anyhow::Result;
use facedown_engine::battlecon::Format;

use crate::cards::Cards;
use crate::settings::Settings;
use crate::store::Store;
use crate::terminal::{self, Venue};

#[derive(Default, clap::Args)]
pub(super) struct Args {
    /// The same seed gives the same duel
    #[arg(long)]
    seed: Option<u64>,
    /// duel, classic, match, character-team, variable-team or tag-team
    #[arg(long, default_value_t)]
    format: Format,
}

pub(super) fn run(settings: &Settings, args: &Args) -> Result<()> {
    let cards = Cards::load(settings.striker_pack.as_deref())?;
    let venue = Venue::open(Store::in_memory()?, cards, args.seed)?;
    terminal::demo(&venue, args.format, &mut io::stdout())
}
