//! Trouble on Discord's side: failed requests and repeated events.

use std::time::{Duration, Instant};

use super::Club;
use super::stand_in::{Fault, Route};
use super::table::Table;

fn play_a_beat(club: &Club, table: &Table) {
    table.play_a_quiet_beat();
    assert!(club.discord.world().faults.spent());
}

/// A beat in which the first edit, the first post in the channel and the first DM go wrong.
fn survives(fault: Fault) {
    let club = Club::open();
    let table = club.duel();
    club.inject(Route::Edit, None, 1, fault);
    for channel in [club.channel, club.red.dm] {
        club.inject(Route::Post, Some(channel), 1, fault);
    }
    play_a_beat(&club, &table);
}

/// When each edit was asked for, since the first that failed.
fn edit_attempts(club: &Club) -> Vec<Instant> {
    let world = club.discord.world();
    let edits = world.requests.iter().filter(|it| it.route == Route::Edit);
    let attempts = edits.skip_while(|it| it.status == 200);
    attempts.map(|it| it.at).collect()
}

#[test]
fn a_server_error_is_tried_again() {
    survives(Fault::Refuse(502, 0));
    survives(Fault::Refuse(503, 130_000));
}

#[test]
fn a_dropped_request_is_tried_again() {
    survives(Fault::Drop);
}

#[test]
fn a_message_whose_reply_was_lost_is_not_posted_twice() {
    survives(Fault::DropReply);
}

#[test]
fn a_hung_request_is_given_up_and_delays_no_other_table() {
    let club = Club::open();
    let (hung, other) = (club.duel(), club.add_table());
    other.begin_classic();
    let panel = other.panel(&other.red);
    club.inject(Route::Edit, Some(hung.channel), 1, Fault::Hang);
    hung.lock_red();
    club.await_faults();
    other.red.tap_each(panel, &["Sweeping", "Strike", "Lock"]);
    let unheld = other.red.reads(other.channel, "**Rose** is ready");

    let retried = hung.board();
    let history = &club.discord.world().history;
    let latest = |id| history.iter().rposition(|it| it.id == id);
    assert!(latest(unheld.id) < latest(retried.must_say("**Red** is ready").id));
}

#[test]
fn a_rate_limit_is_waited_out() {
    let wait = Duration::from_millis(900);
    let club = Club::open();
    let table = club.duel();
    club.inject(Route::Edit, None, 1, Fault::RateLimit(wait));
    play_a_beat(&club, &table);
    let attempts = edit_attempts(&club);
    assert!(attempts[1] - attempts[0] >= wait);
}

#[test]
fn retries_back_off() {
    let club = Club::open();
    let table = club.duel();
    club.inject(Route::Edit, None, 4, Fault::Refuse(500, 0));
    play_a_beat(&club, &table);
    let attempts = edit_attempts(&club);
    assert!(attempts[4] - attempts[3] >= Duration::from_millis(1500));
}

#[test]
fn a_used_up_bucket_is_waited_for_without_a_refusal() {
    let wait = Duration::from_secs(3);
    let club = Club::open();
    let table = club.duel();
    let first = club.discord.world().requests.len();
    club.inject(Route::Edit, None, 1, Fault::LastOfBucket(wait));
    play_a_beat(&club, &table);
    let world = club.discord.world();
    let edits = world.requests[first..]
        .iter()
        .filter(|it| it.route == Route::Edit);
    let times: Vec<_> = edits.map(|it| it.at).collect();
    assert!(times[1] - times[0] >= wait);
}

#[test]
fn what_is_owed_goes_out_within_ten_seconds_of_a_long_outage() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    let picked = table.pick(&club.blue, "Hydraulic", "Strike");
    for route in [Route::Edit, Route::Post] {
        club.inject(route, None, usize::MAX, Fault::Refuse(503, 0));
    }
    club.blue.tap(&picked, "Lock");
    club.run_for(Duration::from_secs(270));
    club.discord.world().faults.clear();
    club.run_for(Duration::from_secs(10));
    club.red
        .newest(club.red.dm)
        .unwrap()
        .must_say("Beat 2 of 15");
    table.post("Beat 1: Hikaru");
}

const BAD_REQUEST: Fault = Fault::Refuse(400, 50035);

#[test]
fn a_refused_panel_is_not_taken_for_closed_dms() {
    for refusals in [1, 2] {
        let mut club = Club::open();
        club.bot.may_log_errors = true;
        let table = club.duel();
        club.inject(Route::Post, Some(club.red.dm), refusals, BAD_REQUEST);
        table.lock_red();
        table.lock_blue();
        assert!(table.posts("cannot send you a DM").is_empty());
        assert!(club.bot.log().contains("code 50035"));
        // With the plain line refused too, the board's button is the way on.
        let way_on = match refusals {
            1 => table.panel(&club.red).must_say("Discord refused").clone(),
            _ => table.board(),
        };
        let hand = club.red.tap(&way_on, "My hand");
        club.red.tap_each(hand, &["Focused", "Grasp", "Lock"]);
        table.lock(&club.blue, "Clockwork", "Grasp");
        table.panel(&club.red).must_say("Beat 3 of 15");
    }
}

#[test]
fn a_refused_edit_is_not_retried_and_its_board_is_posted_anew() {
    let mut club = Club::open();
    club.bot.may_log_errors = true;
    let table = club.duel();
    club.inject(Route::Edit, None, usize::MAX, BAD_REQUEST);
    table.lock_red();
    table.board().must_say("**Red** is ready");
    assert_eq!(edit_attempts(&club).len(), 1);
}

#[test]
fn a_board_that_discord_will_not_take_says_so_and_blocks_nothing() {
    let mut club = Club::open();
    club.bot.may_log_errors = true;
    let table = club.duel();
    for route in [Route::Edit, Route::Post] {
        club.inject(route, Some(club.channel), 1, BAD_REQUEST);
    }
    let locked = table.lock_red();
    assert!(table.post("Discord refused").offers("My hand"));
    club.red.tap(&locked, "Unlock");
    let newest = table.posts("").pop().unwrap();
    newest.must_say("**Red** is picking");
}

#[test]
fn a_typed_pick_that_meets_a_rate_limit_is_answered_after_the_wait() {
    let club = Club::open();
    club.duel();
    let limit = Fault::RateLimit(Duration::from_secs(2));
    club.inject(Route::Edit, Some(club.red.dm), 1, limit);
    club.red
        .says("sweeping strike", None)
        .must_say("Sweeping Strike");
}

#[test]
fn a_challenge_whose_reply_landed_unanswered_is_not_posted_twice() {
    let club = Club::open();
    club.inject(Route::Respond, None, 1, Fault::Slow(Duration::from_secs(5)));
    club.red.run(club.channel, "duel");
    club.table().post("challenges anyone");
}

#[test]
fn a_slow_upload_still_arrives() {
    let club = Club::open();
    let privacy = club.red.run(club.channel, "privacy");
    club.inject(
        Route::EditReply,
        None,
        1,
        Fault::Late(Duration::from_secs(20)),
    );
    let export = club.red.tap(&privacy, "Export");
    assert!(export.must_be_private().file_text().contains("settings"));
    club.settle();
    assert!(!club.bot.log().contains("did not reach Discord"));
}

#[test]
fn an_answer_whose_reply_never_arrives_is_kept_and_shown_by_message() {
    for fault in [Fault::Refuse(404, 10062), Fault::Drop] {
        let club = Club::open();
        let table = club.duel();
        let picked = table.pick(&club.red, "Sweeping", "Strike");
        club.inject(Route::Respond, None, 2, fault);
        club.red.start_tap(&picked, "Lock");
        club.red.reads(club.red.dm, "Locked: Sweeping Strike");
        table.board().must_say("**Red** is ready");
    }
}

#[test]
fn a_challenge_whose_reply_never_arrives_is_posted_instead() {
    let club = Club::open();
    club.inject(Route::Respond, None, 1, Fault::Refuse(404, 10062));
    club.red.command(club.channel, "duel").start();
    club.blue.press(club.channel, "Accept");
    club.table().panel(&club.blue).must_say("Pick your fighter");
}

#[test]
fn every_event_may_arrive_twice() {
    let club = Club::open();
    club.discord.world().gateway.stutter = true;
    let table = club.duel();
    play_a_beat(&club, &table);
    club.red.says("no such pair", None);
    table.resign(&club.blue);
    table.post("Result:");
    let world = club.discord.world();
    assert!(world.requests.iter().all(|it| it.status < 400));
    let answers = world
        .history
        .iter()
        .filter(|it| it.says("matches no single choice"));
    assert_eq!(answers.count(), 1);
}
