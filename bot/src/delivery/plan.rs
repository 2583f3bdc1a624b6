//! Deciding which request a game needs next, as a pure function of what is stored.

use std::collections::HashMap;

use siphasher::sip::SipHasher13;

use super::Draft;
use crate::cards::Cards;
use crate::games::{Tx, saves};
use crate::message::{Letter, Private};
use crate::model::{
    ChannelId, DmId, GameId, LoadedGame, LogEntry, MINUTE, MessageId, Player, Preferences, Refusal,
    Seat, Slot, Timestamp, UserId,
};
use crate::render::lobby::notices;
use crate::render::screens;
use crate::store;

/// Discord rations edits to messages over an hour old.
const EDITABLE_FOR: i64 = 55 * MINUTE;
/// An edit notifies nobody, so it suits only a player who was at their panel this recently.
const WATCHING_FOR: i64 = 45;

/// All that is stored about one game's messages.
pub(super) struct Snapshot {
    pub loaded: LoadedGame,
    pub now: Timestamp,
    /// The first unsent entry of the log, unless there is none or it cannot be read.
    unsent: Option<LogEntry>,
    recipients: Vec<Recipient>,
}

struct Recipient {
    player: Player,
    dm: Option<DmId>,
    preferences: Preferences,
}

/// What a worker knows that is not stored.
#[derive(Default)]
pub(super) struct Memory {
    pub drafts: HashMap<Slot, Draft>,
    /// An earlier worker was cut short, so the messages may be further on than their records.
    pub is_resumed: bool,
}

pub(super) enum Step {
    /// Passes over a log entry that needs no message.
    Skip(u32),
    OpenDm(Seat, UserId),
    Send(Box<Outgoing>),
}

pub(super) struct Outgoing {
    pub subject: Subject,
    pub letter: Letter,
    pub method: Method,
    /// The log's length when this was planned.
    pub log_length: u32,
    /// A plain line to post in its place, should Discord refuse it.
    pub fallback: Option<Letter>,
}

pub(super) enum Method {
    Edit(MessageId),
    /// `after` is the slot's message so far.
    Post {
        nonce: String,
        after: Option<MessageId>,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Entry { number: u32, replaces_board: bool },
    Screen { slot: Slot, fingerprint: i64 },
}

impl Outgoing {
    pub fn slot(&self) -> Slot {
        match self.subject {
            Subject::Entry { .. } => Slot::Board,
            Subject::Screen { slot, .. } => slot,
        }
    }

    pub fn edited(&self) -> Option<MessageId> {
        match self.method {
            Method::Edit(message) => Some(message),
            Method::Post { .. } => None,
        }
    }
}

impl Snapshot {
    pub fn load(tx: &Tx, id: GameId) -> Result<Self, Refusal> {
        let (db, loaded) = (tx.db, saves::load(tx, id)?);
        let next_entry = || db.log_entry(id, loaded.game.sent + 1);
        let unsent = match loaded.has_unsent_entries().then(next_entry) {
            Some(Err(store::Error::Unreadable)) => None,
            entry => entry.transpose()?,
        };
        let present = (loaded.game.players.iter()).filter(|player| !player.user.is_erased());
        let recipients = present.map(|player| {
            Ok(Recipient {
                player: player.clone(),
                dm: db.dm_channel(player.user)?,
                preferences: db.preferences(player.user)?,
            })
        });
        Ok(Self {
            unsent,
            recipients: recipients.collect::<store::Result<_>>()?,
            now: db.now(),
            loaded,
        })
    }

    /// The log in order, then the board, then the panels. `None` once all are up to date.
    pub fn next_step(&self, cards: &Cards, memory: &Memory) -> Option<Step> {
        let game = &self.loaded.game;
        // A channel that refused the bot is tried again once for each new entry, never in a loop.
        let is_open = (game.blocked_at).is_none_or(|length| length < self.loaded.log_length);
        let public = game.channel.filter(|_| is_open).and_then(|channel| {
            match self.loaded.has_unsent_entries() {
                true => Some(self.entry_step(cards, channel)),
                false => self.board_step(cards, memory, channel),
            }
        });
        let mut recipients = self.recipients.iter();
        public.or_else(|| recipients.find_map(|it| self.panel_step(cards, memory, it)))
    }

    /// The same message for each player whose DM is known, with its nonce.
    pub fn to_each_player(&self, message: &Private) -> Vec<(Letter, String)> {
        let reachable = self.recipients.iter().filter(|it| it.takes_dms(self.now));
        let letters = reachable.filter_map(|Recipient { player, dm, .. }| {
            let nonce = self.nonce(&format!(
                "notice {} {}",
                player.user, self.loaded.log_length
            ));
            Some((Letter::to_dm((*dm)?, message.clone()), nonce))
        });
        letters.collect()
    }

    fn entry_step(&self, cards: &Cards, channel: ChannelId) -> Step {
        let (number, entry) = (self.loaded.game.sent + 1, self.unsent.as_ref());
        let Some(message) = entry.and_then(|it| screens::announce(cards, &self.loaded, it)) else {
            return Step::Skip(number);
        };
        let replaces_board = entry.is_some_and(LogEntry::replaces_board);
        let board = self.editable(Slot::Board).filter(|_| replaces_board);
        Step::Send(Box::new(Outgoing {
            subject: Subject::Entry {
                number,
                replaces_board,
            },
            letter: Letter::to_channel(channel, message),
            method: board.map_or_else(
                || self.post(Slot::Board, &format!("entry {number}")),
                Method::Edit,
            ),
            log_length: self.loaded.log_length,
            fallback: None,
        }))
    }

    fn board_step(&self, cards: &Cards, memory: &Memory, channel: ChannelId) -> Option<Step> {
        let (loaded, slot) = (&self.loaded, Slot::Board);
        let edited = match loaded.needs_board() {
            true => self.editable(slot),
            // All that is left to do is to take the buttons off a board that still has them.
            false => Some(loaded.board.live_message()?),
        };
        let board = screens::board(cards, loaded)?;
        let fingerprint = board.0.fingerprint();
        if loaded.board.shows == Some(fingerprint) {
            return None;
        }
        let board = match memory.drafts.get(&slot) {
            Some(Draft::Board(of, draft)) if *of == fingerprint => draft.clone(),
            _ => board,
        };
        // The same after a crash, even if the game has moved on, so that no board is posted twice.
        let purpose = format!("board after {}", number_of(loaded.board.message));
        Some(Step::Send(Box::new(Outgoing {
            subject: Subject::Screen { slot, fingerprint },
            letter: Letter::to_channel(channel, board),
            method: edited.map_or_else(|| self.post(slot, &purpose), Method::Edit),
            log_length: loaded.log_length,
            fallback: Some(Letter::to_channel(
                channel,
                notices::refused_screen(&loaded.game),
            )),
        })))
    }

    fn panel_step(&self, cards: &Cards, memory: &Memory, recipient: &Recipient) -> Option<Step> {
        let (loaded, Player { seat, user, .. }) = (&self.loaded, &recipient.player);
        let (slot, screen) = (Slot::Panel(*seat), loaded.panels[*seat]);
        if !self.wants_panel(recipient) {
            return None;
        }
        let panel = screens::panel(cards, loaded, *seat)?;
        let fingerprint = panel.fingerprint();
        if screen.shows == Some(fingerprint) {
            return None;
        }
        let Some(dm) = recipient.dm else {
            return Some(Step::OpenDm(*seat, *user));
        };
        let panel = match memory.drafts.get(&slot) {
            Some(Draft::Panel(of, draft)) if *of == fingerprint => draft.clone(),
            _ => panel,
        };
        // After a crash the old panel may hold a half-made pick, which an edit would wipe.
        let is_watching = !memory.is_resumed
            && screen.log_length == loaded.log_length
            && self.now - screen.touched_at < WATCHING_FOR;
        let needs_notifying =
            loaded.awaits(*seat) && !is_watching && !loaded.game.terms.is_solitaire();
        let edited = self.editable(slot).filter(|_| !needs_notifying);
        let purpose = format!(
            "panel {user} {fingerprint} after {}",
            number_of(screen.message)
        );
        Some(Step::Send(Box::new(Outgoing {
            subject: Subject::Screen { slot, fingerprint },
            letter: Letter::to_dm(dm, panel),
            method: edited.map_or_else(|| self.post(slot, &purpose), Method::Edit),
            log_length: loaded.log_length,
            fallback: Some(Letter::to_dm(
                dm,
                notices::refused_screen(&loaded.game).into(),
            )),
        })))
    }

    fn wants_panel(&self, recipient: &Recipient) -> bool {
        let game = &self.loaded.game;
        let is_wanted = match game.is_over() {
            true => self.loaded.panels[recipient.player.seat].message.is_some(),
            false => recipient.preferences.dm_panels || !game.guild.is_server(),
        };
        is_wanted && self.loaded.has_panels() && recipient.takes_dms(self.now)
    }

    fn editable(&self, slot: Slot) -> Option<MessageId> {
        let screen = self.loaded.screen(slot);
        (screen.live_message()).filter(|_| self.now - screen.posted_at < EDITABLE_FOR)
    }

    fn post(&self, slot: Slot, purpose: &str) -> Method {
        Method::Post {
            nonce: self.nonce(purpose),
            after: self.loaded.screen(slot).message,
        }
    }

    /// Made only of stored facts, so that a post that is repeated after a crash has the same one.
    fn nonce(&self, purpose: &str) -> String {
        let game = &self.loaded.game;
        let hasher =
            SipHasher13::new_with_keys(game.id.0.cast_unsigned(), game.salt.cast_unsigned());
        format!("{:016x}", hasher.hash(purpose.as_bytes()))
    }
}

impl Recipient {
    fn takes_dms(&self, now: Timestamp) -> bool {
        (self.player.dm_retry_at).is_none_or(|retry_at| retry_at <= now)
    }
}

fn number_of(message: Option<MessageId>) -> u64 {
    message.map_or(0, |message| message.0)
}
