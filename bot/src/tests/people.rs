//! `/settings`, `/privacy` and `/admin`, and names that try to be more than text.

use serde_json::Value;

use super::stand_in::{Fault, Kind, Route, permission};
use super::{Club, Host};

#[test]
fn a_player_can_do_without_dms_and_reminders() {
    let club = Club::open();
    let settings = club.red.run(club.channel, "settings");
    let labels = ["Panels in the channel only", "Turn reminders off"];
    let settings = club.red.tap_each(settings, &labels);
    let table = club.table();
    table.begin("duel");
    club.wait_minutes(3);
    assert!(club.red.screen(club.red.dm).is_empty());
    assert_eq!(table.post("It is your turn").pinged, [club.blue.id]);

    club.red.tap(&settings, "Panels by DM");
    table.panel(&club.red).must_say("Pick your fighter");
}

#[test]
fn a_name_stays_text_and_pings_nobody() {
    let club = Club::open();
    let bystander = club.discord.user("Bystander");
    club.discord.world().person(club.red.id).name = "@everyone <@&1> **x** [a](b)".into();
    club.discord.world().person(club.blue.id).name = format!("<@{bystander}>");
    club.table().rated_duel(&club.blue);
    club.red.run(club.channel, "stats");
    let leaderboard = club.red.run(club.channel, "leaderboard");
    leaderboard.must_say(r"\*\*x\*\* \[a\]");

    for message in &club.discord.world().history {
        assert!(!message.pinged_crowd, "{message}");
        assert!(!message.pinged.contains(&bystander.id), "{message}");
    }
}

#[test]
fn a_long_leaderboard_of_long_names_fits_and_shows_the_askers_own_line() {
    let club = Club::open();
    club.table().rated_duel(&club.blue);
    let (server, name) = (club.server, "*".repeat(32));
    club.sql(&format!(
        "WITH RECURSIVE members (user) AS (VALUES (1) UNION SELECT user + 1 FROM members LIMIT 500)
         INSERT INTO names (user, guild, name) SELECT user, {server}, '{name}' FROM members;
         INSERT INTO ratings SELECT guild, user, 1400 + user, 50, 0.06, 9999, 9999, 999, 50, 0, NULL, 1
         FROM names WHERE user <= 500"
    ));
    let leaderboard = club.blue.run(club.channel, "leaderboard");
    leaderboard.must_say("1900").must_say("`502.` **Blue**");
}

#[test]
fn the_export_holds_ones_own_record() {
    let club = Club::open();
    club.table().rated_duel(&club.blue);
    let export = club
        .red
        .tap(&club.red.run(club.channel, "privacy"), "Export");
    let file = export.must_be_private().file_text();
    let data: Value = serde_json::from_str(file).unwrap();
    assert_eq!(data["user"], club.red.to_string());
    assert_eq!(data["results"][0]["won"], true);
    assert_eq!(data["servers"][0]["rating"]["points"], 1662);
    assert!(!file.contains(&club.blue.to_string()));
}

#[test]
fn erasure_leaves_no_trace_of_the_player_and_the_opponents_record_sound() {
    let club = Club::open();
    let table = club.table();
    club.discord.world().person(club.blue.id).name = "Forgettable".into();
    table.rated_duel(&club.blue);
    table.begin_classic();
    club.blue.run(club.blue.dm, "bubblegum");

    let privacy = club.blue.run(club.channel, "privacy");
    club.blue.tap_each(privacy, &["Erase", "Erase everything"]);
    table.post("**Red** wins: **Former player** resigned");
    let stats = club.red.run(club.channel, "stats");
    stats.must_say("1662").must_say("Former player: 2 won");
    assert!(!club.red.run(club.channel, "leaderboard").says("1338"));
    let replay = club.red.command(club.channel, "replay").with("game", 1);
    replay.run().must_say("Former player");

    let backup = club.bot.file("backup.db");
    club.bot.back_up(&backup);
    let bytes = std::fs::read(backup).unwrap();
    let [id, dm] = [club.blue.id, club.blue.dm].map(u64::to_be_bytes);
    for trace in [&b"Forgettable"[..], &id, &dm] {
        assert!(
            !bytes.windows(trace.len()).any(|it| it == trace),
            "{trace:?}"
        );
    }
}

fn erase(club: &Club) {
    let privacy = club.red.run(club.channel, "privacy");
    club.red.tap_each(privacy, &["Erase", "Erase everything"]);
    club.settle();
}

#[test]
fn erasure_takes_the_buttons_off_the_players_open_games() {
    let club = Club::open();
    let (solitaire, practice) = (club.add_channel(Kind::Text), club.add_channel(Kind::Text));
    club.duel();
    club.red.run(solitaire, "bubblegum");
    club.red.run(club.red.dm, "bubblegum");
    club.red.run(practice, "practice");
    club.settle();
    erase(&club);
    for board in [solitaire, practice].map(|channel| club.red.newest(channel).unwrap()) {
        assert_eq!(board.must_say("has been erased").choices(), []);
    }
    // The duel's, the private solitaire's and the practice's.
    let dms = club.red.screen(club.red.dm);
    for panel in &dms[dms.len() - 3..] {
        assert_eq!(panel.must_say("has been erased").choices(), []);
    }
}

#[test]
fn a_button_that_an_outage_kept_erasure_from_removing_removes_itself() {
    let club = Club::open();
    let board = club.red.run(club.channel, "bubblegum");
    club.inject(Route::Edit, None, usize::MAX, Fault::Refuse(503, 0));
    erase(&club);
    let replaced = club.red.tap(&board, "Priss");
    assert_eq!((replaced.id, replaced.choices()), (board.id, Vec::new()));
}

#[test]
fn admin_is_for_managers_of_that_server_alone() {
    let club = Club::open();
    let table = club.duel();
    for order in ["admin check", "admin end", "admin reset", "admin results"] {
        club.red
            .run(club.channel, order)
            .must_be_private()
            .must_say("Manage Server");
    }
    let elsewhere = {
        let mut world = club.discord.world();
        let server = world.add_server();
        world.add_channel(Some(server), Kind::Text)
    };
    let manager = club.add_manager();
    let end = manager.command(elsewhere, "admin end").with("game", 1);
    end.run().must_say("no such game");

    manager.run(club.channel, "admin end");
    table.post("A moderator ended the game, with no result");
}

#[test]
fn the_permission_check_names_what_is_missing() {
    let club = Club::open();
    let manager = club.add_manager();
    let check = || manager.run(club.channel, "admin check");
    check().must_say("I can run games");
    club.discord.world().channel(club.channel).permissions ^= permission::EMBED_LINKS;
    check().must_say("Embed Links: **missing**");
}

#[test]
fn voiding_a_duel_recomputes_the_ratings_and_a_reset_clears_them() {
    let club = Club::open();
    let (table, manager) = (club.table(), club.add_manager());
    table.rated_duel(&club.blue);
    table.rated_duel(&club.red);
    let void = manager.command(club.channel, "admin void");
    void.with("game", 1).run().must_say("is void");
    // The second duel is now everyone's first.
    let leaderboard = club.red.run(club.channel, "leaderboard");
    leaderboard
        .must_say("**Blue** 1662")
        .must_say("**Red** 1338");

    manager.tap(
        &manager.run(club.channel, "admin reset"),
        "Reset the boards",
    );
    club.red
        .run(club.channel, "leaderboard")
        .must_say("No rated duel");
}

#[test]
fn a_spreadsheet_reads_the_results_as_text() {
    let club = Club::open();
    club.discord.world().person(club.red.id).name = "=1+1,\"x\"".into();
    club.table().rated_duel(&club.blue);
    let results = club.add_manager().run(club.channel, "admin results");
    let mut sheet = csv::Reader::from_reader(results.file_text().as_bytes());
    let rows: Vec<_> = sheet.records().map(Result::unwrap).collect();
    let [row] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!(&row[3], "'=1+1,\"x\"");
    assert_eq!(&row[4], format!("'{}", club.red));
}
