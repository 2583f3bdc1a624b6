//! Picking another base, when Priorities tie.

use facedown_engine::battlecon::{CardName, DuelAnswer, DuelView, Pair, Seat};

use super::faces::Deck;
use super::panel::PanelContext;
use super::{hand, lines, small};
use crate::message::{Embed, Message};

pub(super) fn prompt(
    context: PanelContext,
    duel: &DuelView,
    bases: &[CardName],
    picked: Option<&str>,
) -> Message {
    let (me, them) = (context.view.seat, context.view.seat.other());
    let (title, closing) = match bases.iter().find(|base| picked == Some(&base.slug)) {
        Some(base) => (format!("Picked: {}", base.name), context.waiting()),
        None => ("Clash: pick another base".to_owned(), String::new()),
    };
    let text = lines([
        small(&format!("Their totals: {}", hand::LEGEND)),
        totals(context, duel, them, &duel.board.sides[them].fighter.bases).join(", "),
        small("Yours, with style and antes. 🎯 in reach"),
        lines(totals(context, duel, me, bases)),
        closing,
    ]);
    let buttons = bases.iter().map(|base| {
        let is_picked = picked.map(|slug| slug == base.slug);
        (context.keys).pick(
            &base.name,
            DuelAnswer::ClashBase(base.slug.clone()),
            is_picked,
        )
    });
    let message = Message::from(Embed::new(title, text)).buttons(buttons);
    message.buttons([context.cards()])
}

/// What each base would make of `seat`'s attack. The opponent's standard bases need no tags.
fn totals(context: PanelContext, duel: &DuelView, seat: Seat, bases: &[CardName]) -> Vec<String> {
    let (library, sides) = (context.scene.library, &duel.board.sides);
    let deck = Deck::of(library, &sides[seat].fighter.name.slug);
    let entry = |base: &CardName| {
        // The revealed style stays, whatever the pair names.
        let pair = Pair::new("", &base.slug);
        let (face, figures) = (
            deck.face(&base.slug)?,
            hand::totals_with_reach(library, duel, seat, &pair)?,
        );
        let is_known = seat != context.view.seat && deck.is_standard(&base.slug);
        Some(hand::entry(
            &face.name,
            &figures,
            if is_known { "" } else { &face.tags },
        ))
    };
    bases.iter().filter_map(entry).collect()
}
