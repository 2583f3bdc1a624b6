//! The CPU time that a level takes over each answer, in one duel for every pairing of fighters.
//!
//! `cargo bench -p facedown-engine --bench thinking`, for `hard`. With `-- expert 5`, it is `expert` in
//! every fifth pairing.

#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../tests/battlecon/library.rs"]
mod library;

use std::collections::BTreeMap;
use std::time::Duration;

use cpu_time::ThreadTime;

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::{self, Level};
use facedown_engine::battlecon::{Answer, Ask, BySeat, DuelAsk, Format, Game, Seat};
use library::LIBRARY;

#[derive(Default)]
struct Times {
    pairs: Vec<Duration>,
    answers: Vec<Duration>,
    /// Every answer, by the fighter that the level plays.
    by_fighter: BTreeMap<String, Vec<Duration>>,
}

fn main() {
    let (fighters, mut times) = (LIBRARY.fighters(), Times::default());
    let mut chance = Chance::from_number(1);
    let stride = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(1);
    let level = std::env::args().find_map(|it| it.parse().ok());
    let pairings = fighters.iter().enumerate().flat_map(|(place, one)| {
        fighters[place..]
            .iter()
            .map(|other| BySeat([one.slug(), other.slug()]))
    });
    for pairing in pairings.step_by(stride) {
        duel(
            pairing,
            level.unwrap_or(Level::Hard),
            &mut chance,
            &mut times,
        );
    }
    for (fighter, answers) in times.by_fighter {
        report(&fighter, answers);
    }
    report("pairs and Boosts", times.pairs);
    report("all answers", times.answers);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
}

/// `timed` takes either seat, against `normal`.
fn duel(fighters: BySeat<&str>, timed: Level, chance: &mut Chance, times: &mut Times) {
    let deal = Chance::from_number(chance.below(usize::MAX) as u64);
    let mut game = Game::new(&LIBRARY, Format::Duel, deal).unwrap();
    for seat in Seat::BOTH {
        let pick = Answer::Fighters(vec![fighters[seat].to_owned()]);
        game.answer(&LIBRARY, seat, &pick).unwrap();
    }
    let its_seat = *chance.pick(&Seat::BOTH).unwrap();
    while game.outcome().is_none() {
        let awaited = game.public_view(&LIBRARY).unwrap().awaited;
        let seat = if awaited[its_seat] {
            its_seat
        } else {
            its_seat.other()
        };
        let level = if seat == its_seat {
            timed
        } else {
            Level::Normal
        };
        let view = game.seat_view(&LIBRARY, seat).unwrap();
        let began = ThreadTime::now();
        let answer = computer::answer(&LIBRARY, &view, level, chance).unwrap();
        if seat == its_seat {
            let took = began.elapsed();
            times.answers.push(took);
            times
                .by_fighter
                .entry(fighters[its_seat].to_owned())
                .or_default()
                .push(took);
            if let Ask::Duel(DuelAsk::Pair(_)) = view.question.unwrap().ask {
                times.pairs.push(took);
            }
        }
        game.answer(&LIBRARY, seat, &answer).unwrap();
    }
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent| times[(times.len() - 1) * percent / 100];
    let (count, median, p99, slowest) = (times.len(), at(50), at(99), at(100));
    println!(
        "{what} ({count}): median {median:.1?}, 99th percentile {p99:.1?}, slowest {slowest:.1?}"
    );
}
