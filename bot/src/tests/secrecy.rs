//! Two bots whose games differ only in Red's secret pick tell everyone else exactly the same.

use std::path::Path;

use super::player::next_choice;
use super::stand_in::{Colour, Kind, Message, User};
use super::table::Table;
use super::{Club, Host};

/// Red makes a whole secret pick, starting from the blue button at `place`.
fn pick_in_secret(table: &Table, place: usize) -> String {
    let mut panel = table.panel(&table.red);
    let mut offered = panel.choices();
    offered.retain(|choice| choice.colour == Some(Colour::Blue));
    panel = table.red.choose(&panel, &offered[place]).reply();
    while !panel.says("You can change it") {
        // Blue buttons come first, since the generic player sometimes Boosts, which is no secret.
        let mut choices = panel.choices().into_iter();
        let blue = choices.find(|choice| choice.colour == Some(Colour::Blue));
        let choice = panel
            .choice("Lock")
            .or(blue)
            .or_else(|| next_choice(&panel));
        panel = table.red.choose(&panel, &choice.unwrap()).reply();
    }
    table.settle();
    panel.timeless()
}

/// Blue and an onlooker look everywhere, before Red resigns and after.
fn pry(table: &Table, onlooker: &User) {
    let Table { blue, channel, .. } = table;
    for command in ["board", "hand", "games", "stats", "leaderboard"] {
        blue.run(*channel, command);
        table.settle();
    }
    for command in ["board", "stats"] {
        onlooker.run(*channel, command);
        table.settle();
    }
    let replay = || blue.command(*channel, "replay").with("game", 1).run();
    replay();
    for user in [blue, onlooker] {
        let kit = user.tap(&table.board(), "Cards");
        user.tap(&kit, "Ability, Finisher…");
    }
    blue.tap(&blue.run(*channel, "privacy"), "Export");

    blue.tap(&table.resign(&table.red), "Review");
    let replay = replay();
    if replay.offers("Text file") {
        blue.tap(&replay, "Text file");
    }
}

/// Returns Red's last panel, and every version of every message that Blue could see.
fn play(dealt: &Path, place: usize) -> (String, [Vec<String>; 2]) {
    let mut club = Club::closed();
    club.start_on(dealt);
    let secret = pick_in_secret(&club.table(), place);
    pry(&club.table(), &club.discord.user("Onlooker"));
    let history = &club.discord.world().history;
    let seen = [
        (club.channel, None),
        (club.blue.dm, None),
        (club.channel, Some(club.blue.id)),
    ];
    let [public, dm, private] = seen.map(|place| {
        let versions = history
            .iter()
            .filter(|it| (it.channel, it.only_for) == place);
        let versions = versions.filter(|it| !it.thinking);
        versions.map(Message::timeless).collect::<Vec<_>>()
    });
    (secret, [public, [dm, private].concat()])
}

fn stays_secret(format: &str, moment: &str) {
    let club = Club::open();
    club.table().begin(format);
    club.table().play_to(moment);
    let dealt = club.bot.file("dealt.db");
    club.bot.back_up(&dealt);

    let [(one_secret, one), (other_secret, other)] = [0, 1].map(|place| play(&dealt, place));
    assert_ne!(one_secret, other_secret);
    assert_eq!(one, other);
}

#[test]
fn a_pair() {
    stays_secret("duel", "Beat 2 of 15");
}

#[test]
fn a_drafted_striker() {
    stays_secret("match", "pick 2 of 4");
}

#[test]
fn a_fighting_order() {
    stays_secret("character-team", "Fighting order");
}

#[test]
fn a_finished_game_is_replayed_on_its_own_server_alone() {
    let club = Club::open();
    club.table().rated_duel(&club.blue);
    let server = club.discord.world().add_server();
    let elsewhere = club.discord.world().add_channel(Some(server), Kind::Text);
    let onlooker = club.discord.user("Onlooker");
    for (channel, reply) in [(club.channel, "Beat 1"), (elsewhere, "no such game")] {
        let replay = onlooker.command(channel, "replay").with("game", 1);
        replay.run().must_say(reply);
    }
}
