//! A player's private panel: the table, and under it what is asked of them.

use facedown_engine::battlecon::{
    Ask, DuelAsk, DuelView, PairAsk, Refusal, Seat, SeatView, SideView, Stage,
};

use super::board::task;
use super::choice::{Keypad, Page, Whose};
use super::table::table;
use super::{ASKING, Scene, clash, decision, hints, kits, lines, pair, past, preparation};
use crate::message::{Button, Embed, Message, Private, escape};
use crate::model::{KitSection, Pick};

const BEATS_WITH_LEGENDS: u8 = 3;

/// What one seat sees. It does not change when the opponent merely locks a secret pick, so a
/// half-made pick is never redrawn under the player's finger.
pub(crate) fn panel(scene: &Scene, view: &SeatView) -> Private {
    PanelContext::new(scene, view, &Pick::NONE).show(&Page::default())
}

/// The same with a half-made pick. `None` unless the seat is picking a pair.
pub(crate) fn panel_with(scene: &Scene, view: &SeatView, selected: &Pick) -> Option<Private> {
    let context = PanelContext::new(scene, view, selected);
    context.unlocked().map(|_| context.show(&context.home()))
}

/// The panel, with the reason why an answer changed nothing.
pub(crate) fn refused(
    scene: &Scene,
    view: &SeatView,
    selected: &Pick,
    refusal: &Refusal,
) -> Private {
    let reason = escape(&refusal.to_string());
    PanelContext::new(scene, view, selected).notice(&format!("Nothing changed: {reason}."))
}

/// Everything that one seat's panel is drawn from.
#[derive(Clone, Copy)]
pub(super) struct PanelContext<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a SeatView,
    pub keys: Keypad,
    /// Nothing, unless the seat is picking a pair.
    pub selected: &'a Pick,
}

impl<'a> PanelContext<'a> {
    pub fn new(scene: &'a Scene, view: &'a SeatView, selected: &'a Pick) -> Self {
        let keys = Keypad::new(scene, key(view));
        Self {
            scene,
            view,
            keys,
            selected: &Pick::NONE,
        }
        .with(selected)
    }

    fn with(self, selected: &'a Pick) -> Self {
        self.unlocked().map_or(self, |_| Self { selected, ..self })
    }

    pub fn ask(self) -> Option<&'a Ask> {
        self.view.question.as_ref().map(|question| &question.ask)
    }

    /// The question, if it asks for a pair and none is locked.
    pub fn unlocked(self) -> Option<&'a PairAsk> {
        match self.ask()? {
            Ask::Duel(DuelAsk::Pair(ask)) if ask.locked.is_none() => Some(ask),
            _ => None,
        }
    }

    /// The duel, while it is being fought.
    pub fn duel(self) -> Option<&'a DuelView> {
        let public = &self.view.public;
        public.duel.as_ref().filter(|_| public.stage == Stage::Duel)
    }

    /// Whether the game is so young that figures and marks are still explained.
    pub fn needs_legends(self) -> bool {
        let is_early = |duel: &DuelView| duel.board.beat <= BEATS_WITH_LEGENDS;
        self.view.public.duel_number == 1 && self.duel().is_some_and(is_early)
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

    /// The open question, with whatever is selected.
    pub fn home(self) -> Page {
        Page::Question(self.selected.clone())
    }

    pub fn back(self) -> Button {
        self.keys.button("Back", self.home())
    }

    pub fn cards(self) -> Button {
        let page = Page::Cards(
            Whose::Theirs,
            self.selected.clone(),
            None,
            KitSection::Attacks,
        );
        self.keys.button("Cards", page)
    }

    /// `None` until a beat has ended.
    pub fn last_beat(self) -> Option<Button> {
        let has_one = self.scene.history.iter().any(|duel| !duel.beats.is_empty());
        has_one.then(|| {
            self.keys
                .button("Last beat", Page::LastBeat(self.selected.clone()))
        })
    }

    /// The panel with a line, next to its buttons, that says why it is shown again.
    pub fn notice(self, text: &str) -> Private {
        self.remark(&format!("⚠️ {text}"))
    }

    /// The same for a line that is no warning.
    pub fn remark(self, text: &str) -> Private {
        let mut message = self.question(&self.home());
        if let Some(last) = message.embeds.last_mut() {
            append(last, text);
        }
        Private::new(message.trimmed())
    }

    /// A page that does not fit the open question gives way to the question itself.
    pub fn show(self, page: &Page) -> Private {
        let pick = page.pick();
        let context: PanelContext = pick.as_ref().map_or(self, |pick| self.with(pick));
        let aside = match page {
            Page::Cards(whose, _, fighter, section) => {
                kits::on_panel(context, *whose, fighter.as_deref(), *section)
            }
            Page::LastBeat(_) => past::last_beat(context),
            Page::Log(_) => past::log(context),
            _ => None,
        };
        Private::new(aside.unwrap_or_else(|| context.question(page)).trimmed())
    }

    /// The open question, under the table as it stands.
    pub fn question(self, page: &Page) -> Message {
        let (mut message, Self { scene, view, .. }) = (self.prompt(page), self);
        if let Some(asking) = message.embeds.last_mut() {
            append(asking, &lines(hints::hint(self, page)));
            asking.colour = view.public.awaited[view.seat].then_some(ASKING);
        }
        let pair = view.facedown.clone().or_else(|| self.selected.pair());
        let reach = (self.duel().zip(pair.as_ref()))
            .and_then(|(duel, pair)| duel.reach(scene.library, view.seat, pair));
        let spaces = reach.map(|reach| reach.spaces).unwrap_or_default();
        let is_begun = pair.is_some() || *self.selected != Pick::NONE;
        message.embeds.insert(0, table(self, &spaces, is_begun));
        message.with_one_frame_if_tall()
    }

    fn prompt(self, page: &Page) -> Message {
        match (self.ask(), self.duel()) {
            (Some(Ask::Duel(DuelAsk::Pair(ask))), Some(duel)) => {
                pair::prompt(self, duel, ask, page)
            }
            (Some(Ask::Duel(DuelAsk::ClashBase { bases, picked })), Some(duel)) => {
                clash::prompt(self, duel, bases, picked.as_deref())
            }
            (Some(Ask::Duel(DuelAsk::Decide(asked))), Some(duel)) => {
                decision::prompt(self, duel, asked, page)
            }
            (Some(ask), _) => preparation::prompt(self, ask, page),
            (None, _) if self.view.public.stage == Stage::Over => Message::default(),
            (None, _) => {
                let status = format!("{} is {}.", self.opponent(), task(&self.view.public));
                Embed::new("Waiting", lines([decision::face_down(self), status])).into()
            }
        }
    }
}

fn append(embed: &mut Embed, paragraph: &str) {
    let text = match embed.fields.last_mut() {
        Some(field) => &mut field.value,
        None => &mut embed.description,
    };
    *text = format!("{text}\n\n{paragraph}").trim().to_owned();
}

/// The key that a seat's buttons must carry to count.
pub(super) fn key(view: &SeatView) -> u64 {
    view.question
        .as_ref()
        .map_or(view.public.key, |question| question.key)
}
