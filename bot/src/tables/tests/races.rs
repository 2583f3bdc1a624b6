//! Requests that meet have exactly one outcome, whichever comes first.

use facedown_engine::battlecon::{DuelEvent, Phase};

use super::room::*;
use crate::message::ButtonId;
use crate::render::lobby::LobbyTap;
use crate::store::{Ending, GuildId, MINUTE, Status, UserId};
use crate::tables::{Request, Table};

fn reveals(table: &Table) -> usize {
    let duel = table.duel().unwrap().view.duel.as_ref().unwrap();
    let events = duel.previous.iter().chain(&duel.log);
    events
        .filter(|event| matches!(event, DuelEvent::Revealed { .. }))
        .count()
}

async fn results(room: &Room) -> usize {
    let results = room
        .tables
        .read(|_, db| Ok(db.results_of(RED, GuildId::NONE)?));
    results.await.unwrap().len()
}

#[tokio::test(flavor = "multi_thread")]
async fn both_players_lock_at_once_and_the_pairs_are_revealed_once() {
    let prepare = async || {
        let room = Room::duelling().await;
        let locks = [
            (RED, room.lock(RED, 0).await),
            (BLUE, room.lock(BLUE, 1).await),
        ];
        (room, locks)
    };
    Room::race(prepare, async |room, _| {
        assert_eq!(reveals(&room.table().await), 1)
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lock_that_arrives_twice_counts_once() {
    let prepare = async || {
        let room = Room::duelling().await;
        room.ask(RED, room.lock(RED, 0).await).await;
        let lock = room.lock(BLUE, 1).await;
        (room, [(BLUE, lock.clone()), (BLUE, lock)])
    };
    let (once, [(_, lock), _]) = prepare().await;
    once.ask(BLUE, lock).await;
    let save = |table: Table| serde_json::to_string(&table.duel().unwrap().game).unwrap();
    let expected = save(once.table().await);
    Room::race(prepare, async |room, _| {
        assert_eq!(save(room.table().await), expected)
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_boost_that_meets_a_lock_leaves_the_opponent_free_to_pick_again() {
    let prepare = async || {
        let room = Room::duelling().await;
        let panel = room.ask(RED, Request::Hand).await;
        let warning = room.ask(RED, button(&panel, "Boost…")).await;
        let taps = [
            (RED, button(&warning, "Play Boost")),
            (BLUE, room.lock(BLUE, 0).await),
        ];
        (room, taps)
    };
    Room::race(prepare, async |room, _| {
        let table = room.table().await;
        let duel = table.duel().unwrap();
        assert_eq!(duel.view.duel.as_ref().unwrap().phase, Phase::Selection);
        assert_eq!(duel.seat_view(&table.cards, 1).unwrap().facedown, None);
        let mut pings = room.saying("Boosts with").await;
        pings.retain(|message| message.pings == [BLUE.0]);
        assert_eq!(pings.len(), 1);
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_late_move_and_a_claim_do_not_both_succeed() {
    let prepare = async || {
        let room = Room::duelling().await;
        room.ask(RED, room.lock(RED, 0).await).await;
        room.wait(5 * MINUTE).await;
        let claim = button(&room.saying("out of time").await[0], "Claim win");
        let taps = [(RED, claim), (BLUE, room.lock(BLUE, 1).await)];
        (room, taps)
    };
    Room::race(prepare, async |room, _| {
        let table = room.table().await;
        let outcome = (table.row.ending, results(room).await, reveals(&table));
        assert!(
            matches!(outcome, (Some(Ending::TimedOut), 1, 0) | (None, 0, 1)),
            "{outcome:?}"
        );
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn of_two_challenges_in_one_channel_one_is_refused() {
    let prepare = async || {
        (
            Room::new().await,
            [(RED, challenge(BLUE)), (BLUE, challenge(RED))],
        )
    };
    Room::race(prepare, async |room, answers| {
        assert_eq!(
            answers
                .iter()
                .filter(|it| says(it, "channel is taken"))
                .count(),
            1
        );
        assert_eq!(room.saying("challenges you").await.len(), 1);
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn of_two_who_accept_an_open_challenge_one_plays() {
    let prepare = async || {
        let (room, mut open) = (Room::new().await, challenge(BLUE));
        if let Request::Duel { opponent, .. } = &mut open {
            *opponent = None;
        }
        let accept = button(&room.ask(RED, open).await, "Accept");
        (room, [(BLUE, accept.clone()), (UserId(3), accept)])
    };
    Room::race(prepare, async |room, answers| {
        let seated = if says(&answers[0], "no longer open") {
            UserId(3)
        } else {
            BLUE
        };
        assert_eq!(
            answers
                .iter()
                .filter(|it| says(it, "no longer open"))
                .count(),
            1
        );
        assert_eq!(room.table().await.row.seat_of(seated), Some(1));
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn two_resignations_make_one_result() {
    let resign = || tap(ButtonId::of(&LobbyTap::Resign(GAME)));
    let prepare = async || (Room::duelling().await, [(RED, resign()), (BLUE, resign())]);
    Room::race(prepare, async |room, _| {
        assert_eq!(room.table().await.row.status, Status::Over);
        assert_eq!(
            (results(room).await, room.saying("resigned").await.len()),
            (1, 1)
        );
    })
    .await;
}
