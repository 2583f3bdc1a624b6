//! SIGKILL, and a full disk.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rusqlite::types::Value;

use crate::process::Club;
use crate::support::club::Host;
use crate::support::player::next_choice;
use crate::support::stand_in::{Choice, Id, Message};
use crate::support::table::Table;

type Beginning = fn(&Table);

const GAMES: [Beginning; 5] = [
    |table| table.begin("duel"),
    |table| drop(table.red.run(table.channel, "bubblegum")),
    |table| table.begin("match"),
    |table| table.practise("easy", "classic"),
    |table| drop(table.red.run(table.red.dm, "bubblegum")),
];

/// One answer of the run that nothing disturbs.
struct Move {
    table: usize,
    seat: usize,
    channel: Id,
    /// The taps that only turn the panel's pages, and then the one that changes the game.
    taps: Vec<Choice>,
    /// From that last tap to its last message.
    took: Duration,
}

#[test]
fn twenty_kills_change_nothing_in_a_duel_and_a_solitaire() {
    kills_change_nothing(20, &GAMES[..2], 1);
}

#[test]
#[ignore = "slow; .ci/run asks for it"]
fn two_hundred_kills_change_nothing() {
    kills_change_nothing(200, &GAMES, 2);
}

/// The same dealt games are played twice with the same taps, and one of the two bots is killed
/// again and again. An answer that was lost or applied twice would make the two differ.
fn kills_change_nothing(kill_count: usize, games: &[Beginning], ranked_of_each_kind: u32) {
    let folder = tempfile::tempdir().unwrap();
    let dealt = folder.path().join("dealt.db");
    deal(games, &dealt);
    let (calm, calm_tables) = open(games, &dealt);
    let script = play_calmly(&calm, &calm_tables);

    let (mut club, tables) = open(games, &dealt);
    let mut kills = vec![0; script.len()];
    for _ in 0..kill_count {
        kills[rand::random_range(0..script.len())] += 1;
    }
    for (planned, kills) in script.iter().zip(kills) {
        repeat(&mut club, &tables[planned.table], planned, kills);
    }

    assert_eq!(stored(&club), stored(&calm));
    for (table, calm_table) in tables.iter().zip(&calm_tables) {
        let channel = |table: &Table| Vec::from_iter(table.posts("").iter().map(Message::timeless));
        assert_eq!(channel(table), channel(calm_table));
    }
    let count = |query| club.value::<u32>(&format!("SELECT count(*) FROM {query}"));
    assert_eq!(count("games WHERE ending = 'played'"), games.len() as u32);
    assert_eq!(
        [count("results"), count("scores")],
        [ranked_of_each_kind; 2]
    );
    assert_eq!(club.value::<String>("PRAGMA integrity_check"), "ok");
}

fn deal(games: &[Beginning], to: &Path) {
    let club = Club::open();
    for begin in games {
        let table = club.add_table();
        begin(&table);
        // A second tap on Random would rightly draw another fighter.
        table.play_until(|screen| !screen.offers("Random"));
    }
    club.bot.back_up(to);
}

fn open(games: &[Beginning], dealt: &Path) -> (Club, Vec<Table>) {
    let mut club = Club::closed();
    let tables = games.iter().map(|_| club.add_table()).collect();
    club.start_on(dealt);
    (club, tables)
}

/// The tables take turns, a whole answer each, until all have finished.
fn play_calmly(club: &Club, tables: &[Table]) -> Vec<Move> {
    let mut script = Vec::new();
    loop {
        let length = script.len();
        script.extend((0..tables.len()).filter_map(|table| make_a_move(club, tables, table)));
        if script.len() == length {
            return script;
        }
    }
}

fn make_a_move(club: &Club, tables: &[Table], table: usize) -> Option<Move> {
    take_back_selections(club, &tables[table]);
    let (player, mut screen, _) = tables[table].next_tap()?;
    let (before, mut taps) = (club.revisions(), Vec::new());
    loop {
        let (choice, began) = (next_choice(&screen).unwrap(), Instant::now());
        screen = player.choose(&screen, &choice).reply();
        taps.push(choice);
        club.settle();
        let took = began.elapsed();
        if club.revisions() != before {
            let (seat, channel) = (
                usize::from(player.id != tables[table].red.id),
                screen.channel,
            );
            return Some(Move {
                table,
                seat,
                channel,
                taps,
                took,
            });
        }
    }
}

/// A selection that a Boost has kept is not stored, so the two runs must not start from one.
fn take_back_selections(club: &Club, table: &Table) {
    for player in table.players() {
        while let Some(panel) = player.screen(player.dm).pop()
            && let Some(ticked) = panel
                .choices()
                .into_iter()
                .find(|it| it.label.starts_with('✓') && it.id().contains("\"pick "))
        {
            player.choose(&panel, &ticked).reply();
            club.settle();
        }
    }
}

fn repeat(club: &mut Club, table: &Table, planned: &Move, kills: usize) {
    take_back_selections(club, table);
    let player = table.players()[planned.seat];
    let mut screen = player.sees(planned.channel, &planned.taps[0].label, |message| {
        message.choices().contains(&planned.taps[0])
    });
    let (answer, page_turns) = planned.taps.split_last().unwrap();
    for choice in page_turns {
        screen = player.choose(&screen, choice).reply();
    }
    let mut pending = player.choose(&screen, answer);
    if kills > 0 {
        kill(club, kills, planned.took);
        // Only someone who was told "This interaction failed" taps again.
        if !pending.was_shown() {
            pending = player.choose(&screen, answer);
        }
    }
    pending.reply();
    club.settle();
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
        "SELECT user, rating, wins, losses, draws FROM ratings ORDER BY season, user",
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
    table.post("Hikaru's **Sweeping Strike**");
    await_page(&club, "/health", "200 OK");
    assert_eq!(club.value::<String>("PRAGMA integrity_check"), "ok");
}
