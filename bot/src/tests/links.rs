//! Mentions of commands, and links to boards and to the host.

use super::stand_in::{Kind, permission};
use super::{Club, Host};
use crate::model::HostDetails;

#[test]
fn command_names_are_mentions_and_a_name_that_looks_like_one_is_not() {
    let club = Club::open();
    let id = |name: &str| {
        let commands = &club.discord.world().commands;
        commands.iter().position(|it| it["name"] == name).unwrap() + 1
    };
    let help = club.red.run(club.channel, "help");
    help.must_say(&format!("</practice:{}>", id("practice")));
    help.must_say(&format!("</deck list:{}>", id("deck")));

    club.discord.world().person(club.red.id).name = "`/resign`".into();
    assert!(!club.red.run(club.channel, "duel").says("</resign"));
}

#[test]
fn panels_and_the_list_of_games_link_to_the_board() {
    let club = Club::open();
    let table = club.duel();
    let (server, channel, board) = (club.server, club.channel, table.board().id);
    let link = format!("(<https://discord.com/channels/{server}/{channel}/{board}>)");
    // It was sent along with the board, and so leads to the recap just above.
    table
        .panel(&club.red)
        .must_say(&format!("/channels/{server}/{channel}/"));
    table.press(&club.red, &["Sweeping"]).must_say(&link);
    club.red.run(club.red.dm, "games").must_say(&link);
}

#[test]
fn privacy_gives_the_hosts_policy_and_contact() {
    let mut club = Club::closed();
    club.bot.host = HostDetails {
        policy_url: Some("https://example.org/privacy".into()),
        contact: Some("host@example.org".into()),
    };
    club.bot.start();
    let privacy = club.red.run(club.channel, "privacy");
    privacy
        .must_say("(<https://example.org/privacy>)")
        .must_say("contact host@example.org");
    privacy.must_say("deleted 30 days after");
}

#[test]
fn a_player_who_wants_no_dms_gets_none_about_a_blocked_channel() {
    let club = Club::open();
    // It makes their DM known to the bot.
    club.red.run(club.red.dm, "bubblegum");
    club.red.tap(
        &club.red.run(club.channel, "settings"),
        "Panels in the channel only",
    );
    let mut table = club.table();
    table.channel = club.add_channel(Kind::Text);
    table.begin("classic");
    club.discord.world().channel(table.channel).permissions ^= permission::VIEW_CHANNEL;
    table.press(&club.blue, &["Cadenza", "Play Cadenza"]);
    club.blue.reads(club.blue.dm, "I cannot post");
    club.settle();
    assert_eq!(club.red.screen(club.red.dm).len(), 1);
}
