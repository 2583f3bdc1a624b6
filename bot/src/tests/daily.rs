//! The daily deal around midnight.

use super::Club;
use super::stand_in::Message;

/// Tests begin at noon.
const MINUTES_TO_MIDNIGHT: u64 = 12 * 60;

fn daily(club: &Club) -> Message {
    let command = club.red.command(club.channel, "bubblegum");
    command.with("deal", "daily").run()
}

#[test]
fn a_deal_ranks_only_if_it_is_finished_on_its_day() {
    for (minutes, result, board) in [
        (MINUTES_TO_MIDNIGHT - 1, "You scored", "**Red**"),
        (MINUTES_TO_MIDNIGHT, "Not ranked", "No score yet"),
    ] {
        let club = Club::open();
        let dealt = daily(&club);
        club.wait_minutes(minutes);
        club.red
            .tap(&club.red.run(club.channel, "resign"), "Resign");
        let ended = club.red.choose(&dealt, &dealt.choices()[0]).reply();
        ended.must_say(result);
        let leaderboard = club.red.command(club.channel, "leaderboard");
        leaderboard.with("board", "daily").run().must_say(board);
    }
}

#[test]
fn an_unfinished_deal_is_offered_again_today_and_replaced_tomorrow() {
    let club = Club::open();
    let dealt = daily(&club);
    assert_eq!(club.red.tap(&daily(&club), "Continue").text(), dealt.text());
    club.wait_minutes(MINUTES_TO_MIDNIGHT);
    daily(&club).must_say("#2");
    let ending = "SELECT ending FROM games WHERE id = 1";
    assert_eq!(club.value::<String>(ending), "abandoned");
    assert!(club.blue.screen(club.channel).is_empty());
}
