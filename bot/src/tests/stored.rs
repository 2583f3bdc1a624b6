//! Databases that released versions wrote. Every later version must play their games to the end.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::table::Table;
use super::{Club, Host};

/// A game, and words on its screen at the moment when it is stored.
struct Moment {
    begin: fn(&Table),
    shows: &'static str,
}

/// Game N of a stored database is the Nth of these, so add new ones at the end.
const MOMENTS: &[Moment] = &[
    Moment {
        begin: begin_a_clash,
        shows: "Clash: pick another base",
    },
    Moment {
        begin: |table| table.begin("duel"),
        shows: "Your choice",
    },
    Moment {
        begin: |table| table.begin("match"),
        shows: "Striker draft, pick 3 of 4",
    },
    Moment {
        begin: |table| table.begin("variable-team"),
        shows: "Duel 2 · Beat 2",
    },
    Moment {
        begin: |table| table.begin("character-team"),
        shows: "Duel 2 · Set-up",
    },
    Moment {
        begin: |table| table.begin("tag-team"),
        shows: "Beat 4 of",
    },
    Moment {
        begin: |table| table.practise("normal", "duel"),
        shows: "Beat 2 of",
    },
    Moment {
        begin: |table| drop(table.red.run(table.channel, "bubblegum")),
        shows: "· round 2",
    },
];

/// Red's new base is face down.
fn begin_a_clash(table: &Table) {
    table.begin_classic();
    table.lock(&table.red, "Geomantic", "Strike");
    table.lock(&table.blue, "Grapnel", "Strike");
    table.press(&table.red, &["Shot"]);
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored")
}

#[test]
fn every_stored_game_is_found_where_it_was_left_and_played_to_its_end() {
    let files: Vec<_> = fs::read_dir(folder()).unwrap().collect();
    assert!(!files.is_empty());
    (files.into_par_iter()).for_each(|file| play_out(&file.unwrap().path()));
}

fn play_out(file: &Path) {
    let mut club = Club::closed();
    let tables = Vec::from_iter(MOMENTS.iter().map(|_| club.add_table()));
    fs::write(club.bot.file("facedown.db"), fs::read(file).unwrap()).unwrap();
    club.bot.start();
    let games = club.value::<u32>("SELECT count(*) FROM games WHERE status = 'live'");

    let undated =
        "SELECT count(*) FROM ratings WHERE played_at IS NOT (SELECT ended_at FROM results)";
    assert_eq!(club.value::<u32>(undated), 0);

    // The duel that had ended keeps its place on the leaderboard, and its replay.
    let leaderboard = club.red.run(club.channel, "leaderboard");
    leaderboard.must_say("**Red**").must_say("**Blue**");
    let ladder = |option, value| {
        let board = club
            .red
            .command(club.channel, "leaderboard")
            .with(option, value)
            .run();
        Vec::from_iter(
            board
                .text()
                .lines()
                .filter(|it| it.contains("**"))
                .map(String::from),
        )
    };
    assert_eq!(ladder("season", "1"), ladder("board", "duels"));
    assert_eq!(ladder("season", "1"), ladder("board", "all-time"));
    club.red.run(club.channel, "replay").must_say("1st · ");

    for (table, moment) in tables.iter().zip(MOMENTS).take(games as usize) {
        // This Discord has none of the old messages.
        let board = table.red.run(table.channel, "board");
        if board.offers("My hand") {
            table.red.run(table.red.dm, "hand");
            table.blue.run(table.blue.dm, "hand");
        }
        let (_, screen, _) = table.next_tap().unwrap();
        screen.must_say(moment.shows);
        table.finish();
    }
    let played = club.value::<u32>("SELECT count(*) FROM games WHERE ending = 'played'");
    assert_eq!(played, games + 1, "{}", file.display());

    if club.value("SELECT count(*) FROM tournaments") {
        let game: i64 = club.value("SELECT game FROM pairings");
        let ruling = club
            .add_manager()
            .command(club.channel, "event result")
            .with("game", game);
        ruling.with("winner", &club.blue).run();
        club.table().post("has ended").must_say("**Blue** wins");
    }
}

#[test]
#[ignore = "writes tests/stored/schema-N.db; run it once for each new format"]
fn store_this_formats_database() {
    let club = Club::open();
    for moment in MOMENTS {
        let table = club.add_table();
        (moment.begin)(&table);
        table.play_to(moment.shows);
    }
    club.table().begin("duel");
    club.table().finish();
    let manager = club.add_manager();
    let create = manager
        .command(club.channel, "event create")
        .with("name", "Cup");
    create.with("system", "knockout").run();
    for player in club.table().players() {
        player.press(club.channel, "Join");
    }
    manager.run(club.channel, "event start");
    club.settle();
    fs::create_dir_all(folder()).unwrap();
    let schema: u32 = club.value("PRAGMA user_version");
    club.bot
        .back_up(&folder().join(format!("schema-{schema}.db")));
}
