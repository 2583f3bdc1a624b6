//! One whole game of each format.

use super::Club;
use super::table::Table;

/// Plays a game to its end, with a restart on reaching each of `stops`.
fn play(format: &str, stops: &[&str]) -> (Club, Table) {
    let mut club = Club::open();
    let table = club.table();
    table.begin(format);
    for stop in stops {
        table.play_to(stop);
        club.bot.restart();
    }
    table.finish();
    table.post("Result:");
    let results = format!("SELECT count(*) FROM results WHERE format = '{format}'");
    assert_eq!(club.value::<u32>(&results), 1);
    (club, table)
}

/// However many duels a series took, it is one game on the leaderboard.
fn check_series(club: &Club, table: &Table) {
    table.post("Duel 1 begins");
    table.post("Duel 2 begins");
    let rated = "SELECT sum(wins + losses + draws) FROM ratings WHERE season = 1";
    assert_eq!(club.value::<u32>(rated), 2);
}

#[test]
fn duel() {
    let (_club, table) = play("duel", &["Pick your Striker"]);
    table.post("The duel begins").must_say("as Striker");
}

#[test]
fn classic() {
    let (_club, table) = play("classic", &["Special Action"]);
    assert!(table.posts("as Striker").is_empty());
}

#[test]
fn strikers_match() {
    let stops = ["draft, pick 2 of 4", "Spent Strikers"];
    let (club, table) = play("match", &stops);
    check_series(&club, &table);
}

#[test]
fn character_team() {
    let (club, table) = play("character-team", &["Fighting order", "Duel 2 · Set-up"]);
    check_series(&club, &table);
}

#[test]
fn variable_team() {
    let (club, table) = play("variable-team", &["Duel 1 · Set-up", "Duel 2 · Set-up"]);
    check_series(&club, &table);
}

#[test]
fn tag_team() {
    play("tag-team", &["Who starts?", "Bench:"]);
}
