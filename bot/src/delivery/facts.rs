//! What a worker has learnt, and how it is stored.

use crate::store::{ChannelId, Db, GameId, MessageId, SeatNumber, Slot, Timestamp, UserId};
use crate::tables::{Referee, Refusal, Shown};

#[derive(Clone, Copy, Debug)]
pub(super) enum Fact {
    Shown(Shown),
    /// The log has been posted up to this entry.
    Sent(u32),
    /// This message can no longer serve as the slot's.
    Retired(Slot, MessageId),
    /// An edit of the board may have landed without being recorded.
    BoardInDoubt,
    /// The channel refused the bot when the log had this length.
    Blocked(u32),
    Unblocked,
    ChannelGone,
    DmChannel(UserId, Option<ChannelId>),
    NoDmsUntil(SeatNumber, Timestamp),
    /// Every screen shows this revision.
    Delivered(i64),
}

impl Fact {
    pub fn store(self, referee: &mut Referee, game: GameId) -> Result<(), Refusal> {
        let db = referee.db;
        match self {
            Self::Shown(shown) => store_shown(db, game, shown)?,
            Self::Sent(entry) => db.mark_sent(game, entry)?,
            Self::Retired(slot, message) => db.update_screen(game, slot, |screen| {
                if screen.message == Some(message) {
                    (screen.editable, screen.shows) = (false, None);
                }
            })?,
            Self::BoardInDoubt => {
                db.update_screen(game, Slot::Board, |screen| screen.shows = None)?
            }
            Self::Blocked(log_length) => db.mark_blocked(game, Some(log_length))?,
            Self::Unblocked => db.mark_blocked(game, None)?,
            Self::ChannelGone => referee.evict(game)?,
            Self::DmChannel(user, channel) => {
                // The player may have erased their data in the meantime.
                if db
                    .game(game)?
                    .is_some_and(|game| game.seat_of(user).is_some())
                {
                    db.set_dm_channel(user, channel)?;
                }
            }
            Self::NoDmsUntil(seat, time) => referee.do_without_dms(game, seat, time)?,
            Self::Delivered(revision) => db.mark_delivered(game, revision)?,
        }
        Ok(())
    }
}

fn store_shown(db: &Db, game: GameId, shown: Shown) -> crate::store::Result<()> {
    db.update_screen(game, shown.slot, |screen| {
        match shown.message {
            Some(message) if screen.message != Some(message) => {
                if !shown.adopt {
                    return;
                }
                screen.message = Some(message);
                screen.posted_at = db.now();
                screen.editable = true;
            }
            Some(_) => screen.editable |= shown.adopt,
            None => {}
        }
        screen.shows = shown.fingerprint;
        screen.page = shown.page;
        screen.touched_at = db.now();
    })
}
