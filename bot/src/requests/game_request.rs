//! A request about one game, and which of its screens replies to it.

use super::{Outcome, Response};
use crate::cards::Cards;
use crate::delivery::{Draft, Edited, Receipt, Showing, Target, WriteGate, WritePermit};
use crate::games::{Games, playing, saves};
use crate::message::{Private, Public, Reply, Tapped};
use crate::model::{Caller, GameId, LoadedGame, Pick, Refusal, Seat, Slot};
use crate::render::screens;

pub(super) struct GameRequest {
    pub caller: Caller,
    pub loaded: LoadedGame,
    /// `None` if the reply is a new message.
    pub tapped: Option<Tapped>,
    pub permit: WritePermit,
    /// For a typed line, whose reply goes on the panel: the log's length when it was typed.
    pub typed_at: Option<u32>,
}

impl GameRequest {
    /// The game is loaded only once earlier writes to the tapped message have ended, so the reply
    /// is never older than what it replaces.
    pub async fn open(
        games: &Games,
        gate: &WriteGate,
        caller: Caller,
        game: GameId,
        tapped: Option<Tapped>,
    ) -> Result<Self, Refusal> {
        let permit = match tapped {
            Some(tapped) if tapped.is_ephemeral() => {
                gate.permit_to_edit(game, Edited::EphemeralOf(caller.user))
                    .await
            }
            Some(tapped) => {
                gate.permit_to_edit(game, Edited::Message(tapped.id()))
                    .await
            }
            None => gate.permit(game),
        };
        let loaded = games.load(game).await?;
        // A restored or fresh database gives the numbers on old buttons to other games.
        if tapped.is_some_and(Tapped::is_public) && loaded.game.channel != Some(caller.channel) {
            return Err(Refusal::UnknownButton);
        }
        let loaded = mend(games, &caller, loaded).await?;
        Ok(Self {
            caller,
            loaded,
            tapped,
            permit,
            typed_at: None,
        })
    }

    /// A line typed in a DM counts as a tap on a duel's panel there, so that panels do not pile up.
    pub async fn open_for_typing(
        games: &Games,
        gate: &WriteGate,
        caller: Caller,
        game: GameId,
    ) -> Result<Self, Refusal> {
        let user = caller.user;
        let finding = games.read(move |tx| {
            let game = tx.game(game)?;
            let screen = tx.db.screen(game.id, Slot::Panel(game.own_seat(user)?))?;
            // A solitaire has no beats, so its board would never come down to what is typed.
            Ok(screen
                .editable_at(tx.db.now())
                .filter(|_| !game.terms.is_solitaire()))
        });
        let panel = finding.await?.filter(|_| caller.in_dm());
        let mut request = Self::open(games, gate, caller, game, panel.map(Tapped::in_dm)).await?;
        request.typed_at = Some(request.loaded.log_length);
        Ok(request)
    }

    /// The caller's half-made pair.
    pub fn selection(&self) -> Pick {
        let selection = |seat| self.permit.selections().get(&self.loaded, seat);
        self.seat().map(selection).unwrap_or_default()
    }

    pub fn select(&self, pick: Pick) -> Result<(), Refusal> {
        self.permit
            .selections()
            .put(&self.loaded, self.seat()?, pick);
        Ok(())
    }

    pub fn seat(&self) -> Result<Seat, Refusal> {
        self.loaded.game.own_seat(self.caller.user)
    }

    /// For a tap on a board or a panel: if that is newer than the one on record, it takes the slot.
    ///
    /// The receipt would say the same, but a crash after the move could come before it is stored.
    pub async fn adopt_tapped(mut self, games: &Games) -> Result<Self, Refusal> {
        let seat = self.seat()?;
        let slot = match self.is_in_public() {
            true => Slot::Board,
            false => Slot::Panel(seat),
        };
        let lasting = self.tapped.filter(|tapped| !tapped.is_ephemeral());
        let (id, message) = (self.loaded.game.id, lasting.map(Tapped::id));
        if message > self.loaded.screen(slot).message {
            let adopting = games.write(move |tx| {
                let now = tx.db.now();
                tx.db.update_screen(id, slot, |screen| {
                    if message > screen.message {
                        screen.adopt(message, now);
                    }
                })?;
                tx.touch(id)?;
                saves::load(tx, id)
            });
            self.loaded = adopting.await?;
        }
        Ok(self)
    }

    /// Whether the tapped message is one that others can read.
    pub fn is_in_public(&self) -> bool {
        self.tapped.is_some_and(Tapped::is_public)
    }

    /// After a move in a duel: the screen that it was made on, as it now stands.
    pub fn show_outcome(self, cards: &Cards) -> Outcome {
        // An earlier board may have become a recap, which must never be written over.
        let is_on_board =
            self.is_in_public() && self.loaded.board.live_message() == self.tapped.map(Tapped::id);
        if !is_on_board {
            self.show_panel(cards, None)
        } else if self.loaded.has_unsent_entries() {
            Ok(self.respond(Reply::Acknowledge, None))
        } else {
            self.show_board(cards, None)
        }
    }

    /// The board, or a `draft` on it, in place of the tapped message or as a new one.
    pub fn show_board(self, cards: &Cards, draft: Option<Public>) -> Outcome {
        let board = screens::board(cards, &self.loaded).ok_or(Refusal::Unreadable)?;
        let fingerprint = board.0.fingerprint();
        let content = draft.clone().unwrap_or(board);
        let (reply, target) = match self.tapped {
            Some(tapped) if tapped.is_public() => {
                (tapped.replace(content), Some(Target::Tapped(tapped.id())))
            }
            Some(tapped) => (tapped.replace(content), None),
            None => (Reply::Public(content), Some(Target::New)),
        };
        let draft = draft.map(|draft| Draft::Board(fingerprint, draft));
        let showing = target.map(|target| self.showing(Slot::Board, target, fingerprint, draft));
        Ok(self.respond(reply, showing))
    }

    /// The caller's panel, or a `draft` on it, in place of a tapped private message or as a new one.
    pub fn show_panel(self, cards: &Cards, draft: Option<Private>) -> Outcome {
        let (loaded, seat) = (&self.loaded, self.seat()?);
        let panel = screens::panel(cards, loaded, seat).ok_or_else(|| loaded.lacks_state())?;
        let fingerprint = panel.fingerprint();
        let draft = draft.or_else(|| screens::panel_with(cards, loaded, seat, &self.selection()));
        let content = screens::linked_to_board(draft.clone().unwrap_or(panel), loaded);
        // Each beat's panel goes below what was typed in the last.
        let is_left_behind = self.typed_at.is_some_and(|length| {
            length < loaded.log_length
                || self.tapped.map(Tapped::id) != loaded.panels[seat].live_message()
        });
        let (reply, target) = match self.tapped.filter(|_| !is_left_behind) {
            Some(tapped @ Tapped::Private(message)) => match tapped.is_ephemeral() {
                true => (Reply::EditPrivate(message, content), Target::Ephemeral),
                false => (
                    Reply::EditPrivate(message, content),
                    Target::Tapped(tapped.id()),
                ),
            },
            _ if self.caller.in_dm() => (Reply::Private(content), Target::New),
            _ => (Reply::Private(content), Target::Ephemeral),
        };
        // An ephemeral panel takes the place of the DM's only in one person's private game.
        let target = match target {
            Target::Ephemeral if loaded.game.channel.is_some() || loaded.game.is_by_dm() => {
                Target::Hand
            }
            target => target,
        };
        let draft = draft.map(|draft| Draft::Panel(fingerprint, draft));
        let showing = loaded
            .has_panels()
            .then(|| self.showing(Slot::Panel(seat), target, fingerprint, draft));
        Ok(self.respond(reply, showing))
    }

    fn showing(
        &self,
        slot: Slot,
        target: Target,
        fingerprint: i64,
        draft: Option<Draft>,
    ) -> Showing {
        Showing {
            slot,
            target,
            fingerprint,
            log_length: self.loaded.log_length,
            stored: self.loaded.screen(slot),
            draft,
            question: self.loaded.duel().ok().map(|duel| duel.view.key),
        }
    }

    fn respond(self, reply: Reply, showing: Option<Showing>) -> Response {
        let receipt = Receipt::new(self.permit, showing);
        Response { reply, receipt }
    }
}

/// A request can prove that the channel or the caller's DMs are open again. It is also when a beat
/// that a corrected rule has rewound is stored.
async fn mend(games: &Games, caller: &Caller, loaded: LoadedGame) -> Result<LoadedGame, Refusal> {
    let (game, user) = (&loaded.game, caller.user);
    let is_here = game.channel == Some(caller.channel);
    let is_unblocked = is_here && game.blocked_at.is_some() && caller.access.obstacle.is_none();
    let player = game.seat_of(user).and_then(|seat| game.player(seat));
    let dms_paused = player.is_some_and(|it| it.dm_retry_at.is_some_and(|time| time > 0));
    let dms_reopened = dms_paused && caller.in_dm() && !game.is_over();
    if !(is_unblocked || dms_reopened || playing::is_rewound(&loaded)) {
        return Ok(loaded);
    }
    let id = game.id;
    let mending = games.write(move |tx| {
        if is_unblocked {
            tx.db.mark_blocked(id, None)?;
        }
        if dms_reopened {
            tx.db.resume_dms(user)?;
        }
        tx.touch(id)?;
        playing::load_repaired(tx, id)
    });
    mending.await
}
