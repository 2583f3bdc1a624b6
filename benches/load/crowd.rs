//! Many tables at once, driven from one thread so that the bot keeps most of the machine.

use std::collections::VecDeque;
use std::fmt;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::process::Club;
use crate::support::club::Host;
use crate::support::stand_in::Pending;
use crate::support::table::Table;
use crate::times::Times;

/// Discord gives up on an interaction after this long.
const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Pace {
    /// On a fixed schedule, however slow the answers are.
    Every(Duration),
    InFlight(usize),
}

impl fmt::Display for Pace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Every(gap) => write!(formatter, "one every {gap:?}"),
            Self::InFlight(count) => write!(formatter, "{count} in flight"),
        }
    }
}

pub struct Sent {
    pending: Pending,
    commits: bool,
    at: Instant,
}

#[derive(Default)]
pub struct Run {
    pub all: Times,
    pub committing: Times,
    pub unanswered: usize,
    pub lasted: Duration,
    /// Games whose messages were behind the database.
    pub largest_backlog: u32,
    pub drained_in: Duration,
}

impl Run {
    pub fn rate(&self) -> f64 {
        self.all.0.len() as f64 / self.lasted.as_secs_f64()
    }

    /// Records an interaction if it is answered or overdue, and says whether it was.
    fn collect(&mut self, sent: &Sent) -> bool {
        let Some(latency) = sent.pending.latency() else {
            let is_overdue = sent.at.elapsed() > DEADLINE;
            self.unanswered += usize::from(is_overdue);
            return is_overdue;
        };
        self.all.0.push(latency);
        self.committing.0.extend(sent.commits.then_some(latency));
        true
    }
}

/// Makes the next move that is on screen at a table.
pub fn tap(table: &Table) -> Option<Sent> {
    let (player, screen, choice) = table.tap_on_screen()?;
    // These only turn a panel's page: a style, a base, or the list of Boosts.
    let turns_page = ["\"pick ", "\"boosts\""]
        .iter()
        .any(|it| choice.id().contains(it));
    Some(Sent {
        pending: player.choose(&screen, &choice),
        commits: !turns_page,
        at: Instant::now(),
    })
}

/// A command that touches neither a game nor the database.
pub fn help(table: &Table) -> Option<Sent> {
    Some(Sent {
        pending: table.red.command(table.channel, "help").start(),
        commits: false,
        at: Instant::now(),
    })
}

/// The tables take turns to `send`, each with one interaction at a time.
pub fn run(
    club: &Club,
    tables: &[Table],
    pace: Pace,
    length: Duration,
    send: fn(&Table) -> Option<Sent>,
) -> Run {
    let database = club.bot.database();
    let backlog = "SELECT count(*) FROM games WHERE delivered < revision OR computer_up";
    let mut backlog = database.prepare(backlog).unwrap();
    let (mut free, mut busy) = (VecDeque::from_iter(tables), Vec::new());
    let (mut run, mut sent_so_far, mut sampled) = (Run::default(), 0, Instant::now());
    let began = Instant::now();
    while began.elapsed() < length || !busy.is_empty() {
        let done = busy.extract_if(.., |(_, sent)| run.collect(sent));
        free.extend(done.map(|(table, _)| table));
        for _ in 0..free.len() {
            let is_due = match pace {
                Pace::Every(gap) => began.elapsed() >= gap * sent_so_far,
                Pace::InFlight(count) => busy.len() < count,
            };
            let Some(table) = free.pop_front_if(|_| is_due && began.elapsed() < length) else {
                break;
            };
            match send(table) {
                Some(sent) => {
                    busy.push((table, sent));
                    sent_so_far += 1;
                }
                None => free.push_back(table),
            }
        }
        if sampled.elapsed() > Duration::from_millis(100) {
            sampled = Instant::now();
            let games = backlog.query_one([], |row| row.get(0)).unwrap();
            run.largest_backlog = run.largest_backlog.max(games);
        }
        sleep(Duration::from_millis(1));
    }
    run.lasted = began.elapsed();
    club.settle();
    run.drained_in = began.elapsed() - run.lasted;
    run
}
