//! What an organiser or a member can get wrong.

use super::*;
use crate::tests::stand_in::Kind;

/// Requires a private reply with the `cause`, and no change to any event or game.
#[track_caller]
fn assert_refused(event: &Event, command: Command, cause: &str) {
    event.club.settle();
    let revisions = || {
        (
            event.club.revisions(),
            event
                .club
                .value::<i64>("SELECT sum(revision) FROM tournaments"),
        )
    };
    let before = revisions();
    command.run().must_be_private().must_say(cause);
    event.club.settle();
    assert_eq!(revisions(), before);
}

#[test]
fn each_mistake_gets_its_cause_and_changes_nothing() {
    let mut event = Event::new(Club::open(), "swiss", "live", 1);
    let create = |event: &Event, name: &str, system| {
        event
            .order("create")
            .with("name", name)
            .with("system", system)
    };
    assert_refused(&event, event.order("start"), "at least two");
    assert_refused(
        &event,
        create(&event, "Cup", "knockout").with("rounds", 2),
        "Only a Swiss",
    );
    for name in [" ", "a\nb", &"a".repeat(61)] {
        assert_refused(&event, create(&event, name, "swiss"), "1 to 60 characters");
    }
    for name in ["start", "cancel"] {
        let command = event
            .club
            .red
            .command(event.club.channel, &format!("event {name}"));
        assert_refused(&event, command, "Manage Events");
    }
    event
        .club
        .red
        .forge_tap(&event.message(), r#"{"event":[1,"cancel"]}"#)
        .reply()
        .must_say("Manage Events");

    event.club.blue.tap(&event.message(), "Join");
    event.players.insert(0, event.club.blue.clone());
    assert_refused(
        &event,
        event.order("start").with("rounds", 2),
        "for 1 round at most",
    );
    event.start();
    assert_refused(&event, event.order("start"), "already started");
    let game = event.open_games()[0];
    assert_refused(
        &event,
        event.rule(game).with("winner", &event.club.red),
        "who played in that game",
    );
    assert_refused(&event, event.rule(game), "needs a `winner`");
    event.club.table().challenge("classic");
    for number in [2, 3] {
        let ruling = event
            .order("result")
            .with("game", number)
            .with("outcome", "draw");
        assert_refused(&event, ruling, "is not in an event");
    }
    assert_refused(
        &event,
        event.order("drop").with("player", &event.club.red),
        "not playing",
    );

    for _ in 0..4 {
        create(&event, "Another", "swiss").run();
    }
    assert_refused(&event, create(&event, "A sixth", "swiss"), "5 open events");
    assert_refused(&event, event.order("standings"), "`event:1` Winter cup");
    event
        .order("standings")
        .with("event", 1)
        .run()
        .must_say("Buchholz");
    event
        .order("list")
        .run()
        .must_say("**Winter cup** · running");
}

#[test]
fn another_servers_manager_cannot_reach_an_event() {
    let event = Event::new(Club::open(), "swiss", "live", 2);
    event.start();
    let elsewhere = event.club.discord.world().add_server();
    let channel = event
        .club
        .discord
        .world()
        .add_channel(Some(elsewhere), Kind::Text);
    let order = |name: &str| event.organiser.command(channel, &format!("event {name}"));
    for name in ["standings", "cancel", "start"] {
        assert_refused(&event, order(name).with("event", 1), "no such event");
    }
    assert_refused(
        &event,
        order("result").with("game", 1).with("outcome", "draw"),
        "not in an event",
    );
}

#[test]
fn an_events_name_stays_text_in_messages_threads_and_csv() {
    let club = Club::open();
    let (manager, name) = (club.add_manager(), "=1+1 @everyone **x** <@&1>");
    let create = manager
        .command(club.channel, "event create")
        .with("name", name);
    create.with("system", "knockout").run();
    for player in [&club.red, &club.blue] {
        player.press(club.channel, "Join").must_say(r"\*\*x\*\*");
    }
    manager.run(club.channel, "event start");
    club.settle();
    let thread: i64 = club.value("SELECT channel FROM games");
    assert_eq!(
        club.discord.world().channel(thread as Id).name,
        format!("Red v Blue · {name}")
    );
    let sheet = club
        .red
        .tap(&club.red.run(club.channel, "event standings"), "CSV");
    assert!(sheet.file_text().contains(&format!("\n'{name},1,Red,")));
    assert!(
        club.discord
            .world()
            .history
            .iter()
            .all(|it| !it.pinged_crowd && !it.says("**x**"))
    );
}

#[test]
fn a_name_that_the_servers_filter_blocks_stops_nothing() {
    let event = Event::new(Club::open(), "knockout", "live", 2);
    event.club.settle();
    event.club.discord.world().faults.blocked_word = Some("Winter");
    event.start();
    event.play_live(event.game_of(0));
    event.club.settle();
    assert_eq!(event.count("entrants WHERE won"), 1);
    assert_eq!(event.club.table().posts("filter objects").len(), 3);
}
