//! Cards in one short line each: a name, three figures and tags.

use facedown_engine::battlecon::{
    Attack, CardFace, DuelView, Library, Pair, Place, Seat, SideView, StrikerFace,
};

use super::faces::Deck;
use super::{labelled, lines};
use crate::message::escape;

/// What the three figures of every line are.
pub(super) const LEGEND: &str = "range, Power, Priority";

/// "**Shot** `1–4 3 2` · Guard 2".
pub(super) fn line(face: &CardFace) -> String {
    entry(&face.name, &printed(face), &face.tags)
}

pub(super) fn entry(name: &str, figures: &str, tags: &str) -> String {
    let tags = Some(tags).filter(|tags| !tags.is_empty());
    let tags = tags.map(|tags| format!(" · {}", escape(tags)));
    format!("**{}** {figures}{}", escape(name), tags.unwrap_or_default())
}

pub(super) fn printed(face: &CardFace) -> String {
    let each = face.figures.iter();
    each.map(|it| figures(&it.range, &it.power, &it.priority))
        .collect()
}

pub(super) fn totals(attack: &Attack) -> String {
    figures(&attack.range, &attack.power, &attack.priority.to_string())
}

/// The totals of a pair in `seat`'s hand, marked if it can reach the opponent.
pub(super) fn totals_with_reach(
    library: &Library,
    duel: &DuelView,
    seat: Seat,
    pair: &Pair,
) -> Option<String> {
    let totals = totals(&duel.preview(library, seat, pair)?);
    let target = duel.board.sides[seat.other()].space;
    let reaches = duel
        .reach(library, seat, pair)
        .is_some_and(|it| it.spaces.contains(&target));
    Some(totals + if reaches { " 🎯" } else { "" })
}

fn figures(range: &str, power: &str, priority: &str) -> String {
    format!("`{range} {power} {priority}`").replace("N/A", "–")
}

/// "**Striker Elm** `1–3 4 3`", with the tags of its Strike.
pub(super) fn strike(striker: &StrikerFace) -> String {
    let name = format!("Striker {}", striker.name);
    entry(&name, &printed(&striker.attack), &striker.attack.tags)
}

/// All that the opponent can set. The standard bases' effects go without saying.
pub(super) fn opposing(
    library: &Library,
    side: &SideView,
    striker: Option<&StrikerFace>,
) -> String {
    let fighter = &side.fighter;
    let deck = Deck::of(library, &fighter.name.slug);
    let cards = fighter.styles.iter().chain(&fighter.bases);
    let faces = cards.filter_map(|card| deck.face(&card.slug));
    let (standard, own): (Vec<_>, Vec<_>) = faces.partition(|face| deck.is_standard(&face.slug));
    let standard = standard
        .iter()
        .map(|face| format!("{} {}", face.name, printed(face)));
    let special = (fighter.special_action == Some(Place::Hand)).then(|| "Special Action".into());
    let is_in_hand = matches!(fighter.striker, Some((_, Place::Hand)));
    let finisher = side.playable_finisher.as_ref();
    lines([
        lines(own.into_iter().map(line)),
        Vec::from_iter(standard.chain(special)).join(", "),
        lines(striker.filter(|_| is_in_hand).map(strike)),
        lines(finisher.and_then(|it| labelled("⚠️ Finisher", &entry(&it.name, &printed(it), "")))),
    ])
}
