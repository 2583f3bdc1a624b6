//! Refits the computer's evaluation by self-play, and prints the new `weights.toml`.
//!
//! `cargo run --release -p facedown-engine --features tuning --example tune -- ROUNDS DUELS`
//!
//! With `--newcomers`, only the fighters who have no weights yet are fitted.

#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../tests/battlecon/library.rs"]
mod library;

use std::env;
use std::error::Error;

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::tuning::Tuner;
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, numbers): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|it| it == "--newcomers");
    let numbers = numbers.iter().map(|number| number.parse());
    let [rounds, duels]: [u64; 2] = (numbers.collect::<Result<Vec<_>, _>>()?.try_into())
        .map_err(|_| "give the number of rounds, and of duels in each")?;
    let mut tuner = match flags.is_empty() {
        true => Tuner::new(&library::LIBRARY),
        false => Tuner::for_newcomers(&library::LIBRARY),
    };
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
