//! What delivery has learnt about a game's messages, and how it is stored.

use crate::games::{Tx, arranging, clocks, ending};
use crate::model::{
    ChannelId, DmId, GameId, LogEntry, MessageId, Refusal, Screen, Seat, Slot, Status, Timestamp,
    UserId,
};

#[derive(Clone, Copy, Debug)]
pub(super) enum DeliveryUpdate {
    Shown(Shown),
    /// The log has been posted up to this entry.
    Sent(u32),
    /// This message can no longer serve as the slot's.
    Retired(Slot, MessageId),
    /// An edit may have landed without being recorded.
    InDoubt(Slot),
    /// The channel refused the bot when the log had this length.
    Blocked(u32),
    Unblocked,
    ChannelGone,
    /// The game's thread is open, or none can be.
    Placed(Option<ChannelId>),
    Dm(UserId, Option<DmId>),
    NoDmsUntil(Seat, Timestamp),
    /// A message that has no record is behind.
    Owed,
    /// A seat's question will not have reached its player before this time.
    Unreached(Seat, Timestamp),
    /// Every screen shows this revision.
    Delivered(i64),
}

/// A slot's content has been sent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shown {
    pub slot: Slot,
    pub carrier: Carrier,
    /// `None` if it may not have arrived.
    pub fingerprint: Option<i64>,
    pub log_length: u32,
}

/// The message that carried it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Carrier {
    Edited(MessageId),
    /// `after` is the slot's message at the time.
    Posted {
        message: MessageId,
        after: Option<MessageId>,
    },
    /// None that delivery could edit.
    None,
}

impl DeliveryUpdate {
    /// Returns the panel that a newer one has just replaced, if it can still be edited.
    pub fn store(self, tx: &mut Tx, game: GameId) -> Result<Option<(Seat, MessageId)>, Refusal> {
        let (db, mut superseded) = (tx.db, None);
        match self {
            Self::Shown(shown) => {
                db.update_screen(game, shown.slot, |screen| {
                    let old = screen.recent_message(db.now());
                    shown.apply(screen, db.now());
                    if let Slot::Panel(seat) = shown.slot
                        && old < screen.message
                    {
                        superseded = old.map(|message| (seat, message));
                    }
                })?;
                if shown.fingerprint.is_none() {
                    db.mark_undelivered(game)?;
                }
            }
            Self::Sent(entry) => db.mark_sent(game, entry)?,
            Self::Retired(slot, message) => {
                db.update_screen(game, slot, |screen| {
                    if screen.message == Some(message) {
                        (screen.editable, screen.shows) = (false, None);
                    }
                })?;
                db.mark_undelivered(game)?;
            }
            Self::InDoubt(slot) => db.update_screen(game, slot, |screen| screen.shows = None)?,
            Self::Blocked(log_length) => db.mark_blocked(game, Some(log_length))?,
            Self::Unblocked => db.mark_blocked(game, None)?,
            Self::ChannelGone => ending::evict(tx, game)?,
            // The player may have erased their data in the meantime.
            Self::Dm(user, _) if tx.game(game)?.seat_of(user).is_none() => {}
            Self::Dm(user, dm) => db.set_dm_channel(user, dm)?,
            Self::NoDmsUntil(seat, time) => do_without_dms(tx, game, seat, time)?,
            Self::Owed => db.mark_undelivered(game)?,
            Self::Unreached(seat, until) => clocks::hold_until(tx, game, seat, until)?,
            Self::Placed(thread) => arranging::place(tx, game, thread)?,
            Self::Delivered(revision) => {
                db.mark_delivered(game, revision)?;
                clocks::start_once_asked(tx, game)?;
            }
        }
        Ok(superseded)
    }
}

impl Shown {
    /// A slot follows its newest message, which is the one that a player will look at.
    fn apply(self, screen: &mut Screen, now: Timestamp) {
        let newcomer = match self.carrier {
            Carrier::None => None,
            Carrier::Edited(message) if screen.live_message() == Some(message) => None,
            Carrier::Edited(message) if screen.message < Some(message) => Some(message),
            // A tap on it has told of something later already.
            Carrier::Posted { message, .. } if screen.message == Some(message) => return,
            Carrier::Posted { message, after }
                if screen.message == after || screen.message < Some(message) =>
            {
                Some(message)
            }
            Carrier::Edited(_) | Carrier::Posted { .. } => return,
        };
        if newcomer.is_some() {
            screen.adopt(newcomer, now);
        }
        screen.shows = self.fingerprint;
        screen.log_length = self.log_length;
        screen.touched_at = now;
    }
}

/// Stops trying to DM a seat until `retry_at`, and says once how else to play.
fn do_without_dms(tx: &mut Tx, id: GameId, seat: Seat, retry_at: Timestamp) -> Result<(), Refusal> {
    let game = tx.game(id)?;
    tx.db.pause_dms(id, seat, retry_at)?;
    let is_untold = (game.player(seat)).is_some_and(|player| player.dm_retry_at.is_none());
    if is_untold && game.status == Status::Live {
        tx.log(id, &LogEntry::DmsClosed(seat))?;
    }
    Ok(())
}
