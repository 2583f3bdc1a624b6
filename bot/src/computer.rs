//! The computer player's turns. It thinks outside the database, and answers as a person does.

use std::sync::Arc;
use std::time::Duration;

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::{self, Level};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::games::Games;
use crate::games::playing::{self, Ruling};
use crate::metrics::METRICS;
use crate::model::{Game, GameId, INVITEE, LoadedGame, Refusal, Seat, UserId, seat_number};

/// A set-up takes a few answers to one question. More than this means that the computer is stuck.
const ANSWERS_TO_ONE_QUESTION: u8 = 20;

/// They share the cores, so that a short one need not wait for a long series.
const REVIEWS_AT_ONCE: usize = 4;

/// How long the reply to a tap waits for the computer's answer.
const BRIEFLY: Duration = Duration::from_secs(1);

pub(crate) struct Computer {
    games: Games,
    thinkers: Semaphore,
    /// Apart from the thinkers, so that a review of seconds holds up no move.
    reviewers: Semaphore,
}

impl Computer {
    /// It thinks about this many games at once.
    pub fn new(games: Games, thinkers: usize) -> Self {
        Self {
            games,
            thinkers: Semaphore::new(thinkers),
            reviewers: Semaphore::new(REVIEWS_AT_ONCE),
        }
    }

    /// Answers in every game that waits for the computer. It never returns.
    pub async fn serve(self: Arc<Self>) {
        let backlog = self.games.awaiting_computer().clone();
        let serving = backlog.serve(move |game, _| Arc::clone(&self).take_turn(game));
        serving.await;
    }

    /// Answers a person's open question for them. `false` if they had none.
    pub async fn autoplay(
        &self,
        user: UserId,
        game: GameId,
        level: Level,
    ) -> Result<bool, Refusal> {
        self.answer(game, |game| Some((game.seat_of(user)?, level)))
            .await
    }

    /// Brings `loaded` up to the computer's answer to `seat`'s move, if that comes quickly.
    ///
    /// One reply can then show both. That saves a request, and a tap where the panel is one that
    /// delivery cannot reach.
    pub async fn await_answer(&self, loaded: &mut LoadedGame, seat: Seat) {
        let (id, backlog) = (loaded.game.id, self.games.awaiting_computer());
        let waiting = async {
            while loaded.awaits_computer() && !loaded.awaits(seat) {
                backlog.round_ends(id).await;
                let newer = self.games.load(id).await.ok();
                *loaded = newer.filter(|newer| newer.game.revision > loaded.game.revision)?;
            }
            Some(())
        };
        let _ = tokio::time::timeout(BRIEFLY, waiting).await;
    }

    /// The right to review a game, which takes seconds.
    pub async fn turn_to_review(&self) -> Option<SemaphorePermit<'_>> {
        self.reviewers.acquire().await.ok()
    }

    async fn take_turn(self: Arc<Self>, game: GameId) {
        let answering = self.answer(game, |game| Some((INVITEE, game.terms.computer()?)));
        if let Err(Refusal::Bug | Refusal::Unreadable) = answering.await {
            METRICS.internal_errors.inc();
            tracing::error!(%game, "the computer cannot move");
        }
    }

    /// Answers the open question of the seat that `player` names, if the game is waiting for it.
    async fn answer(
        &self,
        id: GameId,
        player: impl Fn(&Game) -> Option<(Seat, Level)>,
    ) -> Result<bool, Refusal> {
        // Taken first, so that the games in the queue hold no memory.
        let _thinker = self.thinkers.acquire().await;
        let mut loaded = self.games.load(id).await?;
        let awaited = player(&loaded.game).filter(|(seat, _)| loaded.awaits(*seat));
        let Some((seat, mut level)) = awaited else {
            return Ok(false);
        };
        let key = loaded.duel()?.view.key;
        for attempt in 0..ANSWERS_TO_ONE_QUESTION {
            let view = (loaded.duel()?).seat_view(&self.games.cards().battlecon, seat)?;
            let mut chance = chance(loaded.game.salt, key, seat, attempt);
            let thinking = (self.games).compute(move |cards| {
                computer::answer(&cards.battlecon, &view, level, &mut chance)
            });
            let Ok(Some(answer)) = thinking.await else {
                // Any move is better than a game that never goes on.
                level = Level::Random;
                continue;
            };
            let ruling;
            (loaded, ruling) = (self.games)
                .write(move |tx| playing::answer_duel(tx, id, seat, key, &answer))
                .await?;
            if let Ruling::Illegal(_) = ruling {
                level = Level::Random;
            } else if !loaded.awaits(seat) || loaded.duel()?.view.key != key {
                return Ok(true);
            }
        }
        Err(Refusal::Bug)
    }
}

/// Depends on nothing that the opponent chooses in secret, and a restart draws the same.
fn chance(salt: i64, key: u64, seat: Seat, attempt: u8) -> Chance {
    let parts = salt.to_le_bytes().into_iter().chain(key.to_le_bytes());
    let mut parts = parts.chain([seat_number::of(seat), attempt]);
    Chance::from_seed(std::array::from_fn(|_| parts.next().unwrap_or(0)))
}
