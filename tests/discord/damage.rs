//! A database whose file has been damaged.

use std::fs;

use crate::hosting::{await_page, fetch, refuses_to_serve};
use crate::process::Club;
use crate::support::club::Host;

/// Stops the bot, and overwrites the first page of a table.
pub fn damage(club: &mut Club, table: &str) {
    club.bot.stop();
    let size: u32 = club.value("PRAGMA page_size");
    let page: u32 = club.value(&format!(
        "SELECT rootpage FROM sqlite_schema WHERE name = '{table}'"
    ));
    let path = club.bot.file("facedown.db");
    let mut bytes = fs::read(&path).unwrap();
    bytes[((page - 1) * size) as usize..][..size as usize].fill(0xAA);
    fs::write(path, bytes).unwrap();
}

#[test]
fn one_bad_page_fails_health_and_the_backup_and_is_named_to_players() {
    let mut club = Club::open();
    damage(&mut club, "ratings");
    club.bot.set("METRICS_ADDR", "127.0.0.1:0").start();
    await_page(&club, "/health", "the database is damaged");
    club.bot.logs("restore a backup");

    let refusal = club.red.run(club.channel, "stats");
    assert!(
        !refusal
            .must_say("my database is damaged")
            .says("Nothing was lost")
    );
    club.duel();
    assert!(fetch(&club, "/health").contains("the database is damaged"));

    let backup = club
        .bot
        .program()
        .args(["backup", "copy.db"])
        .output()
        .unwrap();
    assert_eq!(backup.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&backup.stderr).contains("is damaged"));
    assert!(!club.bot.file("copy.db").exists());
}

#[test]
fn an_empty_file_is_not_taken_for_a_new_database() {
    let club = Club::closed();
    fs::write(club.bot.file("facedown.db"), "").unwrap();
    refuses_to_serve(&club, "is an empty file");
}
