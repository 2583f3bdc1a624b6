//! The card files of the workspace.

use std::fs;
use std::path::{Path, PathBuf};

use facedown_engine::battlecon::{Striker, StrikerPack};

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
