//! What to do about each kind of failure, as a pure function.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};

use super::Failure;
use super::plan::Snapshot;
use super::step::{Method, Outgoing, Subject};
use super::updates::{Carrier, DeliveryUpdate, Shown};
use crate::model::{MINUTE, Obstacle, Seat, Slot, Timestamp};

pub(super) const FIRST_RETRY: Duration = Duration::from_millis(250);
/// Jitter adds as much again, so a game catches up within ten seconds of an outage's end.
const LONGEST_BACKOFF: Duration = Duration::from_secs(4);
const PAUSE_AFTER_A_REFUSED_DM: i64 = 10 * MINUTE;

/// The waits between attempts. They never end, since what is owed stays owed.
pub(super) fn backoff(jitter_seed: u64) -> ExponentialBackoff {
    let doubling = ExponentialBuilder::new()
        .with_min_delay(FIRST_RETRY)
        .with_max_delay(LONGEST_BACKOFF)
        .without_max_times();
    (doubling.with_jitter().with_jitter_seed(jitter_seed)).build()
}

pub(super) enum Recovery {
    /// Stores these, and plans afresh.
    Replan(Vec<DeliveryUpdate>),
    /// The same, after a wait.
    Retry(Vec<DeliveryUpdate>),
    /// Waits, and sends this before anything else.
    Repeat(Box<Outgoing>),
    /// The channel refuses the bot, and the players should hear why.
    Blocked(Obstacle),
    /// Plans afresh, with no player's name.
    HideNames,
    Stop,
}

/// `has_names` is whether there are names left that a filter could object to.
pub(super) fn after_sending(
    snapshot: &Snapshot,
    outgoing: Box<Outgoing>,
    failure: Failure,
    has_names: bool,
) -> Recovery {
    let (slot, edited) = (outgoing.slot(), outgoing.edited());
    let retired = || Vec::from_iter(edited.map(|message| DeliveryUpdate::Retired(slot, message)));
    if let Method::EditReply(..) = outgoing.method {
        // The token is forgotten, so the next plan is an ordinary request.
        return Recovery::Replan(match failure {
            Failure::TimedOut => retired(),
            _ => vec![DeliveryUpdate::InDoubt(slot)],
        });
    }
    match (failure, slot) {
        (Failure::Unauthorized, _) => Recovery::Stop,
        (Failure::RateLimited { .. }, _) => Recovery::Retry(Vec::new()),
        (Failure::Transient | Failure::TimedOut, _) => match (&outgoing.method, outgoing.subject) {
            // The very same request cannot show anything twice, and tells where the first landed.
            (Method::Post { .. }, _) | (_, Subject::Entry { .. }) => Recovery::Repeat(outgoing),
            // It could land on top of any later edit, so its message can never be trusted again.
            _ if failure == Failure::TimedOut => Recovery::Retry(retired()),
            _ => Recovery::Retry(vec![DeliveryUpdate::InDoubt(slot)]),
        },
        (Failure::Filtered, _) if has_names => Recovery::HideNames,

        (Failure::ChannelGone, Slot::Board) => Recovery::Replan(vec![DeliveryUpdate::ChannelGone]),
        (Failure::Forbidden(obstacle), Slot::Board) => Recovery::Blocked(obstacle),
        (Failure::ChannelGone, Slot::Panel(seat)) => {
            let player = snapshot.loaded.game.player(seat);
            let forgotten = player.map(|player| DeliveryUpdate::Dm(player.user, None));
            Recovery::Retry(retired().into_iter().chain(forgotten).collect())
        }
        (Failure::DmsClosed, Slot::Panel(seat)) => no_dms_until(seat, Timestamp::MAX),
        (Failure::DmsTooFast | Failure::Forbidden(_), Slot::Panel(seat)) => {
            pause_dms(snapshot, seat)
        }

        // These are about the message, and say nothing of its channel.
        (Failure::Uneditable | Failure::Invalid | Failure::Filtered, _)
        | (Failure::DmsClosed | Failure::DmsTooFast, Slot::Board) => match edited {
            Some(_) => Recovery::Replan(retired()),
            None => after_refused_post(outgoing),
        },
    }
}

pub(super) fn after_opening_dm(snapshot: &Snapshot, seat: Seat, failure: Failure) -> Recovery {
    match failure {
        Failure::Unauthorized => Recovery::Stop,
        Failure::DmsClosed => no_dms_until(seat, Timestamp::MAX),
        _ if failure.may_pass() => Recovery::Retry(Vec::new()),
        _ => pause_dms(snapshot, seat),
    }
}

/// A thread has no nonce, so one whose answer was lost stays behind, empty.
pub(super) fn after_opening_thread(failure: Failure) -> Recovery {
    match failure {
        Failure::Unauthorized => Recovery::Stop,
        _ if failure.may_pass() => Recovery::Retry(Vec::new()),
        _ => Recovery::Replan(vec![DeliveryUpdate::Placed(None)]),
    }
}

/// Trying it again would fail again, and hold up everything behind it.
fn after_refused_post(mut outgoing: Box<Outgoing>) -> Recovery {
    if let Some(fallback) = outgoing.fallback.take() {
        outgoing.letter = fallback;
        return Recovery::Repeat(outgoing);
    }
    Recovery::Replan(vec![match outgoing.subject {
        Subject::Entry { number, .. } => DeliveryUpdate::Sent(number),
        Subject::Screen { slot, fingerprint } => DeliveryUpdate::Shown(Shown {
            slot,
            carrier: Carrier::None,
            fingerprint: Some(fingerprint),
            log_length: outgoing.log_length,
        }),
    }])
}

fn pause_dms(snapshot: &Snapshot, seat: Seat) -> Recovery {
    no_dms_until(seat, snapshot.now + PAUSE_AFTER_A_REFUSED_DM)
}

fn no_dms_until(seat: Seat, time: Timestamp) -> Recovery {
    Recovery::Replan(vec![DeliveryUpdate::NoDmsUntil(seat, time)])
}
