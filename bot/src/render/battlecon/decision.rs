//! The open questions in the middle of a beat: antes, and what an effect does.

use std::iter::successors;

use facedown_engine::battlecon::{Decision, DecisionKind, DuelAnswer, DuelView, Offer};

use super::ante::{ASSIST, PASS, Taps};
use super::choice::{Keypad, Page};
use super::consequences::Consequences;
use super::panel::PanelContext;
use super::{Scene, faces, lines, small};
use crate::message::{Embed, Look, MenuEntry, Message, Row, Select, escape};

/// More offers than this go in a menu, which leaves a board its other rows.
const MOST_BUTTONS: usize = 10;
/// So do offers that would push the arena off a phone's screen.
const MOST_LINES: usize = 20;

/// One choice, as the board and the panel both put it.
struct Asking<'a> {
    keys: Keypad,
    decision: &'a Decision,
    taps: Taps,
    consequences: Consequences,
    /// The ids of the antes that the reader's face-down Strike would ignore.
    wasted: Vec<&'a str>,
}

/// The question and its controls, for the board.
pub(super) fn in_public(
    scene: &Scene,
    key: u64,
    duel: &DuelView,
    decision: &Decision,
) -> (String, Vec<Row>) {
    Asking::new(scene, Keypad::new(scene, key), duel, decision).laid_out()
}

pub(super) fn prompt(
    context: PanelContext,
    duel: &DuelView,
    decision: &Decision,
    page: &Page,
) -> Message {
    let PanelContext {
        scene, view, keys, ..
    } = context;
    let is_ante = decision.kind == DecisionKind::Ante;
    let mut asking = Asking::new(scene, keys, duel, decision);
    if is_ante && *page == Page::SeveralAntes {
        asking.taps = Taps::Several;
    }
    if let Some(pair) = &view.facedown {
        asking.wasted = duel.wasted_antes(scene.library, pair);
    }
    let (title, advice) = match asking.taps {
        Taps::Several => ("Your first ante", "You will be asked again after it."),
        Taps::UntilDone => ("Your ante", "Tap each that you want, then **Done**."),
        Taps::One if decision.offers.len() == 1 => (
            "Your ante",
            "Your pair leaves only Pass. Skipping this step would tell them so.",
        ),
        Taps::One if is_ante => ("Your ante", ""),
        Taps::One => ("Your choice", ""),
    };
    let warning = match asking.wasted.is_empty() {
        true => "",
        false => "⚠️ Your Strike ignores these tokens, and they are still spent.",
    };
    let (question, rows) = asking.laid_out();
    let text = lines([
        face_down(context),
        question,
        warning.to_owned(),
        advice.to_owned(),
    ]);
    let message = Message {
        rows,
        ..Embed::new(title, text).into()
    };
    let switch = match asking.taps {
        Taps::Several => Some(context.back()),
        taps => (is_ante && taps.may_be_too_few(decision))
            .then(|| keys.button("Ante several…", Page::SeveralAntes)),
    };
    let is_revealed = duel.board.sides[view.seat].attack.is_some();
    let log = is_revealed.then(|| keys.button("Full log", Page::Log(context.selected.clone())));
    message.buttons(switch.into_iter().chain([context.cards()]).chain(log))
}

impl<'a> Asking<'a> {
    fn new(scene: &Scene, keys: Keypad, duel: &DuelView, decision: &'a Decision) -> Self {
        let forecasts = duel.forecasts(scene.library).unwrap_or_default();
        Self {
            keys,
            decision,
            taps: Taps::usual(decision),
            consequences: Consequences::of(&forecasts, decision.seat),
            wasted: Vec::new(),
        }
    }

    fn laid_out(&self) -> (String, Vec<Row>) {
        let offers = self.decision.offers.iter().enumerate();
        let details = offers.clone().filter_map(|(_, offer)| {
            let detail = self.detail(offer);
            (!detail.is_empty()).then(|| faces::titled(&offer.label, &escape(detail)))
        });
        let button = |(place, offer)| {
            (self
                .keys
                .button(self.label(place, offer), self.answer(offer)))
            .look(Look::Primary)
        };
        let text = lines([self.question()].into_iter().chain(details));
        let spelt_out = Message::text(text).buttons(offers.clone().map(button));
        if offers.len() <= MOST_BUTTONS && spelt_out.phone_lines() <= MOST_LINES {
            return (spelt_out.content, spelt_out.rows);
        }
        let (passes, others): (Vec<_>, Vec<_>) = offers.partition(|(_, offer)| offer.id == PASS);
        let entries = others.into_iter().map(|(place, offer)| {
            MenuEntry::new(
                self.label(place, offer),
                self.detail(offer),
                &self.keys.tap(self.answer(offer)),
            )
        });
        let menu = Message::default().select(Select::new(&self.decision.prompt, entries));
        (
            self.question(),
            menu.buttons(passes.into_iter().map(button)).rows,
        )
    }

    fn question(&self) -> String {
        let Decision { prompt, source, .. } = self.decision;
        let asked = match source.as_str() {
            "" => escape(prompt),
            source => format!("*{}* · {}", escape(source), escape(prompt)),
        };
        let shared = Some(&self.consequences.shared).filter(|shared| !shared.is_empty());
        let shared = shared.map(|shared| small(&format!("Whichever you pick: {shared}.")));
        lines([asked, escape(shared_ending(self.decision)), lines(shared)])
    }

    fn is_wasted(&self, offer: &Offer) -> bool {
        self.wasted.contains(&offer.id.as_str())
    }

    fn label(&self, place: usize, offer: &Offer) -> String {
        let follows = match self.is_wasted(offer) {
            true => "ignored",
            false => self
                .consequences
                .by_offer
                .get(place)
                .map_or("", String::as_str),
        };
        match follows {
            "" => offer.label.clone(),
            _ => format!("{} · {follows}", offer.label),
        }
    }

    /// Empty where the label or the arena says it all, or where it would not come true.
    fn detail<'o>(&self, offer: &'o Offer) -> &'o str {
        if self.is_wasted(offer) || self.decision.kind == DecisionKind::Space {
            return "";
        }
        let own = offer.detail.strip_suffix(shared_ending(self.decision));
        own.filter(|_| is_token(offer))
            .unwrap_or(&offer.detail)
            .trim_end()
    }

    fn answer(&self, offer: &Offer) -> DuelAnswer {
        match self.decision.kind {
            DecisionKind::Ante => self.taps.answer(offer),
            _ => DuelAnswer::Choose(offer.id.clone()),
        }
    }
}

/// An ante's offer that is neither the pass nor the Assist.
fn is_token(offer: &Offer) -> bool {
    ![PASS, ASSIST].contains(&offer.id.as_str())
}

/// The closing sentences that an ante's tokens all have in common, which need saying only once.
fn shared_ending(decision: &Decision) -> &str {
    let tokens = decision.offers.iter().filter(|offer| is_token(offer));
    let details: Vec<_> = tokens.map(|offer| offer.detail.as_str()).collect();
    let (DecisionKind::Ante, [first, _, ..]) = (decision.kind, details.as_slice()) else {
        return "";
    };
    let is_shared = |ending: &&str| {
        let mut details = details.iter();
        details.all(|detail| endings(detail).any(|own| own == *ending))
    };
    endings(first).find(is_shared).unwrap_or_default()
}

/// The text from the start of each of its sentences, longest first.
fn endings(text: &str) -> impl Iterator<Item = &str> {
    successors(Some(text), |rest| Some(rest.split_once(". ")?.1))
}

/// A reminder of the player's own pair while it is hidden.
pub(super) fn face_down(context: PanelContext) -> String {
    let PanelContext { scene, view, .. } = context;
    let hidden = context.duel().zip(view.facedown.as_ref());
    let attack = hidden.and_then(|(duel, pair)| duel.preview(scene.library, view.seat, pair));
    let Some(attack) = attack else {
        return String::new();
    };
    let caveat = (attack.power == "N/A" && context.ask().is_some())
        .then(|| small("It deals no damage, so Power adds nothing."));
    let name = format!("Face down: **{}**", escape(&attack.name));
    lines([name, faces::totals(&attack), lines(caveat)]) + "\n"
}
