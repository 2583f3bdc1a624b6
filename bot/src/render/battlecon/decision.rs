//! The questions in the middle of a beat: antes, a clash, and what an effect does.

use std::collections::HashSet;

use facedown_engine::battlecon::{
    CardName, Decision, DecisionKind, DuelAnswer, DuelView, Offer, Pair,
};

use super::choice::{Keypad, Page, Pick};
use super::faces::{self, Deck};
use super::panel::PanelContext;
use super::{Scene, lines, pair};
use crate::message::{Embed, Look, MenuEntry, Message, Row, Select, escape};

/// More offers than this go in a menu, which leaves a board its other rows.
const MOST_BUTTONS: usize = 10;
pub(super) const PASS: &str = "pass";
pub(super) const ASSIST: &str = "assist";

/// The question and what each offer does, as the board and the panel both put it.
pub(super) fn question(decision: &Decision) -> String {
    let prompt = escape(&decision.prompt);
    let asked = match decision.source.as_str() {
        "" => prompt,
        source => format!("*{}* · {prompt}", escape(source)),
    };
    let explained = decision
        .offers
        .iter()
        .filter(|offer| !offer.detail.is_empty());
    let details = explained.map(|offer| faces::titled(&offer.label, &escape(&offer.detail)));
    lines([asked].into_iter().chain(details))
}

pub(super) fn offers(scene: &Scene, key: u64, decision: &Decision) -> Vec<Row> {
    rows(Keypad::new(scene, key), decision, false)
}

/// An ante is the player's last unless they ask for `another_turn`, which saves most of them a tap.
fn rows(keys: Keypad, decision: &Decision, another_turn: bool) -> Vec<Row> {
    let answer = |offer: &Offer| match decision.kind {
        DecisionKind::Ante if offer.id != PASS && !another_turn => {
            DuelAnswer::AnteThenPass(offer.id.clone())
        }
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
    let another_turn = is_ante && *page == Page::SeveralAntes;
    let (title, advice) = match (is_ante, another_turn) {
        (true, true) => ("Your first ante", "You will be asked again after it."),
        (true, false) => ("Your ante", ""),
        (false, _) => ("Your choice", ""),
    };
    let text = lines([own_attack(context), question(decision), advice.to_owned()]);
    let embed =
        Embed::new(title, text).field("Your ability", unexplained_tokens(context, decision));
    let mut message = Message::from(embed);
    message.rows = rows(context.keys, decision, another_turn);
    let switch = match another_turn {
        true => Some(context.back(Pick::default())),
        false => (is_ante && can_ante_twice(decision))
            .then(|| context.keys.button("Ante several…", Page::SeveralAntes)),
    };
    message.buttons(
        switch
            .into_iter()
            .chain([context.read_cards(Pick::default())]),
    )
}

/// Offers from one pool exclude each other, but two pools and an Assist do not.
fn can_ante_twice(decision: &Decision) -> bool {
    let antes = decision.offers.iter().filter(|offer| offer.id != PASS);
    let pools = antes.map(|offer| match offer.id.rsplit_once('-') {
        Some((pool, count)) if count.parse::<u8>().is_ok() => pool,
        _ if offer.id == ASSIST => ASSIST,
        _ => "named tokens",
    });
    pools.collect::<HashSet<_>>().len() > 1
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
