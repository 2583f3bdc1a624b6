//! Starting, stopping, watching and restoring the bot.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;

use crate::process::{Club, eventually};
use crate::support::club::Host;
use crate::support::stand_in::{BOT, Fault, Interruption, Route, TOKEN, permission};

/// Requires that `facedown serve` stops with status 1, and says one line that holds `words`.
#[track_caller]
pub fn refuses_to_serve(club: &Club, words: &str) {
    let output = club.bot.program().arg("serve").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(said.contains(words) && said.lines().count() == 1, "{said}");
}

/// The status line, headers and body that the bot's own port answers with.
pub fn fetch(club: &Club, path: &str) -> String {
    let line = club.bot.logs("serving /metrics");
    let (_, address) = line.split_once("address=").unwrap();
    let mut socket = TcpStream::connect(address).unwrap();
    write!(socket, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut response = String::new();
    socket.read_to_string(&mut response).unwrap();
    response
}

#[track_caller]
pub fn await_page(club: &Club, path: &str, words: &str) {
    eventually(words, || fetch(club, path).contains(words).then_some(()));
}

#[test]
fn the_log_gives_an_invite_link_and_can_be_json() {
    let mut club = Club::closed();
    club.bot.set("LOG_FORMAT", "json").start();
    let line: Value = serde_json::from_str(&club.bot.logs("invite")).unwrap();
    let link = format!(
        "https://discord.com/oauth2/authorize?client_id={BOT}&scope=bot+applications.commands&permissions={}",
        permission::INVITED
    );
    assert!(line["message"].as_str().unwrap().ends_with(&link), "{line}");
}

#[test]
fn a_token_pasted_into_a_file_by_notepad_connects() {
    let mut club = Club::closed();
    let file = format!("\u{feff}DISCORD_TOKEN=\"Bot {TOKEN}\"\r\n");
    fs::write(club.bot.file(".env"), file).unwrap();
    let mut program = club.bot.program();
    program.env_remove("DISCORD_TOKEN");
    club.bot.start_with(program);
    club.red.run(club.channel, "help").must_say("/duel");
}

#[test]
fn a_rejected_token_stops_the_bot_with_one_line() {
    let mut club = Club::closed();
    club.bot
        .set("DISCORD_TOKEN", "an.outdated.token-0123456789");
    refuses_to_serve(&club, "Discord rejected DISCORD_TOKEN");
    assert_eq!(club.requests(), 1);
}

#[test]
fn a_token_that_is_reset_stops_a_running_bot() {
    let mut club = Club::open();
    club.discord
        .world()
        .gateway
        .interrupt(Interruption::Close(4004));
    assert_eq!(club.bot.exit_status().code(), Some(1));
    club.bot.logs("Discord rejected DISCORD_TOKEN");

    club.bot.start();
    let table = club.duel();
    club.inject(Route::Edit, None, 1, Fault::Refuse(401, 0));
    let picked = table.pick(&club.red, "Sweeping", "Strike");
    club.red.start_tap(&picked, "Lock");
    assert_eq!(club.bot.exit_status().code(), Some(1));
}

#[test]
fn a_bot_that_cannot_register_its_commands_stops() {
    let mut club = Club::closed();
    club.inject(Route::Commands, None, 1, Fault::Refuse(403, 50001));
    club.bot.spawn(club.bot.program());
    assert_eq!(club.bot.exit_status().code(), Some(1));
    club.bot.logs("cannot register the commands");
}

#[test]
fn a_bot_that_needs_more_shards_stops_for_its_supervisor_to_restart() {
    let mut club = Club::closed();
    // serenity notices this close only when its next heartbeat fails.
    club.discord.world().gateway.heartbeat_interval = Some(1000);
    club.bot.start();
    club.discord.world().gateway.extra_shards = 1;
    club.discord
        .world()
        .gateway
        .interrupt(Interruption::Close(4011));
    assert_eq!(club.bot.exit_status().code(), Some(1));
    club.bot.logs("Shard has too many guilds");
    club.bot.logs("asks for 2 shards");
}

#[test]
fn a_passing_outage_at_start_is_waited_out() {
    let mut club = Club::closed();
    club.inject(Route::Gateway, None, 2, Fault::Refuse(502, 0));
    club.inject(Route::Commands, None, 1, Fault::Drop);
    club.bot.start();
    club.red.run(club.channel, "help").must_say("/duel");
}

#[test]
fn an_unusable_database_stops_the_bot_with_one_line() {
    let mut club = Club::closed();
    club.bot.set("DATABASE_PATH", "missing/games.db");
    refuses_to_serve(&club, "cannot write the database missing/games.db");
    fs::write(club.bot.file("notes.txt"), "Not a database. ".repeat(99)).unwrap();
    club.bot.set("DATABASE_PATH", "notes.txt");
    refuses_to_serve(&club, "not a database");
    assert_eq!(club.requests(), 0);
}

#[test]
fn a_comment_that_docker_keeps_is_refused_and_the_log_says_which_database_is_new() {
    let mut club = Club::closed();
    club.bot.set("DATABASE_PATH", "games.db # the league");
    refuses_to_serve(&club, "DATABASE_PATH holds a # comment");
    club.bot.set("DATABASE_PATH", "games.db").start();
    assert!(club.bot.logs("began a new database").ends_with("games.db"));
    club.bot.restart();
    assert!(club.bot.logs("opened the database").ends_with("games.db"));
}

#[test]
fn a_bad_striker_pack_stops_the_bot_with_its_file_and_line() {
    let mut club = Club::closed();
    fs::write(club.bot.file("pack.toml"), "[[striker]]\nnmae = 'Luc'\n").unwrap();
    let mut program = club.bot.set("STRIKER_PACK", "pack.toml").program();
    let output = program.arg("serve").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        said.contains("pack.toml") && said.contains("line 2"),
        "{said}"
    );
}

#[test]
fn a_database_that_is_held_or_newer_is_refused() {
    let mut club = Club::open();
    refuses_to_serve(&club, "another running Facedown holds");
    club.bot.stop();
    club.sql("PRAGMA user_version = 999");
    let before = fs::read(club.bot.file("facedown.db")).unwrap();
    refuses_to_serve(&club, "from a newer Facedown");
    assert!(fs::read(club.bot.file("facedown.db")).unwrap() == before);
}

#[test]
fn a_graceful_stop_sends_what_is_under_way() {
    let mut club = Club::open();
    let table = club.duel();
    table.lock_red();
    table.settle();
    club.inject(
        Route::Edit,
        None,
        1,
        Fault::Slow(Duration::from_millis(500)),
    );
    table.lock_blue();
    club.bot.stop();
    club.red
        .newest(club.channel)
        .unwrap()
        .must_say("Beat 2 of 15");
}

#[test]
fn a_backup_of_the_running_bot_is_restored_as_the_hosting_page_says() {
    let mut club = Club::open();
    let table = club.duel();
    table.lock_red();
    table.settle();
    let backup = club.bot.file("backup.db");
    club.bot.back_up(&backup);
    table.lock(&club.blue, "Grapnel", "Press");
    table.settle();

    club.bot.stop();
    for file in ["facedown.db", "facedown.db-wal", "facedown.db-shm"] {
        let _ = fs::remove_file(club.bot.file(file));
    }
    fs::copy(backup, club.bot.file("facedown.db")).unwrap();
    club.bot.start();

    let board = club.blue.run(club.channel, "board");
    board.must_say("Beat 1 of 15").must_say("**Red** is ready");
    let hand = club.blue.tap(&board, "My hand");
    club.blue.tap_each(hand, &["Hydraulic", "Strike", "Lock"]);
    table.post("Cadenza's **Hydraulic Strike**");
    table.finish();
}

#[test]
fn health_follows_the_gateway_and_metrics_count_games() {
    let mut club = Club::closed();
    club.bot.set("METRICS_ADDR", "127.0.0.1:0").start();
    await_page(&club, "/health", "200 OK");
    let table = club.duel();
    await_page(&club, "/metrics", "facedown_games_open 1\n");
    table.resign(&club.red);
    await_page(&club, "/metrics", "facedown_games_finished_total 1\n");

    club.discord.world().gateway.down = true;
    club.discord.world().gateway.interrupt(Interruption::Reset);
    await_page(&club, "/health", "not connected to Discord");
    club.discord.world().gateway.down = false;
    await_page(&club, "/health", "200 OK");
    club.bot.logs("not connected to Discord");
}

#[test]
#[ignore = "waits out an outage in real time; .ci/run runs it"]
fn health_fails_while_requests_do_and_the_gateway_is_up() {
    let mut club = Club::closed();
    club.bot.set("METRICS_ADDR", "127.0.0.1:0").start();
    let table = club.duel();
    let picked = table.pick(&club.red, "Sweeping", "Strike");
    club.discord.world().faults.outage = true;
    club.red.start_tap(&picked, "Lock");
    await_page(&club, "/health", "Discord is not taking requests");
    club.discord.world().faults.outage = false;
    await_page(&club, "/health", "200 OK");
}
