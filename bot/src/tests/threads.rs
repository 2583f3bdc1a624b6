//! Private threads, and the threads that the bot opens.

use super::Club;
use super::stand_in::{BOT, Fault, Id, Kind, Route, User};

fn thread_for(club: &Club, user: &User) -> Id {
    let reply = user.tap(&user.run(club.channel, "duel"), "New thread");
    let (_, id) = reply.content.split_once("<#").unwrap();
    id.trim_end_matches(">.").parse().unwrap()
}

#[test]
fn a_private_thread_is_refused_until_the_bot_is_mentioned_there() {
    let club = Club::open();
    let mut table = club.table();
    table.channel = club.add_channel(Kind::Thread {
        parent: club.channel,
    });
    club.discord.world().channel(table.channel).is_private = true;
    let refusal = table.challenge("classic");
    refusal.must_be_private().must_say("Mention me there");
    assert!(!refusal.says("View Channel"));
    assert_eq!(club.value::<u32>("SELECT count(*) FROM games"), 0);

    club.discord
        .world()
        .channel(table.channel)
        .members
        .push(BOT);
    table.begin_classic();
    table.play_a_quiet_beat();
}

#[test]
fn a_new_thread_has_its_player_as_a_member_and_in_its_name() {
    let club = Club::open();
    club.duel();
    club.discord.world().faults.blocked_word = Some("Rudeword");
    for (name, called) in [
        ("Ann", "Strikers duel · Ann"),
        ("Rudeword", "Strikers duel"),
    ] {
        let user = club.discord.user(name);
        let thread = thread_for(&club, &user);
        user.finds(thread, "Accept");
        let mut world = club.discord.world();
        let thread = world.channel(thread);
        assert_eq!(
            (thread.name.as_str(), &thread.members[..]),
            (called, &[user.id][..])
        );
    }
}

#[test]
fn no_thread_is_opened_for_a_game_that_is_past_a_limit() {
    let club = Club::open();
    club.duel();
    let keen = club.discord.user("Keen");
    let offer = keen.run(club.channel, "duel");
    for _ in 0..3 {
        keen.run(club.add_channel(Kind::Text), "duel");
    }
    keen.tap(&offer, "New thread").must_say("3 open challenges");
    assert!((club.discord.world().requests.iter()).all(|it| it.route != Route::Thread));
}

#[test]
fn a_thread_that_could_not_be_opened_can_be_asked_for_again_but_only_once() {
    let club = Club::open();
    club.duel();
    let latecomer = club.discord.user("Latecomer");
    let offer = latecomer.run(club.channel, "bubblegum");
    club.inject(Route::Thread, None, 1, Fault::Refuse(503, 0));
    for reply in [
        "could not open a thread",
        "Your game is in",
        "no longer works",
    ] {
        latecomer.tap(&offer, "New thread").must_say(reply);
    }
}
