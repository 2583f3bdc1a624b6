//! The gateway's socket: resuming, identifying afresh, and shards.

use crate::hosting::{await_page, fetch};
use crate::process::Club;
use crate::support::club::Host;
use crate::support::stand_in::{Interruption, Kind, Stall};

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
    table.play_a_quiet_beat();
}

#[test]
#[ignore = "waits out the watchdog in real time; .ci/run runs it"]
fn a_stalled_handshake_is_not_healthy_and_is_begun_again() {
    let stalls = [
        (Stall::BeforeUpgrade, "the connection was not answered"),
        (Stall::BeforeReady, "the handshake stalled"),
    ];
    // Side by side, since each takes the bot's whole patience.
    let clubs = stalls.map(|(stall, cause)| {
        let mut club = Club::closed();
        club.discord.world().gateway.stall = Some(stall);
        club.bot.set("METRICS_ADDR", "127.0.0.1:0");
        club.bot.spawn(club.bot.program());
        (club, cause)
    });
    for (club, cause) in &clubs {
        club.bot.logs(cause);
        assert!(fetch(club, "/health").contains("not connected to Discord"));
        club.discord.world().gateway.stall = None;
    }
    for (club, _) in &clubs {
        await_page(club, "/health", "200 OK");
    }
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
    club.duel().play_a_quiet_beat();
}
