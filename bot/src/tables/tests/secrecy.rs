//! Two games that differ only in Red's face-down pair look the same to everyone else.

use super::room::*;
use crate::message::{ButtonId, Message};
use crate::render::battlecon::PastTap;
use crate::render::lobby::LobbyTap;
use crate::store::{ChannelId, UserId};
use crate::tables::Request;

/// Everything that Blue or an onlooker can get the bot to show.
async fn visible_to_others(room: &Room) -> Vec<Message> {
    // The rooms were made a moment apart.
    room.sql(
        "UPDATE clocks SET due_at = 4e9; UPDATE results SET ended_at = 0;
         UPDATE games SET created_at = 0",
    )
    .await;
    let mut seen = Vec::new();
    for user in [BLUE, UserId(3)] {
        for request in [
            Request::Hand,
            Request::Board,
            Request::Games,
            Request::Stats(None),
            Request::Replay(Some(GAME)),
            tap(ButtonId::of(&PastTap::Replay(GAME.0, u32::MAX))),
            tap(ButtonId::of(&PastTap::Transcript(GAME.0))),
            tap(ButtonId::of(&PastTap::Review(GAME.0))),
            tap(ButtonId::of(&LobbyTap::Export)),
        ] {
            seen.push(room.ask(user, request).await);
        }
    }
    seen.extend(room.messages(CHANNEL).await.pop());
    seen
}

#[tokio::test]
async fn a_face_down_pair_shows_in_no_list_replay_review_or_export_even_after_a_resignation() {
    let mut sights = Vec::new();
    for pair in [0, 1] {
        let room = Room::duelling().await;
        room.play_until(|table| table.duel().unwrap().game.beats_played() == 1)
            .await;
        let dms = room.messages(ChannelId(BLUE.0)).await;
        room.ask(RED, room.lock(RED, pair).await).await;
        assert_eq!(room.messages(ChannelId(BLUE.0)).await, dms);
        let table = room.table().await;
        let secret = table
            .duel()
            .unwrap()
            .seat_view(&table.cards, 0)
            .unwrap()
            .facedown;

        room.sql("UPDATE clocks SET due_at = 4e9; UPDATE games SET revision = revision + 1")
            .await;
        let live = visible_to_others(&room).await;
        room.ask(BLUE, tap(ButtonId::of(&LobbyTap::Resign(GAME))))
            .await;
        sights.push((secret.unwrap(), live, visible_to_others(&room).await));
    }
    assert_ne!(sights[0].0, sights[1].0);
    assert_eq!(sights[0].1, sights[1].1);
    assert_eq!(sights[0].2, sights[1].2);
}

#[tokio::test]
async fn a_live_game_has_no_replay_and_a_finished_one_stays_on_its_server() {
    let room = Room::duelling().await;
    let replay = || Request::Replay(Some(GAME));
    assert!(says(&room.ask(RED, replay()).await, "still being played"));
    room.play_until(|table| table.is_over()).await;

    let mut onlooker = caller(UserId(3), CHANNEL);
    assert!(says(&room.ask_as(&onlooker, replay()).await, "Beat 1"));
    onlooker.guild.0 += 1;
    assert!(says(
        &room.ask_as(&onlooker, replay()).await,
        "no such game"
    ));
}
