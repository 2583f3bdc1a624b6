//! A Strikers duel, from the challenge to the leaderboard.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use super::stand_in::{Colour, Fault, Route};
use super::table::Table;
use super::{Club, Host};
use crate::cards::Cards;

const PLAIN_STRIKER: &str = r#"
attack = { name = "Long Blow", range = [1, 6], power = 4, priority = 7 }
assist = { soak = 2 }
boost = { power = 4 }
"#;

/// A club whose host has made every Striker the same, so that the deal does not matter.
fn club_with_plain_strikers() -> Club {
    let mut pack = String::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/data/battlecon/strikers");
    for file in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let cards: toml::Table = text.parse().unwrap();
        for card in cards["striker"].as_array().unwrap() {
            pack += &format!("[[striker]]\nname = {}{PLAIN_STRIKER}", card["name"]);
        }
    }
    let mut club = Club::closed();
    let file = club.bot.file("pack.toml");
    fs::write(&file, pack).unwrap();
    club.bot.cards = Arc::new(Cards::load(Some(&file)).unwrap());
    club.bot.start();
    club
}

fn set_up(table: &Table) {
    table.begin("duel");
    table.pick_fighters();
    for player in table.players() {
        let mut dealt = table.press(player, &[]).choices();
        dealt.retain(|choice| choice.colour == Some(Colour::Blue));
        assert_eq!(dealt.len(), 5);
        table.press(player, &[&dealt[0].label]);
    }
    table.board().must_say("Beat 1 of 15");
}

/// A Boost answered by a new pair, then an Assist, up to the clash.
fn begin_the_first_beat(table: &Table) {
    let Table { red, blue, .. } = table;
    table.lock(blue, "Hydraulic", "Strike").must_say("Locked");
    table.press(red, &["Boost…", "Play Boost"]);
    let boost = table.post("Any pair they had locked is unlocked");
    assert_eq!(boost.pinged, [blue.id]);

    assert!(table.press(blue, &[]).offers("✓ Hydraulic"));
    table.press(blue, &["Grapnel", "Lock, then ante"]);
    table.lock(red, "Advancing", "Shot");
    assert!(table.posts("Advancing Shot").is_empty());
    let ante = table.press(blue, &[]);
    let assist = ante
        .choices()
        .into_iter()
        .find(|it| it.label.ends_with("'s Assist"));
    blue.choose(&ante, &assist.unwrap()).reply();
    table.press(red, &["Pass"]);

    let board = table.board();
    board.must_say(
        "**Clash** at Priority 3: Hikaru's **Advancing Shot** meets Cadenza's **Grapnel Strike**",
    );
}

/// From Blue's pick in the clash to Red's Finisher. Each figure is worked out from the cards.
fn play_the_rest(table: &Table) {
    let Table { red, blue, .. } = table;
    table.press(red, &["Space 5"]);
    let recap = table.post("Beat 1: Hikaru 20, Cadenza 20 → 14");
    recap
        .must_say("Drive 3 + Advancing 1 + ")
        .must_say("'s Boost 4 − Soak 2.");
    let log = red.tap(&recap, "Full log");
    log.must_be_private()
        .must_say("Cadenza takes **6 damage** (Power 8, 2 soaked): 14 life left");

    table.lock(red, "Focused", "Strike");
    table.lock(blue, "Clockwork", "Strike");
    table.post("Hikaru 20 → 13");

    // Press has 1, and 3 for the damage that he has just taken.
    table.lock(red, "Trance", "Shot");
    table.lock(blue, "Battery", "Press");
    table.post("Hikaru 13 → 8").must_say("Press 4 + Battery 1.");

    // The Strike wins the tie, gains nothing from Battery, and deals Sweeping's extra 2.
    table.lock(red, "Sweeping", "Drive");
    table.lock(blue, "Striker", "Burst");
    let recap = table.post("First, as a Striker Attack wins ties");
    recap
        .must_say("Hikaru 8 → 2")
        .must_say("Long Blow 4 + Sweeping 2.");
    recap.must_say("The Strike ignores +4 Priority from last beat.");

    let finisher = table.pick(red, "Striker", "Palm Strike");
    red.tap(finisher.must_say("costs you your Striker"), "Lock");
    table.lock(blue, "Grapnel", "Shot");
    let recap = table.post("Hikaru's Finisher **Wrath of Elements**");
    recap
        .must_say("Cadenza 10 → 0")
        .must_say("Wrath of Elements 7 + Fire 3.");
}

fn check_the_result(table: &Table) {
    let Table { red, blue, .. } = table;
    let result = table.post("**Red** wins against **Blue**");
    assert_eq!(result.pinged, [red.id, blue.id]);
    // Glicko-2, for a first game between two players who start at 1500 ± 350.
    result.must_say("**Red** 1500 → 1662");
    result.must_say("**Blue** 1500 → 1338");

    let leaderboard = blue.run(table.channel, "leaderboard");
    leaderboard.must_say("`1.` **Red** 1662 (provisional) · 1 won, 0 lost");
    leaderboard.must_say("`2.` **Blue** 1338 (provisional) · 0 won, 1 lost");
    let stats = red.run(table.channel, "stats");
    stats.must_say("Hikaru: 1 won, 0 lost");
    stats.must_say("Blue: 1 won, 0 lost");
}

fn play_the_whole_duel(table: &Table) {
    set_up(table);
    begin_the_first_beat(table);
    table.press(&table.red, &["Drive"]);
    table.press(&table.blue, &["Shot"]);
    play_the_rest(table);
    check_the_result(table);
}

#[test]
fn a_whole_duel_is_played_by_dm() {
    let club = club_with_plain_strikers();
    play_the_whole_duel(&club.table());

    // The challenge, the Boost and the result.
    let screen = club.red.screen(club.channel);
    let pings: Vec<_> = screen.iter().flat_map(|it| it.pinged.clone()).collect();
    let (red, blue) = (club.red.id, club.blue.id);
    assert_eq!(pings, [blue, blue, red, blue]);

    let replay = club.blue.run(club.channel, "replay");
    let last = club.blue.tap(replay.must_say("1 of 5"), "Last");
    let file = club
        .blue
        .tap(last.must_say("Wrath of Elements"), "Text file");
    assert!(file.file_text().contains("Cadenza takes 10"));
}

#[test]
fn a_whole_duel_is_played_with_dms_closed() {
    let club = club_with_plain_strikers();
    let table = club.table();
    table.red.close_dms();
    table.blue.close_dms();
    // Both DMs are tried at once, and the notices follow the order of Discord's refusals.
    let second = Fault::Slow(Duration::from_millis(100));
    club.inject(Route::Post, Some(table.blue.dm), 1, second);
    play_the_whole_duel(&table);

    let told = table.posts("I cannot send you a DM");
    let told: Vec<_> = told.iter().flat_map(|it| it.pinged.clone()).collect();
    assert_eq!(told, [club.red.id, club.blue.id]);
    let world = club.discord.world();
    let refused = world.requests.iter().filter(|it| it.status == 403);
    assert_eq!(refused.count(), 2, "each DM is tried once");
    let mut panels = world.history.iter().filter(|it| it.offers("Lock"));
    assert!(panels.all(|panel| panel.only_for.is_some()));
}

#[test]
fn a_duel_goes_on_from_its_old_buttons_after_a_restart() {
    let mut club = club_with_plain_strikers();
    let table = club.table();
    set_up(&table);
    begin_the_first_beat(&table);
    table.press(&table.red, &["Drive"]);
    let old_panel = table.panel(&table.blue);
    let messages = club.discord.world().history.len();

    club.bot.restart();
    table.settle();
    assert_eq!(club.discord.world().history.len(), messages);
    table.blue.tap(&old_panel, "Shot");
    play_the_rest(&table);
    check_the_result(&table);
}

#[test]
fn a_beat_with_nothing_to_decide_takes_three_taps_each() {
    let club = Club::open();
    let table = club.duel();
    table.press(&table.red, &["Sweeping", "Strike", "Lock"]);
    table.board().must_say("**Red** is ready");
    table.press(&table.blue, &["Hydraulic", "Strike", "Lock"]);
    table.post("**Sweeping Strike** (Priority 6): misses (range 1, distance 4)");
    for player in table.players() {
        table.panel(player).must_say("Beat 2 of 15");
    }
}

#[test]
fn a_pair_can_be_typed_and_changed_until_both_are_locked() {
    let club = Club::open();
    let table = club.duel();
    let Table { red, blue, .. } = &table;
    let picked = red.says("Geomantic  SHOT", None);
    red.tap_each(picked, &["Lock", "Unlock"]);
    red.says("lock sweeping strike", None).must_say("Locked");
    blue.says("lock strike hydraulic", None);
    table.post("Hikaru's **Sweeping Strike**");
    assert!(table.posts("Geomantic Shot").is_empty());
}

#[test]
fn typed_text_goes_to_the_panel_that_it_replies_to() {
    let club = Club::open();
    let first = club.duel();
    let panel = first.panel(&club.red);
    let mut second = club.add_table();
    second.red = club.red.clone();
    second.begin_classic();

    let unclear = club.red.says("lock sweeping strike", None);
    unclear.must_say("Which game do you mean?");
    club.red.says("lock sweeping strike", Some(&panel));
    first.board().must_say("**Red** is ready");
    // That leaves one game waiting.
    club.red.says("lock advancing shot", None);
    second.board().must_say("**Red** is ready");
}

#[test]
fn an_open_choice_can_be_made_on_the_board() {
    let club = Club::open();
    let table = club.duel();
    table.lock(&table.red, "Sweeping", "Drive");
    table.lock_blue();
    let board = table.board();
    let refusal = table.blue.tap(&board, "Space 4");
    refusal.must_be_private().must_say("waiting for Red");
    table.red.start_tap(&board, "Space 4").acknowledged();
    table.post("moves to 4");
}

#[test]
fn a_duel_resigned_before_the_third_beat_is_unrated_and_can_be_played_again() {
    let club = Club::open();
    let table = club.duel();
    let Table { red, blue, .. } = &table;
    table.play_a_quiet_beat();
    red.tap(&red.run(table.channel, "resign"), "Keep playing");
    let result = table.resign(blue);
    result.must_say("**Red** wins: **Blue** resigned");
    result.must_say("Unrated: it ended before beat 3");
    red.run(table.channel, "leaderboard")
        .must_say("No rated duel");

    let rematch = blue.tap(&result, "Rematch");
    assert_eq!(rematch.pinged, [red.id]);
    red.tap(&rematch, "Accept");
    table.panel(red).must_say("Classic duel: fighters");
}

#[test]
fn anyone_can_take_up_an_open_challenge() {
    let club = Club::open();
    let challenge = club.red.run(club.channel, "duel");
    assert_eq!(challenge.must_say("challenges anyone").pinged, [0; 0]);
    club.blue.tap(&challenge, "Accept");
    let games = club.blue.run(club.channel, "games");
    games.must_say("Waiting for you").must_say("against Red");
}
