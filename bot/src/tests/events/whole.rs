//! Events that run to their end through everything that can befall them.

use std::time::Duration;

use super::*;
use crate::tests::stand_in::{Fault, Kind, Route, permission};

const TWO_DAYS: u64 = 2 * 24 * 60;

/// Kills the bot `after` a request that pairs a round was sent, and starts it again.
fn crash(event: &mut Event, after: Duration) {
    event.club.run_for(after);
    event.club.bot.kill();
    event.club.bot.start();
}

#[test]
fn twelve_play_a_round_robin_by_correspondence() {
    let mut event = Event::new(Club::open(), "round-robin", "correspondence", 12);
    event.order("start").start();
    crash(&mut event, Duration::from_millis(60));
    let first_round = event.open_games();
    assert_eq!(first_round.len(), 18);
    for game in &first_round {
        let [better, worse] = game.seeds.map(|seed| &event.players[seed]);
        let mut world = event.club.discord.world();
        let thread = world.channel(game.thread.unwrap());
        assert!(thread.members.contains(&better.id) && thread.members.contains(&worse.id));
        assert!(
            game.seeds
                .iter()
                .all(|seed| thread.name.contains(&format!("P{seed} ")))
        );
    }
    assert_eq!(event.club.table().post("Round 1 of 4**").pinged.len(), 12);
    event
        .club
        .discord
        .world()
        .delete_channel(first_round[0].thread.unwrap());
    assert_eq!(
        event.open_games()[0],
        OpenGame {
            thread: None,
            ..first_round[0]
        }
    );

    // The better seed wins, but 2 and 3 draw, 4 and 5 never come, 6 never comes against 7, and the
    // result of 0 against 1 is corrected. 11 erases their data in the last round.
    let mut corrected = None;
    for round in 1..=4 {
        if round == 4 {
            let leaver = &event.players[11];
            leaver.tap_each(
                leaver.run(leaver.dm, "privacy"),
                &["Erase", "Erase everything"],
            );
        }
        for game in event.open_games() {
            match game.seeds {
                [2, 3] => _ = event.rule(game).with("outcome", "draw").run(),
                [4, 5] => {}
                [6, 7] => {
                    let (player, thread) = (&event.players[7], game.thread.unwrap());
                    let panel = player.tap(&player.finds(thread, "My hand"), "My hand");
                    player.tap(&panel, "Random");
                }
                [_, worse] => event.resign(game, worse),
            }
            corrected = corrected.or((game.seeds == [0, 1]).then_some(game));
        }
        if event.message().says(&format!("Round {round} of")) {
            event.club.wait_minutes(TWO_DAYS);
        }
    }
    event.message().must_say("**P0** wins");
    event
        .rule(corrected.unwrap())
        .with("winner", &event.players[1])
        .run();
    event.club.table().post("has set a result. **P1** beat P0");
    event.message().must_say("**P1** wins");
    assert_eq!(
        event.standings(),
        [
            "1 P1 11",
            "2 P0 10",
            "3 P2 8.5",
            "3 P3 8.5",
            "5 P4 6",
            "5 P5 6",
            "7 P7 5",
            "8 P6 4",
            "9 P8 3",
            "10 P9 2",
            "11 P10 1",
            "12 Former player 0"
        ]
    );
    assert_eq!((event.count("games"), event.count("pairings")), (66, 66));
    let has_title = |seed: usize| {
        event.players[seed]
            .run(event.club.channel, "stats")
            .says("🏆 Winter cup")
    };
    assert!(has_title(1) && !has_title(0));
}

#[test]
fn nine_play_a_live_swiss() {
    let mut event = Event::new(Club::open(), "swiss", "live", 9);
    event.start();
    let round = event.open_games();
    assert_eq!(
        Vec::from_iter(round.iter().map(|it| it.seeds)),
        [[0, 4], [1, 5], [2, 6], [3, 7]]
    );
    event.message().must_say("**P8** has a bye");
    event
        .club
        .table()
        .post("Round 1 of 4**")
        .must_say("**P8** has a bye");
    event.players[0].reads(
        event.players[0].dm,
        &format!("/{}/", round[0].thread.unwrap()),
    );

    // One game is played out, one has a no-show, and one has two.
    let mut table = event.club.table();
    (table.channel, table.red, table.blue) = (
        round[0].thread.unwrap(),
        event.players[0].clone(),
        event.players[4].clone(),
    );
    round[0]
        .seeds
        .into_iter()
        .for_each(|seed| event.ready(round[0], seed));
    assert!(!table.finish().offers("Rematch"));
    event.rule(round[0]).with("winner", &event.players[0]).run();
    event.play_live(round[1]);
    event.ready(round[2], 6);
    event.club.wait_minutes(9);
    assert_eq!(event.open_games().len(), 2);
    event.club.wait_minutes(1);
    event.players[2].reads(round[2].thread.unwrap(), "**P6** wins by forfeit");
    event.message().must_say("Round 2 of 4");

    event.order("drop").with("player", &event.players[7]).run();
    event.club.table().post("has removed **P7**");
    event.players[7]
        .tap(&event.message(), "Join")
        .must_say("cannot rejoin");
    let latecomer = event.club.discord.user("P9");
    latecomer
        .tap(&event.message(), "Join")
        .must_say("from the next round");
    event.players.push(latecomer);
    for _ in 2..=4 {
        let round = event.open_games();
        round.iter().for_each(|&game| event.play_live(game));
        crash(&mut event, Duration::from_millis(25));
    }

    event.club.table().post("has ended").must_say("**P0** wins");
    assert_eq!(event.standings()[0], "1 P0 4");
    assert!(event.standings()[9].starts_with("10 P7"));
    // Four games a round, each made once, and only the one that was played out is rated.
    assert_eq!(
        (
            event.count("games"),
            event.count("pairings WHERE game NOT NULL")
        ),
        (16, 16)
    );
    assert_eq!(
        event.count("(SELECT DISTINCT red FROM pairings WHERE verdict = 'bye')"),
        4
    );
    assert_eq!(event.count("ratings WHERE season = 1"), 2);
    for round in 1..=4 {
        event.club.table().post(&format!("Round {round} of 4**"));
    }
}

#[test]
fn six_play_a_knockout_by_dm_where_the_bot_cannot_open_threads() {
    let club = Club::open();
    club.discord.world().channel(club.channel).permissions &= !permission::CREATE_THREADS;
    let event = Event::new(club, "knockout", "live", 6);
    event.start();
    event
        .message()
        .must_say("**P0** has a bye")
        .must_say("**P1** has a bye");

    // Two draws send the better seed on, and a double no-show gives a bye.
    for _ in 0..2 {
        event.rule(event.game_of(2)).with("outcome", "draw").run();
    }
    event.message().must_say("Replay: P2 drew with P5");
    event.club.wait_minutes(10);
    event.club.table().post("): P3 and P4 both forfeited");
    assert_eq!(
        Vec::from_iter(event.open_games().iter().map(|it| it.seeds)),
        [[1, 2]]
    );
    event.play_live(event.game_of(1));
    event.club.table().post("): **P1** beat P2");

    // With closed DMs, the event's own button leads to the game.
    let finalist = &event.players[0];
    finalist.close_dms();
    event.ready(event.game_of(1), 1);
    finalist
        .tap_each(event.message(), &["My game", "Ready"])
        .must_be_private()
        .must_say("Pick your fighter");
    finalist.tap_each(event.message(), &["Leave", "Leave the event"]);
    assert_eq!(
        event.club.table().post("has ended").pinged,
        [event.players[1].id]
    );
    let ranks = Vec::from_iter(event.standings().iter().map(|it| it[..4].to_owned()));
    assert_eq!(ranks, ["1 P1", "2 P0", "3 P2", "4 P3", "4 P4", "4 P5"]);
    assert_eq!(event.count("games"), 5);
}

#[test]
fn a_kill_at_any_moment_of_pairing_makes_no_game_or_message_twice() {
    for milliseconds in (0..120).step_by(8) {
        let mut event = Event::new(Club::open(), "swiss", "live", 4);
        event.order("start").start();
        crash(&mut event, Duration::from_millis(milliseconds));
        // The organiser may have had no answer.
        event.order("start").run();
        let games = event.open_games();
        assert_eq!(
            (games.len(), event.count("games"), event.count("clocks")),
            (2, 2, 2)
        );
        event.club.table().post("Round 1 of 2**");
        event.message().must_say("P0 v P2");
        for game in games {
            assert_eq!(
                event.organiser.screen(game.thread.unwrap()).len(),
                1,
                "after {milliseconds} ms"
            );
        }
    }
}

#[test]
fn no_clock_runs_until_a_games_players_have_been_asked() {
    for pace in ["live", "correspondence"] {
        let event = Event::new(Club::open(), "knockout", pace, 2);
        event.club.inject(
            Route::Thread,
            None,
            1,
            Fault::RateLimit(Duration::from_secs(20)),
        );
        event.start();
        event.club.run_for(Duration::from_secs(19));
        assert_eq!(event.count("clocks"), 0);
        assert!(event.game_of(0).thread.is_some() && event.count("clocks") > 0);
    }
}

#[test]
fn seeds_come_from_ratings_and_an_events_games_pass_every_limit() {
    let mut event = Event::new(Club::open(), "knockout", "correspondence", 0);
    let (club, newcomer) = (&event.club, event.club.discord.user("New"));
    club.table().rated_duel(&club.red);
    for _ in 0..10 {
        club.red.run(club.add_channel(Kind::Text), "bubblegum");
    }
    event.players = vec![club.red.clone(), club.blue.clone(), newcomer];
    for player in &event.players {
        player.tap(&event.message(), "Join");
    }
    event.start();
    event
        .message()
        .must_say("**Blue** has a bye")
        .must_say("New v Red");
}

#[test]
fn a_field_of_128_with_long_names_fits_discord_and_everyone_is_pinged_once() {
    let mut event = Event::new(Club::open(), "swiss", "live", 0);
    let message = event.message();
    for number in 0..=128 {
        let player = event
            .club
            .discord
            .user(&format!("{}{number}", "*".repeat(29)));
        player.tap(&message, "Join").must_say(if number < 128 {
            "You are in"
        } else {
            "128 entrants"
        });
        event.players.push(player);
    }
    event.start();
    event.message().must_say("and 46 more");
    let pinged = event
        .club
        .table()
        .posts("Round 1 of 7**")
        .into_iter()
        .flat_map(|it| it.pinged);
    assert_eq!(
        Vec::from_iter(pinged),
        Vec::from_iter(event.players[..128].iter().map(|it| it.id))
    );
    event.players[0]
        .tap_each(event.message(), &["Pairings", "Next", "Standings", "Next"])
        .must_say("page 2 of 11");
}

#[test]
fn a_cancelled_event_ends_its_games_and_a_deleted_message_comes_back() {
    let event = Event::new(Club::open(), "round-robin", "correspondence", 4);
    event.start();
    let message = event.message().id;
    event.club.discord.world().delete_message(message);
    let question = event.order("cancel").run();
    event.organiser.tap(&question, "Cancel the event");
    event.message().must_say("Cancelled");
    assert_eq!((event.open_games(), event.count("results")), (vec![], 0));
}

#[test]
fn removing_the_bot_cancels_the_servers_events() {
    let event = Event::new(Club::open(), "swiss", "correspondence", 4);
    event.start();
    event.club.settle();
    event
        .club
        .discord
        .world()
        .remove_bot_from(event.club.server);
    assert_eq!((event.open_games(), event.count("games")), (vec![], 2));
    assert_eq!(event.count("tournaments WHERE phase = 'cancelled'"), 1);
}
