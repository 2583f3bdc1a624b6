//! What a duel costs of Discord's 50 requests a second.

use crate::club::Club;
use crate::stand_in::{Fault, Route};
use crate::table::Cost;

#[test]
fn a_beat_costs_at_most_five_requests_and_two_for_each_decision() {
    let club = Club::open();
    let table = club.table();
    table.begin("duel");
    table.play_to("Beat 1 of 15");
    let beats = table.finish_counting(&club);
    // Over a duel, since a tap that overtakes the answer to the last one costs a request more.
    let sum = |of: fn(&Cost) -> usize| beats.iter().map(of).sum::<usize>();
    assert!(sum(Cost::requests) <= sum(Cost::allowance), "{beats:?}");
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
    club.inject(Route::Edit, None, 1, Fault::Hang);
    let mut panel = table.lock_red();
    club.discord
        .wait_until("the edit", |world| world.faults.spent());
    for _ in 0..2 {
        panel = club
            .red
            .tap_each(panel, &["Unlock", "Advancing", "Shot", "Lock"]);
    }
    table.board().must_say("**Red** is ready");
    assert_eq!(edits() - before, 2, "the edit that hung, and one more");
}
