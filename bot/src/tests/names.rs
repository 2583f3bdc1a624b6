//! Names as people really have them, and as they really type them.

use super::Club;
use super::stand_in::{User, World};

fn rename(club: &Club, user: &User, name: &str) {
    club.discord.world().person(user.id).name = name.into();
}

#[test]
fn figures_after_a_right_to_left_name_keep_their_order() {
    let club = Club::open();
    rename(&club, &club.red, "ليلى");
    let result = club.table().rated_duel(&club.blue).text();
    assert!(result.contains("1500 → 1662"), "{result}");
    assert_eq!(
        result.matches("ليلى").count(),
        result.matches("ليلى\u{200E}").count()
    );
}

#[test]
fn two_members_with_one_name_are_told_apart_wherever_both_appear() {
    let club = Club::open();
    rename(&club, &club.red, "Kim");
    rename(&club, &club.blue, "Kim");
    let [red, blue] = [&club.red, &club.blue].map(|it| format!("Kim ({})", World::username(it.id)));
    let result = club.table().rated_duel(&club.blue);
    result.must_say(&format!("**{red}** wins: **{blue}** resigned"));
    for command in ["leaderboard", "stats"] {
        club.red
            .run(club.channel, command)
            .must_say(&red)
            .must_say(&blue);
    }
    club.red.tap(&club.table().panel(&club.red), "Rematch");
    let stored = format!("SELECT name FROM names WHERE user = {}", club.red);
    assert_eq!(club.value::<String>(&stored), "Kim");
}

#[test]
fn a_name_that_shows_as_nothing_gives_way_to_the_username() {
    for blank in ["\u{2800}", "\u{3164}\u{200B} "] {
        let club = Club::open();
        rename(&club, &club.red, blank);
        let challenge = club.red.run(club.channel, "duel");
        challenge.must_say(&World::username(club.red.id));
    }
}

#[test]
fn a_new_name_reaches_the_leaderboard_with_its_owners_next_command() {
    let club = Club::open();
    club.table().rated_duel(&club.blue);
    rename(&club, &club.red, "Scarlet");
    club.red.run(club.channel, "help");
    club.blue
        .run(club.channel, "leaderboard")
        .must_say("**Scarlet** 1662");

    club.discord.user("Onlooker").run(club.channel, "help");
    assert_eq!(club.value::<u32>("SELECT count(*) FROM names"), 2);
}

#[test]
fn every_autocomplete_takes_its_own_labels() {
    let club = Club::open();
    let options = [
        ("rules", "topic", ""),
        ("rules", "topic", "s"),
        ("card", "name", "str"),
    ];
    for (command, option, typed) in options {
        let asking = || club.red.command(club.channel, command);
        let labels = asking().suggestions(option, typed);
        assert!(!labels.is_empty());
        for label in labels {
            let (name, _) = label.split_once(" (").unwrap_or((&label, ""));
            let page = asking().with(option, &label).run();
            assert!(page.content.is_empty(), "{label}: {page}");
            page.must_say(name);
        }
    }
}

#[test]
fn apostrophes_accents_and_wide_letters_are_no_obstacle() {
    let club = Club::open();
    let list = include_bytes!("../../../data/examples/deck.txt");
    let import = club
        .red
        .command(club.channel, "deck import")
        .with("name", "Ranked’s");
    import.attach("file", "deck.txt", list).run();
    for name in ["Ranked's", "ｒａｎｋéｄｓ"] {
        let show = club.red.command(club.channel, "deck show");
        show.with("name", name).run().must_say("Ranked’s");
    }
    for name in ["Hikárú", "Ｈｉｋａｒｕ"] {
        let card = club.red.command(club.channel, "card");
        card.with("name", name).run().must_say("Geomantic");
    }
}

#[test]
fn a_mistyped_pick_that_is_edited_is_read_once_and_an_old_one_is_not() {
    let club = Club::open();
    let table = club.duel();
    club.discord.world().gateway.stutter = true;
    let typed = club.red.types("lock xyzzy plugh", None);
    table.panel(&club.red).must_say("matches no single choice");
    let before = club.red.screen(club.red.dm).len();
    club.red.edits(typed, "lock sweeping strike");
    table.panel(&club.red).must_say("Locked: Sweeping Strike");
    club.skip_minutes(16);
    club.red.edits(typed, "lock focused grasp");
    table.settle();
    let answers = club.red.screen(club.red.dm).split_off(before);
    assert!(answers.is_empty());
    table.panel(&club.red).must_say("Locked: Sweeping Strike");
}
