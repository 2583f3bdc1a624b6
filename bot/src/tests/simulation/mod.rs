//! Whole games of both kinds, while requests are reordered, delayed, failed and repeated, and the
//! bot is killed. Each time that things go quiet, every screen must be right.
//!
//! `SIMULATION_SEEDS=100..200` plays other seeds than the usual few.

mod checks;
mod reader;
mod trouble;

use std::ops::Range;
use std::time::Duration;

use facedown_engine::Chance;
use rayon::prelude::*;

use super::harness::Delays;
use super::stand_in::ChannelLimit;
use super::{Club, Host};
use reader::Reader;

const USUAL_SEEDS: Range<u64> = 0..2;
/// No game needs this many bursts, so one that does is stuck.
const MOST_BURSTS: usize = 1000;
const LONGEST_BURST: usize = 60;

#[test]
fn whatever_goes_wrong_every_screen_is_right_once_things_go_quiet() {
    let seeds = std::env::var("SIMULATION_SEEDS").map_or(USUAL_SEEDS, |range| {
        let (first, end) = range.split_once("..").expect("a range such as 100..200");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let fails = |&seed: &u64| {
        println!("seed {seed}");
        std::panic::catch_unwind(|| simulate(seed)).is_err()
    };
    let failed: Vec<_> = seeds.into_par_iter().filter(fails).collect();
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}

fn simulate(seed: u64) {
    let (mut club, mut chance) = (Club::closed(), Chance::from_number(seed));
    club.bot.chance = Chance::from_number(!seed);
    club.bot.start();
    let mut readers = begin_games(&club, &mut chance);
    club.bot.delays = Delays {
        thread: *chance.pick(&[2, 20, 200]).unwrap(),
        network: *chance.pick(&[5, 50, 400]).unwrap(),
    };
    club.bot.capacity.board_edit_seconds = *chance.pick(&[0, 5]).unwrap();
    if chance.below(2) == 0 {
        club.discord.world().faults.channel_limit = ChannelLimit(5, Duration::from_secs(5));
    }
    club.bot.restart();
    for _ in 0..MOST_BURSTS {
        let first_version = club.discord.world().history.len();
        for _ in 0..=chance.below(LONGEST_BURST) {
            trouble::stir(&mut club, &mut readers, &mut chance);
            let reader = chance.below(readers.len());
            readers[reader].act(&club, &mut chance);
        }
        trouble::subside(&club);
        checks::no_screen_has_stepped_back(&club, first_version);
        for reader in &mut readers {
            checks::screens_are_current(&club, reader);
            checks::last_reply_stands(&club, reader);
        }
        readers.retain(|reader| !checks::has_ended_soundly(&club, reader));
        if readers.is_empty() {
            return;
        }
    }
    panic!("the games never end");
}

/// A solitaire in a channel, and a duel: between two people or, one time in four, practice in a DM.
fn begin_games(club: &Club, chance: &mut Chance) -> Vec<Reader> {
    let format = chance.pick(&["duel", "classic"]).unwrap();
    let [solitaire, mut duel] = [(); 2].map(|()| club.add_table());
    solitaire.red.run(solitaire.channel, "bubblegum");
    let mut readers = vec![
        Reader::new(1, &solitaire.red, solitaire.channel),
        Reader::new(2, &duel.red, duel.red.dm),
    ];
    if chance.below(4) == 0 {
        duel.channel = duel.red.dm;
        duel.practise("easy", format);
    } else {
        duel.begin(format);
        readers.push(Reader::new(2, &duel.blue, duel.blue.dm));
    }
    club.settle();
    readers
}
