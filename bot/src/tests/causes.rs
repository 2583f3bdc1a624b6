//! Surprises from Discord or the disk: the log names the cause, and holds no secret.

use serde_json::{Value, json};

use super::stand_in::{Fault, Route};
use super::{Club, Host};

#[track_caller]
fn must_log(club: &Club, words: &str) {
    let log = club.bot.log();
    assert!(log.contains(words), "expected {words:?} in:\n{log}");
}

fn decorate_red(club: &Club, extras: Value) {
    club.discord.world().person(club.red.id).extras = extras.as_object().unwrap().clone();
}

#[test]
fn a_refused_request_is_logged_with_its_route_code_and_field() {
    let mut club = Club::open();
    club.bot.may_log_errors = true;
    let table = club.duel();
    let board = table.board().id;
    club.inject(Route::Edit, None, 1, Fault::Objection);
    table.lock_red();
    table.settle();
    let route = format!("PATCH /channels/{}/messages/{board}", club.channel);
    let cause = "Discord answered 400 Bad Request, with code 50035; embeds.0.title: BASE_TYPE_BAD";
    must_log(&club, &format!("{route}: {cause}"));
}

#[test]
fn a_failed_reply_is_logged_with_its_cause_and_without_its_token() {
    let club = Club::open();
    club.inject(Route::Respond, None, 2, Fault::Drop);
    club.red.command(club.channel, "help").start();
    club.settle();
    must_log(
        &club,
        "/[hidden]/callback: the connection failed: it was reset",
    );
}

#[test]
fn an_unknown_403_is_blamed_on_neither_a_permission_nor_closed_dms() {
    let club = Club::open();
    let table = club.duel();
    club.inject(
        Route::Edit,
        Some(club.channel),
        1,
        Fault::Refuse(403, 40333),
    );
    let picked = table.pick(&club.blue, "Hydraulic", "Strike");
    table.lock_red();
    let notice = club.blue.reads(club.blue.dm, "with its code 40333");
    assert!(!notice.says("permission"));

    club.inject(Route::Post, Some(club.red.dm), 1, Fault::Refuse(403, 40333));
    club.blue.tap(&picked, "Lock");
    club.wait_minutes(11);
    club.red.reads(club.red.dm, "Beat 2 of 15");
}

#[test]
fn a_members_cosmetics_keep_them_from_nothing() {
    let nameplate = json!({"sku_id": null, "asset": "a/b/", "label": "", "palette": "new"});
    for extras in [
        json!({"avatar_decoration_data": {"sku_id": null, "asset": "v2_a_no hash"}}),
        json!({"collectibles": {"nameplate": nameplate}}),
        json!({"primary_guild": {"identity_guild_id": "1", "badge": "no hash"}}),
    ] {
        let club = Club::open();
        decorate_red(&club, extras);
        let table = club.duel();
        club.red.says("lock sweeping strike", None);
        table.lock_blue();
        table.post("Hikaru's **Sweeping Strike**");
    }
}

#[test]
fn an_event_that_cannot_be_read_is_logged_without_what_it_holds() {
    let club = Club::open();
    decorate_red(&club, json!({"bot": "Sweeping Strike"}));
    club.red.types("focused grasp", None);
    club.red.command(club.channel, "help").start();
    club.settle();
    must_log(&club, r#"kind="MESSAGE_CREATE" cause="expected a boolean""#);
    must_log(&club, r#"kind="INTERACTION_CREATE""#);
    let log = club.bot.log();
    assert!(!log.contains("Sweeping") && !log.contains("grasp"), "{log}");
}

#[test]
fn a_save_that_cannot_be_read_is_logged_with_its_cause() {
    let mut club = Club::open();
    club.bot.may_log_errors = true;
    club.duel();
    club.sql("UPDATE saves SET body = x'FFFF'");
    club.red.run(club.channel, "hand").must_say("cannot read");
    must_log(
        &club,
        r#"a save cannot be read game=1 cause="corrupt deflate stream""#,
    );
}

#[test]
fn a_button_from_before_a_fresh_database_reaches_no_other_servers_game() {
    let mut club = Club::open();
    let old_challenge = club.red.run(club.channel, "duel");
    club.bot.stop();
    club.sql("PRAGMA foreign_keys = ON; DELETE FROM games; DELETE FROM sqlite_sequence");
    club.bot.start();
    club.server = club.discord.world().add_server();
    let elsewhere = club.add_table();
    elsewhere.red.run(elsewhere.channel, "duel");
    assert_eq!(club.value::<u32>("SELECT id FROM games"), 1);

    let refusal = club.blue.tap(&old_challenge, "Accept");
    refusal.must_be_private().must_say("no longer works");
    assert_eq!(
        club.value::<String>("SELECT status FROM games"),
        "challenge"
    );
}
