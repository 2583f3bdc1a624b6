//! The rounds of a 128-player Swiss, paired and opened while other tables play.

use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::crowd::{self, Pace};
use crate::process::Club;
use crate::support::club::Host;
use crate::support::stand_in::{Command, User};
use crate::times::Times;
use crate::{CAP, busy_tables, open_club};

const TABLES: usize = 60;
/// It leaves the event about half of the requests.
const TAPS_A_SECOND: u32 = 25;
const WATCHED_FOR: Duration = Duration::from_secs(30);

/// Games with a clock and a player who has no panel.
const CLOCKS_TOO_EARLY: &str = "SELECT count(*) FROM games WHERE origin = 'event'
    AND EXISTS (SELECT 1 FROM clocks WHERE game = id)
    AND 2 > (SELECT count(*) FROM screens WHERE game = id AND slot < 2 AND message NOT NULL)";
const UNASKED: &str = "SELECT count(*) FROM games WHERE NOT asked";

pub fn rounds_of_128() {
    for pace in ["live", "correspondence"] {
        let mut club = open_club();
        let tables = busy_tables(&club, TABLES, 20);
        let manager = club.add_manager();
        let create = manager
            .command(club.channel, "event create")
            .with("name", "Open");
        create.with("system", "swiss").with("pace", pace).run();
        let message = manager.finds(club.channel, "Join");
        for number in 0..128 {
            club.discord
                .user(&format!("Entrant {number}"))
                .tap(&message, "Join");
        }
        club.bot.set("REQUESTS_PER_SECOND", CAP).restart();

        let (start, database) = (
            manager.command(club.channel, "event start"),
            club.bot.database(),
        );
        let (run, (first, opened_in, too_early)) = scope(|scope| {
            let opening = scope.spawn(move || {
                sleep(Duration::from_secs(1));
                let count = |query| {
                    database
                        .query_one(query, [], |row| row.get::<_, u32>(0))
                        .unwrap()
                };
                let (began, paired_in, mut too_early) = (Instant::now(), timed(start), 0);
                while count(UNASKED) > 0 {
                    too_early += count(CLOCKS_TOO_EARLY);
                    sleep(Duration::from_millis(50));
                }
                (paired_in, began.elapsed(), too_early)
            });
            let pace = Pace::Every(Duration::from_secs(1) / TAPS_A_SECOND);
            (
                crowd::run(&club, &tables, pace, WATCHED_FOR, crowd::tap),
                opening.join().unwrap(),
            )
        });
        println!("A {pace} Swiss of 128, beside {TAPS_A_SECOND} taps a second at {TABLES} tables");
        println!(
            "  round 1 paired and stored in {first:.1?}; its 64 games open in {opened_in:.1?}"
        );
        println!(
            "  other taps meanwhile: {}; {} unanswered",
            run.all, run.unanswered
        );
        println!("  clocks seen running before their players were asked: {too_early}");

        club.bot.set("REQUESTS_PER_SECOND", 1_000_000).restart();
        let later = Times(Vec::from_iter(
            (1..7).map(|_| finish_round(&club, &manager)),
        ));
        println!("  rounds 2 to 7 paired and stored: {later}");
    }
}

/// Sets every result, and returns the time of the last, which pairs the next round.
fn finish_round(club: &Club, manager: &User) -> Duration {
    let database = club.bot.database();
    let open = "SELECT game, user FROM pairings JOIN seats USING (game) WHERE verdict IS NULL AND seat = game % 2";
    let mut open = database.prepare(open).unwrap();
    let winners = open
        .query_map([], |row| <(i64, i64)>::try_from(row))
        .unwrap();
    let mut took = Duration::ZERO;
    for (game, winner) in winners.collect::<Result<Vec<_>, _>>().unwrap() {
        club.settle();
        took = timed(
            manager
                .command(club.channel, "event result")
                .with("game", game)
                .with("winner", winner),
        );
    }
    took
}

fn timed(command: Command) -> Duration {
    let pending = command.start();
    pending.reply().must_say("**Open** has");
    pending.latency().unwrap()
}
