//! The cards of both games, read from the files in `data/` that the binary carries.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use facedown_engine::battlecon::{Library, StrikerPack};
use facedown_engine::bubblegum;
use include_dir::{Dir, File, include_dir};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Every card that a game can use.
pub(crate) struct Cards {
    pub battlecon: Library,
    pub bubblegum: bubblegum::Library,
    /// With its own set-up pool.
    pub veteran_deck: bubblegum::Deck,
}

impl Cards {
    /// The built-in cards, and a host's own Strikers on top of them.
    pub fn load(striker_pack: Option<&Path>) -> Result<Self> {
        let mut battlecon = fighters()?;
        for file in folder("battlecon/strikers") {
            let name = file.path().display().to_string();
            let pack = StrikerPack::read(file.contents());
            battlecon.add_strikers(pack.map_err(|error| anyhow!(error.report(&name)))?);
        }
        if let Some(path) = striker_pack {
            let pack = crate::striker_pack::load(path, &battlecon)?;
            battlecon.add_strikers(pack);
        }
        let bubblegum = bubblegum::Library::new(
            text("bubblegum/cards.toml")?,
            text("bubblegum/default-deck.txt")?,
        )?;
        let veteran = text("bubblegum/veteran-deck.txt")?.as_bytes();
        Ok(Self {
            veteran_deck: bubblegum::Deck::read(&bubblegum, veteran)?.deck,
            battlecon,
            bubblegum,
        })
    }

    /// The built-in cards, read once for all tests.
    #[cfg(test)]
    pub fn built_in() -> &'static Self {
        static CARDS: std::sync::LazyLock<Cards> =
            std::sync::LazyLock::new(|| Cards::load(None).unwrap());
        &CARDS
    }
}

/// BattleCON's bases and fighters, with no Strikers yet.
pub(crate) fn fighters() -> Result<Library> {
    fighters_where(|_| true)
}

/// As [`fighters`], with only those whose slugs are wanted. Each file is named by its slug.
pub(crate) fn fighters_where(is_wanted: impl Fn(&str) -> bool) -> Result<Library> {
    let is_named = |file: &&File| {
        file.path()
            .file_stem()
            .and_then(OsStr::to_str)
            .is_some_and(&is_wanted)
    };
    let files = folder("battlecon/fighters").filter(is_named);
    let sheets = files.filter_map(File::contents_utf8);
    Ok(Library::new(text("battlecon/bases.toml")?, sheets)?)
}

/// The text of a file, by its path within `data/`.
pub(crate) fn text(path: &str) -> Result<&'static str> {
    let text = DATA.get_file(path).and_then(File::contents_utf8);
    text.with_context(|| format!("this build lacks data/{path}"))
}

/// The TOML files of a folder within `data/`.
fn folder(path: &str) -> impl Iterator<Item = &'static File<'static>> {
    let files = DATA.get_dir(path).into_iter().flat_map(Dir::files);
    files.filter(|file| {
        file.path()
            .extension()
            .is_some_and(|extension| extension == "toml")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fighter_can_be_read_alone_by_its_slug() {
        for fighter in Cards::built_in().battlecon.fighters() {
            let alone = fighters_where(|slug| slug == fighter.slug()).unwrap();
            let names = Vec::from_iter(alone.fighters().iter().map(|it| it.name()));
            assert_eq!(names, [fighter.name()]);
        }
    }
}
