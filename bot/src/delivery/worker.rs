//! One game's delivery, and its recovery from each kind of failure.

use std::sync::Arc;
use std::time::Duration;

use super::facts::Fact;
use super::plan::{Purpose, Request, Snapshot, Step};
use super::{Courier, Failure, Transport};
use crate::metrics::METRICS;
use crate::render::lobby::{Obstacle, notices};
use crate::store::{GameId, MINUTE, MessageId, Slot, Timestamp};
use crate::tables::{Hold, Refusal, Shown};

const FIRST_RETRY: Duration = Duration::from_millis(250);
/// Doubling each time, these span about four minutes, while Discord still remembers a nonce.
/// After that the game waits for its next tap or alarm, or for the bot to reconnect.
const RETRIES: u32 = 10;
const PAUSE_AFTER_OPENING_DMS_TOO_FAST: i64 = 10 * MINUTE;

pub(super) struct Worker<T> {
    courier: Arc<Courier<T>>,
    game: GameId,
    /// Learnt, but not stored yet.
    facts: Vec<Fact>,
    /// In a row.
    failures: u32,
    /// An earlier post may have landed unrecorded, and its nonce would bring back its old content.
    interrupted: bool,
    /// The server's filter objected to a name.
    nameless: bool,
    /// Room in the budget has been waited for, and not used yet.
    may_send: bool,
    /// By Discord, in its latest 429.
    told_to_wait: Duration,
}

/// What the worker does next.
enum Next {
    Look,
    /// Waits for room in the budget, and then looks again. That is how edits merge.
    Queue,
    Retry,
    Stop,
}

impl<T: Transport> Worker<T> {
    pub fn new(courier: Arc<Courier<T>>, game: GameId, interrupted: bool) -> Self {
        Self {
            courier,
            game,
            facts: Vec::from_iter(interrupted.then_some(Fact::BoardInDoubt)),
            failures: 0,
            interrupted,
            nameless: false,
            may_send: false,
            told_to_wait: Duration::ZERO,
        }
    }

    pub async fn run(mut self) {
        loop {
            let next = match self.look().await {
                Ok(snapshot) => self.act(&snapshot).await,
                Err(refusal) if refusal.is_disk_trouble() => Next::Retry,
                Err(_) => Next::Stop,
            };
            match next {
                Next::Look => {}
                Next::Queue => {
                    self.courier.budget.spend().await;
                    self.may_send = true;
                }
                Next::Retry if self.failures < RETRIES => {
                    let jitter = rand::random_range(0.75..1.25);
                    let backoff = FIRST_RETRY.mul_f64(jitter) * (1 << self.failures);
                    tokio::time::sleep(backoff.max(std::mem::take(&mut self.told_to_wait))).await;
                    self.failures += 1;
                }
                Next::Retry => {
                    tracing::warn!(game = %self.game, "delivery keeps failing, and is put off");
                    return;
                }
                Next::Stop => return,
            }
        }
    }

    async fn look(&mut self) -> Result<Snapshot, Refusal> {
        let (tables, game) = (self.courier.tables.clone(), self.game);
        let reports = tables.traffic().look(game).await;
        self.facts.extend(reports.into_iter().map(Fact::Shown));
        self.store_facts().await?;
        let _turn = self.courier.lookers.acquire().await;
        let mut snapshot = tables
            .read(move |tables, db| Snapshot::load(tables, db, game))
            .await?;
        if self.nameless {
            snapshot.table.hide_names();
        }
        Ok(snapshot)
    }

    async fn store_facts(&mut self) -> Result<(), Refusal> {
        if !self.facts.is_empty() {
            let (facts, game) = (self.facts.clone(), self.game);
            let stored = self
                .courier
                .tables
                .write(move |referee| facts.iter().try_for_each(|fact| fact.store(referee, game)));
            stored.await?;
            self.facts.clear();
        }
        Ok(())
    }

    async fn act(&mut self, snapshot: &Snapshot) -> Next {
        let row = &snapshot.table.row;
        let (outcome, slot, over) = match snapshot.next_step() {
            None => {
                self.facts
                    .extend((!row.delivered).then_some(Fact::Delivered(row.revision)));
                return self
                    .store_facts()
                    .await
                    .map_or(Next::Retry, |()| Next::Stop);
            }
            Some(Step::Skip(entry)) => {
                self.facts.push(Fact::Sent(entry));
                return Next::Look;
            }
            Some(_) if !self.has_room() => return Next::Queue,
            Some(Step::OpenDm(seat, user)) => {
                self.may_send = false;
                let opened = counted(self.courier.transport.open_dm(user).await);
                let outcome = opened.map(|dm| self.facts.push(Fact::DmChannel(user, Some(dm))));
                (outcome, Slot::Panel(seat), None)
            }
            Some(Step::Send(request)) => {
                let Some(hold) = self.courier.tables.traffic().claim(self.game, request.over)
                else {
                    return Next::Look;
                };
                self.may_send = false;
                let outcome = self.send(snapshot, &request, hold).await;
                (outcome, request.purpose.slot(), request.over)
            }
        };
        match outcome {
            Ok(()) => Next::Look,
            Err(failure) => self.recover(snapshot, slot, over, failure).await,
        }
    }

    fn has_room(&mut self) -> bool {
        self.may_send = self.may_send || self.courier.budget.try_spend();
        self.may_send
    }

    async fn send(
        &mut self,
        snapshot: &Snapshot,
        request: &Request,
        hold: Hold,
    ) -> Result<(), Failure> {
        let (transport, letter) = (&self.courier.transport, &request.letter);
        let sent = counted(match request.over {
            Some(message) => transport.edit(letter, message).await.map(|()| message),
            None => transport.post(letter, &request.nonce).await,
        });
        let slot = request.purpose.slot();
        let shown = |message, fingerprint| Shown {
            slot,
            message,
            adopt: request.over.is_none(),
            fingerprint,
            page: snapshot.table.log_length,
        };
        let message = match sent {
            Ok(message) => Some(message),
            // Trying again would fail again, and hold up everything behind this message.
            Err(Failure::Invalid) if matches!(request.purpose, Purpose::Entry { .. }) => None,
            Err(Failure::Transient) if request.over.is_some() => {
                hold.report(shown(request.over, None), true);
                return Err(Failure::Transient);
            }
            Err(failure) => return Err(failure),
        };
        self.failures = 0;
        if slot == Slot::Board && snapshot.table.row.blocked_at.is_some() {
            self.facts.push(Fact::Unblocked);
        }
        match request.purpose {
            Purpose::Entry {
                number,
                closes_page,
            } => {
                self.facts.push(Fact::Sent(number));
                let board = snapshot.board_message().filter(|_| closes_page);
                self.facts
                    .extend(board.map(|board| Fact::Retired(slot, board)));
            }
            Purpose::Screen { fingerprint, .. } => {
                let in_doubt = self.interrupted && slot == Slot::Board && request.over.is_none();
                hold.report(
                    shown(message, Some(fingerprint).filter(|_| !in_doubt)),
                    true,
                );
            }
        }
        Ok(())
    }

    async fn recover(
        &mut self,
        snapshot: &Snapshot,
        slot: Slot,
        over: Option<MessageId>,
        failure: Failure,
    ) -> Next {
        tracing::debug!(game = %self.game, ?slot, ?failure, "a request failed");
        let fact = match (failure, slot, over) {
            (Failure::Transient, ..) => {
                self.interrupted |= over.is_none();
                return Next::Retry;
            }
            (Failure::RateLimited { wait, global }, ..) => {
                if global {
                    self.courier.budget.pause(wait);
                }
                self.told_to_wait = wait;
                return Next::Retry;
            }
            (Failure::Unauthorized, ..) => return Next::Stop,
            (Failure::Filtered, ..) if !self.nameless => {
                self.nameless = true;
                return Next::Look;
            }
            (Failure::Uneditable, _, Some(message)) => Fact::Retired(slot, message),
            (Failure::ChannelGone, Slot::Board, _) => Fact::ChannelGone,
            (Failure::Forbidden(obstacle), Slot::Board, _) => {
                self.tell_players(snapshot, obstacle).await;
                Fact::Blocked(snapshot.table.log_length)
            }
            (_, Slot::Board, _) => Fact::Blocked(snapshot.table.log_length),
            (Failure::ChannelGone, Slot::Panel(seat), _) => {
                let user = snapshot.table.row.seat(seat).map(|seat| seat.user);
                self.facts
                    .extend(user.map(|user| Fact::DmChannel(user, None)));
                self.facts
                    .extend(over.map(|message| Fact::Retired(slot, message)));
                return Next::Retry;
            }
            (Failure::DmsTooFast, Slot::Panel(seat), _) => {
                Fact::NoDmsUntil(seat, snapshot.now + PAUSE_AFTER_OPENING_DMS_TOO_FAST)
            }
            (_, Slot::Panel(seat), _) => Fact::NoDmsUntil(seat, Timestamp::MAX),
        };
        self.facts.push(fact);
        Next::Look
    }

    /// Says by DM, once, what the channel would not let the bot say.
    async fn tell_players(&self, snapshot: &Snapshot, obstacle: Obstacle) {
        let row = &snapshot.table.row;
        if row.blocked_at.is_some() || snapshot.table.is_over() {
            return;
        }
        tracing::warn!(game = %self.game, ?obstacle, "cannot post in a game's channel");
        for (letter, nonce) in snapshot.circular(&notices::channel_blocked(row, obstacle)) {
            self.courier.budget.spend().await;
            // Every command in that channel names the obstacle too, so one try will do.
            let _ = counted(self.courier.transport.post(&letter, &nonce).await);
        }
    }
}

pub(super) fn counted<T>(outcome: Result<T, Failure>) -> Result<T, Failure> {
    METRICS.request(match outcome {
        Ok(_) => "ok",
        Err(Failure::RateLimited { .. }) => "rate_limited",
        Err(_) => "failed",
    });
    outcome
}
