//! The stand-in itself: the other tests mean little unless it refuses what Discord refuses.

use serde_json::{Value, json};

use crate::process::Club;
use crate::support::stand_in::{
    Fault, Id, Kind, Route, TOKEN, check_commands, check_message, permission,
};

/// Posts as the bot would. Returns the status and the body, or nothing if the connection closed.
fn post(club: &Club, channel: Id, body: &Value) -> Option<(u16, Value)> {
    let address = club.discord.world().address;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client
        .post(format!(
            "http://{address}/api/v10/channels/{channel}/messages"
        ))
        .header("authorization", format!("Bot {TOKEN}"))
        .header("user-agent", "DiscordBot")
        .json(body);
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let response = request.send().await.ok()?;
        Some((response.status().as_u16(), response.json().await.ok()?))
    })
}

fn row(controls: &[Value]) -> Value {
    json!({"type": 1, "components": controls})
}

fn button(id: impl ToString) -> Value {
    json!({"type": 2, "style": 1, "label": "Tap", "custom_id": id.to_string()})
}

fn select(entries: usize) -> Value {
    let entry = |number: usize| json!({"label": "Entry", "value": number.to_string()});
    json!({"type": 3, "custom_id": "menu", "options": (0..entries).map(entry).collect::<Value>()})
}

#[test]
fn a_message_may_reach_each_limit_but_not_pass_it() {
    let text = |length: usize| "é".repeat(length);
    let buttons = |count: usize| (0..count).map(button).collect::<Vec<_>>();
    let cases: [(usize, &dyn Fn(usize) -> Value); 7] = [
        (2000, &|n| json!({"content": text(n)})),
        (25, &|n| json!({"nonce": text(n)})),
        (
            3000,
            &|n| json!({"embeds": [{"description": text(3000)}, {"description": text(n)}]}),
        ),
        (100, &|n| json!({"components": [row(&[button(text(n))])]})),
        (5, &|n| json!({"components": [row(&buttons(n))]})),
        (
            5,
            &|n| json!({"components": buttons(n).chunks(1).map(row).collect::<Value>()}),
        ),
        (25, &|n| json!({"components": [row(&[select(n)])]})),
    ];
    for (limit, message) in cases {
        assert_eq!(check_message(&message(limit)), Ok(()));
        assert!(check_message(&message(limit + 1)).is_err(), "over {limit}");
    }
}

#[test]
fn what_the_openapi_description_misses_is_refused_too() {
    for message in [
        json!({"components": [row(&[button(1), button(1)])]}),
        json!({"components": [row(&[select(2), button(1)])]}),
        json!({"allowed_mentions": {"parse": ["users"], "users": ["1"]}}),
        json!({"contnet": "misspelt"}),
    ] {
        assert!(check_message(&message).is_err(), "{message}");
    }
    let command = |name| json!([{"name": name, "description": "Plays"}]);
    assert_eq!(check_commands(&command("duel")), Ok(()));
    assert!(check_commands(&command("Duel")).is_err());
}

#[test]
fn an_invalid_request_is_held_against_the_bot() {
    let club = Club::closed();
    let (status, body) = post(&club, club.channel, &json!({"content": " "})).unwrap();
    assert_eq!((status, &body["code"]), (400, &json!(50006)));
    assert_eq!(club.discord.world().violations.drain(..).count(), 1);
}

#[test]
fn a_message_whose_reply_was_lost_is_posted_once_thanks_to_its_nonce() {
    let club = Club::closed();
    let message = json!({"content": "Once", "nonce": "a", "enforce_nonce": true});
    club.inject(Route::Post, None, 1, Fault::DropReply);
    assert_eq!(post(&club, club.channel, &message), None);
    assert_eq!(post(&club, club.channel, &message).unwrap().0, 200);
    assert_eq!(club.red.screen(club.channel).len(), 1);
}

#[test]
fn mentions_ping_unless_they_are_disallowed() {
    let club = Club::closed();
    let content = format!("@everyone <@{}> <@{}>", club.red, club.blue);
    let only_red = json!({"parse": [], "users": [club.red.to_string()]});
    post(&club, club.channel, &json!({"content": content}));
    post(
        &club,
        club.channel,
        &json!({"content": content, "allowed_mentions": only_red}),
    );
    let screen = club.red.screen(club.channel);
    assert!(screen[0].pinged_crowd && screen[0].pinged == [club.red.id, club.blue.id]);
    assert!(!screen[1].pinged_crowd && screen[1].pinged == [club.red.id]);
}

#[test]
fn closed_doors_give_discords_codes() {
    let club = Club::closed();
    let parent = club.channel;
    let thread = club.add_channel(Kind::Thread { parent });
    let forum = club.add_channel(Kind::Forum);
    club.discord.world().person(club.red.id).dms_closed = true;
    club.discord.world().channel(thread).permissions ^= permission::SEND_IN_THREADS;
    for (channel, code) in [
        (club.red.dm, 50007),
        (thread, 50013),
        (forum, 50008),
        (1, 10003),
    ] {
        let (_, body) = post(&club, channel, &json!({"content": "Hello"})).unwrap();
        assert_eq!(body["code"], code);
    }
}
