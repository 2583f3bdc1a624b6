//! The card files of the workspace.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use facedown_engine::battlecon::{Library, Striker, StrikerPack};

pub static LIBRARY: LazyLock<Library> = LazyLock::new(load);

/// Every built-in card, in a library that a test may change.
pub fn load() -> Library {
    let bases = workspace_file("data/battlecon/bases.toml");
    let fighters = folder("data/battlecon/fighters");
    let mut library = Library::new(&bases, fighters.iter().map(String::as_str)).unwrap();
    library.add_strikers(built_in_strikers());
    library
}

pub fn workspace_file(path: &str) -> String {
    fs::read_to_string(workspace().join(path)).unwrap()
}

pub fn built_in_strikers() -> Vec<Striker> {
    let files = folder("data/battlecon/strikers");
    files.iter().flat_map(|text| pack(text)).collect()
}

pub fn pack(text: &str) -> StrikerPack {
    StrikerPack::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn folder(path: &str) -> Vec<String> {
    let entries = fs::read_dir(workspace().join(path)).unwrap();
    let texts = entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    texts.collect()
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
