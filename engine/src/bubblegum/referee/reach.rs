//! Whether every Location can still be Scavenged (ruling 37).
//!
//! Each doubt is settled in the player's favour, so "out of reach" is never said too soon.

use crate::bubblegum::cards::Effect;
use crate::bubblegum::facts::unmet;
use crate::bubblegum::hidden::Hidden;
use crate::bubblegum::score::count;
use crate::bubblegum::{Card, Face, Facts, Gear, Kind, Library, Need, Position, Table};

/// A Location, and what Scavenging it could give.
struct Prize {
    location: Card,
    cards: Vec<Card>,
}

/// The Locations of a pool that no deal lets any party Scavenge.
pub(in crate::bubblegum) fn never_reachable(library: &Library, cards: &[Card]) -> Vec<Card> {
    let of_kind = |kind| {
        cards
            .iter()
            .copied()
            .filter(move |&card| library[card].kind == kind)
    };
    let locations = of_kind(Kind::Location).filter(|&card| !library[card].has(&Effect::Lair));
    let prizes = locations.map(|location| Prize {
        location,
        cards: of_kind(Kind::Item).collect(),
    });
    let playable = cards
        .iter()
        .copied()
        .filter(|&card| library[card].kind.is_playable());
    let supply = playable.chain(of_kind(Kind::Character)).collect();
    let shut = shut(library, supply, &[], 0, prizes.collect());
    shut.iter().map(|prize| prize.location).collect()
}

/// Judges a fresh deal by its real face-down cards, before the player sees any of it.
pub(super) fn is_sound_deal(library: &Library, table: &Table, hidden: &Hidden) -> bool {
    let mut supply = supply(library, table, hidden);
    supply.extend(hidden.under.iter().filter_map(|stack| stack.recruit));
    let prizes = Position::middle().map(|at| Prize {
        location: table.sites[at].location,
        cards: hidden.under[at].item.into_iter().collect(),
    });
    shut(library, supply, &[], 0, prizes.collect()).is_empty()
}

/// Takes a face-down card to be any that the player has not seen, so as to give nothing away.
pub(super) fn out_of_reach_now(facts: Facts, hidden: &Hidden) -> Option<Card> {
    let Facts { library, table } = facts;
    let unseen = |kind| -> Vec<Card> {
        let cards = hidden.cards();
        cards.filter(|&card| library[card].kind == kind).collect()
    };
    let unseen_items = unseen(Kind::Item);
    let prizes = Position::middle().map(|at| {
        let site = &table.sites[at];
        let mut cards: Vec<_> = site.loose.iter().map(|piece| piece.card).collect();
        if hidden.under[at].item.is_some() {
            cards.extend(&unseen_items);
        }
        Prize {
            location: site.location,
            cards,
        }
    });
    let prizes = prizes.filter(|prize| !prize.cards.is_empty()).collect();
    let facedown = hidden.under.iter().filter(|stack| stack.recruit.is_some());
    let (supply, strangers) = (supply(library, table, hidden), unseen(Kind::Character));
    let shut = shut(library, supply, &strangers, facedown.count(), prizes);
    let holds_item = |prize: &&Prize| prize.cards.iter().any(|&it| library[it].kind == Kind::Item);
    shut.iter().find(holds_item).map(|prize| prize.location)
}

/// The Characters and cards that the player has, or can get without Scavenging.
fn supply(library: &Library, table: &Table, hidden: &Hidden) -> Vec<Card> {
    let mut supply = [&table.hand[..], &table.discard, &hidden.draw.cards].concat();
    if supply
        .iter()
        .any(|&card| library[card].has(&Effect::Revives))
    {
        supply.extend(&table.killed);
    }
    for member in table.living() {
        supply.push(member.card);
        supply.extend(&member.enhancements);
    }
    supply.extend(table.owned());
    supply.extend(table.globals.iter().map(|global| global.card));
    let recruits = table.sites.iter().filter_map(|site| site.recruit);
    supply.extend(recruits.map(|recruit| recruit.card));
    supply
}

/// Opens every Location that can be opened, taking its prize, and returns the rest.
fn shut(
    library: &Library,
    mut supply: Vec<Card>,
    strangers: &[Card],
    places: usize,
    mut prizes: Vec<Prize>,
) -> Vec<Prize> {
    loop {
        let opened = prizes.iter().position(|prize| {
            let location = &library[prize.location];
            opens_with_help(library, location, &mut supply, strangers, places)
        });
        let Some(opened) = opened else {
            return prizes;
        };
        for card in prizes.remove(opened).cards {
            // Several face-down Items stand for the same unseen ones.
            if library[card].kind != Kind::Item || !supply.contains(&card) {
                supply.push(card);
            }
        }
    }
}

/// Whether `supply` would do, with up to `places` of the `strangers`.
fn opens_with_help(
    library: &Library,
    location: &Face,
    supply: &mut Vec<Card>,
    strangers: &[Card],
    places: usize,
) -> bool {
    if opens(library, location, supply) {
        return true;
    }
    let mut rest = strangers;
    while let (Some((&stranger, others)), true) = (rest.split_first(), places > 0) {
        supply.push(stranger);
        let would_open = opens_with_help(library, location, supply, others, places - 1);
        supply.pop();
        if would_open {
            return true;
        }
        rest = others;
    }
    false
}

fn opens(library: &Library, location: &Face, supply: &[Card]) -> bool {
    let faces = || supply.iter().map(|&card| &library[card]);
    let holds = |effect: &Effect| faces().any(|face| face.has(effect));
    if location.has(&Effect::InOrbit) && !holds(&Effect::ReachesOrbit) {
        return false;
    }
    let skills: Vec<_> = faces().flat_map(|face| &face.skills).copied().collect();
    let meets = |need: &Need| match need {
        Need::Attack(least) => best_attack(library, supply) >= *least,
        Need::Character(name) => faces().any(|face| face.name == *name),
        Need::SuitedSabers(pairs) => {
            let sabers = faces().filter(|face| face.has(&Effect::KnightSaber));
            let suits = faces().filter(|face| face.gear == Some(Gear::Hardsuit));
            sabers.count().min(suits.count()) >= *pairs
        }
        Need::Skill(_) => false,
    };
    let excused = holds(&Effect::ExcusesSkill);
    let mut groups = location.needs.iter();
    groups.any(|group| unmet(group, &skills, excused, meets).is_empty())
}

/// An upper bound on one Character's Attack.
fn best_attack(library: &Library, supply: &[Card]) -> i32 {
    let faces = || supply.iter().map(|&card| &library[card]);
    let printed = faces().map(|face| face.figures.attack).max().unwrap_or(0);
    let suit = if faces().any(Face::is_suit) { 2 } else { 0 };
    let training = faces().filter(|face| face.gear.is_none() && face.bonus.attack > 0);
    printed + suit + count(training)
}
