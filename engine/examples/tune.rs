//! Refits the computer's evaluation by self-play, and prints the new `weights.toml`.
//!
//! `cargo run --release -p facedown-engine --features tuning --example tune -- ROUNDS DUELS`

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::tuning::Tuner;
use facedown_engine::battlecon::{Library, StrikerPack};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers = env::args().skip(1).map(|number| number.parse());
    let [rounds, duels]: [u64; 2] = (numbers.collect::<Result<Vec<_>, _>>()?.try_into())
        .map_err(|_| "give the number of rounds, and of duels in each")?;
    let library = library()?;
    let mut tuner = Tuner::new(&library);
    for round in 0..rounds {
        let play = |duel| tuner.self_play(&mut Chance::from_number(round * duels + duel));
        let samples: Vec<_> = (0..duels)
            .into_par_iter()
            .filter_map(play)
            .flatten()
            .collect();
        let (before, after) = tuner.fit(&samples);
        eprintln!(
            "{} positions: error {before:.4}, then {after:.4}",
            samples.len()
        );
    }
    print!("{}", tuner.text());
    Ok(())
}

fn library() -> Result<Library, Box<dyn Error>> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data/battlecon");
    let texts = |folder| {
        let files = fs::read_dir(data.join(folder))?;
        files
            .map(|file| fs::read_to_string(file?.path()))
            .collect::<Result<Vec<_>, _>>()
    };
    let bases = fs::read_to_string(data.join("bases.toml"))?;
    let mut library = Library::new(&bases, texts("fighters")?.iter().map(String::as_str))?;
    for pack in texts("strikers")? {
        library.add_strikers(StrikerPack::read(pack.as_bytes())?);
    }
    Ok(library)
}
