//! One game's delivery: look, start each lane's next request, and look again when anything happens.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{JoinError, JoinSet};
use tokio::time::{Instant, sleep, sleep_until};

use super::attempt::{Attempt, Sender, Setback};
use super::gate::Note;
use super::lane::{Lane, LaneState};
use super::plan::{Memory, Snapshot};
use super::recovery::{self, Recovery};
use super::step::{Call, Step};
use super::updates::DeliveryUpdate;
use super::{Delivery, FEW_RETRIES, Failure};
use crate::backlog::Cause;
use crate::metrics::METRICS;
use crate::model::{BySeat, GameId, Obstacle, Refusal, Slot};
use crate::render::lobby::notices;
use crate::render::screens;

/// A question that is held up for this long has its clock started afresh.
const UNREACHED_AFTER: Duration = Duration::from_secs(30);

pub(super) struct Worker {
    delivery: Arc<Delivery>,
    game: GameId,
    memory: Memory,
    /// Learnt, but not stored yet.
    updates: Vec<DeliveryUpdate>,
    lanes: HashMap<Lane, LaneState>,
    /// Each leaves a note as it ends.
    tasks: JoinSet<()>,
    /// The server's filter objected to a name.
    hides_names: bool,
}

/// When a lane wants the worker to look again, soonest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wake {
    Now,
    At(Instant),
    /// Once its task has left a note.
    OnNote,
    /// It is up to date.
    Never,
}

impl Worker {
    pub fn new(delivery: &Arc<Delivery>, game: GameId, cause: Cause) -> Self {
        Self {
            delivery: Arc::clone(delivery),
            game,
            memory: Memory {
                is_resumed: cause == Cause::Resumption,
                board_edit_seconds: delivery.board_edit_seconds,
                ..Memory::default()
            },
            updates: Vec::new(),
            lanes: HashMap::new(),
            tasks: JoinSet::new(),
            hides_names: false,
        }
    }

    pub async fn run(mut self) {
        let (mut doubts_board, mut backoff) = (
            self.memory.is_resumed,
            recovery::backoff(self.game.0.cast_unsigned()),
        );
        loop {
            match self.turn(&mut doubts_board).await {
                Ok(ControlFlow::Continue(())) => {}
                Err(refusal) if refusal.is_disk_trouble() => {
                    sleep(backoff.next().unwrap_or_default()).await;
                }
                Err(Refusal::Unreadable) => {
                    METRICS.internal_errors.inc();
                    tracing::error!(game = %self.game, "a game cannot be read, so it cannot be delivered");
                    break;
                }
                Ok(ControlFlow::Break(())) | Err(_) => break,
            }
        }
        self.join_tasks().await;
    }

    async fn turn(&mut self, doubts_board: &mut bool) -> Result<ControlFlow<()>, Refusal> {
        if self.read_notes().await.is_break() {
            return Ok(ControlFlow::Break(()));
        }
        let snapshot = Arc::new(self.look().await?);
        let game = &snapshot.loaded.game;
        // An unrecorded edit may have landed, and a duel's board can since have come back to what is
        // on record, as when a pair is locked and unlocked. A solitaire's board never does.
        if std::mem::take(doubts_board) && !game.delivered && !game.terms.is_solitaire() {
            self.updates.push(DeliveryUpdate::InDoubt(Slot::Board));
            return Ok(ControlFlow::Continue(()));
        }
        let selections = self.delivery.gate.selections();
        self.memory.selections = BySeat::from_fn(|seat| selections.get(&snapshot.loaded, seat));
        let wakes = Lane::ALL.map(|lane| self.advance(lane, &snapshot));
        let delivered = (!game.delivered).then_some(DeliveryUpdate::Delivered(game.revision));
        // Thousands of games may be waiting, and each snapshot holds a whole save.
        drop(snapshot);
        match wakes.into_iter().fold(Wake::Never, Wake::min) {
            Wake::Now => {}
            Wake::At(time) => self.wait(sleep_until(time)).await,
            Wake::OnNote => self.wait(std::future::pending()).await,
            Wake::Never => {
                self.updates.extend(delivered);
                self.store_updates().await?;
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    async fn read_notes(&mut self) -> ControlFlow<()> {
        let (delivery, mut flow) = (Arc::clone(&self.delivery), ControlFlow::Continue(()));
        for note in delivery.gate.take_notes(self.game).await {
            match note {
                Note::Update(update) => self.updates.push(update),
                Note::Draft(lane, Some(draft)) => _ = self.memory.drafts.insert(lane, draft),
                Note::Draft(lane, None) => _ = self.memory.drafts.remove(&lane),
                Note::Room(lane) => {
                    let state = self.lane(lane);
                    (state.is_busy, state.has_room) = (false, true);
                }
                Note::Attempt(attempt) => {
                    if self.learn_from(*attempt).await.is_break() {
                        flow = ControlFlow::Break(());
                    }
                }
                // Nothing could try it again later, and its buttons get an answer in any case.
                Note::LastEdit(message, letter) => {
                    self.join_tasks().await;
                    let edit = || delivery.transport.edit(&letter, message);
                    _ = delivery.insist(FEW_RETRIES, edit).await;
                }
            }
        }
        flow
    }

    async fn look(&mut self) -> Result<Snapshot, Refusal> {
        self.store_updates().await?;
        let (delivery, game) = (&self.delivery, self.game);
        let _turn = delivery.readers.acquire().await;
        let mut snapshot = (delivery.games.read(move |tx| Snapshot::load(tx, game))).await?;
        if self.hides_names {
            screens::hide_names(&mut snapshot.loaded.game);
        }
        Ok(snapshot)
    }

    /// Starts the lane's next request, if it has one and is free to.
    fn advance(&mut self, lane: Lane, snapshot: &Arc<Snapshot>) -> Wake {
        let (delivery, game) = (Arc::clone(&self.delivery), self.game);
        let state = self.lane(lane);
        if state.is_busy {
            return Wake::OnNote;
        } else if Instant::now() < state.not_before {
            return Wake::At(state.not_before);
        }
        let is_repeat = state.repeat.is_some();
        let step = match state.repeat.clone() {
            Some(outgoing) => Some(Step::Call(Call::Send(outgoing))),
            None => {
                let last = delivery.gate.last_replies().get(game, lane);
                snapshot.next_step(delivery.games.cards(), &self.memory, lane, last)
            }
        };
        let call = match step {
            None => return Wake::Never,
            Some(Step::Wait(time)) => return Wake::At(Instant::now() + time),
            Some(Step::Skip(entry)) => {
                self.updates.push(DeliveryUpdate::Sent(entry));
                return Wake::Now;
            }
            Some(Step::Call(call)) => call,
        };
        if call.is_counted() && !self.finds_room(lane) {
            return Wake::OnNote;
        }
        let Some(permit) = delivery.gate.try_permit(game, call.edited()) else {
            return Wake::Now;
        };
        if let Call::Collapse { message, .. } = call {
            self.memory.superseded.retain(|(_, old)| *old != message);
        }
        let state = self.lane(lane);
        (state.is_busy, state.has_room, state.repeat) = (true, false, None);
        let sender = Sender {
            delivery,
            snapshot: Arc::clone(snapshot),
            lane,
            permit,
            is_repeat,
            is_resumed: self.memory.is_resumed,
            hides_names: self.hides_names,
        };
        self.tasks.spawn(sender.make(call));
        Wake::OnNote
    }

    /// Otherwise queues for it. The lane plans afresh once it has some, which is how edits merge.
    fn finds_room(&mut self, lane: Lane) -> bool {
        let (delivery, game) = (Arc::clone(&self.delivery), self.game);
        let state = self.lane(lane);
        state.has_room = state.has_room || delivery.budget.try_spend();
        if state.has_room {
            return true;
        }
        state.is_busy = true;
        self.tasks.spawn(async move {
            delivery.budget.spend().await;
            delivery.gate.leave(game, [Note::Room(lane)]);
        });
        false
    }

    async fn learn_from(&mut self, Attempt { lane, outcome }: Attempt) -> ControlFlow<()> {
        self.lane(lane).is_busy = false;
        let Setback {
            failure,
            recovery,
            snapshot,
        } = match outcome {
            Ok(updates) => {
                self.lanes.remove(&lane);
                self.updates.extend(updates);
                return ControlFlow::Continue(());
            }
            Err(setback) => setback,
        };
        tracing::debug!(game = %self.game, ?lane, ?failure, "a request failed");
        self.delivery.heed(failure);
        match recovery {
            Recovery::Replan(updates) => self.updates.extend(updates),
            Recovery::Retry(updates) => {
                self.updates.extend(updates);
                self.back_off(lane, &snapshot, failure);
            }
            Recovery::Repeat(outgoing) => {
                self.lane(lane).repeat = Some(outgoing);
                self.back_off(lane, &snapshot, failure);
            }
            Recovery::Blocked(obstacle) => {
                self.tell_players(&snapshot, obstacle).await;
                (self.updates).push(DeliveryUpdate::Blocked(snapshot.loaded.log_length));
            }
            Recovery::HideNames => self.hides_names = true,
            Recovery::Stop => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    /// Nobody may lose on time to a question that cannot reach them.
    fn back_off(&mut self, lane: Lane, snapshot: &Snapshot, failure: Failure) {
        if self.lane(lane).back_off(failure.wait()) >= UNREACHED_AFTER {
            // In whole steps, so that not every retry is a write.
            let step = UNREACHED_AFTER.as_secs().cast_signed();
            let until =
                (snapshot.now + failure.wait().as_secs().cast_signed()) / step * step + step;
            let unreached = snapshot.seats_awaited_through(lane);
            (self.updates).extend(unreached.map(|seat| DeliveryUpdate::Unreached(seat, until)));
        }
    }

    /// Says by DM, once, what the channel would not let the bot say.
    async fn tell_players(&self, snapshot: &Snapshot, obstacle: Obstacle) {
        let game = &snapshot.loaded.game;
        if game.blocked_at.is_some() || game.is_over() {
            return;
        }
        tracing::warn!(game = %self.game, ?obstacle, "cannot post in a game's channel");
        for (letter, nonce) in snapshot.to_each_player(&notices::channel_blocked(game, obstacle)) {
            // Every command in that channel names the obstacle too.
            let _ = self.delivery.post(&letter, &nonce).await;
        }
    }

    /// Returns on a change, a note or `timer`.
    async fn wait(&mut self, timer: impl Future<Output = ()>) {
        let mut timer = std::pin::pin!(timer);
        loop {
            tokio::select! {
                biased;
                Some(ended) = self.tasks.join_next() => pass_on_panic(ended),
                () = self.delivery.games.undelivered().changes(self.game) => return,
                () = &mut timer => return,
            }
        }
    }

    async fn join_tasks(&mut self) {
        while let Some(ended) = self.tasks.join_next().await {
            pass_on_panic(ended);
        }
    }

    async fn store_updates(&mut self) -> Result<(), Refusal> {
        if !self.updates.is_empty() {
            let (updates, game) = (self.updates.clone(), self.game);
            let storing = (self.delivery.games).write(move |tx| {
                let each = updates.iter().map(|update| update.store(tx, game));
                each.collect::<Result<Vec<_>, _>>()
            });
            self.memory
                .superseded
                .extend(storing.await?.into_iter().flatten());
            self.updates.clear();
        }
        Ok(())
    }

    fn lane(&mut self, lane: Lane) -> &mut LaneState {
        (self.lanes.entry(lane)).or_insert_with(|| LaneState::new(self.game))
    }
}

/// A task that panics has left no note, so the round ends with it, for the sweep to take up.
fn pass_on_panic(ended: Result<(), JoinError>) {
    if let Some(panic) = ended.err().and_then(|error| error.try_into_panic().ok()) {
        std::panic::resume_unwind(panic);
    }
}
