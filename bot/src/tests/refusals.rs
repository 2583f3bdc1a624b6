//! Bad input gets a private message with the cause and the way forward, and changes nothing.

use std::num::NonZeroU32;

use super::stand_in::{BOT, Kind, Message, permission};
use super::{Club, Host};

/// Fails unless `attempt` is answered privately with all of `words`, and no game changes.
#[track_caller]
fn refused(club: &Club, words: &[&str], attempt: impl FnOnce() -> Message) -> Message {
    club.settle();
    let before = club.revisions();
    let reply = attempt();
    let is_in_dm = [club.red.dm, club.blue.dm].contains(&reply.channel);
    assert!(is_in_dm || reply.only_for.is_some(), "public:\n{reply}");
    for words in words {
        reply.must_say(words);
    }
    assert_eq!(club.revisions(), before);
    reply
}

#[test]
fn a_challenge_to_oneself_or_to_a_bot() {
    let club = Club::open();
    for (opponent, cause) in [(club.red.id, "yourself"), (BOT, "A bot cannot")] {
        let duel = club.red.command(club.channel, "duel");
        refused(&club, &[cause, "/practice"], || {
            duel.with("opponent", opponent).run()
        });
    }
}

#[test]
fn a_challenge_answered_by_the_wrong_person_or_too_late() {
    let club = Club::open();
    let challenge = club.table().challenge("duel");
    let onlooker = club.discord.user("Onlooker");
    for label in ["Accept", "Decline"] {
        refused(&club, &["not addressed to you", "/duel"], || {
            onlooker.tap(&challenge, label)
        });
    }
    refused(&club, &["your own challenge", "Decline"], || {
        club.red.tap(&challenge, "Accept")
    });
    club.blue.tap(&challenge, "Decline").must_say("declined");
    refused(&club, &["no longer open", "/duel"], || {
        club.blue.tap(&challenge, "Accept")
    });
}

#[test]
fn a_busy_channel_links_its_game_and_offers_a_thread() {
    let club = Club::open();
    let link = format!("{}/{}", club.channel, club.duel().board().id);
    let latecomer = club.discord.user("Latecomer");
    let refusal = refused(&club, &["taken by", &link], || {
        latecomer.run(club.channel, "duel")
    });
    let moved = latecomer.tap(&refusal, "New thread");
    let thread = club.value::<i64>("SELECT channel FROM games WHERE id = 2");
    moved.must_say(&format!("<#{thread}>"));
    club.red.press(thread.cast_unsigned(), "Accept");
}

#[test]
fn a_channel_where_the_bot_cannot_post() {
    let club = Club::open();
    let parent = club.channel;
    for (kind, lacking, cause) in [
        (Kind::Text, permission::VIEW_CHANNEL, "View Channel"),
        (Kind::Text, permission::SEND_MESSAGES, "Send Messages"),
        (Kind::Text, permission::EMBED_LINKS, "Embed Links"),
        (
            Kind::Thread { parent },
            permission::SEND_IN_THREADS,
            "in Threads",
        ),
        (Kind::Forum, 0, "takes no messages"),
    ] {
        let channel = club.add_channel(kind);
        club.discord.world().channel(channel).permissions ^= lacking;
        for command in ["duel", "practice", "bubblegum"] {
            refused(&club, &["cannot post", cause], || {
                club.red.run(channel, command)
            });
        }
    }
}

#[test]
fn an_onlookers_tap() {
    let club = Club::open();
    let table = club.duel();
    table.lock(&table.red, "Sweeping", "Drive");
    table.lock_blue();
    let (board, onlooker) = (table.board(), club.discord.user("Onlooker"));
    for choice in board.choices().into_iter().filter(|it| it.label != "Cards") {
        refused(&club, &["not playing in this game", "/duel"], || {
            onlooker.choose(&board, &choice).reply()
        });
    }
    for command in ["hand", "resign"] {
        refused(&club, &["not playing"], || {
            onlooker.run(club.channel, command)
        });
    }
}

#[test]
fn a_stale_tap_shows_the_current_panel() {
    let club = Club::open();
    let table = club.duel();
    let left_open = club
        .red
        .tap_each(table.hand(&club.red), &["Advancing", "Shot"]);
    table.lock_red();
    table.lock_blue();
    refused(&club, &["earlier step", "Beat 2 of 15"], || {
        club.red.tap(&left_open, "Lock")
    });
}

#[test]
fn an_illegal_tap_from_a_second_panel() {
    let club = Club::open();
    let table = club.table();
    table.begin("duel");
    table.pick_fighters();
    table.play_to("Beat 1 of 15");
    let boosting = club.red.tap(&table.hand(&club.red), "Boost…");
    table.press(&club.red, &["Striker", "Strike", "Lock"]);
    refused(&club, &["unlock your pair before you Boost"], || {
        club.red.tap(&boosting, "Play Boost")
    });
}

#[test]
fn every_button_left_over_from_a_finished_duel_still_gets_an_answer() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    table.lock_blue();
    table.resign(&club.blue);
    let before = club.revisions();
    let history = club.discord.world().history.clone();
    let shown_to_red = |it: &&Message| {
        it.channel != club.blue.dm && it.only_for.is_none() && !it.offers("Rematch")
    };
    for message in history.iter().filter(shown_to_red) {
        for choice in message.choices() {
            let answer = club.red.choose(message, &choice);
            assert!(answer.acknowledged(), "{choice:?}");
        }
    }
    assert_eq!(club.revisions(), before);
}

#[test]
fn a_typed_card_that_is_unknown_or_not_in_hand() {
    let club = Club::open();
    refused(&club, &["no game", "/practice"], || {
        club.red.says("hello", None)
    });
    club.duel();
    for text in ["lock banana split", "lock trance dash", "@everyone", "🂠"] {
        refused(&club, &["nothing changed", "Type a pair such as"], || {
            club.red.says(text, None)
        });
    }
}

#[test]
fn look_ups_forgive_typos_and_say_when_nothing_fits() {
    let club = Club::open();
    let card = || club.red.command(club.channel, "card");
    card().with("name", "CADENSA").run().must_say("Clockwork");
    refused(&club, &["No card is named", "Try a"], || {
        card().with("name", "x".repeat(6000)).run()
    });

    let rules = club.red.command(club.red.dm, "rules");
    rules.with("topic", "clash").run().must_say("priority");
    club.red.run(club.channel, "help").must_say("/duel");
}

#[test]
fn a_command_that_needs_a_game_where_there_is_none() {
    let club = Club::open();
    for command in ["board", "hand", "resign", "games", "replay"] {
        refused(&club, &["no", "game"], || {
            club.red.run(club.channel, command)
        });
    }
}

#[test]
fn the_limits_on_open_challenges_and_games() {
    let club = Club::open();
    let start = |command| club.red.run(club.add_channel(Kind::Text), command);
    for _ in 0..3 {
        start("duel").must_say("challenges anyone");
    }
    refused(&club, &["3 open challenges", "/games"], || start("duel"));
    for _ in 3..10 {
        start("practice");
    }
    refused(&club, &["10 open games", "/games"], || start("practice"));
    club.red.run(club.channel, "games").must_say("#10");
}

#[test]
fn the_limit_on_one_users_actions() {
    let mut club = Club::closed();
    club.bot.capacity.actions_per_minute = NonZeroU32::MIN;
    club.bot.start();
    club.red.run(club.channel, "help").must_say("/duel");
    refused(&club, &["Too fast", "Try again in"], || {
        club.red.run(club.channel, "duel")
    });
    club.blue.run(club.channel, "duel").must_say("challenges");
}
