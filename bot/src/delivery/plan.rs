//! Deciding which request a game needs next, as a pure function of what is stored.

use std::collections::HashMap;
use std::time::Duration;

use siphasher::sip::SipHasher13;

use super::Draft;
use super::lane::Lane;
use super::step::{Call, Method, Outgoing, Step, Subject};
use super::tokens::LastReply;
use crate::cards::Cards;
use crate::games::{Tx, saves};
use crate::message::{Letter, Private};
use crate::model::{
    BySeat, ChannelId, DmId, GameId, LoadedGame, LogEntry, MessageId, Pick, Player, Preferences,
    Refusal, Seat, Slot, Status, Timestamp,
};
use crate::render::lobby::{self, notices};
use crate::render::screens;
use crate::store;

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
    pub drafts: HashMap<Lane, Draft>,
    pub selections: BySeat<Pick>,
    /// Panels that a newer one has replaced, and that still have their buttons.
    pub superseded: Vec<(Seat, MessageId)>,
    /// An earlier worker was cut short, so the messages may be further on than their records.
    pub is_resumed: bool,
    /// Changes to a duel's board within this time of the last share one edit.
    pub board_edit_seconds: u8,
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

    /// `None` once the lane is up to date. `last` is the lane's last reply.
    pub fn next_step(
        &self,
        cards: &Cards,
        memory: &Memory,
        lane: Lane,
        last: Option<LastReply>,
    ) -> Option<Step> {
        let recipient = |seat| self.recipients.iter().find(|it| it.player.seat == seat);
        let game = &self.loaded.game;
        // Every screen says where its game is, so they wait for its thread.
        if let Some(parent) = game.thread_parent.filter(|_| !game.is_over()) {
            return (lane == Lane::Channel).then(|| {
                Step::Call(Call::OpenThread {
                    parent,
                    names: lobby::thread_names(game),
                    members: self.recipients.iter().map(|it| it.player.user).collect(),
                })
            });
        }
        match lane {
            Lane::Channel => self.channel_step(cards, memory),
            Lane::Dm(seat) => {
                let recipient = recipient(seat)?;
                let panel = self.panel_step(cards, memory, recipient, last.clone());
                panel.or_else(|| self.collapsing_step(memory, recipient, last))
            }
            Lane::Hand(seat) => self.hand_step(cards, memory, &recipient(seat)?.player, last?),
        }
    }

    /// The seats that are awaited, and that learn of their questions through `lane`.
    pub fn seats_awaited_through(&self, lane: Lane) -> impl Iterator<Item = Seat> {
        let reached = self
            .recipients
            .iter()
            .filter(move |it| match self.wants_panel(it) {
                true => lane == Lane::Dm(it.player.seat),
                false => lane == Lane::Channel,
            });
        (reached.map(|it| it.player.seat)).filter(|seat| self.loaded.clock(*seat).is_some())
    }

    /// The same message for each player who takes DMs, with its nonce.
    pub fn to_each_player(&self, message: &Private) -> Vec<(Letter, String)> {
        let reachable = self.recipients.iter().filter(|it| self.may_dm(it));
        let letters = reachable.filter_map(|Recipient { player, dm, .. }| {
            let nonce = self.nonce(&format!(
                "notice {} {}",
                player.user, self.loaded.log_length
            ));
            Some((Letter::to_dm((*dm)?, message.clone()), nonce))
        });
        letters.collect()
    }

    /// The log in order, and then the board.
    fn channel_step(&self, cards: &Cards, memory: &Memory) -> Option<Step> {
        let game = &self.loaded.game;
        // A channel that refused the bot is tried again once for each new entry, never in a loop.
        let is_open = (game.blocked_at).is_none_or(|length| length < self.loaded.log_length);
        let channel = game.channel.filter(|_| is_open)?;
        match self.loaded.has_unsent_entries() {
            true => Some(self.entry_step(cards, channel)),
            false => self.board_step(cards, memory, channel),
        }
    }

    fn entry_step(&self, cards: &Cards, channel: ChannelId) -> Step {
        let (number, entry) = (self.loaded.game.sent + 1, self.unsent.as_ref());
        let Some(message) = entry.and_then(|it| screens::announce(cards, &self.loaded, it)) else {
            return Step::Skip(number);
        };
        let replaces_board = entry.is_some_and(LogEntry::replaces_board);
        let board = self.editable(Slot::Board).filter(|_| replaces_board);
        Step::from(Outgoing {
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
        })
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
        if let Some(wait) = edited.and(self.merging_time(memory)) {
            return Some(Step::Wait(wait));
        }
        let board = match memory.drafts.get(&Lane::Channel) {
            Some(Draft::Board(of, draft)) if *of == fingerprint => draft.clone(),
            _ => board,
        };
        // The same after a crash, even if the game has moved on, so that no board is posted twice.
        let purpose = format!("board after {}", number_of(loaded.board.message));
        Some(Step::from(Outgoing {
            subject: Subject::Screen { slot, fingerprint },
            letter: Letter::to_channel(channel, board),
            method: edited.map_or_else(|| self.post(slot, &purpose), Method::Edit),
            log_length: loaded.log_length,
            fallback: Some(Letter::to_channel(
                channel,
                notices::refused_screen(&loaded.game),
            )),
        }))
    }

    /// How much longer an edit to a duel's board waits for others, if the last was only just made.
    fn merging_time(&self, memory: &Memory) -> Option<Duration> {
        let LoadedGame { game, board, .. } = &self.loaded;
        let may_merge =
            game.status == Status::Live && !game.terms.is_solitaire() && board.shows.is_some();
        let age = u8::try_from(self.now.saturating_sub(board.touched_at)).ok()?;
        let left = memory.board_edit_seconds.saturating_sub(age);
        (may_merge && left > 0).then(|| Duration::from_secs(left.into()))
    }

    fn panel_step(
        &self,
        cards: &Cards,
        memory: &Memory,
        recipient: &Recipient,
        last: Option<LastReply>,
    ) -> Option<Step> {
        let (loaded, Player { seat, user, .. }) = (&self.loaded, &recipient.player);
        let (slot, screen) = (Slot::Panel(*seat), loaded.panels[*seat]);
        if !self.wants_panel(recipient) {
            return None;
        }
        let panel = screens::panel(cards, loaded, *seat)?;
        let fingerprint = panel.fingerprint();
        let last = last.filter(|last| last.message == screen.live_message());
        let is_drafting = last
            .as_ref()
            .is_some_and(|last| self.is_drafting(*seat, last));
        if screen.shows == Some(fingerprint) || (screen.shows.is_some() && is_drafting) {
            return None;
        }
        let Some(dm) = recipient.dm else {
            return Some(Step::Call(Call::OpenDm(*seat, *user)));
        };
        let panel = self.as_sent(cards, memory, (Lane::Dm(*seat), *seat), panel, fingerprint);
        // After a crash the old panel may hold a half-made pick, which an edit would wipe.
        // The computer answers at once, so what it adds to the log is no news to wait for.
        let is_watching = !memory.is_resumed
            && (screen.log_length == loaded.log_length || loaded.game.terms.computer().is_some())
            && self.now - screen.touched_at < WATCHING_FOR;
        let needs_notifying =
            loaded.awaits(*seat) && !is_watching && !loaded.game.terms.is_solitaire();
        let edited = self.editable(slot).filter(|_| !needs_notifying);
        let purpose = format!(
            "panel {user} {fingerprint} after {}",
            number_of(screen.message)
        );
        Some(Step::from(Outgoing {
            subject: Subject::Screen { slot, fingerprint },
            letter: Letter::to_dm(dm, panel),
            method: match (edited, last) {
                (Some(message), Some(last)) => Method::EditReply(message, last.token),
                (Some(message), None) => Method::Edit(message),
                (None, _) => self.post(slot, &purpose),
            },
            log_length: loaded.log_length,
            fallback: Some(Letter::to_dm(
                dm,
                notices::refused_screen(&loaded.game).into(),
            )),
        }))
    }

    /// Takes the buttons off an older panel, so that a DM holds one live panel for each game.
    fn collapsing_step(
        &self,
        memory: &Memory,
        recipient: &Recipient,
        last: Option<LastReply>,
    ) -> Option<Step> {
        let mut superseded = memory.superseded.iter();
        let &(_, message) = superseded.find(|(seat, _)| *seat == recipient.player.seat)?;
        Some(Step::Call(Call::Collapse {
            message,
            letter: Letter::to_dm(recipient.dm?, notices::superseded(&self.loaded.game)),
            token: last
                .filter(|last| last.message == Some(message))
                .map(|last| last.token),
        }))
    }

    fn hand_step(
        &self,
        cards: &Cards,
        memory: &Memory,
        &Player { seat, user, .. }: &Player,
        last: LastReply,
    ) -> Option<Step> {
        let panel = screens::panel(cards, &self.loaded, seat)?;
        let fingerprint = panel.fingerprint();
        let is_current = last.shows == Some(fingerprint) || self.is_drafting(seat, &last);
        (!is_current).then(|| {
            Step::Call(Call::Refresh {
                user,
                token: last.token,
                panel: self.as_sent(cards, memory, (Lane::Hand(seat), seat), panel, fingerprint),
                fingerprint,
            })
        })
    }

    /// A deadline that has moved, or a new name, is not worth wiping a half-made pick for.
    fn is_drafting(&self, seat: Seat, last: &LastReply) -> bool {
        let is_about = |question| {
            self.loaded
                .duel()
                .is_ok_and(|duel| duel.view.key == question)
        };
        self.loaded.awaits(seat) && last.drafting.is_some_and(is_about)
    }

    /// With any half-made pick that the player was shown on it, and with its link to the board.
    fn as_sent(
        &self,
        cards: &Cards,
        memory: &Memory,
        (lane, seat): (Lane, Seat),
        panel: Private,
        fingerprint: i64,
    ) -> Private {
        let panel = match memory.drafts.get(&lane) {
            Some(Draft::Panel(of, draft)) if *of == fingerprint => draft.clone(),
            _ => screens::panel_with(cards, &self.loaded, seat, &memory.selections[seat])
                .unwrap_or(panel),
        };
        screens::linked_to_board(panel, &self.loaded)
    }

    fn wants_panel(&self, recipient: &Recipient) -> bool {
        let has_panel = self.loaded.panels[recipient.player.seat].message.is_some();
        self.loaded.has_panels()
            && match self.loaded.game.is_over() {
                true => has_panel && recipient.takes_dms(self.now),
                false => self.may_dm(recipient),
            }
    }

    /// A game that was started in a DM, or a duel with no channel, has nowhere else to be.
    fn may_dm(&self, recipient: &Recipient) -> bool {
        let game = &self.loaded.game;
        let is_wanted =
            recipient.preferences.dm_panels || !game.guild.is_server() || game.is_by_dm();
        is_wanted && recipient.takes_dms(self.now)
    }

    fn editable(&self, slot: Slot) -> Option<MessageId> {
        self.loaded.screen(slot).editable_at(self.now)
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
