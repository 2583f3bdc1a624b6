//! The real program under load, against the stand-in. `docs/performance.md` explains each figure.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

#[path = "../../tests/support/process.rs"]
pub mod process;
#[path = "../../tests/support/mod.rs"]
pub mod support;

mod crowd;
mod event;
mod history;
mod requests;
mod times;

use std::fs;
use std::time::{Duration, Instant};

use crowd::{Pace, Run};
use history::Size;
use process::Club;
use support::club::Host;
use support::table::{Cost, Table};
use times::Times;

const WHOLE_DUELS: usize = 100;
const FULL_SIZE: Size = Size {
    open_games: 10_000,
    results: 1_000_000,
    members: 10_000,
};
/// Discord's global limit, and also the taps that are sent each second.
const CAP: usize = 50;
const CAPPED_FOR: Duration = Duration::from_secs(60);
const BUSY_TABLES: usize = 150;
const PEAK: Pace = Pace::InFlight(32);
const PEAK_FOR: Duration = Duration::from_secs(10);
const PEAK_TABLES: usize = 400;

/// `-- requests`, `-- times` or `-- event` runs one part.
fn main() {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let runs = |part: &str| named.is_empty() || named.iter().any(|it| it == part);
    if runs("event") {
        event::rounds_of_128();
    }
    if runs("requests") {
        whole_duels();
        requests::at_a_players_pace();
    }
    if runs("times") {
        with_history(FULL_SIZE.tenth());
        let mut club = with_history(FULL_SIZE);
        under_the_cap(&mut club);
        at_the_peak(&mut club);
    }
}

fn open_club() -> Club {
    let mut club = Club::closed();
    club.bot.set("LOG_LEVEL", "info").start();
    club
}

fn whole_duels() {
    let club = open_club();
    let stored = || -> u32 {
        club.value(
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        )
    };
    let (bytes_before, requests_before) = (stored(), club.requests());
    let mut beats = Vec::new();
    for _ in 0..WHOLE_DUELS {
        let table = club.add_table();
        table.begin("duel");
        table.play_to("Beat 1 of 15");
        beats.extend(table.finish_counting(&club));
    }
    let a_duel = |total: usize| total as f64 / WHOLE_DUELS as f64;
    let a_beat =
        |of: fn(&Cost) -> usize| beats.iter().map(of).sum::<usize>() as f64 / beats.len() as f64;
    println!("{WHOLE_DUELS} whole Strikers duels, one at a time, with no two edits merged");
    println!(
        "  a duel: {:.1} beats, {:.0} requests, {:.1} KB stored",
        a_duel(beats.len()),
        a_duel(club.requests() - requests_before),
        a_duel((stored() - bytes_before) as usize) / 1000.0,
    );
    println!(
        "  a beat: {:.1} taps, {:.1} decisions, {:.1} requests",
        a_beat(|cost| cost.taps),
        a_beat(Cost::decisions),
        a_beat(Cost::requests),
    );
}

fn with_history(size: Size) -> Club {
    let mut club = open_club();
    history::invent(&mut club, size);
    let start_ups = Times::of(5, || {
        club.bot.stop();
        let began = Instant::now();
        club.bot.start();
        began.elapsed()
    });
    let ask = |command| {
        Times::of(300, || {
            let pending = club.red.command(club.channel, command).start();
            pending.reply().must_say("**Red**");
            pending.latency().unwrap()
        })
    };
    let megabytes = fs::metadata(club.bot.file("facedown.db")).unwrap().len() / 1_000_000;
    println!("{size}: {megabytes} MB on disk");
    println!("  start-up: {start_ups}");
    println!("  /leaderboard: {}", ask("leaderboard"));
    println!("  /stats: {}", ask("stats"));

    let before = club.requests();
    std::thread::sleep(Duration::from_secs(10));
    println!("  idle for 10 s: {} requests", club.requests() - before);
    club
}

/// Duels of which the Nth has had N taps, up to `most_taps`, so that every stage is in play.
fn busy_tables(club: &Club, count: usize, most_taps: usize) -> Vec<Table> {
    let begin = |number: usize| {
        let (table, mut taps) = (club.add_table(), 0..number % most_taps);
        table.begin("duel");
        table.play_until(|_| taps.next().is_none());
        table
    };
    (0..count).map(begin).collect()
}

fn under_the_cap(club: &mut Club) {
    let tables = busy_tables(club, BUSY_TABLES, 75);
    club.bot.set("REQUESTS_PER_SECOND", CAP).restart();
    club.discord.world().faults.cap = Some(CAP);
    let first_request = club.discord.world().requests.len();

    let pace = Pace::Every(Duration::from_secs(1) / CAP as u32);
    let run = crowd::run(club, &tables, pace, CAPPED_FOR, crowd::tap);
    let world = club.discord.world();
    let requests = world.requests[first_request..].iter();
    let counted: Vec<_> = requests.filter(|it| it.route.counts()).collect();
    println!("{CAP} taps a second at {BUSY_TABLES} tables, with {CAP} requests a second allowed");
    println!("  all taps: {}; {} unanswered", run.all, run.unanswered);
    println!("  taps that commit: {}", run.committing);
    println!(
        "  requests: {:.1} a second, {} refused with 429",
        counted.len() as f64 / (run.lasted + run.drained_in).as_secs_f64(),
        counted.iter().filter(|it| it.status == 429).count(),
    );
    println!(
        "  backlog: at most {} games, drained in {:.2?}",
        run.largest_backlog, run.drained_in
    );
    println!("  peak memory: {}", peak_memory(club));
}

fn at_the_peak(club: &mut Club) {
    club.discord.world().faults.cap = None;
    club.bot.set("REQUESTS_PER_SECOND", 1_000_000).restart();
    let tables = busy_tables(club, PEAK_TABLES, 10);
    let report = |what, run: Run| {
        println!(
            "  {what}: {:.0} a second; {}; {} unanswered",
            run.rate(),
            run.all,
            run.unanswered
        );
    };
    println!("With the cap lifted, and {PEAK}");
    report(
        "taps",
        crowd::run(club, &tables, PEAK, PEAK_FOR, crowd::tap),
    );
    report(
        "/help",
        crowd::run(club, &tables, PEAK, PEAK_FOR, crowd::help),
    );
    println!("  peak memory: {}", peak_memory(club));
}

fn peak_memory(club: &Club) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", club.bot.process_id()));
    let kibibytes = status.ok().and_then(|status| {
        let mut words = status.split_whitespace().skip_while(|it| *it != "VmHWM:");
        words.nth(1)?.parse::<u64>().ok()
    });
    kibibytes.map_or("only known on Linux".into(), |it| {
        format!("{} MB", it * 1024 / 1_000_000)
    })
}
