//! Trains `expert`'s network from nothing by self-play, and writes it where the engine embeds it.
//!
//! `cargo run --release -p facedown-engine --features tuning --example train -- ROUNDS DUELS`

#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../tests/battlecon/library.rs"]
mod library;

use std::error::Error;
use std::{env, fs};

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::training::{Errors, Trainer};
use rayon::prelude::*;

const WEIGHTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/battlecon/computer/network/weights.postcard"
);
/// What these rounds teach comes from a network that knew little, so it is used once and dropped.
const WARM_UP_ROUNDS: u64 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers = env::args().skip(1).map(|number| number.parse());
    let [rounds, duels]: [u64; 2] = (numbers.collect::<Result<Vec<_>, _>>()?.try_into())
        .map_err(|_| "give the number of rounds, and of duels in each")?;
    let mut trainer = Trainer::new(&library::LIBRARY).ok_or("a fighter has no opening")?;
    let mut samples = Vec::new();
    for round in 0..rounds {
        if round <= WARM_UP_ROUNDS {
            samples.clear();
        }
        let play = |duel| trainer.self_play(&mut Chance::from_number(round * duels + duel));
        samples.par_extend((0..duels).into_par_iter().filter_map(play).flatten());
        let Errors {
            weighted_sum,
            network,
        } = trainer.fit(&samples, &mut Chance::from_number(round));
        eprintln!(
            "{} positions: error {weighted_sum:.4} by the weighted sum, {network:.4} by the network",
            samples.len()
        );
    }
    Ok(fs::write(WEIGHTS, trainer.into_bytes()?)?)
}
