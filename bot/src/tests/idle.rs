//! Questions whose answer changes nothing cost no tap, unless the player wants them.

use super::Club;
use super::stand_in::{Colour, Message};

/// Geomantic may spend an element, but the two stand too far apart for any of them to matter.
fn after_geomantic(club: &Club) -> Message {
    let table = club.duel();
    table.lock(&club.red, "Geomantic", "Strike");
    table.lock_blue();
    table.panel(&club.red)
}

#[test]
fn a_token_that_would_buy_nothing_is_kept_without_a_tap() {
    let club = Club::open();
    after_geomantic(&club)
        .must_say("Beat 2 of 15")
        .must_say("Earth, Fire, Water, Wind");
}

#[test]
fn it_can_still_be_spent_by_a_player_who_asks_to_be_asked() {
    let club = Club::open();
    club.red.tap(
        &club.red.run(club.channel, "settings"),
        "Ask idle questions",
    );
    let spent = club.red.tap(&after_geomantic(&club), "Spend Fire");
    spent
        .must_say("Beat 2 of 15")
        .must_say("Earth, Water, Wind");
}

/// Karin has no tokens, but as far as anyone else can see she has a Striker to Assist with.
#[test]
fn an_ante_with_only_a_pass_is_asked_against_a_person_and_never_against_the_computer() {
    let club = Club::open();
    let table = club.table();
    table.practise("normal", "duel");
    table.press(&club.red, &["Karin", "Play Karin"]);
    table.play_until(|panel| {
        let blue = panel
            .choices()
            .into_iter()
            .filter(|it| it.colour == Some(Colour::Blue));
        assert_ne!(Vec::from_iter(blue.map(|it| it.label)), ["Pass"]);
        false
    });

    let table = club.add_table();
    table.begin("duel");
    table.press(&table.red, &["Karin", "Play Karin"]);
    table.press(&table.blue, &["Hikaru", "Play Hikaru"]);
    table.play_to("Beat 1 of 15");
    table.lock(&table.red, "Striker", "Strike");
    table.press(
        &table.blue,
        &["Sweeping", "Strike", "Lock, then ante", "Ante Fire"],
    );
    table
        .panel(&table.red)
        .must_say("Your pair leaves only Pass");
}
