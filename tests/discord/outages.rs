//! Trouble on Discord's side: failed requests and a broken gateway.

use std::time::{Duration, Instant};

use crate::club::Club;
use crate::stand_in::{Fault, Interruption, Kind, Route};
use crate::table::Table;

/// Plays the first beat, and requires each of its messages exactly once.
fn play_a_beat(club: &Club, table: &Table) {
    let dms = || table.players().map(|it| it.screen(it.dm).len());
    let [reds, blues] = dms();
    table.lock_red();
    table.lock_blue();
    table.post("Hikaru reveals");
    table.post("Beat 2 of 15");
    table.panel(&table.red).must_say("Beat 2 of 15");
    // The player who locked last is shown the next beat in the reply.
    assert_eq!(dms(), [reds + 1, blues]);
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
    club.discord
        .wait_until("the edit", |world| world.faults.spent());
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
fn a_refusal_that_would_only_come_again_is_not_retried() {
    let club = Club::open();
    let table = club.duel();
    // Edits still owed from the set-up would be refused and counted too.
    table.settle();
    club.inject(Route::Edit, None, usize::MAX, Fault::Refuse(400, 50035));
    table.lock_red();
    table.settle();
    assert_eq!(edit_attempts(&club).len(), 1);
    club.discord.world().faults.clear();
    table.lock_blue();
    table.board().must_say("Beat 2 of 15");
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
fn a_tap_made_while_the_gateway_is_broken_counts_once_it_resumes() {
    let club = Club::open();
    let table = club.duel();
    let breaks = [
        Interruption::Reconnect,
        Interruption::Close(4000),
        Interruption::Reset,
    ];
    for (how, resumes) in breaks.into_iter().zip(1..) {
        let picked = table.pick(&club.red, "Sweeping", "Strike");
        club.discord.world().gateway.interrupt(how);
        club.red.start_tap(&picked, "Lock");
        let locked = club.red.reads(club.red.dm, "Locked: Sweeping Strike");
        club.red.tap(&locked, "Unlock");
        let gateway = &club.discord.world().gateway;
        assert_eq!((gateway.identifies, gateway.resumes), (1, resumes));
    }
}

#[test]
fn a_game_goes_on_after_a_new_identify() {
    let club = Club::open();
    let table = club.duel();
    club.discord
        .world()
        .gateway
        .interrupt(Interruption::InvalidSession);
    club.discord
        .wait_until("an identify", |world| world.gateway.identifies == 2);
    play_a_beat(&club, &table);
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

#[test]
fn a_duel_spans_two_shards() {
    let mut club = Club::closed();
    // Taps in a DM go to the first shard, and this server's events to the second.
    let server = club.discord.world().add_server();
    club.server = server;
    club.channel = club.add_channel(Kind::Text);
    club.discord.world().gateway.extra_shards = 1;
    club.bot.start();
    play_a_beat(&club, &club.duel());
}
