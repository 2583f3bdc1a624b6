//! Deck files named on the command line.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use facedown_engine::bubblegum::{Deck, Library};

/// Reads a deck. Whatever in it was not read as cards is noted on standard error.
pub(crate) fn parse(path: &Path, bytes: &[u8], library: &Library) -> Result<Deck> {
    let name = path.display();
    let reading = Deck::read(library, bytes).map_err(|error| {
        anyhow!(
            "{name} is not a legal deck:\n  {}",
            error.problems.join("\n  ")
        )
    })?;
    for note in &reading.notes {
        writeln!(io::stderr(), "note: {name}, {note}")?;
    }
    Ok(reading.deck)
}
