//! SIGKILL, and a full disk.

use std::collections::HashMap;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rusqlite::types::Value;

use crate::club::Club;
use crate::stand_in::{Choice, Message, User};
use crate::table::Table;

const KILLS: usize = 200;

const GAMES: [fn(&Table); 5] = [
    |table| table.begin("duel"),
    |table| table.begin("match"),
    |table| table.practise("easy", "classic"),
    |table| drop(table.red.run(table.channel, "bubblegum")),
    |table| drop(table.red.run(table.red.dm, "bubblegum")),
];

/// One tap of the run that nothing disturbs.
struct Tap {
    table: usize,
    player: User,
    channel: u64,
    choice: Choice,
    /// From the tap to its last message, if it changed the game.
    took: Option<Duration>,
}

/// The same dealt games are played twice with the same taps, and one of the two bots is killed
/// again and again. An answer that was lost or applied twice would make the two differ.
#[test]
fn two_hundred_kills_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let dealt = folder.path().join("dealt.db");
    deal(&dealt);
    let (calm, calm_tables) = open(&dealt);
    let script = play_calmly(&calm, &calm_tables);

    let (mut club, tables) = open(&dealt);
    let mut kills = plan_kills(&script);
    let mut unanswered = 0;
    for (number, tap) in script.iter().enumerate() {
        let player = tables[tap.table].players();
        let player = player
            .into_iter()
            .find(|it| it.id == tap.player.id)
            .unwrap();
        club.settle();
        let screen = player.sees(tap.channel, &tap.choice.label, |message| {
            message.choices().contains(&tap.choice)
        });
        let pending = player.choose(&screen, &tap.choice);
        let Some((times, took)) = kills.remove(&number).zip(tap.took) else {
            pending.reply();
            continue;
        };
        kill(&mut club, times, took);
        // Only someone who was told "This interaction failed" taps again.
        if !pending.was_shown() {
            unanswered += 1;
            player.choose(&screen, &tap.choice).reply();
        }
    }
    club.settle();
    println!(
        "{} taps, of which a kill left {unanswered} unanswered",
        script.len()
    );

    assert!(kills.is_empty());
    assert_eq!(stored(&club), stored(&calm));
    for (table, calm_table) in tables.iter().zip(&calm_tables) {
        let channel = |table: &Table| Vec::from_iter(table.posts("").iter().map(Message::timeless));
        assert_eq!(channel(table), channel(calm_table));
    }
    let count = |query| club.value::<u32>(&format!("SELECT count(*) FROM {query}"));
    assert_eq!(count("games WHERE ending = 'played'"), 5);
    assert_eq!((count("results"), count("scores")), (2, 2));
    assert_eq!(club.value::<String>("PRAGMA integrity_check"), "ok");
}

fn deal(to: &Path) {
    let club = Club::open();
    for begin in GAMES {
        let table = club.add_table();
        begin(&table);
        // A second tap on Random would rightly draw another fighter.
        table.play_until(|screen| !screen.offers("Random"));
    }
    club.back_up(to);
}

fn open(dealt: &Path) -> (Club, Vec<Table>) {
    let mut club = Club::closed();
    let tables = GAMES.map(|_| club.add_table()).into();
    club.start_on(dealt);
    (club, tables)
}

/// The tables take turns, a whole answer each, until all have finished.
fn play_calmly(club: &Club, tables: &[Table]) -> Vec<Tap> {
    let mut script: Vec<Tap> = Vec::new();
    loop {
        let length = script.len();
        for (number, table) in tables.iter().enumerate() {
            while let Some((player, screen, choice)) = table.next_tap() {
                let (before, began) = (club.revisions(), Instant::now());
                player.choose(&screen, &choice).reply();
                table.settle();
                let took = Some(began.elapsed()).filter(|_| club.revisions() != before);
                script.push(Tap {
                    table: number,
                    player: player.clone(),
                    channel: screen.channel,
                    choice,
                    took,
                });
                if took.is_some() {
                    break;
                }
            }
        }
        if script.len() == length {
            return script;
        }
    }
}

/// How many kills follow each tap, among the taps that write.
fn plan_kills(script: &[Tap]) -> HashMap<usize, usize> {
    let writes = (0..script.len()).filter(|&number| script[number].took.is_some());
    let writes: Vec<_> = writes.collect();
    let mut kills = HashMap::new();
    for &number in writes.choose_iter(&mut rand::rng()).unwrap().take(KILLS) {
        *kills.entry(number).or_default() += 1;
    }
    kills
}

/// The first kill comes while the tap is being handled, and any more during the recovery.
fn kill(club: &mut Club, times: usize, took: Duration) {
    let some_of = |time: Duration| time.mul_f64(rand::random());
    sleep(some_of(took));
    club.bot.kill();
    for _ in 1..times {
        let asked = club.requests();
        club.bot.spawn(club.bot.program());
        club.discord.wait_until("the bot to wake", |world| {
            world.requests.iter().filter(|it| it.route.counts()).count() > asked
        });
        sleep(some_of(took));
        club.bot.kill();
    }
    club.bot.start();
    club.settle();
}

/// Every save, log entry, result, rating and score.
fn stored(club: &Club) -> Vec<Value> {
    let database = club.bot.database();
    let mut values = Vec::new();
    for query in [
        "SELECT game, body FROM saves",
        "SELECT game, number, body FROM log ORDER BY game, number",
        "SELECT game, winner, beats, counts FROM results ORDER BY game",
        "SELECT user, rating, wins, losses, draws FROM ratings",
        "SELECT game, score, won FROM scores",
    ] {
        let mut statement = database.prepare(query).unwrap();
        let columns = statement.column_count();
        let mut rows = statement.query([]).unwrap();
        while let Some(row) = rows.next().unwrap() {
            values.extend((0..columns).map(|column| row.get_unwrap::<_, Value>(column)));
        }
    }
    values
}

/// A limit on the size of files stands for the full disk, since that needs no privilege.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_a_clear_refusal_and_loses_nothing() {
    use std::process::Command;

    use crate::hosting::await_page;

    let mut club = Club::closed();
    club.bot.set("METRICS_ADDR", "127.0.0.1:0");
    // With SIGXFSZ ignored, a write past the limit fails as it would on a full disk.
    let mut shell = club.bot.prepare(Command::new("/bin/sh"));
    shell.args([
        "-c",
        r#"trap '' XFSZ; exec "$0" "$@""#,
        env!("CARGO_BIN_EXE_facedown"),
    ]);
    club.bot.start_with(shell);
    let process = format!("--pid={}", club.bot.process_id());
    let limit_files_to = |size: &str| {
        let mut prlimit = Command::new("prlimit");
        let status = prlimit
            .args([&process, &format!("--fsize={size}:")])
            .status();
        assert!(status.expect("prlimit is part of util-linux").success());
    };
    let table = club.duel();
    table.lock_red();
    let picked = table.pick(&club.blue, "Hydraulic", "Strike");
    let before = stored(&club);

    limit_files_to("0");
    let refusal = club.blue.tap(&picked, "Lock");
    refusal
        .must_say("disk")
        .must_say("Nothing was lost or changed");
    club.red.run(club.red.dm, "bubblegum").must_say("disk");
    club.red
        .run(club.channel, "hand")
        .must_say("Locked: Sweeping Strike");
    await_page(&club, "/health", "the database cannot be written");
    assert_eq!(stored(&club), before);

    limit_files_to("unlimited");
    club.blue.tap(&picked, "Lock");
    table.post("Hikaru reveals **Sweeping Strike**");
    await_page(&club, "/health", "200 OK");
    assert_eq!(club.value::<String>("PRAGMA integrity_check"), "ok");
}
