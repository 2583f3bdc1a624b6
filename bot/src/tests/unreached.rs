//! Nobody loses on time to a question that could not reach them.

use std::time::Duration;

use super::Club;
use super::stand_in::{Fault, Route};
use super::table::Table;

const SOON: Duration = Duration::from_secs(10);

fn minutes(minutes: u64) -> Duration {
    Duration::from_secs(60 * minutes)
}

fn set_outage(club: &Club, is_out: bool) {
    club.discord.world().faults.outage = is_out;
}

/// Red's time is whole: it has not run out after four more minutes, and it has after seven.
#[track_caller]
fn red_has_time_and_no_more(club: &Club, table: &Table) {
    club.run_for(minutes(4));
    assert!(table.posts("out of time").is_empty());
    club.run_for(minutes(3));
    assert!(table.board().offers("Claim win"));
}

#[test]
fn after_five_minutes_of_failed_requests_all_that_is_owed_goes_out_and_nobody_is_late() {
    let club = Club::open();
    let tables = [(); 3].map(|()| club.add_table());
    let picks = tables.each_ref().map(|table| {
        table.begin_classic();
        table.lock_red();
        table.pick(&table.blue, "Hydraulic", "Strike")
    });
    set_outage(&club, true);
    for (table, picked) in tables.iter().zip(&picks) {
        table.blue.start_tap(picked, "Lock");
    }
    club.run_for(minutes(5) + SOON);
    assert!(club.bot.log().contains("Discord is not taking requests"));
    set_outage(&club, false);
    club.run_for(SOON);
    for table in &tables {
        for player in table.players() {
            player.newest(player.dm).unwrap().must_say("Beat 2 of 15");
        }
        let board = table.red.newest(table.channel).unwrap();
        assert!(!board.must_say("Beat 2 of 15").offers("Claim win"));
        table.lock(&table.blue, "Clockwork", "Grasp");
    }
    red_has_time_and_no_more(&club, &tables[0]);
}

#[test]
fn an_outage_in_which_nothing_is_owed_stops_the_clocks_too() {
    let club = Club::open();
    let table = club.duel();
    table.lock_blue();
    table.settle();
    set_outage(&club, true);
    club.run_for(minutes(20));
    set_outage(&club, false);
    red_has_time_and_no_more(&club, &table);
}

#[test]
fn a_correspondence_game_catches_up_at_once_after_an_hour_of_outage() {
    let club = Club::open();
    let table = club.table();
    table.begin_slow_classic();
    table.lock_red();
    let picked = table.pick(&club.blue, "Hydraulic", "Strike");
    set_outage(&club, true);
    club.blue.start_tap(&picked, "Lock");
    club.run_for(minutes(60));
    set_outage(&club, false);
    club.run_for(SOON);
    club.red
        .newest(club.red.dm)
        .unwrap()
        .must_say("Beat 2 of 15");
}

#[test]
fn one_players_question_that_is_held_up_starts_their_clock_when_it_arrives() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    club.inject(
        Route::Post,
        Some(club.red.dm),
        1,
        Fault::RateLimit(minutes(6)),
    );
    let next = table.lock_blue();
    club.blue.tap_each(next, &["Clockwork", "Grasp", "Lock"]);
    club.run_for(minutes(6) + SOON);
    club.red
        .newest(club.red.dm)
        .unwrap()
        .must_say("Beat 2 of 15");
    red_has_time_and_no_more(&club, &table);
}

#[test]
fn time_that_is_given_back_wipes_no_half_made_pick() {
    let club = Club::open();
    let table = club.duel();
    let picked = table.pick(&club.blue, "Hydraulic", "Strike");
    let half_made = table.press(&club.red, &["Sweeping"]);
    club.sql("UPDATE clocks SET due_at = due_at + 20, alarm_at = alarm_at + 20");
    club.blue.tap(&picked, "Lock");
    assert_eq!(table.panel(&club.red).choices(), half_made.choices());
}

#[test]
fn a_long_global_wait_stops_the_clocks_though_a_probe_would_be_answered() {
    let club = Club::open();
    let table = club.duel();
    let picked = table.pick(&club.blue, "Hydraulic", "Strike");
    club.inject(Route::Edit, None, 1, Fault::GlobalRateLimit(minutes(10)));
    club.blue.tap(&picked, "Lock");
    club.run_for(minutes(10));
    assert!(club.bot.log().contains("Discord is not taking requests"));
    red_has_time_and_no_more(&club, &table);
}
