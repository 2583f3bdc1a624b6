use super::room::*;
use crate::store::{Counts, DAY, Ending, GuildId, HOUR, MINUTE};
use crate::tables::Request;

#[tokio::test]
async fn only_the_awaited_player_is_reminded_and_only_once() {
    let room = Room::duelling().await;
    room.ask(RED, room.lock(RED, 0).await).await;
    for minutes in [2, 1] {
        room.wait(minutes * MINUTE).await;
        let reminders = room.saying("your turn").await;
        assert_eq!(
            reminders.iter().map(|it| &it.pings).collect::<Vec<_>>(),
            [&[BLUE.0]]
        );
    }
}

#[tokio::test]
async fn unlocking_and_picking_again_does_not_reset_a_clock() {
    let room = Room::duelling().await;
    room.wait(MINUTE).await;
    let due = room.table().await.clock(0).unwrap().due_at;
    let locked = room.ask(RED, room.lock(RED, 0).await).await;
    assert_eq!(room.table().await.clock(0), None);
    room.ask(RED, button(&locked, "Unlock")).await;
    assert_eq!(room.table().await.clock(0).unwrap().due_at, due);
}

#[tokio::test]
async fn time_that_was_given_cannot_be_claimed_and_the_late_player_can_do_neither() {
    let room = Room::duelling().await;
    room.ask(RED, room.lock(RED, 0).await).await;
    room.wait(5 * MINUTE).await;
    let notice = room.saying("out of time").await.pop().unwrap();
    for label in ["Claim win", "Give time"] {
        assert!(says(
            &room.ask(BLUE, button(&notice, label)).await,
            "waiting for you"
        ));
    }
    room.ask(RED, button(&notice, "Give time")).await;
    assert!(says(
        &room.ask(RED, button(&notice, "Claim win")).await,
        "not out of time"
    ));
    room.wait(5 * MINUTE).await;
    room.ask(RED, button(&notice, "Claim win")).await;
    let row = room.table().await.row;
    assert_eq!((row.ending, row.winner), (Some(Ending::TimedOut), Some(0)));
}

#[tokio::test]
async fn downtime_is_given_back_before_any_alarm_rings() {
    let room = Room::duelling().await;
    let due = room.table().await.clock(0).unwrap().due_at;
    room.sql(format!(
        "UPDATE clocks SET due_at = due_at - {DAY}, alarm_at = alarm_at - {DAY};
         UPDATE uptime SET alive_at = alive_at - {DAY}"
    ))
    .await;
    room.tables.tick().await.unwrap();
    assert!(room.table().await.clock(0).unwrap().due_at >= due);
    assert_eq!(room.saying("your turn").await, []);
}

#[tokio::test]
async fn a_game_that_everyone_left_frees_its_channel_and_has_no_result() {
    let room = Room::duelling().await;
    room.wait(HOUR).await;
    assert_eq!(room.table().await.row.ending, Some(Ending::Abandoned));
    assert!(says(
        &room.ask(RED, Request::Stats(None)).await,
        "not finished a game"
    ));
    assert!(says(
        &room.ask(RED, challenge(BLUE)).await,
        "challenges you"
    ));
}

#[tokio::test]
async fn a_resignation_is_rated_from_beat_3_on() {
    for (beats_played, counts) in [(1, Counts::TooShort), (2, Counts::Rated)] {
        let room = Room::duelling().await;
        room.play_until(|table| table.duel().unwrap().game.beats_played() == beats_played)
            .await;
        room.ask(RED, button(&room.ask(RED, Request::Resign).await, "Resign"))
            .await;
        let results = room
            .tables
            .read(|_, db| Ok(db.results_of(RED, GuildId::NONE)?));
        let result = results.await.unwrap().pop().unwrap();
        assert_eq!((result.counts, result.winner), (counts, Some(1)));
    }
}
