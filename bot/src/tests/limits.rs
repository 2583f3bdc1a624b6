//! Discord's limits on each channel, and on registering commands.

use std::time::Duration;

use super::stand_in::{ChannelLimit, Fault, Route};
use super::{Club, Host};

#[test]
fn a_whole_duel_at_full_speed_keeps_within_each_channels_limit() {
    for shares_buckets in [false, true] {
        let club = Club::open();
        club.discord.world().faults.channel_limit = ChannelLimit(3, Duration::from_secs(5));
        club.discord.world().faults.shares_buckets = shares_buckets;
        let table = club.table();
        table.begin("duel");
        table.finish();
        let world = club.discord.world();
        assert!(world.requests.iter().all(|it| it.status != 429));
    }
}

#[test]
fn a_limited_or_silent_channel_holds_up_no_dm() {
    for fault in [Fault::RateLimit(Duration::from_secs(30)), Fault::Hang] {
        let club = Club::open();
        let table = club.duel();
        table.lock_red();
        let picked = table.pick(&club.blue, "Hydraulic", "Strike");
        club.inject(Route::Edit, Some(club.channel), 1, fault);
        club.blue.tap(&picked, "Lock");
        club.run_for(Duration::from_secs(1));
        club.red
            .newest(club.red.dm)
            .unwrap()
            .must_say("Beat 2 of 15");
        club.red
            .newest(club.channel)
            .unwrap()
            .must_say("Beat 1 of 15");
        table.post("Beat 1: Hikaru");
    }
}

#[test]
fn a_limited_dm_holds_up_no_board() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    let limit = Fault::RateLimit(Duration::from_secs(20));
    club.inject(Route::Post, Some(club.red.dm), 1, limit);
    let next = table.lock_blue();
    club.blue.tap_each(next, &["Clockwork", "Grasp", "Lock"]);
    club.run_for(Duration::from_secs(1));
    let board = club.red.newest(club.channel).unwrap();
    board.must_say("Beat 2 of 15").must_say("**Blue** is ready");
}

#[test]
fn a_typed_pick_that_meets_a_long_limit_holds_up_nobody_else_and_is_answered_after_it() {
    let club = Club::open();
    let table = club.duel();
    table.lock_blue();
    table.settle();
    let limit = Fault::RateLimit(Duration::from_secs(30));
    club.inject(Route::Post, Some(club.red.dm), 1, limit);
    club.red.types("lock sweeping strike", None);
    club.run_for(Duration::from_secs(1));
    for place in [club.channel, club.blue.dm] {
        club.blue.newest(place).unwrap().must_say("Beat 2 of 15");
    }
    table.panel(&club.red).must_say("Beat 2 of 15");
}

#[test]
fn with_registration_refused_for_ten_minutes_the_bot_serves_and_honours_the_wait() {
    let wait = Duration::from_secs(600);
    let mut club = Club::open();
    club.inject(Route::Commands, None, 1, Fault::RateLimit(wait));
    club.inject(Route::Commands, None, 1, Fault::Refuse(503, 0));
    club.bot.stop();
    club.bot.start();
    club.duel().play_a_quiet_beat();
    club.run_for(wait);
    let world = club.discord.world();
    let tries = world
        .requests
        .iter()
        .filter(|it| it.route == Route::Commands);
    let tries = Vec::from_iter(tries.skip(1));
    assert_eq!(
        Vec::from_iter(tries.iter().map(|it| it.status)),
        [429, 503, 200]
    );
    assert!(tries[1].at - tries[0].at >= wait);
}
