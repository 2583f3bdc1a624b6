//! What anyone in the channel can read of a duel, and share.

use super::Club;
use super::stand_in::Kind;

#[test]
fn both_kits_and_the_earlier_beats_open_from_the_board() {
    let club = Club::open();
    let (table, onlooker) = (club.duel(), club.discord.user("Onlooker"));
    table.play_a_quiet_beat();
    table.lock(&club.red, "Focused", "Grasp");
    let kit = onlooker.tap(&table.board(), "Cards");
    kit.must_be_private()
        .must_say("Each hit on you deals 2 more damage");
    onlooker
        .tap_each(kit, &["Blue's cards", "Ability, Finisher…"])
        .must_say("Rocket Press");

    let beat = onlooker.tap(&table.board(), "Earlier beats");
    beat.must_be_private()
        .must_say("Hikaru's **Sweeping Strike**");
    assert!(!beat.offers("Next") && !beat.offers("Review"));
    let review = onlooker.forge_tap(&beat, r#"{"review":1}"#).reply();
    review.must_say("still being played");
}

#[test]
fn a_replay_is_shared_to_its_own_server_alone() {
    let club = Club::open();
    club.table().rated_duel(&club.blue);
    let page = club.red.tap(&club.red.run(club.channel, "replay"), "Next");
    club.red.tap(&page, "Share");
    let shared = club.table().post("**Red** shares a beat");
    shared.must_say("Beat 2: ");
    let opened = club
        .discord
        .user("Onlooker")
        .tap(&shared, "Replay from the start");
    opened.must_be_private().must_say("1 of 2");

    let server = club.discord.world().add_server();
    let elsewhere = club.discord.world().add_channel(Some(server), Kind::Text);
    let page = club.red.command(elsewhere, "replay").with("game", 1).run();
    assert!(!page.offers("Share"));
    let refusal = club
        .red
        .forge_tap(&page, r#"{"share_replay":[1,0]}"#)
        .reply();
    refusal
        .must_be_private()
        .must_say("only on the server where it was played");
}
