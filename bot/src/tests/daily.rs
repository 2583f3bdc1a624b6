//! The daily deal: midnight, streaks, sharing, and the manager's post.

use super::stand_in::{Fault, Message, Route, User};
use super::{Club, Host};

/// Tests begin at noon.
const MINUTES_TO_MIDNIGHT: u64 = 12 * 60;
const MINUTES_A_DAY: u64 = 24 * 60;

fn daily(club: &Club, user: &User) -> Message {
    user.command(club.channel, "bubblegum")
        .with("deal", "daily")
        .run()
}

/// With five cards in hand and two Sabers alive, that scores 7 on the first turn.
fn resign(club: &Club, user: &User) -> Message {
    user.tap(&user.run(club.channel, "resign"), "Resign")
}

fn finish(club: &Club, user: &User) -> Message {
    daily(club, user);
    resign(club, user)
}

fn leaderboard(club: &Club) -> Message {
    club.blue
        .command(club.channel, "leaderboard")
        .with("board", "daily")
        .run()
}

/// The pulse that turns the day comes every five seconds.
fn wait(club: &Club, minutes: u64) {
    club.wait_minutes(minutes);
    club.run_for(std::time::Duration::from_secs(6));
    club.settle();
}

#[test]
fn a_deal_shows_its_deadline_and_ranks_only_if_it_is_finished_by_then() {
    for (minutes, result, board) in [
        (MINUTES_TO_MIDNIGHT - 1, "You scored 7", "**Red**"),
        (MINUTES_TO_MIDNIGHT, "Not ranked", "No score yet"),
    ] {
        let club = Club::open();
        let dealt = daily(&club, &club.red);
        let midnight: i64 = club.value("SELECT (created_at / 86400 + 1) * 86400 FROM games");
        dealt.must_say(&format!("ranks until <t:{midnight}:t>"));
        leaderboard(&club).must_say(&format!("closes <t:{midnight}:R>"));
        club.wait_minutes(minutes);
        resign(&club, &club.red)
            .must_say("Cards in hand")
            .must_say(result);
        leaderboard(&club).must_say(board);
    }
}

#[test]
fn an_unfinished_deal_is_offered_again_today_and_abandoned_tomorrow_only_on_request() {
    let club = Club::open();
    let dealt = daily(&club, &club.red);
    assert_eq!(
        club.red.tap(&daily(&club, &club.red), "Continue").text(),
        dealt.text()
    );
    club.wait_minutes(MINUTES_TO_MIDNIGHT);
    let question = daily(&club, &club.red);
    question.must_be_private().must_say("would abandon it");
    club.red
        .tap(&question, "Finish the old one")
        .must_say("it will not rank");
    club.red.tap(&question, "Deal today's").must_say("#2");
    assert_eq!(
        club.value::<String>("SELECT ending FROM games WHERE id = 1"),
        "abandoned"
    );
    assert!(club.blue.screen(club.channel).is_empty());
}

#[test]
fn a_streak_grows_by_the_day_and_ends_when_one_is_missed_and_earlier_boards_are_kept() {
    let club = Club::open();
    for (days_later, streak) in [
        (0, "1 day (longest 1)"),
        (1, "2 days (longest 2)"),
        (2, "1 day (longest 2)"),
    ] {
        club.wait_minutes(days_later * MINUTES_A_DAY);
        finish(&club, &club.red).must_say(&format!("Streak: {streak}"));
    }
    finish(&club, &club.blue)
        .must_say("The day's best")
        .must_say("**Red** 7 points");
    club.wait_minutes(MINUTES_A_DAY);
    club.red
        .run(club.channel, "stats")
        .must_say("Streak: 1 day");
    let today = leaderboard(&club);
    let yesterday = club.blue.tap(today.must_say("No score yet"), "Earlier day");
    yesterday.must_be_private().must_say("**Blue**");
    let first = club
        .blue
        .tap_each(yesterday, &["Earlier day", "Earlier day"]);
    assert!(first.says("**Red**") && !first.says("**Blue**") && !first.offers("Earlier day"));
    club.wait_minutes(MINUTES_A_DAY);
    club.red
        .run(club.channel, "stats")
        .must_say("Streak: 0 days");
}

/// All that a member who has not finished can read is the same, whatever was dealt.
#[test]
fn nothing_public_depends_on_the_deal() {
    let play = |seed| {
        let club = Club::seeded(seed);
        club.add_manager().run(club.channel, "admin daily");
        club.settle();
        let unfinished = daily(&club, &club.blue);
        let result = finish(&club, &club.red);
        result.must_be_private().must_say("Par, ");
        let shared = club.red.tap(&result, "Share");
        shared.must_say("**Red** scored **7**");
        club.blue.tap(&shared, "Scores");
        club.blue
            .command(club.channel, "stats")
            .with("player", &club.red)
            .run();
        leaderboard(&club);
        club.blue
            .forge_tap(&shared, r#"{"share_daily":2}"#)
            .reply()
            .must_say("not playing");
        wait(&club, MINUTES_TO_MIDNIGHT);
        let screen = club.blue.screen(club.channel);
        assert!(screen.iter().all(|it| !it.says("Par, ")));
        let others = screen.iter().filter(|it| it.id != unfinished.id);
        (
            unfinished.text(),
            Vec::from_iter(others.map(Message::timeless)),
        )
    };
    let ((deal, read), (other_deal, read_elsewhere)) = (play(1), play(2));
    assert_ne!(deal, other_deal);
    assert_eq!(read, read_elsewhere);
}

#[test]
fn the_daily_post_comes_once_a_day_through_a_crash_until_it_is_stopped() {
    let mut club = Club::open();
    let manager = club.add_manager();
    let posts = |club: &Club| club.table().posts("A new solitaire");
    club.red
        .run(club.channel, "admin daily")
        .must_say("Manage Server");
    for _ in 0..2 {
        manager.run(club.channel, "admin daily").must_be_private();
    }
    let [first] = posts(&club).try_into().unwrap();
    club.red
        .tap(&first, "Play today's deal")
        .must_be_private()
        .must_say("turn 1 of 20");
    resign(&club, &club.red);
    wait(&club, MINUTES_TO_MIDNIGHT - 1);
    assert_eq!(posts(&club).len(), 1);

    club.inject(Route::Post, Some(club.channel), 1, Fault::DropReply);
    club.skip_minutes(1);
    club.await_faults();
    club.bot.kill();
    club.bot.start();
    let [_, second] = posts(&club).try_into().unwrap();
    second
        .must_say("Yesterday's winners")
        .must_say("**Red** 7 points");

    manager
        .command(club.channel, "admin daily")
        .with("post", false)
        .run();
    wait(&club, MINUTES_A_DAY);
    assert_eq!(posts(&club).len(), 2);
}
