//! Buttons and lists.
//!
//! The answers that move the game on are buttons. The rest are in lists, whose entries say what
//! they would change.

use facedown_engine::bubblegum::{Answer, Stage, View};

use super::labels::{label, look};
use super::menus::{Choice, Menu};
use super::{Scene, consequences};
use crate::message::{Button, Look, MenuEntry, Message, Select, limits};
use crate::model::Action;

/// While cards are in view, this many plays are buttons, which need no opening.
const MOST_CARD_BUTTONS: usize = 4;

/// Whether something is about to land, and only a Flash Effect can change it.
pub(super) fn is_window(view: &View) -> bool {
    use Stage::{Barrage, Charming, Fighting};
    matches!(view.table.stage, Barrage { .. } | Charming(_) | Fighting)
}

pub(super) fn has_card_buttons(view: &View) -> bool {
    is_window(view) && Menu::Cards.choices(view).len() <= MOST_CARD_BUTTONS
}

pub(super) fn add_main(message: Message, scene: &Scene, view: &View) -> Message {
    if view.table.outcome.is_some() {
        return message;
    }
    let controls = Controls { scene, view };
    let has_button = |answer: &Answer| Menu::of(view, answer).is_none();
    let opener = |menu: Menu| (!menu.choices(view).is_empty()).then_some(Choice::Open(menu, 0));
    let on_board = view.offered.iter().filter(|it| has_button(it)).cloned();
    let (tools, ways_on): (Vec<_>, Vec<_>) =
        on_board.partition(|it| matches!(it, Answer::Undo | Answer::GiveUp));

    let ventures = view.ventures_after_staying().into_iter().filter(has_button);
    let mut first = Vec::from_iter(view.spare_to_hand_over().map(Choice::Answer));
    first.extend(ventures.map(Choice::StayAnd));

    let mut main = Vec::from_iter(ways_on.into_iter().map(Choice::Answer));
    main.extend(
        [Menu::Recruiters, Menu::Retreat, Menu::Attackers]
            .into_iter()
            .filter_map(opener),
    );
    let mut listed = Menu::Cards.choices(view);
    if has_card_buttons(view) {
        main.append(&mut listed);
    }

    let mut last = controls.buttons(&Vec::from_iter(opener(Menu::Arrange)));
    if view.table.stage != Stage::Choosing {
        let page = if view.table.combat.is_some() {
            Menu::Log
        } else {
            Menu::Party
        };
        last.push(Button::new("Details", &controls.id(&Choice::Open(page, 0))));
    }
    let help = (view.table.turn <= 1).then_some(Choice::Open(Menu::Help, 0));
    last.extend(controls.buttons(&Vec::from_iter(
        tools.into_iter().map(Choice::Answer).chain(help),
    )));

    let message = message
        .buttons(controls.buttons(&first))
        .buttons(controls.buttons(&main));
    let message = controls.list(message, Menu::Cards, &listed, 0);
    controls
        .list(message, Menu::Discards, &Menu::Discards.choices(view), 0)
        .buttons(last)
}

pub(super) fn add_menu(
    message: Message,
    scene: &Scene,
    view: &View,
    menu: Menu,
    page: usize,
) -> Message {
    let (controls, mut choices) = (Controls { scene, view }, menu.choices(view));
    let message = match menu {
        Menu::Retreat | Menu::Recruiters => message,
        _ if Menu::PAGES.contains(&menu) => {
            let others = Menu::PAGES
                .into_iter()
                .filter(|it| *it != menu && view.table.turn > 0);
            choices.extend(others.map(|it| Choice::Open(it, 0)));
            message
        }
        _ => controls.list(message, menu, &std::mem::take(&mut choices), page),
    };
    choices.push(Choice::Back);
    message.buttons(controls.buttons(&choices))
}

struct Controls<'a> {
    scene: &'a Scene,
    view: &'a View<'a>,
}

impl Controls<'_> {
    fn buttons(&self, choices: &[Choice]) -> Vec<Button> {
        let button = |choice: &Choice| {
            let (mut label, mut colour) = (self.label(choice), Look::Secondary);
            if let Choice::Answer(answer) | Choice::StayAnd(answer) = choice {
                colour = look(self.view, answer);
                label += &self
                    .outlook(answer)
                    .map(|it| format!(" · {it}"))
                    .unwrap_or_default();
            }
            Button::new(label, &self.id(choice)).look(colour)
        };
        choices.iter().map(button).collect()
    }

    /// What a button has room to say of its answer.
    fn outlook(&self, answer: &Answer) -> Option<String> {
        match *answer {
            Answer::Recruit(by) => Some(format!("{:.0}%", 100.0 * self.view.charm_odds(by)?)),
            Answer::Play(..) => {
                Some(consequences::of(self.view, answer).join(", ")).filter(|it| !it.is_empty())
            }
            _ => None,
        }
    }

    /// Adds one page of `choices`, if there are any. The last page's "More" leads back to the first.
    fn list(&self, message: Message, menu: Menu, choices: &[Choice], page: usize) -> Message {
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
            Choice::Answer(answer) | Choice::StayAnd(answer) => label(self.view, answer),
            Choice::Open(menu, _) => menu.title(self.view),
            Choice::Back => "Back".into(),
        }
    }

    /// What a choice would change, and then the text of its card.
    fn text(&self, choice: &Choice) -> String {
        let (card, changes) = match *choice {
            Choice::Answer(Answer::Pick(card)) => (Some(card), Vec::new()),
            Choice::Answer(ref answer) => (
                Menu::of(self.view, answer).and_then(Menu::card),
                consequences::of(self.view, answer),
            ),
            Choice::Open(menu, _) => (menu.card(), Vec::new()),
            Choice::StayAnd(_) | Choice::Back => (None, Vec::new()),
        };
        let changes = (!changes.is_empty()).then(|| format!("{} ·", changes.join(" · ")));
        let rules = card
            .iter()
            .flat_map(|&card| self.view.library[card].rules());
        Vec::from_iter(changes.into_iter().chain(rules))
            .join(" ")
            .trim_end_matches(" ·")
            .to_owned()
    }

    fn id(&self, choice: &Choice) -> Action {
        let choice = serde_json::to_string(choice).unwrap_or_default();
        Action::Play(self.scene.game, self.view.key, choice)
    }
}
