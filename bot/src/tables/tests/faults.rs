//! One game's trouble stays that game's.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::room::*;
use crate::message::ButtonId;
use crate::store::{ChannelId, Ending, UserId};
use crate::tables::{Refusal, Request};

const ELSEWHERE: ChannelId = ChannelId(101);

async fn another_game_can_be_played(room: &Room) {
    let (level, format) = (Level::Random, Format::Duel);
    let player = caller(UserId(3), ELSEWHERE);
    room.ask_as(&player, Request::Practice { level, format })
        .await;
    assert!(says(
        &room.messages(ELSEWHERE).await[0],
        "Computer (random) is ready"
    ));
}

#[tokio::test]
async fn a_panic_in_one_games_delivery_harms_no_other_and_loses_nothing() {
    let room = Room::new().await;
    *room.wire.panics_in.lock().unwrap() = Some(CHANNEL);
    let challenge = room.ask(RED, challenge(BLUE)).await;
    another_game_can_be_played(&room).await;

    *room.wire.panics_in.lock().unwrap() = None;
    room.ask(BLUE, button(&challenge, "Accept")).await;
    assert_eq!(room.saying("picking a fighter").await.len(), 1);
}

#[tokio::test]
async fn a_panic_in_the_middle_of_a_move_undoes_it_and_harms_no_other_game() {
    let room = Room::duelling().await;
    let outcome = room.tables.write::<()>(|referee| {
        referee.end(&referee.row(GAME)?, Ending::Stopped)?;
        panic!("a bug")
    });
    assert!(matches!(outcome.await, Err(Refusal::Store(_))));
    another_game_can_be_played(&room).await;
    room.play_until(|table| table.is_over()).await;
    assert_eq!(room.table().await.row.ending, Some(Ending::Played));
}

#[tokio::test]
async fn an_unreadable_save_is_named_kept_and_can_be_closed_unrated() {
    let room = Room::duelling().await;
    let lock = room.lock(RED, 0).await;
    room.sql("UPDATE saves SET body = x'00ff00'").await;
    assert!(says(
        &room.ask(RED, lock).await,
        "cannot read this game's save"
    ));
    assert!(says(&room.ask(RED, Request::Games).await, "cannot be read"));
    another_game_can_be_played(&room).await;

    room.ask(RED, button(&room.ask(RED, Request::Resign).await, "Resign"))
        .await;
    assert_eq!(room.saying("no result").await.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn retries_end_and_a_reconnection_takes_the_message_up_again() {
    let room = Room::new().await;
    *room.wire.outage.lock().unwrap() = Some(0);
    room.ask(RED, challenge(BLUE)).await;
    assert_eq!(room.messages(CHANNEL).await, []);
    assert_eq!(room.wire.outage.lock().unwrap().take(), Some(1 + 10));
    room.tables.resume().await.unwrap();
    assert_eq!(room.saying("challenges you").await.len(), 1);
}

#[tokio::test]
async fn a_computer_that_is_kept_from_thinking_delays_no_other_table() {
    let room = Room::duelling().await;
    let (level, format) = (Level::Random, Format::Duel);
    let cores = room.tables.0.thinkers.forget_permits(usize::MAX);
    let learner = caller(UserId(3), ELSEWHERE);
    room.ask_as(&learner, Request::Practice { level, format })
        .await;
    assert!(says(
        &room.ask(RED, room.lock(RED, 0).await).await,
        "Locked"
    ));

    room.tables.0.thinkers.add_permits(cores);
    assert!(says(
        &room.messages(ELSEWHERE).await[0],
        "Computer (random) is ready"
    ));
}

/// Ids of every real shape, with arbitrary figures and choices, and arbitrary text.
fn button_ids() -> impl Strategy<Value = String> {
    let name = "(play|hand|again|accept|decline|ask_resign|claim|give_time|dm_panels|results|replay\
                |transcript|review|card|rule|thread_duel)";
    let value = r#"(-?[012]|-?[0-9]{1,20}|true|null|"[a-z0-9 :,/-]{0,12}")"#;
    let shaped = format!(r#"\{{"{name}":({value}|\[1(,{value}){{1,2}}\])\}}"#);
    prop_oneof![9 => proptest::string::string_regex(&shaped).unwrap(), 1 => any::<String>()]
}

#[tokio::test]
async fn no_button_id_or_typed_line_breaks_a_table() {
    let (room, mut runner) = (Room::duelling().await, TestRunner::deterministic());
    let ids = button_ids();
    for user in [RED, UserId(3)].into_iter().cycle().take(600) {
        let text = ids.new_tree(&mut runner).unwrap().current();
        let typed = Request::Typed {
            text: text.clone(),
            reply_to: None,
        };
        for request in [tap(ButtonId::from(text.clone())), typed] {
            assert!(
                !says(&room.ask(user, request).await, "went wrong"),
                "{text}"
            );
        }
    }
    room.play_until(|table| table.is_over()).await;
}
