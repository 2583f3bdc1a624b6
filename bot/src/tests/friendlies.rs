//! Unrated duels: in a channel, and by a code between two servers.

use super::Club;
use super::stand_in::{Kind, Message, User};

fn code(user: &User) -> String {
    let offer = user
        .command(user.dm, "duel")
        .with("format", "classic")
        .run()
        .text();
    offer.split_once("code:").unwrap().1[..14].to_owned()
}

fn redeem(user: &User, code: &str) -> Message {
    user.command(user.dm, "duel").with("code", code).run()
}

#[test]
fn a_friendly_moves_no_rating_and_neither_does_its_rematch() {
    let club = Club::open();
    let (table, duel) = (club.table(), club.red.command(club.channel, "duel"));
    let challenge = duel.with("format", "classic").with("rated", false).run();
    club.blue.tap(challenge.must_say("A friendly"), "Accept");
    let result = table.finish();
    result.must_say("Unrated: a friendly");
    assert_eq!(club.value::<u32>("SELECT count(*) FROM ratings"), 0);
    club.red.tap(&result, "Rematch").must_say("A friendly");
}

#[test]
fn a_friend_on_another_server_accepts_a_code_and_the_game_is_played_by_dm() {
    let club = Club::open();
    let server = club.discord.world().add_server();
    let channel = club.discord.world().add_channel(Some(server), Kind::Text);
    let typed = code(&club.red).to_lowercase().replace('-', " ");
    club.blue
        .command(channel, "duel")
        .with("code", typed)
        .run()
        .must_be_private();
    let table = club.table();
    table.set_up_classic();

    table.lock_red();
    assert!(!table.panel(&club.blue).says("Sweeping Strike"));
    club.wait_minutes(2);
    club.blue.reads(club.blue.dm, "It is your turn");
    let panel = club.blue.press(club.blue.dm, "My hand");
    club.blue.tap_each(panel, &["Hydraulic", "Strike", "Lock"]);
    for player in table.players() {
        table
            .panel(player)
            .must_say("Sweeping Strike")
            .must_say("Hydraulic Strike");
    }
    table.play_until(|_| false);
    for player in table.players() {
        table.panel(player).must_say("Unrated: a friendly");
    }
    assert!(
        club.discord
            .world()
            .history
            .iter()
            .all(|it| it.only_for.is_some() || ![channel, club.channel].contains(&it.channel))
    );
    assert_eq!(club.value::<u32>("SELECT count(*) FROM ratings"), 0);
}

#[test]
fn a_code_works_once_until_it_expires_and_nothing_else_takes_the_seat() {
    let club = Club::open();
    let (used, expired, third) = (code(&club.red), code(&club.red), club.discord.user("Third"));
    assert_ne!(used, expired);
    redeem(&club.red, &used).must_say("your own code");
    let unknown = redeem(&third, "2222-2222-2222");
    unknown.must_say("No challenge has that code");
    for id in [r#"{"accept":1}"#, r#"{"ready":1}"#, r#"{"hand":1}"#] {
        assert!(!third.forge_tap(&unknown, id).reply().says(&used));
    }
    redeem(&club.blue, &used).must_say("Pick your fighter");
    redeem(&third, &used).must_say("used already");
    club.wait_minutes(10);
    redeem(&third, &expired).must_say("has expired");
    assert_eq!(club.value::<u32>("SELECT count(*) FROM saves"), 1);
}
