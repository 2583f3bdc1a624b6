//! A host's own Strikers, for `STRIKER_PACK` and `facedown check`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use facedown_engine::battlecon::{Library, StrikerPack};

/// Reads the pack at `path`. `built_in` spells the names of the cards that it replaces.
pub(crate) fn load(path: &Path, built_in: &Library) -> Result<StrikerPack> {
    let bytes =
        read(path).with_context(|| format!("cannot read the Striker pack {}", path.display()))?;
    parse(path, &bytes, built_in)
}

/// As [`load`], for a file that has been read already.
pub(crate) fn parse(path: &Path, bytes: &[u8], built_in: &Library) -> Result<StrikerPack> {
    let pack = StrikerPack::read(bytes).map_err(|error| anyhow!(error.report(path.display())))?;
    Ok(pack.hosts_own(built_in))
}

/// Stops one byte past the limit, which is enough for the file to be refused.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(StrikerPack::MOST_BYTES as u64 + 1);
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
