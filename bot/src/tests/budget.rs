//! What a duel costs of Discord's 50 requests a second.

use std::time::Duration;

use super::stand_in::{Fault, Route};
use super::{Club, Host};

#[test]
fn each_answer_costs_no_more_requests_than_the_docs_say() {
    let club = Club::open();
    let table = club.table();
    table.begin("duel");
    table.play_to("Beat 1 of 15");
    let mut beats = table.finish_counting(&club);
    // The last one has the result to tell too.
    beats.pop();
    assert!(!beats.is_empty());
    for beat in &beats {
        let ((_, ending), earlier) = beat.answers.split_last().unwrap();
        assert!(*ending <= 3, "{beat:?}");
        for (label, requests) in earlier {
            let most = if label.contains("Boost") { 3 } else { 2 };
            assert!(*requests <= most, "{beat:?}");
        }
    }
}

#[test]
fn a_quiet_beat_costs_four_requests() {
    let club = Club::open();
    let table = club.duel();
    let before = club.requests();
    table.play_a_quiet_beat();
    assert_eq!(club.requests() - before, 4);
}

#[test]
fn edits_that_pile_up_are_merged() {
    let club = Club::open();
    let table = club.duel();
    let edits = || {
        let world = club.discord.world();
        let requests = world.requests.iter().filter(|it| it.route == Route::Edit);
        requests
            .filter(|it| it.channel == Some(club.channel))
            .count()
    };
    let before = edits();
    club.inject(Route::Edit, None, 1, Fault::Slow(Duration::from_secs(5)));
    let mut panel = table.lock_red();
    club.await_faults();
    for _ in 0..2 {
        panel = club
            .red
            .tap_each(panel, &["Unlock", "Advancing", "Shot", "Lock"]);
    }
    club.red.tap(&panel, "Unlock");
    table.board().must_say("**Red** is picking");
    assert_eq!(edits() - before, 2, "the slow edit, and one more");
}

#[test]
fn quick_changes_to_a_board_share_one_edit_and_a_slow_one_is_shown_at_once() {
    let mut club = Club::closed();
    club.bot.capacity.board_edit_seconds = 5;
    club.bot.start();
    let table = club.duel();
    let board = || club.red.newest(club.channel).unwrap();
    let picked = table.pick(&club.red, "Sweeping", "Strike");
    club.run_for(Duration::from_secs(5));
    let before = club.requests();
    let mut panel = club.red.tap(&picked, "Lock");
    club.run_for(Duration::from_millis(200));
    board().must_say("**Red** is ready");
    for _ in 0..2 {
        panel = club
            .red
            .tap_each(panel, &["Unlock", "Advancing", "Shot", "Lock"]);
        club.run_for(Duration::from_millis(200));
    }
    club.red.tap(&panel, "Unlock");
    // A board's age is kept in whole seconds.
    club.run_for(Duration::from_secs(6));
    board().must_say("**Red** is picking");
    assert_eq!(club.requests() - before, 2);

    // A reveal waits for nothing.
    table.lock_red();
    table.lock_blue();
    club.run_for(Duration::from_millis(200));
    board().must_say("Beat 2 of 15");
}
