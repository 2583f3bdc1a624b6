//! One game's trouble stays that game's.

use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{Club, Host};
use crate::games::ending;
use crate::model::{Ending, GameId, Refusal};

#[test]
fn an_unreadable_save_harms_only_its_own_game() {
    let mut club = Club::open();
    club.bot.may_log_errors = true;
    let damaged = club.duel();
    let sound = club.add_table();
    sound.begin_classic();
    club.bot.stop();
    club.sql("UPDATE saves SET body = substr(body, 1, 40) WHERE game = 1");
    club.bot.start();

    let refusal = damaged.press(&club.red, &["Sweeping"]);
    refusal
        .must_say("cannot read this game's save")
        .must_say("/resign");
    club.red
        .run(club.channel, "games")
        .must_say("cannot be read");
    sound.lock_red();
    sound.lock_blue();
    sound.post("Beat 1: Hikaru");
    damaged.resign(&club.red).must_say("no result");
    assert!(damaged.challenge("duel").offers("Accept"));
}

#[test]
fn an_unreadable_row_stops_no_other_clock_and_no_other_game_of_its_players() {
    for damage in [
        "UPDATE games SET status = 'x' WHERE id = 1",
        "UPDATE games SET variant = 'x' WHERE id = 1",
        "UPDATE clocks SET alarm = 'x' WHERE game = 1",
        "UPDATE seats SET seat = 7 WHERE game = 1 AND seat = 1",
    ] {
        let mut club = Club::open();
        club.bot.may_log_errors = true;
        club.duel();
        let mut sound = club.add_table();
        sound.red = club.red.clone();
        sound.begin_classic();
        club.sql(damage);
        sound.lock_red();
        club.wait_minutes(6);
        assert!(sound.board().offers("Claim win"), "{damage}");
        assert!(club.bot.log().contains("cannot be run"), "{damage}");
        club.red.run(club.red.dm, "games").must_say("#2");
    }
}

#[test]
fn the_sweep_takes_up_a_delivery_that_panicked() {
    let mut club = Club::open();
    club.bot.may_log_errors = true;
    let (table, other) = (club.duel(), club.add_table());
    other.begin_classic();
    let panel = other.panel(&other.red);
    club.bot.machine().plant_bug();
    table.lock_red();
    club.run_for(Duration::from_millis(100));
    assert!(club.bot.log().contains("background task failed"));

    other.red.tap_each(panel, &["Sweeping", "Strike", "Lock"]);
    other.red.reads(other.channel, "**Rose** is ready");
    club.red.reads(club.channel, "**Red** is ready");
}

#[test]
fn a_panic_in_the_middle_of_a_job_undoes_it() {
    let mut club = Club::open();
    club.bot.may_log_errors = true;
    let (table, games) = (club.duel(), club.bot.games());
    let outcome = club.discord.block_on(games.write::<()>(|tx| {
        ending::end(tx, &tx.game(GameId(1))?, Ending::Stopped)?;
        panic!("a bug")
    }));
    assert!(matches!(outcome, Err(Refusal::Bug)));
    table.play_a_quiet_beat();
}

/// Ids of every real shape, with arbitrary figures and choices, and arbitrary text.
fn button_ids() -> impl Strategy<Value = String> {
    let name = "(play|hand|again|accept|decline|ask_resign|claim|give_time|dm_panels|results|replay\
                |transcript|review|card|rule|thread_duel|paste_deck)";
    let value = r#"(-?[012]|-?[0-9]{1,20}|true|null|"[a-z0-9 :,/-]{0,12}")"#;
    let shaped = format!(r#"\{{"{name}":({value}|\[1(,{value}){{1,2}}\])\}}"#);
    prop_oneof![9 => proptest::string::string_regex(&shaped).unwrap(), 1 => ".{1,40}"]
}

#[test]
fn no_button_id_or_typed_line_breaks_a_game() {
    let (club, mut runner) = (Club::open(), TestRunner::deterministic());
    let (table, ids) = (club.duel(), button_ids());
    let users = [club.red.clone(), club.discord.user("Onlooker")];
    let pages = users.map(|user| (user.run(club.channel, "help"), user));
    for (page, user) in pages.iter().cycle().take(300) {
        let text = ids.new_tree(&mut runner).unwrap().current();
        for reply in [user.forge_tap(page, &text).reply(), user.says(&text, None)] {
            assert!(!reply.says("went wrong"), "{text}");
        }
    }
    club.red.run(club.red.dm, "hand");
    table.finish();
}
