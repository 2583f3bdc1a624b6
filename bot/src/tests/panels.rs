//! One live panel for each game, which keeps what is selected.

use super::Club;
use super::stand_in::{Message, User};

fn live_panels(user: &User) -> Vec<Message> {
    let mut panels = user.screen(user.dm);
    panels.retain(|it| !it.choices().is_empty());
    panels
}

#[test]
fn typing_edits_the_panel_and_only_a_new_beat_posts_another() {
    let club = Club::open();
    let table = club.duel();
    let from_the_bot = || {
        club.red
            .screen(club.red.dm)
            .iter()
            .filter(|it| it.author != club.red.id)
            .count()
    };
    let before = from_the_bot();
    table.lock_blue();
    for text in ["sweeping", "xyzzy", "shot", "strike"] {
        club.red.says(text, None);
    }
    assert_eq!(from_the_bot(), before);
    club.red.says("lock", None).must_say("Beat 2 of 15");
    table.post("Hikaru's **Sweeping Strike**");
    assert_eq!(from_the_bot(), before + 1);
    for player in table.players() {
        assert_eq!(live_panels(player).len(), 1);
    }
}

#[test]
fn a_whole_practice_game_never_has_two_live_panels() {
    let club = Club::open();
    let table = club.table();
    table.practise("easy", "duel");
    table.play_until(|_| {
        assert_eq!(live_panels(&club.red).len(), 1);
        false
    });
    assert!(!table.posts("Computer (easy)** Boosts").is_empty());
    table.result().must_say("Practice is unrated. ");
}

#[test]
fn a_boost_by_either_player_keeps_the_selection() {
    let club = Club::open();
    let table = club.table();
    table.begin("duel");
    table.pick_fighters();
    table.play_to("Beat 1 of 15");
    table.press(&club.blue, &["Grapnel"]);
    let boosted = table.press(&club.red, &["Sweeping", "Shot", "Boost…", "Play Boost"]);
    assert!(boosted.offers("✓ Sweeping") && boosted.offers("Lock"));
    assert!(table.panel(&club.blue).offers("✓ Grapnel"));
    assert_eq!(live_panels(&club.blue).len(), 1);
}

#[test]
fn one_duel_of_a_series_is_conceded_once_and_the_second_decides_it() {
    let mut club = Club::open();
    let table = club.table();
    table.begin("character-team");
    table.play_to("Duel 1 · Beat 2");
    let asked = club.red.run(club.channel, "resign");
    let button = asked.choice("Concede duel 1").unwrap();
    club.red
        .choose(&asked, &button)
        .reply()
        .must_say("You conceded duel 1");
    table.post("**Red** concedes duel 1");
    table.post("**Blue** wins duel 1");
    table.play_to("Duel 2 · Beat 1");
    club.red
        .choose(&asked, &button)
        .reply()
        .must_say("Duel 1 is already over");

    club.bot.restart();
    club.red
        .tap(&club.red.run(club.channel, "resign"), "Concede duel 2");
    table.result().must_say("**Blue** wins against **Red**");
}
