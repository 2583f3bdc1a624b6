//! What makes a deck and a pool legal (rulings 2 to 5, and 37).

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{COMBAT_COPIES, ListedCard, Listing, MOST_OF_A_CARD};
use crate::bubblegum::cards::Effect;
use crate::bubblegum::referee::never_reachable;
use crate::bubblegum::{Card, Face, Gear, Kind, Library};

const DECK_SIZE: RangeInclusive<usize> = 40..=50;
/// Fewer set-up cards than this are strays in a deck, not an attempt at a pool.
const FEWEST_MEANT_AS_POOL: usize = 10;

/// Adds every problem to the listing, and returns the cards of the deck and its pool.
pub(super) fn judge(library: &Library, listing: &mut Listing) -> Vec<Card> {
    let entries = std::mem::take(&mut listing.entries);
    if entries.is_empty() && listing.problems.is_empty() {
        let problem = "No cards were found. List one to a line, as in \"3 Flying Block\".";
        listing.problem(None, problem.into());
        return Vec::new();
    }
    let kind = |entry: &ListedCard| library[entry.card].kind;
    let (combat, entries): (Vec<_>, Vec<_>) =
        entries.iter().partition(|it| kind(it) == Kind::Combat);
    if let Some(first) = combat.first() {
        let note = format!(
            "the Combat cards listed are not used: the pile always has {COMBAT_COPIES} of each."
        );
        listing.note(Some(first.line), note);
    }
    check_copies(library, &entries, listing);

    let (havens, entries): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|it| kind(it) == Kind::Haven);
    let home = library.the(Effect::Home);
    for entry in havens.iter().filter(|entry| entry.card != home) {
        let (name, home) = (&library[entry.card].name, &library[home].name);
        listing.problem(
            Some(entry.line),
            format!("the Haven is always {home}, not {name}."),
        );
    }
    let (deck, pool): (Vec<_>, Vec<_>) = entries.into_iter().partition(|it| kind(it).is_playable());
    let mut cards = copies(&deck);
    check_deck(library, &cards, listing);
    if pool.len() < FEWEST_MEANT_AS_POOL {
        refuse_strays(library, &pool, listing);
        cards.extend(library.default_deck().pool(library));
    } else {
        let pool = copies(&pool);
        check_pool(library, &pool, listing);
        cards.extend(pool);
        cards.push(home);
    }
    for location in never_reachable(library, &cards) {
        let face = &library[location];
        let line = pool.iter().find(|it| it.card == location).map(|it| it.line);
        let reason = match face.has(&Effect::InOrbit) {
            true => "it takes a Shuttle Craft in the deck, and its skills",
            false => "no Character or card has the skills",
        };
        listing.problem(
            line,
            format!("{} could never be Scavenged: {reason}.", face.name),
        );
    }
    cards
}

fn copies(entries: &[&ListedCard]) -> Vec<Card> {
    let each = |entry: &&ListedCard| std::iter::repeat_n(entry.card, entry.copies);
    entries.iter().flat_map(each).collect()
}

fn check_copies(library: &Library, entries: &[&ListedCard], listing: &mut Listing) {
    let mut by_card: BTreeMap<Card, Vec<&ListedCard>> = BTreeMap::new();
    for entry in entries {
        by_card.entry(entry.card).or_default().push(entry);
    }
    for (card, entries) in by_card {
        let face = &library[card];
        let is_single = matches!(face.kind, Kind::Character | Kind::Location | Kind::Haven)
            || face.has(&Effect::Nemesis);
        let most = if is_single { 1 } else { MOST_OF_A_CARD };
        let mut total = 0;
        let mut first_too_many = None;
        for entry in &entries {
            total += entry.copies;
            first_too_many = first_too_many.or((total > most).then_some(entry.line));
        }
        if first_too_many.is_some() {
            let in_all = if entries.len() > 1 { " in all" } else { "" };
            let problem = format!(
                "{total} copies of {}{in_all}; the most is {most}.",
                face.name
            );
            listing.problem(first_too_many, problem);
        }
    }
}

fn check_deck(library: &Library, deck: &[Card], listing: &mut Listing) {
    let (size, fewest, most) = (deck.len(), DECK_SIZE.start(), DECK_SIZE.end());
    // An unknown name may turn out to be a card of the deck or of the pool.
    if size + listing.unknown_copies < *fewest || size > *most {
        let problem = format!(
            "The deck has {size} Equipment, Enhancement, Global and Flash cards; it needs \
             {fewest} to {most}."
        );
        listing.problem(None, problem);
    }
    let is_hardsuit = |face: &Face| face.gear == Some(Gear::Hardsuit);
    require(library, deck, "deck", is_hardsuit, listing);
}

fn refuse_strays(library: &Library, strays: &[&ListedCard], listing: &mut Listing) {
    let is_saber = |entry: &&ListedCard| library[entry.card].has(&Effect::KnightSaber);
    let (sabers, strays): (Vec<&ListedCard>, Vec<_>) = strays.iter().copied().partition(is_saber);
    if let Some(first) = sabers.first() {
        let note = "the Knight Sabers listed are passed over: every game has all four.";
        listing.note(Some(first.line), note.into());
    }
    for entry in strays {
        let Face { name, kind, .. } = &library[entry.card];
        let problem = format!(
            "{name} ({kind}) cannot be in a deck. Remove it, or list a whole set-up pool too."
        );
        listing.problem(Some(entry.line), problem);
    }
}

fn check_pool(library: &Library, pool: &[Card], listing: &mut Listing) {
    type Quota = (usize, &'static str, fn(&Face) -> bool);
    const QUOTAS: [Quota; 6] = [
        (9, "Characters", |face| face.kind == Kind::Character),
        (10, "Minor Disasters", |face| {
            face.kind == Kind::MinorDisaster
        }),
        (5, "Boomers among its Minor Disasters", |face| {
            face.kind == Kind::MinorDisaster && face.boomer
        }),
        (5, "Major Disasters", |face| {
            face.kind == Kind::MajorDisaster
        }),
        (5, "Items", |face| face.kind == Kind::Item),
        (6, "Locations", |face| face.kind == Kind::Location),
    ];
    for (fewest, what, counts) in QUOTAS {
        let found = pool.iter().filter(|&&card| counts(&library[card])).count();
        if found < fewest {
            let problem = format!("The pool needs at least {fewest} {what}, and has {found}.");
            listing.problem(None, problem);
        }
    }
    let parts = [Effect::KnightSaber, Effect::Nemesis, Effect::Lair];
    let has_a_part = |face: &Face| parts.iter().any(|part| face.has(part));
    require(library, pool, "pool", has_a_part, listing);
}

fn require(
    library: &Library,
    cards: &[Card],
    what: &str,
    is_required: impl Fn(&Face) -> bool,
    listing: &mut Listing,
) {
    for face in library.faces() {
        if is_required(face) && !cards.contains(&face.card) {
            listing.problem(None, format!("The {what} must include {}.", face.name));
        }
    }
}
