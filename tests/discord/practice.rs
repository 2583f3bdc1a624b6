//! Playing the computer.

use crate::club::Club;
use crate::stand_in::Id;
use crate::table::Table;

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

#[test]
fn the_computer_takes_its_turn_unprompted_after_a_restart() {
    let mut club = Club::open();
    let table = practise(&club, club.channel, "easy", "classic");
    table.press(&club.red, &["Hikaru", "Play Hikaru"]);
    table.settle();
    // The person's answer is stored, and the computer's first pair is not.
    club.sql(
        "CREATE TRIGGER interrupt BEFORE UPDATE ON saves
         WHEN (SELECT computer_up FROM games) BEGIN SELECT raise(ABORT, 'interrupted'); END",
    );
    table.press(&club.red, &["Ready"]);
    club.bot.logs("interrupted");
    club.bot.kill();
    club.sql("DROP TRIGGER interrupt");
    assert!(club.value::<bool>("SELECT computer_up FROM games"));

    club.bot.start();
    table
        .post("**Computer (easy)** is ready")
        .must_say("Beat 1 of 15");
}
