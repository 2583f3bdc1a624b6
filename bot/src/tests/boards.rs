//! Leaderboards that are fair: ties, hidden members, long absences and erasure.

use super::Club;
use super::table::Table;

/// The rank and the name on each line.
fn ranks(club: &Club) -> Vec<String> {
    let text = club.red.run(club.channel, "leaderboard").text();
    let lines = text.lines().filter_map(|line| line.rsplit_once("**"));
    lines
        .map(|(start, _)| start.replace(['`', '*'], ""))
        .collect()
}

fn two_duels(club: &Club) -> Table {
    club.table().rated_duel(&club.blue);
    let other = club.add_table();
    other.rated_duel(&other.blue);
    other
}

#[test]
fn equal_ratings_share_a_rank() {
    let club = Club::open();
    let other = two_duels(&club);
    assert_eq!(ranks(&club), ["1. Red", "1. Rose", "3. Blue", "3. Navy"]);
    other.red.run(club.channel, "stats").must_say("number 1");
    other.blue.run(club.channel, "stats").must_say("number 3");
}

#[test]
fn a_manager_hides_one_member_and_brings_them_back() {
    let club = Club::open();
    two_duels(&club);
    let manager = club.add_manager();
    let order = |name| {
        manager
            .command(club.channel, name)
            .with("member", &club.red)
            .run()
    };
    order("admin hide")
        .must_be_private()
        .must_say("**Red** is off");
    assert_eq!(ranks(&club), ["1. Rose", "2. Blue", "2. Navy"]);
    club.blue.run(club.channel, "stats").must_say("number 2");
    order("admin unhide");
    assert_eq!(ranks(&club).len(), 4);

    let by_a_member = club.blue.command(club.channel, "admin hide");
    by_a_member
        .with("member", &club.red)
        .run()
        .must_say("Manage Server");
}

#[test]
fn a_rating_is_less_certain_after_two_idle_years() {
    let gain_after = |weeks: u64| {
        let club = Club::open();
        club.table().rated_duel(&club.blue);
        club.sql("UPDATE ratings SET rating = 1500, deviation = 60, volatility = 0.06");
        club.skip_minutes(weeks * 7 * 24 * 60);
        club.table().rated_duel(&club.blue);
        club.value::<f64>("SELECT round(max(rating)) - 1500 FROM ratings")
    };
    // By Glickman's formulas, with deviations of 60 and of √(60² + 104 × 10.42²) = 122.
    assert_eq!([0, 104].map(gain_after), [10.0, 36.0]);
}

#[test]
fn a_friend_who_loses_by_erasing_meets_the_same_guards_as_one_who_resigns() {
    let club = Club::open();
    let table = club.table();
    for _ in 0..7 {
        table.play_to_a_rated_beat();
        let privacy = club.blue.run(club.channel, "privacy");
        club.blue.tap_each(privacy, &["Erase", "Erase everything"]);
        club.settle();
    }
    let leaderboard = club.red.run(club.channel, "leaderboard");
    leaderboard.must_say("(provisional) · 3 won");
}

#[test]
fn a_server_with_only_scores_sees_them_on_a_bare_leaderboard_and_can_export_them() {
    let club = Club::open();
    club.discord.world().person(club.red.id).name = "=Red".into();
    club.red
        .tap_each(club.red.run(club.channel, "bubblegum"), &["Priss", "Nene"]);
    club.red
        .tap(&club.red.run(club.channel, "resign"), "Resign");
    // Five cards in hand and two survivors.
    let leaderboard = || club.blue.run(club.channel, "leaderboard");
    leaderboard()
        .must_say("Solitaire")
        .must_say("=Red** 7 points");

    let export = club.add_manager().run(club.channel, "admin scores");
    let row = export.must_be_private().file_text().lines().nth(1).unwrap();
    assert!(
        row.ends_with(&format!(",standard,'=Red,'{},7,lost", club.red)),
        "{row}"
    );

    club.table().rated_duel(&club.blue);
    leaderboard().must_say("Duel ratings");
}
