//! Fighters with mechanics of their own, played through the whole bot.

use super::Club;
use super::table::Table;

/// A classic duel in which Red has tapped `picks`, against Cadenza.
fn duel(club: &Club, picks: &[&str]) -> Table {
    let table = club.table();
    table.begin("classic");
    table.press(&table.red, picks);
    table.press(&table.blue, &["Cadenza", "Play Cadenza"]);
    for player in table.players() {
        table.press(player, &["Ready"]);
    }
    table
}

#[test]
fn a_fighter_found_by_style_of_play_builds_up_an_ante_across_a_restart() {
    let mut club = Club::open();
    let table = duel(&club, &["Rushdown", "Hepzibah", "Play Hepzibah"]);
    table.lock_blue();
    table.press(&table.red, &["Special Action", "Shot", "Lock, then ante"]);
    table.press(&table.red, &["Ante Almighty"]);
    club.bot.restart();
    table.press(&table.red, &["Ante Endless", "Done"]);
    // Each pact costs 1 life.
    let board = table.board();
    board.must_say("Hepzibah   18");
    board.must_say("Almighty, Endless");
}

#[test]
fn a_duel_that_begins_with_a_decision_is_played_to_its_end() {
    let club = Club::open();
    let table = duel(&club, &["Tanis", "Play Tanis"]);
    table.board().must_say("**Red** is deciding");
    table.panel(&table.blue).must_say("Red is deciding");
    assert!(!table.play_until(|_| false));
    assert!(table.red.finds(table.channel, "Rematch").says("**Red**"));
}
