//! `/queue`, its role, and the server's list of games.

use super::Club;
use super::stand_in::{Id, Message, User};

fn queue(club: &Club, user: &User, format: &str) -> Message {
    user.command(club.channel, "queue")
        .with("format", format)
        .run()
}

fn count(club: &Club, rows: &str) -> u32 {
    club.settle();
    club.value(&format!("SELECT count(*) FROM {rows}"))
}

#[test]
fn two_who_want_the_same_are_paired_in_a_thread_and_play_once_both_are_ready() {
    let club = Club::open();
    let other = club.discord.user("Other");
    queue(&club, &club.red, "classic")
        .must_be_private()
        .must_say("in the queue");
    queue(&club, &club.red, "classic").must_say("in the queue");
    queue(&club, &other, "tag-team").must_say("in the queue");
    let paired = queue(&club, &club.blue, "classic");
    club.blue
        .tap(paired.must_say("paired with **Red**"), "Ready");
    assert_eq!(count(&club, "saves"), 0);
    other
        .run(club.channel, "bubblegum")
        .must_say("Pick two Knight Sabers");

    let mut table = club.table();
    table.channel = club.value::<i64>("SELECT channel FROM games WHERE id = 1") as Id;
    let call = table.post("The queue has paired you");
    assert_eq!(call.pinged, [club.red.id, club.blue.id]);
    other.tap(&call, "Ready").must_say("not playing");
    club.red.tap(&call, "Ready");
    table.set_up_classic();
    table.lock_red();
    let listed = other
        .command(club.channel, "games")
        .with("server", true)
        .run();
    listed
        .must_say("**Red** v **Blue**")
        .must_say("**Other** · Tag Team");
}

#[test]
fn a_wait_ends_when_it_is_up_or_left_and_an_unconfirmed_pairing_costs_nothing() {
    let club = Club::open();
    club.red
        .command(club.channel, "queue")
        .with("minutes", 5)
        .run();
    club.wait_minutes(5);
    club.blue
        .tap(&club.blue.run(club.channel, "queue"), "Leave the queue");
    club.red.run(club.channel, "queue").must_say("in the queue");
    club.blue
        .tap(&club.blue.run(club.channel, "queue"), "Ready");
    club.settle();
    club.red
        .run(club.channel, "games")
        .must_say("Waiting for you");
    club.wait_minutes(10);
    club.red.reads(club.red.dm, "not both ready in time");
    assert_eq!([count(&club, "results"), count(&club, "queue")], [0, 0]);
}

#[test]
fn the_role_is_pinged_once_an_hour_and_its_button_pairs() {
    let club = Club::open();
    let name_role = |role: Id| {
        club.add_manager()
            .command(club.channel, "admin role")
            .with("role", role)
            .run()
    };
    name_role(club.server).must_say("never ping everyone");
    name_role(77).must_say("<@&77> will be pinged");
    let calls = || club.table().posts("is looking for a game");
    for (minutes, expected) in [(0, 1), (59, 1), (1, 2)] {
        club.wait_minutes(minutes);
        queue(&club, &club.red, "match");
        assert_eq!(calls().len(), expected);
    }
    assert!(calls()[1].pinged_crowd);
    club.blue
        .tap(&calls()[1], "Play")
        .must_say("paired with **Red**");
}
