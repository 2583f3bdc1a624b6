//! A player's private panel: the story so far, the table, and what is asked of them.

use facedown_engine::battlecon::{
    Ask, DuelAsk, DuelView, Phase, PlayedBeat, Refusal, Seat, SeatView, SideView, Stage,
};

use super::board::{table, task, this_beat, time_left};
use super::choice::{Keypad, Page, Pick, Whose};
use super::narration::narrate;
use super::{ASKING, Scene, decision, hints, kits, lines, pair, preparation};
use crate::message::{Button, Embed, Message, Private, escape, fit_lines, limits};
use crate::model::Cast;

/// What one seat sees. It does not change when the opponent merely locks a secret pick, so a
/// half-made pick is never redrawn under the player's finger.
pub(crate) fn panel(scene: &Scene, view: &SeatView) -> Private {
    PanelContext::new(scene, view).show(&Page::default())
}

/// The panel, under the reason why an answer changed nothing.
pub(crate) fn refused(scene: &Scene, view: &SeatView, refusal: &Refusal) -> Private {
    let reason = escape(&refusal.to_string());
    PanelContext::new(scene, view).notice(&format!("Nothing changed: {reason}."))
}

/// Everything that one seat's panel is drawn from.
#[derive(Clone, Copy)]
pub(super) struct PanelContext<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a SeatView,
    pub keys: Keypad,
}

impl<'a> PanelContext<'a> {
    pub fn new(scene: &'a Scene, view: &'a SeatView) -> Self {
        let keys = Keypad::new(scene, key(view));
        Self { scene, view, keys }
    }

    pub fn ask(self) -> Option<&'a Ask> {
        self.view.question.as_ref().map(|question| &question.ask)
    }

    /// The duel, while it is being fought.
    pub fn duel(self) -> Option<&'a DuelView> {
        let public = &self.view.public;
        public.duel.as_ref().filter(|_| public.stage == Stage::Duel)
    }

    pub fn side(self, seat: Seat) -> Option<&'a SideView> {
        Some(&self.duel()?.board.sides[seat])
    }

    /// The opposing player's name, as markdown.
    pub fn opponent(self) -> String {
        self.scene.name(self.view.seat.other())
    }

    /// What follows a secret pick that can still be changed.
    pub fn waiting(self) -> String {
        format!(
            "Waiting for {}. You can change it until they are ready.",
            self.opponent()
        )
    }

    pub fn back(self, pick: Pick) -> Button {
        self.keys.button("Back", Page::Question(pick))
    }

    pub fn read_cards(self, pick: Pick) -> Button {
        self.keys
            .button("Read cards", Page::Cards(Whose::Theirs, pick))
    }

    /// The panel under a line that says why it is shown again.
    pub fn notice(self, text: &str) -> Private {
        let mut message = self.question(&Page::default());
        message.content = text.to_owned();
        Private::new(message.trimmed())
    }

    /// A page that does not fit the open question gives way to the question itself.
    pub fn show(self, page: &Page) -> Private {
        let cards = match page {
            Page::Cards(whose, pick) => kits::page(self, *whose, pick, None),
            Page::Kit(whose, pick, fighter) => kits::page(self, *whose, pick, Some(fighter)),
            _ => None,
        };
        Private::new(cards.unwrap_or_else(|| self.question(page)).trimmed())
    }

    /// The open question, under the table as it stands.
    pub fn question(self, page: &Page) -> Message {
        let mut message = self.prompt(page);
        if let Some(asking) = message.embeds.last_mut() {
            self.sign(asking, page);
        }
        let public = &self.view.public;
        let table = table(self.scene, public, Some(self.view.seat));
        let above = self
            .last_beat()
            .into_iter()
            .chain([table])
            .chain(this_beat(public));
        message.embeds.splice(..0, above);
        message
    }

    fn prompt(self, page: &Page) -> Message {
        match (self.ask(), self.duel()) {
            (Some(Ask::Duel(DuelAsk::Pair(ask))), Some(duel)) => {
                pair::prompt(self, duel, ask, page)
            }
            (Some(Ask::Duel(DuelAsk::ClashBase { bases, picked })), Some(duel)) => {
                decision::clash(self, duel, bases, picked.as_deref())
            }
            (Some(Ask::Duel(DuelAsk::Decide(asked))), Some(_)) => {
                decision::prompt(self, asked, page)
            }
            (Some(ask), _) => preparation::prompt(self, ask, page),
            (None, _) if self.view.public.stage == Stage::Over => Message::default(),
            (None, _) => {
                let status = format!("{} is {}.", self.opponent(), task(&self.view.public));
                Embed::new("Waiting", lines([decision::own_attack(self), status])).into()
            }
        }
    }

    /// Adds a hint, the clock, and which of the player's games this is.
    fn sign(self, asking: &mut Embed, page: &Page) {
        let Self { scene, view, .. } = self;
        let place = match scene.place.as_str() {
            "" => String::new(),
            place => format!(" in {place}"),
        };
        let due = time_left(scene, view.seat);
        let signature = format!(
            "-# Game {} against {}{place}.{due}",
            scene.game,
            self.opponent()
        );
        let closing = lines(hints::hints(self, page).chain([signature]));
        match asking.fields.last_mut() {
            Some(field) => field.value = format!("{}\n\n{closing}", field.value),
            None => asking.description = format!("{}\n\n{closing}", asking.description),
        }
        asking.colour = view.public.awaited[view.seat].then_some(ASKING);
    }

    /// Retold until the player has moved on: while they pick their next pair, fighter or Striker.
    fn last_beat(self) -> Option<Embed> {
        let beat = match self.duel() {
            Some(duel) if duel.phase != Phase::Selection || duel.previous.is_empty() => None,
            _ => self.scene.beats().next_back(),
        }?;
        Some(retold(self.scene, beat, "Last beat"))
    }
}

/// The key that a seat's buttons must carry to count.
pub(super) fn key(view: &SeatView) -> u64 {
    view.question
        .as_ref()
        .map_or(view.public.key, |question| question.key)
}

pub(super) fn retold(scene: &Scene, beat: &PlayedBeat, title: &str) -> Embed {
    let story = narrate(&Cast::before(scene.library, beat), &beat.log);
    Embed::new(title, fit_lines(&story, limits::DESCRIPTION))
}
