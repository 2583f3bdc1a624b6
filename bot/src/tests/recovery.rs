//! What people do to a game's messages, channel and server.

use super::stand_in::{Fault, Id, Kind, Route, permission};
use super::table::Table;
use super::{Club, Host};

fn duel_in_thread(club: &Club) -> Table {
    let mut table = club.table();
    table.channel = club.add_channel(Kind::Thread {
        parent: club.channel,
    });
    table.begin_classic();
    table
}

fn refused_requests(club: &Club, channel: Id) -> usize {
    let world = club.discord.world();
    let requests = world.requests.iter();
    let refused = requests.filter(|it| it.channel == Some(channel) && it.status >= 400);
    refused.count()
}

fn expect_the_game_to_end(club: &Club) {
    for player in [&club.red, &club.blue] {
        player.reads(player.dm, "its channel is gone");
        player.run(player.dm, "games").must_say("no open games");
    }
    assert_eq!(club.value::<u32>("SELECT count(*) FROM results"), 0);
}

#[test]
fn a_deleted_board_is_posted_again() {
    let club = Club::open();
    let table = club.duel();
    let board = table.board();
    club.discord.world().delete_message(board.id);
    table.lock_red();
    let board = table.board();
    club.discord.world().delete_message(board.id);
    table.lock_blue();
    table.post("Beat 1: Hikaru");
    table.board().must_say("Beat 2 of 15");
}

#[test]
fn a_deleted_panel_comes_back_by_command_and_with_the_next_beat() {
    let club = Club::open();
    let table = club.duel();
    let panel = table.panel(&club.red);
    club.discord.world().delete_message(panel.id);
    let hand = club.red.run(club.channel, "hand");
    club.red.tap_each(hand, &["Sweeping", "Strike", "Lock"]);
    table.lock_blue();
    table.panel(&club.red).must_say("Beat 2 of 15");
}

#[test]
fn a_reposted_board_is_the_one_that_is_kept_up_to_date() {
    let club = Club::open();
    let table = club.duel();
    let reposted = club.blue.run(club.channel, "board");
    table.lock_red();
    assert_eq!(table.board().must_say("**Red** is ready").id, reposted.id);
}

#[test]
fn a_deleted_channel_ends_its_game() {
    let club = Club::open();
    club.duel();
    club.discord.world().delete_channel(club.channel);
    expect_the_game_to_end(&club);
}

#[test]
fn a_deleted_thread_ends_its_game() {
    let club = Club::open();
    let thread = duel_in_thread(&club).channel;
    club.discord.world().delete_channel(thread);
    expect_the_game_to_end(&club);
}

#[test]
fn a_channel_deleted_while_the_bot_was_down_ends_its_game_at_the_next_move() {
    let mut club = Club::open();
    let table = club.duel();
    club.bot.stop();
    club.discord.world().delete_channel(club.channel);
    club.bot.start();
    table.lock_red();
    expect_the_game_to_end(&club);
    assert_eq!(refused_requests(&club, club.channel), 1);
}

#[test]
fn removal_from_a_server_ends_its_games_and_an_outage_does_not() {
    let club = Club::open();
    let table = club.duel();
    club.discord.world().make_unavailable(club.server);
    table.lock_red();
    table.board().must_say("**Red** is ready");
    club.discord.world().remove_bot_from(club.server);
    expect_the_game_to_end(&club);
}

#[test]
fn an_archived_thread_is_reopened_by_a_new_board() {
    let club = Club::open();
    let table = duel_in_thread(&club);
    club.discord.world().channel(table.channel).archived = true;
    table.lock_red();
    table.board().must_say("**Red** is ready");
    assert!(!club.discord.world().channel(table.channel).archived);
}

#[test]
fn a_locked_thread_is_named_and_waited_for() {
    let club = Club::open();
    let table = duel_in_thread(&club);
    let set_locked = |locked| {
        let mut world = club.discord.world();
        let thread = world.channel(table.channel);
        (thread.locked, thread.archived) = (locked, locked);
    };
    set_locked(true);
    table.lock_red();
    club.blue.reads(club.blue.dm, "The thread is locked");
    set_locked(false);
    club.blue.says("lock hydraulic strike", None);
    table.post("Beat 1: Hikaru");
    table.board().must_say("Beat 2 of 15");
}

#[test]
fn with_permissions_lost_the_duel_goes_on_by_dm_and_the_channel_catches_up() {
    let club = Club::open();
    let table = club.duel();
    club.discord.world().channel(club.channel).permissions ^= permission::VIEW_CHANNEL;
    let blues_panel = table.panel(&club.blue);
    table.lock_red();
    for player in table.players() {
        player.reads(player.dm, "the **View Channel** permission");
    }
    let next = club
        .blue
        .tap_each(blues_panel, &["Hydraulic", "Strike", "Lock"]);
    next.must_say("Beat 2 of 15");
    assert!(table.posts("Beat 1:").is_empty());
    // One try for the board and one for the recap, and no loop.
    assert_eq!(refused_requests(&club, club.channel), 2);

    club.discord.world().channel(club.channel).permissions = permission::INVITED;
    club.red.run(club.channel, "board");
    table.post("Beat 1: Hikaru");
    table.post("Beat 2 of 15");
}

#[test]
fn dms_closed_in_mid_game_fall_back_to_my_hand() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    club.red.close_dms();
    table.lock_blue();
    assert_eq!(table.post("I cannot send you a DM").pinged, [club.red.id]);
    table
        .hand(&club.red)
        .must_be_private()
        .must_say("Beat 2 of 15");
    table.lock(&club.red, "Focused", "Shot");
    assert_eq!(refused_requests(&club, club.red.dm), 1);
}

#[test]
fn opening_dms_too_fast_falls_back_to_my_hand() {
    let club = Club::open();
    club.inject(Route::OpenDm, None, 1, Fault::Refuse(400, 40003));
    let table = club.table();
    table.begin("duel");
    let mut players = table.players().into_iter();
    let refused = players.find(|it| it.newest(it.dm).is_none()).unwrap();
    assert_eq!(table.post("I cannot send you a DM").pinged, [refused.id]);
    table.hand(refused).must_say("Pick your fighter");
}

#[test]
fn an_old_board_is_replaced_whether_or_not_the_bot_foresees_the_refusal() {
    let club = Club::open();
    let table = club.table();
    table.begin_slow_classic();
    club.discord.world().faults.refuse_old_edits = true;
    let first = table.board();
    club.wait_minutes(90);
    let locked = table.lock_red();
    let second = table.board();
    assert_ne!(second.must_say("**Red** is ready").id, first.id);
    assert_eq!(refused_requests(&club, club.channel), 0);

    club.inject(
        Route::Edit,
        Some(club.channel),
        1,
        Fault::Refuse(429, 30046),
    );
    club.red.tap(&locked, "Unlock");
    assert_ne!(table.board().must_say("**Red** is picking").id, second.id);
}

#[test]
fn a_name_that_automod_blocks_is_left_out() {
    let club = Club::open();
    club.discord.world().person(club.blue.id).name = "Rudeword".into();
    club.discord.world().faults.blocked_word = Some("Rudeword");
    let table = club.duel();
    table.lock_red();
    table.lock_blue();
    table.post("Beat 1: Hikaru");
    table.board().must_say("Beat 2 of 15").must_say("Player 2");
}
