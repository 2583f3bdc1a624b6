//! Reminders, deadlines and expiry.

use std::time::Duration;

use super::stand_in::{Kind, Route};
use super::{Club, Host};

const HOUR: u64 = 60;
const DAY: u64 = 24 * HOUR;

fn blues_deadline(club: &Club) -> i64 {
    club.value("SELECT due_at FROM clocks WHERE seat = 1")
}

#[test]
fn only_the_awaited_player_is_reminded_and_only_once_by_a_new_message() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    club.wait_minutes(1);
    assert!(table.posts("It is your turn").is_empty());
    club.wait_minutes(1);
    club.wait_minutes(2);
    let reminder = table.post("It is your turn");
    assert_eq!((reminder.pinged, reminder.edits), (vec![club.blue.id], 0));
}

#[test]
fn a_player_who_has_picked_is_never_timed_out_and_may_claim_the_win() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    club.wait_minutes(4);
    assert!(!table.board().offers("Claim win"));
    club.wait_minutes(2);
    assert!(table.posts("**Red** is out of time").is_empty());
    let notice = club.red.newest(club.channel).unwrap();
    assert_eq!(
        notice.must_say("**Blue** is out of time").pinged,
        [club.red.id]
    );

    for label in ["Claim win", "Give time"] {
        club.blue.tap(&notice, label).must_say("own move first");
    }
    club.red.tap(&notice, "Claim win");
    table.post("**Red** wins: **Blue** ran out of time");
    assert!(table.posts("Beat 1:").is_empty(), "nobody picked for Blue");
}

#[test]
fn giving_time_takes_the_claim_away_until_that_runs_out_too() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    club.wait_minutes(6);
    let overdue = table.board();
    club.red.tap(&overdue, "Give time");
    club.red
        .tap(&overdue, "Claim win")
        .must_say("not out of time");
    club.wait_minutes(6);
    assert!(table.board().offers("Claim win"));
    table.lock_blue();
    assert!(!table.board().must_say("Beat 2").offers("Claim win"));
}

#[test]
fn picking_again_never_resets_a_clock() {
    let club = Club::open();
    let table = club.duel();
    club.wait_minutes(1);
    let deadline = blues_deadline(&club);
    club.blue.tap(&table.lock_blue(), "Unlock");
    assert_eq!(blues_deadline(&club), deadline);
}

#[test]
fn a_correspondence_duel_allows_two_days() {
    let club = Club::open();
    let duel = club.red.command(club.channel, "duel");
    let challenge = duel.with("pace", "correspondence").run();
    club.wait_minutes(23 * HOUR);
    club.blue.tap(&challenge, "Accept");
    let table = club.table();
    table.press(&club.red, &["Random"]);
    club.wait_minutes(47 * HOUR);
    table.post("It is your turn");
    assert!(!table.board().offers("Claim win"));
    club.wait_minutes(2 * HOUR);
    assert!(table.board().offers("Claim win"));
    assert!(table.panel(&club.red).offers("Claim win"));
}

#[test]
fn an_unanswered_challenge_never_blocks_its_target_and_expires() {
    let club = Club::open();
    let table = club.table();
    table.challenge("duel");
    let elsewhere = club.blue.run(club.add_channel(Kind::Text), "duel");
    assert!(elsewhere.offers("Accept"));
    club.wait_minutes(11);
    assert_eq!(table.post("challenge expired").choices(), []);
    assert!(table.challenge("duel").offers("Accept"));
}

#[test]
fn a_duel_abandoned_by_both_frees_its_channel_with_no_result() {
    let club = Club::open();
    let table = club.duel();
    club.wait_minutes(6);
    assert!(!table.board().offers("Claim win"), "both are late");
    club.wait_minutes(30);
    table.post("abandoned, with no result");
    assert_eq!(club.value::<u32>("SELECT count(*) FROM results"), 0);
    (club.red.run(club.channel, "stats")).must_say("not finished a game");
    assert!(table.challenge("duel").offers("Accept"));
}

#[test]
fn an_idle_game_of_one_person_gives_way_to_others_and_ends_in_a_week() {
    let club = Club::open();
    let table = club.table();
    club.red.run(club.channel, "bubblegum");
    club.red.run(club.red.dm, "practice");
    club.wait_minutes(59);
    table.challenge("duel").must_say("channel is taken");
    club.wait_minutes(2);
    assert!(table.challenge("duel").offers("Accept"));
    table.post("abandoned");

    club.wait_minutes(7 * DAY);
    table.panel(&club.red).must_say("abandoned");
}

#[test]
fn a_deadline_survives_a_restart_and_gets_the_downtime_back() {
    let mut club = Club::open();
    let table = club.duel();
    table.lock_red();
    let deadline = blues_deadline(&club);
    club.settle();
    club.bot.stop();
    let downtime = 3 * 60 * 60;
    club.discord
        .world()
        .time
        .skip(Duration::from_secs(downtime));

    club.bot.start();
    club.wait_minutes(0);
    // The bot last noted that it was up a few seconds before it stopped.
    assert!((downtime..downtime + 10).contains(&blues_deadline(&club).abs_diff(deadline)));
    assert!(table.posts("time").is_empty());
    club.wait_minutes(6);
    assert!(table.board().offers("Claim win"));
}

#[test]
fn idle_games_cost_no_requests_but_one_probe_of_discord_in_thirty_seconds() {
    let club = Club::open();
    club.duel();
    club.red.run(club.red.dm, "bubblegum");
    club.settle();
    let before = club.discord.world().requests.len();
    club.run_for(Duration::from_secs(100));
    let routes = Vec::from_iter(
        club.discord.world().requests[before..]
            .iter()
            .map(|it| it.route),
    );
    assert_eq!(routes, [Route::Gateway; 3]);
}
