//! Buttons and menus, and what a tap on one means.
//!
//! The answers that move the game on are buttons. The rest are sorted into menus, which open in
//! place and are paged, so that no hand is too large.

use facedown_engine::bubblegum::{Answer, Card, Errand, Stage, View};
use serde::{Deserialize, Serialize};

use super::labels::{label, look};
use super::{Scene, board, tally};
use crate::message::{Button, Look, MenuEntry, Message, Public, Select, limits};
use crate::model::Action;
use crate::render::Meaning;
use crate::render::search::{self, Fit};

/// A menu with no more entries than this is shown as buttons, which take one tap less.
const MOST_BUTTONS: usize = 8;

/// The choice within a button's id. A released variant keeps its name and shape.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Choice {
    Open(Menu, usize),
    Back,
    #[serde(untagged)]
    Answer(Answer),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Menu {
    /// Everything that can be played or used.
    Cards,
    /// What one card can be played on.
    Play(Card),
    /// What one card can be used on.
    Use(Card),
    Arrange,
    /// Who can be handed a card, by this holder.
    Hand(Card, Card),
    Retreat,
    Attackers,
    Discards,
    /// The cards' text, with nothing to pick.
    Reading,
}

impl Menu {
    /// The innermost menu that holds `answer`, unless it has a button on the board.
    fn of(view: &View, answer: &Answer) -> Option<Self> {
        match *answer {
            Answer::Play(card, _) => Some(Self::Play(card)),
            Answer::Use(card, _) => Some(Self::Use(card)),
            Answer::Hand(card, from, _) => Some(Self::Hand(card, from)),
            Answer::Wear(..) | Answer::DropOff(_) | Answer::PickUp(_) => Some(Self::Arrange),
            Answer::Retreat(_) => Some(Self::Retreat),
            Answer::Attackers(_) => Some(Self::Attackers),
            Answer::Pick(_) if matches!(view.table.errand, Some(Errand::Recover { .. })) => {
                Some(Self::Discards)
            }
            _ => None,
        }
    }

    fn parent(self) -> Option<Self> {
        match self {
            Self::Play(_) | Self::Use(_) => Some(Self::Cards),
            Self::Hand(..) => Some(Self::Arrange),
            _ => None,
        }
    }

    fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) | Self::Use(card) | Self::Hand(card, _) => Some(card),
            _ => None,
        }
    }

    fn title(self, view: &View) -> String {
        let name = |card: Card| view.library[card].short();
        match self {
            Self::Cards => "Play or use a card…".into(),
            Self::Play(card) => format!("Play {}…", name(card)),
            Self::Use(card) => format!("Use {}…", name(card)),
            Self::Arrange => "Arrange…".into(),
            Self::Hand(card, from) => format!("Hand {} from {}…", name(card), name(from)),
            Self::Retreat => "Retreat…".into(),
            Self::Attackers => "Attackers…".into(),
            Self::Discards => "Pick a card…".into(),
            Self::Reading => "Read cards".into(),
        }
    }

    /// Its own answers, then its inner menus. An inner menu with one answer is that answer.
    fn choices(self, view: &View) -> Vec<Choice> {
        let within = |menu| {
            let offered = view.offered.iter();
            let answers = offered.filter(move |answer| Self::of(view, answer) == Some(menu));
            answers.cloned().map(Choice::Answer)
        };
        let mut choices: Vec<_> = within(self).collect();
        let menus = view.offered.iter().filter_map(|it| Self::of(view, it));
        for (inner, size) in tally(menus.filter(|menu| menu.parent() == Some(self))) {
            match size {
                1 => choices.extend(within(inner)),
                _ => choices.push(Choice::Open(inner, 0)),
            }
        }
        choices
    }
}

/// What a tap's choice amounts to. `None` if it is none of this game's.
///
/// A menu holds nothing that the board does not, so it is as public.
pub(crate) fn tap(scene: &Scene, view: &View, choice: &str) -> Option<Meaning<Answer, Public>> {
    let panel = match serde_json::from_str(choice).ok()? {
        Choice::Answer(answer) => return Some(Meaning::Answer(answer)),
        Choice::Open(menu, page) => board::with_menu(scene, view, menu, page),
        Choice::Back => board(scene, view).0,
    };
    Some(Meaning::Show(Public(panel)))
}

/// The one answer that `text` names: "fight", "move 5", "taunt", "training on priss".
pub(crate) fn typed(view: &View, text: &str) -> Option<Answer> {
    let names = |answer: &Answer| match answer {
        Answer::Move(to) => vec![
            format!("move {to}"),
            format!("move to {to}"),
            format!("go {to}"),
        ],
        Answer::Retreat(to) => vec![format!("retreat {to}")],
        _ => Vec::new(),
    };
    let fit = |answer: &&Answer| {
        let names = names(answer).into_iter().chain([label(view, answer)]);
        let fit = names.filter_map(|name| search::fit(text, &name)).min();
        // A guess at a typo could not be taken back once it had turned up a card.
        fit.filter(|&fit| fit <= Fit::StartOfWord && text.trim().len() >= 3)
    };
    match search::best(&view.offered, fit)[..] {
        [only] => Some(only.clone()),
        _ => None,
    }
}

/// Whether something is about to land, and only a Flash Effect can change it.
pub(super) fn is_window(view: &View) -> bool {
    use Stage::{Barrage, Charming, Fighting};
    matches!(view.table.stage, Barrage { .. } | Charming(_) | Fighting)
}

pub(super) fn has_card_buttons(view: &View) -> bool {
    is_window(view) && Menu::Cards.choices(view).len() <= MOST_BUTTONS
}

pub(super) fn add_main(message: Message, scene: &Scene, view: &View) -> Message {
    if view.table.outcome.is_some() {
        return message;
    }
    let controls = Controls { scene, view };
    let on_board = view
        .offered
        .iter()
        .filter(|it| Menu::of(view, it).is_none());
    let (tools, ways_on): (Vec<_>, Vec<_>) =
        on_board.partition(|answer| matches!(answer, Answer::Undo | Answer::GiveUp));
    let answers = |answers: Vec<&Answer>| -> Vec<Choice> {
        answers.into_iter().cloned().map(Choice::Answer).collect()
    };
    let opener = |menu: Menu| (!menu.choices(view).is_empty()).then_some(Choice::Open(menu, 0));

    let mut main = answers(ways_on);
    main.extend(
        [Menu::Retreat, Menu::Attackers]
            .into_iter()
            .filter_map(opener),
    );
    let mut listed = Menu::Cards.choices(view);
    if has_card_buttons(view) {
        main.append(&mut listed);
    }
    let mut last = Vec::from_iter(opener(Menu::Arrange));
    last.extend((view.table.stage != Stage::Choosing).then_some(Choice::Open(Menu::Reading, 0)));
    last.extend(answers(tools));

    let message = message.buttons(controls.buttons(&main));
    let message = controls.select(message, Menu::Cards, &listed, 0);
    let message = controls.select(message, Menu::Discards, &Menu::Discards.choices(view), 0);
    message.buttons(controls.buttons(&last))
}

pub(super) fn add_menu(
    message: Message,
    scene: &Scene,
    view: &View,
    menu: Menu,
    page: usize,
) -> Message {
    let (controls, choices) = (Controls { scene, view }, menu.choices(view));
    let message = match choices.len() <= MOST_BUTTONS {
        true => message.buttons(controls.buttons(&choices)),
        false => controls.select(message, menu, &choices, page),
    };
    message.buttons(controls.buttons(&[Choice::Back]))
}

struct Controls<'a> {
    scene: &'a Scene,
    view: &'a View<'a>,
}

impl Controls<'_> {
    fn buttons(&self, choices: &[Choice]) -> Vec<Button> {
        let button = |choice: &Choice| {
            Button::new(self.label(choice), &self.id(choice)).look(match choice {
                Choice::Answer(answer) => look(self.view, answer),
                _ => Look::Secondary,
            })
        };
        choices.iter().map(button).collect()
    }

    /// Adds one page of `choices`, if there are any. The last page's "More" leads back to the first.
    fn select(&self, message: Message, menu: Menu, choices: &[Choice], page: usize) -> Message {
        let pages: Vec<_> = match choices.len() {
            0 => return message,
            1..=limits::ENTRIES => vec![choices],
            _ => choices.chunks(limits::ENTRIES - 1).collect(),
        };
        let page = page % pages.len();
        let entry =
            |choice| MenuEntry::new(self.label(choice), self.text(choice), &self.id(choice));
        let mut entries: Vec<_> = pages[page].iter().map(entry).collect();
        if pages.len() > 1 {
            let more = self.id(&Choice::Open(menu, (page + 1) % pages.len()));
            let place = format!("This is page {} of {}", page + 1, pages.len());
            entries.push(MenuEntry::new("More…", place, &more));
        }
        message.select(Select::new(menu.title(self.view), entries))
    }

    fn label(&self, choice: &Choice) -> String {
        match choice {
            Choice::Answer(answer) => label(self.view, answer),
            Choice::Open(menu, _) => menu.title(self.view),
            Choice::Back => "Back".into(),
        }
    }

    /// The text of the card that a choice is about.
    fn text(&self, choice: &Choice) -> String {
        let card = match *choice {
            Choice::Answer(Answer::Pick(card)) => Some(card),
            Choice::Answer(ref answer) => Menu::of(self.view, answer).and_then(Menu::card),
            Choice::Open(menu, _) => menu.card(),
            Choice::Back => None,
        };
        let rules = card.map(|card| self.view.library[card].rules());
        rules.unwrap_or_default().join(" ")
    }

    fn id(&self, choice: &Choice) -> Action {
        let choice = serde_json::to_string(choice).unwrap_or_default();
        Action::Play(self.scene.game, self.view.key, choice)
    }
}
