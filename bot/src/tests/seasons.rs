//! Closing a season, and looking back at it.

use super::Club;

#[test]
fn a_closed_season_is_posted_and_kept_and_the_ladder_starts_afresh() {
    let club = Club::open();
    let (manager, table) = (club.add_manager(), club.table());
    let board = |option, value| {
        club.red
            .command(club.channel, "leaderboard")
            .with(option, value)
            .run()
    };
    manager
        .run(club.channel, "admin season")
        .must_say("nothing to close");
    table.rated_duel(&club.blue);
    club.red
        .run(club.channel, "admin season")
        .must_say("Manage Server");
    let question = manager.run(club.channel, "admin season");
    manager.tap(&question, "Close season 1");
    manager
        .tap(&question, "Close season 1")
        .must_say("no longer open");
    // A first win between two newcomers is worth 162 points.
    table.post("the final table").must_say("**Red** 1662");
    club.red
        .run(club.channel, "leaderboard")
        .must_say("season 2")
        .must_say("No rated duel");

    table.rated_duel(&club.red).must_say("**Blue** 1500 → 1662");
    board("season", "1")
        .must_say("**Red** 1662")
        .must_say("Closed");
    board("season", "2").must_say("**Blue** 1662");
    board("board", "all-time").must_say("1 won, 1 lost");
    board("season", "3").must_say("is in season 2");
    club.red
        .run(club.channel, "stats")
        .must_say("All-time rating");
}
