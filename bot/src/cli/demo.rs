//! `facedown demo`.

use std::io;

use anyhow::Result;
use facedown_engine::battlecon::Format;

use crate::cards::Cards;
use crate::settings::Settings;
use crate::terminal::{self, LocalServer};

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
    let server = LocalServer::open(None, cards, args.seed)?;
    terminal::demo(&server, args.format, &mut io::stdout())
}
