//! `facedown backup`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::settings::Settings;
use crate::store::file;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to create; the database copied is the one at DATABASE_PATH
    path: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let source = Settings::load()?.database_path;
    file::back_up(&source, &args.path)?;
    let (from, to) = (source.display(), args.path.display());
    Ok(writeln!(io::stdout(), "Copied {from} to {to}.")?)
}
