//! What a tap or a typed line means, and which menu holds each answer.

use facedown_engine::bubblegum::{Answer, Card, Errand, View};
use serde::{Deserialize, Serialize};

use super::labels::label;
use super::{Scene, board, tally};
use crate::message::{Public, limits};
use crate::render::Meaning;
use crate::render::search::{self, Fit};

/// The choice within a button's id. A released variant keeps its name and shape.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Choice {
    Open(Menu, usize),
    Back,
    /// Ends the Move Phase where the party is, and gives this answer there.
    StayAnd(Answer),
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
    /// Those with less Charm than the best.
    Recruiters,
    /// These five are pages with nothing to pick. The first has the cards' text.
    Reading,
    Party,
    Places,
    Log,
    Help,
}

impl Menu {
    pub const PAGES: [Self; 5] = [
        Self::Party,
        Self::Places,
        Self::Reading,
        Self::Log,
        Self::Help,
    ];

    /// The innermost menu that holds `answer`, unless it has a button on the board.
    pub fn of(view: &View, answer: &Answer) -> Option<Self> {
        match *answer {
            Answer::Play(card, _) => Some(Self::Play(card)),
            Answer::Use(card, _) => Some(Self::Use(card)),
            Answer::Hand(card, from, _) => Some(Self::Hand(card, from)),
            Answer::Wear(..) | Answer::DropOff(_) | Answer::PickUp(_) => Some(Self::Arrange),
            Answer::Retreat(_) => Some(Self::Retreat),
            Answer::Attackers(_) => Some(Self::Attackers),
            Answer::Recruit(by) if Some(by) != most_charming(view) => Some(Self::Recruiters),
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

    pub fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) | Self::Use(card) | Self::Hand(card, _) => Some(card),
            _ => None,
        }
    }

    pub fn title(self, view: &View) -> String {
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
            Self::Recruiters => "Another…".into(),
            Self::Reading => "Cards".into(),
            Self::Party => "Party".into(),
            Self::Places => "Places".into(),
            Self::Log => "Log".into(),
            Self::Help => "How to play".into(),
        }
    }

    /// Its own answers, then those of its inner menus. The largest of these stay closed if one list
    /// would not hold everything.
    pub fn choices(self, view: &View) -> Vec<Choice> {
        let within = |menu| {
            let answers = view
                .offered
                .iter()
                .filter(move |it| Self::of(view, it) == Some(menu));
            answers.cloned().map(Choice::Answer)
        };
        let mut choices = Vec::from_iter(within(self));
        let menus = view.offered.iter().filter_map(|it| Self::of(view, it));
        let inner = tally(menus.filter(|menu| menu.parent() == Some(self)));
        let entries = |largest_open: usize| {
            let each = inner
                .iter()
                .map(|&(_, size)| if size > largest_open { 1 } else { size });
            choices.len() + each.sum::<usize>()
        };
        let mut sizes = (1..=limits::ENTRIES).rev();
        let largest_open = sizes
            .find(|&size| entries(size) <= limits::ENTRIES)
            .unwrap_or(1);
        for (menu, size) in inner {
            match size > largest_open {
                true => choices.push(Choice::Open(menu, 0)),
                false => choices.extend(within(menu)),
            }
        }
        choices
    }
}

/// Of equals, the oldest member.
fn most_charming(view: &View) -> Option<Card> {
    let party = view.table.party.iter();
    party
        .min_by_key(|it| -view.figures(it).charm)
        .map(|it| it.card)
}

/// What a tap's choice amounts to. `None` if it is none of this game's.
///
/// A menu holds nothing that the board does not, so it is as public.
pub(crate) fn tap(
    scene: &Scene,
    view: &View,
    choice: &str,
) -> Option<Meaning<Vec<Answer>, Public>> {
    Some(match serde_json::from_str(choice).ok()? {
        Choice::Answer(answer) => Meaning::Answer(vec![answer]),
        Choice::StayAnd(answer) if view.ventures_after_staying().contains(&answer) => {
            Meaning::Answer(vec![Answer::Proceed, answer])
        }
        Choice::StayAnd(_) => return None,
        Choice::Open(menu, page) => {
            Meaning::Show(Public(board::with_menu(scene, view, menu, page)))
        }
        Choice::Back => Meaning::Show(board(scene, view)),
    })
}

/// The one thing that `text` names: "fight", "move 5", "taunt", "training on priss".
pub(crate) fn typed(view: &View, text: &str) -> Option<Vec<Answer>> {
    let names = |answer: &Answer| match answer {
        Answer::Move(to) => ["move", "move to", "go", "go to"]
            .map(|verb| format!("{verb} {to}"))
            .into(),
        Answer::Retreat(to) => vec![format!("retreat {to}")],
        Answer::Play(..) => vec![format!("play {}", label(view, answer))],
        Answer::Use(..) => vec![format!("use {}", label(view, answer))],
        _ => Vec::new(),
    };
    let fit = |steps: &Vec<Answer>| {
        let answer = steps.last()?;
        let names = names(answer).into_iter().chain([label(view, answer)]);
        let fit = names.filter_map(|name| search::fit(text, &name)).min();
        // A guess at a typo could not be taken back once it had turned up a card.
        fit.filter(|&fit| fit <= Fit::StartOfWord && text.trim().len() >= 3)
    };
    let here = view
        .ventures_after_staying()
        .into_iter()
        .map(|it| vec![Answer::Proceed, it]);
    let offered = view.offered.iter().map(|it| vec![it.clone()]);
    let [only] = search::best(offered.chain(here), fit).try_into().ok()?;
    Some(only)
}
