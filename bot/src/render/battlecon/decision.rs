//! The questions in the middle of a beat: antes, a clash, and what an effect does.

use std::iter::successors;

use facedown_engine::battlecon::{
    CardName, Decision, DecisionKind, DuelAnswer, DuelView, Offer, Pair,
};

use super::ante::{ASSIST, PASS, Taps};
use super::choice::{Keypad, Page, Pick};
use super::faces::{self, Deck};
use super::panel::PanelContext;
use super::{Scene, lines, pair};
use crate::message::{Embed, Look, MenuEntry, Message, Row, Select, escape};

/// More offers than this go in a menu, which leaves a board its other rows.
const MOST_BUTTONS: usize = 10;

/// The question and what each offer does, as the board and the panel both put it.
pub(super) fn question(decision: &Decision) -> String {
    let prompt = escape(&decision.prompt);
    let asked = match decision.source.as_str() {
        "" => prompt,
        source => format!("*{}* · {prompt}", escape(source)),
    };
    let shared = shared_ending(decision);
    let details = decision.offers.iter().filter_map(|offer| {
        let own = offer
            .detail
            .strip_suffix(shared)
            .filter(|_| is_token(offer));
        let detail = own.unwrap_or(&offer.detail).trim_end();
        (!detail.is_empty()).then(|| faces::titled(&offer.label, &escape(detail)))
    });
    lines([asked, escape(shared)].into_iter().chain(details))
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

pub(super) fn offers(scene: &Scene, key: u64, decision: &Decision) -> Vec<Row> {
    let taps = Taps::usual(decision);
    rows(Keypad::new(scene, key), decision, taps)
}

fn rows(keys: Keypad, decision: &Decision, taps: Taps) -> Vec<Row> {
    let answer = |offer: &Offer| match decision.kind {
        DecisionKind::Ante => taps.answer(offer),
        _ => DuelAnswer::Choose(offer.id.clone()),
    };
    let offers = decision.offers.iter();
    let message = if offers.len() > MOST_BUTTONS {
        let entry =
            |offer: &Offer| MenuEntry::new(&offer.label, &offer.detail, &keys.tap(answer(offer)));
        Message::default().select(Select::new(&decision.prompt, offers.map(entry)))
    } else {
        let button = |offer: &Offer| keys.button(&offer.label, answer(offer)).look(Look::Primary);
        Message::default().buttons(offers.map(button))
    };
    message.rows
}

pub(super) fn prompt(context: PanelContext, decision: &Decision, page: &Page) -> Message {
    let is_ante = decision.kind == DecisionKind::Ante;
    let taps = match page {
        Page::SeveralAntes if is_ante => Taps::Several,
        _ => Taps::usual(decision),
    };
    let (title, advice) = match taps {
        Taps::Several => ("Your first ante", "You will be asked again after it."),
        Taps::UntilDone => ("Your ante", "Tap each that you want, then **Done**."),
        Taps::One if is_ante => ("Your ante", ""),
        Taps::One => ("Your choice", ""),
    };
    let text = lines([own_attack(context), question(decision), advice.to_owned()]);
    let embed =
        Embed::new(title, text).field("Your ability", unexplained_tokens(context, decision));
    let mut message = Message::from(embed);
    message.rows = rows(context.keys, decision, taps);
    let switch = match taps {
        Taps::Several => Some(context.back(Pick::default())),
        _ => (is_ante && taps.may_be_too_few(decision))
            .then(|| context.keys.button("Ante several…", Page::SeveralAntes)),
    };
    message.buttons(
        switch
            .into_iter()
            .chain([context.read_cards(Pick::default())]),
    )
}

/// Some tokens give nothing by themselves, and only the fighter's ability says what they are for.
fn unexplained_tokens(context: PanelContext, decision: &Decision) -> String {
    let is_bare = |offer: &Offer| offer.id != PASS && offer.detail.is_empty();
    let is_needed = decision.kind == DecisionKind::Ante && decision.offers.iter().any(is_bare);
    let side = context.side(context.view.seat).filter(|_| is_needed);
    let fighter = side.and_then(|side| context.scene.library.fighter(&side.fighter.name.slug));
    fighter
        .map(|fighter| faces::text(&fighter.kit().ability))
        .unwrap_or_default()
}

/// A reminder of the player's own attack, face down or revealed, beside their buttons.
pub(super) fn own_attack(context: PanelContext) -> String {
    let PanelContext { scene, view, .. } = context;
    let hidden = context.duel().zip(view.facedown.as_ref());
    let hidden = hidden.and_then(|(duel, pair)| duel.preview(scene.library, view.seat, pair));
    let revealed = context
        .side(view.seat)
        .and_then(|side| side.attack.as_ref());
    let (label, attack) = match (&hidden, revealed) {
        (Some(attack), _) => ("Face down", attack),
        (None, Some(attack)) => ("Your attack", attack),
        (None, None) => return String::new(),
    };
    format!(
        "{label}: **{}**\n{}\n",
        escape(&attack.name),
        faces::totals(attack)
    )
}

pub(super) fn clash(
    context: PanelContext,
    duel: &DuelView,
    bases: &[CardName],
    picked: Option<&str>,
) -> Message {
    let PanelContext { scene, view, keys } = context;
    let fighter = &duel.board.sides[view.seat].fighter.name;
    // In a clash the revealed style stays, whatever the pair names.
    let preview =
        |base: &CardName| duel.preview(scene.library, view.seat, &Pair::new("", &base.slug));
    let previews: Vec<_> = bases
        .iter()
        .filter_map(|base| Some((base, preview(base)?)))
        .collect();
    let (title, lead) = match bases.iter().find(|base| picked == Some(&base.slug)) {
        Some(base) => (format!("Picked: {}", base.name), context.waiting()),
        None => (
            "Clash: pick another base".to_owned(),
            "Your style and antes stay. One tap picks, in secret.".to_owned(),
        ),
    };
    let effects = pair::base_effects(&Deck::of(scene.library, &fighter.slug), bases.iter());
    let text = lines([lead, pair::base_table(&previews), effects]);
    let buttons = bases.iter().map(|base| {
        keys.pick(
            &base.name,
            DuelAnswer::ClashBase(base.slug.clone()),
            picked.map(|slug| slug == base.slug),
        )
    });
    let message = Message::from(Embed::new(title, text)).buttons(buttons);
    message.buttons([context.read_cards(Pick::default())])
}
