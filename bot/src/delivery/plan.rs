//! Deciding which request a game needs next.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Letter;
use crate::message::Private;
use crate::store::{
    self, ChannelId, Db, GameId, MINUTE, MessageId, SeatNumber, SeatRow, Settings, Slot, Timestamp,
    UserId,
};
use crate::tables::{Entry, Refusal, Table, Tables};

/// Discord rations edits to messages over an hour old.
const EDITABLE_FOR: i64 = 55 * MINUTE;
/// An edit notifies nobody, so it suits only a player who was at their panel this recently.
const WATCHING_FOR: i64 = 45;

/// All that is stored about one game's messages.
pub(super) struct Snapshot {
    pub table: Table,
    /// The first unsent entry of the log; `None` inside if it cannot be read.
    unsent: Option<Option<Entry>>,
    players: Vec<Player>,
    pub now: Timestamp,
}

struct Player {
    seat: SeatRow,
    dm: Option<ChannelId>,
    settings: Settings,
}

pub(super) enum Step {
    /// Passes over a log entry that needs no message.
    Skip(u32),
    OpenDm(SeatNumber, UserId),
    Send(Request),
}

pub(super) struct Request {
    pub purpose: Purpose,
    pub letter: Letter,
    /// The message to edit; `None` to post.
    pub over: Option<MessageId>,
    pub nonce: String,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// A log entry. One that closes a page takes the board's message for good.
    Entry {
        number: u32,
        closes_page: bool,
    },
    Screen {
        slot: Slot,
        fingerprint: i64,
    },
}

impl Purpose {
    pub fn slot(self) -> Slot {
        match self {
            Self::Entry { .. } => Slot::Board,
            Self::Screen { slot, .. } => slot,
        }
    }
}

impl Snapshot {
    pub fn load(tables: &Tables, db: &Db, game: GameId) -> Result<Self, Refusal> {
        let table = tables.table(db, game)?;
        let row = &table.row;
        let unsent = match (row.sent < table.log_length).then(|| db.log_entry(game, row.sent + 1)) {
            Some(Err(store::Error::Unreadable)) => Some(None),
            entry => entry.transpose()?.map(Some),
        };
        let present = row.seats.iter().filter(|seat| !seat.user.is_erased());
        let players = present.map(|seat| {
            Ok(Player {
                seat: seat.clone(),
                dm: db.dm_channel(seat.user)?,
                settings: db.settings(seat.user)?,
            })
        });
        Ok(Self {
            unsent,
            players: players.collect::<store::Result<_>>()?,
            now: db.now(),
            table,
        })
    }

    /// The log in order, then the board, then the panels. `None` once all are up to date.
    pub fn next_step(&self) -> Option<Step> {
        let row = &self.table.row;
        // A channel that refused the bot is tried again once for each new entry, never in a loop.
        let open = row
            .blocked_at
            .is_none_or(|length| length < self.table.log_length);
        let public = row
            .channel
            .filter(|_| open)
            .and_then(|channel| (self.entry_step(channel)).or_else(|| self.board_step(channel)));
        public.or_else(|| {
            self.players
                .iter()
                .find_map(|player| self.panel_step(player))
        })
    }

    fn entry_step(&self, channel: ChannelId) -> Option<Step> {
        let number = self.table.row.sent + 1;
        let entry = self.unsent.as_ref()?.as_ref();
        let Some(message) = entry.and_then(|entry| self.table.announce(entry)) else {
            return Some(Step::Skip(number));
        };
        let closes_page = entry.is_some_and(Entry::closes_page);
        Some(Step::Send(Request {
            purpose: Purpose::Entry {
                number,
                closes_page,
            },
            letter: Letter::to_channel(channel, message),
            over: self.editable(Slot::Board).filter(|_| closes_page),
            nonce: self.nonce(("entry", number)),
        }))
    }

    fn board_step(&self, channel: ChannelId) -> Option<Step> {
        let board = self.table.screen(Slot::Board);
        let over = if self.table.needs_board() {
            self.editable(Slot::Board)
        } else {
            // All that is left to do is to take the buttons off a board that still has them.
            Some(board.message.filter(|_| board.editable)?)
        };
        let message = self.table.board()?;
        let fingerprint = message.0.fingerprint();
        if board.shows == Some(fingerprint) {
            return None;
        }
        Some(Step::Send(Request {
            purpose: Purpose::Screen {
                slot: Slot::Board,
                fingerprint,
            },
            letter: Letter::to_channel(channel, message),
            over,
            nonce: self.nonce(("board", board.message)),
        }))
    }

    fn panel_step(&self, player: &Player) -> Option<Step> {
        let (table, seat) = (&self.table, player.seat.number);
        let slot = Slot::Panel(seat);
        let panel = table.screen(slot);
        let wanted = if table.is_over() {
            panel.message.is_some()
        } else {
            player.settings.dm_panels
                || (table.row.channel.is_none() && !table.row.guild.is_server())
        };
        if !wanted || !table.has_panels() || !player.takes_dms(self.now) {
            return None;
        }
        let message = table.panel(seat)?;
        let fingerprint = message.0.fingerprint();
        if panel.shows == Some(fingerprint) {
            return None;
        }
        let Some(dm) = player.dm else {
            return Some(Step::OpenDm(seat, player.seat.user));
        };
        let watching = panel.page == table.log_length && self.now - panel.touched_at < WATCHING_FOR;
        let needs_calling = table.awaits(seat) && !watching && !table.row.kind.is_solitaire();
        Some(Step::Send(Request {
            purpose: Purpose::Screen { slot, fingerprint },
            letter: Letter::to_dm(dm, message),
            over: self.editable(slot).filter(|_| !needs_calling),
            nonce: self.nonce(("panel", seat, panel.message, fingerprint)),
        }))
    }

    pub fn board_message(&self) -> Option<MessageId> {
        self.table.screen(Slot::Board).message
    }

    /// The same message for each player whose DM is known, with its nonce.
    pub fn circular(&self, message: &Private) -> Vec<(Letter, String)> {
        let reachable = self
            .players
            .iter()
            .filter(|player| player.takes_dms(self.now));
        let letters = reachable.filter_map(|player| {
            let nonce = self.nonce(("circular", player.seat.number, self.table.log_length));
            Some((Letter::to_dm(player.dm?, message.clone()), nonce))
        });
        letters.collect()
    }

    fn editable(&self, slot: Slot) -> Option<MessageId> {
        let screen = self.table.screen(slot);
        let recent = self.now - screen.posted_at < EDITABLE_FOR;
        screen.message.filter(|_| screen.editable && recent)
    }

    /// Made only of stored facts, so that a post that is repeated after a crash has the same one.
    fn nonce(&self, purpose: impl Hash) -> String {
        let mut hasher = DefaultHasher::new();
        (self.table.row.id, self.table.row.salt, purpose).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }
}

impl Player {
    fn takes_dms(&self, now: Timestamp) -> bool {
        self.seat.dm_retry_at.is_none_or(|retry_at| retry_at <= now)
    }
}
