//! The computer's turns. It thinks outside the database, and answers as a person does.

use std::sync::Arc;
use std::time::Duration;

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::{self, Level};
use tokio::task::JoinHandle;

use super::duel::{self, COMPUTER, Ruling};
use super::visit::Visit;
use super::{Refusal, Table, Tables};
use crate::metrics::METRICS;
use crate::store::{GameId, SeatNumber, UserId};

/// A set-up takes a few answers to one question. More than this means that the computer is stuck.
const ANSWERS_TO_ONE_QUESTION: u8 = 20;

/// How long the answer to a tap waits for the computer's reply.
const BRIEFLY: Duration = Duration::from_secs(1);

impl Tables {
    /// Has the computer answer, in the background, for as long as the game waits for it.
    pub(super) fn prompt_computer(&self, game: GameId) -> JoinHandle<()> {
        let (tables, thinker) = (self.clone(), self.traffic().thinker(game));
        tokio::spawn(async move {
            let _turn = thinker.turn().await;
            let playing =
                tables.play_seat(game, |table| Some((COMPUTER, duel::level(&table.row)?)));
            if let Err(refusal @ (Refusal::Bug | Refusal::Unreadable)) = playing.await {
                METRICS.internal_errors.inc();
                tracing::error!(%game, ?refusal, "the computer cannot move");
            }
        })
    }

    /// Has the computer answer a person's open question for them. `false` if they had none.
    pub async fn autoplay(
        &self,
        user: UserId,
        game: GameId,
        level: Level,
    ) -> Result<bool, Refusal> {
        self.play_seat(game, |table| Some((table.row.seat_of(user)?, level)))
            .await
    }

    /// Answers the open question of the seat that `player` names, if the game is waiting for it.
    async fn play_seat(
        &self,
        game: GameId,
        player: impl Fn(&Table) -> Option<(SeatNumber, Level)>,
    ) -> Result<bool, Refusal> {
        // Taken first, so that the games in the queue hold no memory.
        let _core = self.0.thinkers.acquire().await;
        let mut table = self.read(move |tables, db| tables.table(db, game)).await?;
        let Some((seat, mut level)) = player(&table).filter(|(seat, _)| table.awaits(*seat)) else {
            return Ok(false);
        };
        let key = table.duel()?.view.key;
        for attempt in 0..ANSWERS_TO_ONE_QUESTION {
            let view = table.duel()?.seat_view(self.cards(), seat)?;
            let mut chance = chance(table.row.salt, key, seat, attempt);
            let cards = Arc::clone(&self.0.cards);
            let thinking =
                self.compute(move || computer::answer(&cards.battlecon, &view, level, &mut chance));
            let Ok(Some(answer)) = thinking.await else {
                // Any move is better than a game that never goes on.
                level = Level::Random;
                continue;
            };
            let ruling;
            (table, ruling) = self
                .write(move |referee| referee.answer(game, seat, key, &answer))
                .await?;
            if let Ruling::Illegal(_) = ruling {
                level = Level::Random;
            } else if !table.awaits(seat) || table.duel()?.view.key != key {
                return Ok(true);
            }
        }
        Err(Refusal::Bug)
    }
}

impl Visit {
    /// Lets one answer show both a move and the computer's reply to it, if that is quick. That
    /// saves a request, and a tap where the panel is one that delivery cannot reach.
    pub(super) async fn wait_for_computer(&mut self, seat: SeatNumber) {
        let game = self.game;
        let waiting = async {
            while self.table.awaits_computer() && !self.table.awaits(seat) {
                let revision = self.table.row.revision;
                self.tables.prompt_computer(game).await.ok()?;
                let reading = self.tables.read(move |tables, db| tables.table(db, game));
                self.table = reading.await.ok().filter(|it| it.row.revision > revision)?;
            }
            Some(())
        };
        let _ = tokio::time::timeout(BRIEFLY, waiting).await;
    }
}

/// Depends on nothing that the opponent chooses in secret, and a restart draws the same.
fn chance(salt: i64, key: u64, seat: SeatNumber, attempt: u8) -> Chance {
    let parts = salt.to_le_bytes().into_iter().chain(key.to_le_bytes());
    let mut seed = [0; 32];
    for (byte, part) in seed.iter_mut().zip(parts.chain([seat, attempt])) {
        *byte = part;
    }
    Chance::from_seed(seed)
}
