//! What becomes of a server's data once the bot is removed from it.

use std::time::Duration;

use super::stand_in::Kind;
use super::{Club, Host};

const TABLES: [&str; 7] = [
    "games", "names", "results", "ratings", "scores", "hidden", "servers",
];

/// A server that has a row in each table, beside another that keeps the bot.
fn club_with_history() -> Club {
    let mut club = Club::open();
    let first = club.server;
    club.server = club.discord.world().add_server();
    let other = club.add_table();
    other.rated_duel(&other.blue);
    club.server = first;
    club.table().rated_duel(&club.blue);
    let solitaire = club.add_channel(Kind::Text);
    club.red
        .tap_each(club.red.run(solitaire, "bubblegum"), &["Priss", "Nene"]);
    club.red.tap(&club.red.run(solitaire, "resign"), "Resign");
    let hide = club.add_manager().command(club.channel, "admin hide");
    hide.with("member", &club.blue).run();
    club.settle();
    club
}

fn tables_with_its_data(club: &Club) -> usize {
    let holds = |table: &&&str| {
        club.value(&format!(
            "SELECT count(*) > 0 FROM {table} WHERE guild = {}",
            club.server
        ))
    };
    TABLES.iter().filter(holds).count()
}

fn wait_days(club: &Club, days: u64) {
    club.skip_minutes(days * 24 * 60);
    club.run_for(Duration::from_secs(11 * 60));
}

#[test]
fn it_is_deleted_after_thirty_days_even_if_the_bot_was_down_at_its_removal() {
    for is_down in [false, true] {
        let mut club = club_with_history();
        if is_down {
            club.bot.stop();
        }
        club.discord.world().remove_bot_from(club.server);
        if is_down {
            club.bot.start();
        }
        wait_days(&club, 29);
        club.red
            .press(club.red.dm, "Rematch")
            .must_say("no longer on the server");
        assert_eq!(tables_with_its_data(&club), TABLES.len());
        wait_days(&club, 1);
        assert_eq!(tables_with_its_data(&club), 0);
        for table in ["games", "saves", "results"] {
            assert_eq!(
                club.value::<u32>(&format!("SELECT count(*) FROM {table}")),
                1
            );
        }
    }
}

#[test]
fn it_is_kept_if_the_bot_returns_sooner_even_while_it_is_down() {
    for is_down in [false, true] {
        let mut club = club_with_history();
        club.discord.world().remove_bot_from(club.server);
        wait_days(&club, 29);
        if is_down {
            club.bot.stop();
        }
        club.discord.world().add_bot_to(club.server);
        if is_down {
            club.bot.start();
        }
        wait_days(&club, 400);
        assert_eq!(tables_with_its_data(&club), TABLES.len());
    }
}

#[test]
fn a_servers_outage_is_no_removal() {
    let club = club_with_history();
    club.discord.world().make_unavailable(club.server);
    wait_days(&club, 31);
    assert_eq!(tables_with_its_data(&club), TABLES.len());
}

#[test]
fn an_upgrade_deletes_nothing_at_once() {
    let mut club = Club::closed();
    // The stored games' players, who are told that these have ended.
    (0..8).for_each(|_| drop(club.add_table()));
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/0.1.0.db");
    std::fs::write(
        club.bot.file("facedown.db"),
        std::fs::read(released).unwrap(),
    )
    .unwrap();
    let games = |club: &Club| club.value::<u32>("SELECT count(*) FROM games");
    let before = games(&club);
    club.discord.world().remove_bot_from(club.server);
    club.bot.start();
    wait_days(&club, 29);
    assert_eq!(games(&club), before);
    wait_days(&club, 1);
    assert_eq!(games(&club), 0);
}
