//! Playing the computer.

use std::time::Duration;

use super::stand_in::{Id, Kind};
use super::table::Table;
use super::{Club, Host};

fn practise(club: &Club, place: Id, level: &str, format: &str) -> Table {
    let mut table = club.table();
    table.channel = place;
    table.practise(level, format);
    table
}

#[test]
fn a_first_duel_teaches_and_is_unrated() {
    let club = Club::open();
    let table = practise(&club, club.channel, "easy", "duel");
    table.play_to("💡");
    let result = table.finish();
    result.must_say("Practice is unrated");
    assert_eq!(club.value::<u32>("SELECT count(*) FROM ratings"), 0);
    club.red
        .tap(&result, "Review")
        .must_be_private()
        .must_say("Review");
}

#[test]
fn a_team_game_is_played_in_a_dm_alone() {
    let club = Club::open();
    let table = practise(&club, club.red.dm, "normal", "variable-team");
    table.finish().must_say("Computer (normal)");
    assert!(club.red.screen(club.channel).is_empty());
}

#[test]
fn what_beats_this_answers_without_locking_the_pair() {
    let club = Club::open();
    let table = practise(&club, club.channel, "normal", "classic");
    table.press(&club.red, &["Hikaru", "Play Hikaru"]);
    table.press(&club.red, &["Ready"]);
    let picked = table.pick(&club.red, "Sweeping", "Strike");
    let before = club.revisions();
    let threats = club.red.tap(&picked, "What beats this?");
    assert_ne!(threats.must_say("Sweeping Strike").text(), picked.text());
    assert!(threats.offers("Lock"));
    assert_eq!(club.revisions(), before);
}

/// The person's answer is stored, and the computer's first pair is not.
fn interrupt_the_computer(club: &mut Club) -> Table {
    club.bot.may_log_errors = true;
    let table = practise(club, club.channel, "easy", "classic");
    table.press(&club.red, &["Hikaru", "Play Hikaru"]);
    table.settle();
    club.sql(
        "CREATE TRIGGER interrupt BEFORE UPDATE OF computer_up ON games
         WHEN old.computer_up
         BEGIN SELECT raise(ABORT, 'interrupted'); END",
    );
    table.press(&club.red, &["Ready"]);
    club.run_for(Duration::from_secs(1));
    assert!(club.bot.log().contains("interrupted"));
    assert!(club.value::<bool>("SELECT computer_up FROM games"));
    club.sql("DROP TRIGGER interrupt");
    table
}

#[test]
fn the_computer_takes_its_turn_unprompted_after_a_restart() {
    let mut club = Club::open();
    let table = interrupt_the_computer(&mut club);
    club.bot.kill();
    club.bot.start();
    let board = table.post("**Computer (easy)** is ready");
    board.must_say("Beat 1 of 15");
}

#[test]
fn the_sweep_takes_up_a_move_that_the_computer_could_not_store() {
    let mut club = Club::open();
    interrupt_the_computer(&mut club);
    club.red.reads(club.channel, "**Computer (easy)** is ready");
}

#[test]
fn a_computer_that_is_kept_from_thinking_delays_no_other_game() {
    let mut club = Club::closed();
    club.bot.capacity.thinkers = 0;
    club.bot.start();
    let table = club.table();
    club.red.run(club.add_channel(Kind::Text), "practice");
    club.blue.tap(&table.challenge("classic"), "Accept");
    club.blue.press(club.blue.dm, "Cadenza");
    club.blue.press(club.blue.dm, "Play Cadenza");
    club.red.reads(club.channel, "**Blue** is ready");
    assert!(club.value::<bool>("SELECT computer_up FROM games WHERE id = 1"));
}
