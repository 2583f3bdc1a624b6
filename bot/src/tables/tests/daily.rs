//! The daily deal around midnight, and solitaires that are left alone.

use super::room::*;
use crate::store::{DAY, Ending, HOUR, MINUTE, ScoreBoard};
use crate::tables::{Deal, Ranking, Request};

const DAILY: Request = Request::Solitaire { deal: Deal::Daily };

async fn midnight(room: &Room) {
    let sql = format!(
        "UPDATE games SET created_at = created_at - {DAY}; UPDATE daily_deals SET day = day - 1"
    );
    room.sql(sql).await;
}

#[tokio::test]
async fn a_deal_that_is_finished_after_its_day_does_not_rank() {
    let room = Room::new().await;
    room.ask(RED, DAILY).await;
    midnight(&room).await;
    room.ask(RED, button(&room.ask(RED, Request::Resign).await, "Resign"))
        .await;
    let board = room
        .ask(
            RED,
            Request::Leaderboard(Ranking::Scores(ScoreBoard::Daily)),
        )
        .await;
    assert!(says(&board, "No score yet"));
    assert!(says(
        &room.ask(RED, Request::Stats(None)).await,
        "not finished a game"
    ));
}

#[tokio::test]
async fn an_unfinished_deal_is_offered_again_today_and_replaced_tomorrow() {
    let room = Room::new().await;
    let dealt = room.ask(RED, DAILY).await;
    let refusal = room.ask(RED, DAILY).await;
    assert_eq!(room.ask(RED, button(&refusal, "Continue")).await, dealt);
    midnight(&room).await;
    assert_ne!(room.ask(RED, DAILY).await, refusal);
    assert_eq!(room.table().await.row.ending, Some(Ending::Abandoned));
    assert_eq!(room.messages(CHANNEL).await, []);
}

#[tokio::test]
async fn a_solitaire_gives_up_its_channel_after_an_idle_hour() {
    let room = Room::new().await;
    room.ask(RED, Request::Solitaire { deal: Deal::Random })
        .await;
    room.wait(HOUR - 5 * MINUTE).await;
    assert!(says(
        &room.ask(BLUE, challenge(RED)).await,
        "channel is taken"
    ));
    room.wait(5 * MINUTE).await;
    assert!(says(
        &room.ask(BLUE, challenge(RED)).await,
        "challenges you"
    ));
    assert_eq!(room.saying("abandoned").await.len(), 1);
}
