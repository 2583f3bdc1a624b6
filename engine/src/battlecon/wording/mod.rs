//! The text that players read, generated from the cards' data so that each number is written once.

mod actions;
mod face;
mod figures;
mod tags;
mod terms;

pub use face::{CardFace, Figures, Kit, StrikerFace};
pub(crate) use tags::uses;
pub(crate) use terms::{passive, stat};

use super::cards::{Card, Cost, Effect, InForce, Power, Printed, Range, Scale, Span, Track, Value};
use super::{Fighter, Stat};

/// Every line of a card's text but its range, Power, Priority, Soak and Stun Guard.
pub(crate) fn lines(card: &Card, owner: Option<&Fighter>) -> Vec<String> {
    let printed = &card.printed;
    let names = Names::of(owner);
    let passives = printed
        .passives
        .iter()
        .map(|&held| passive(held).to_owned());
    let test = |test| terms::condition(test, names);
    let price = (printed.price > 0).then(|| format!("costs {}", printed.price));
    let standing = (price.into_iter().chain(passives))
        .chain(printed.dodges.map(dodges))
        .chain(
            printed
                .dodges_if
                .map(|it| format!("attacks miss you if {}", test(it))),
        )
        .chain(
            printed
                .hits_if
                .map(|it| format!("hits only if {}", test(it))),
        );
    standing
        .map(|phrase| sentence(&phrase))
        .chain(printed.own.clone())
        .chain(printed.effects.iter().map(|each| effect(each, owner)))
        .collect()
}

/// "On Hit: If you are cornered, push the opponent 2 spaces."
pub(crate) fn effect(effect: &Effect, owner: Option<&Fighter>) -> String {
    let names = Names::of(owner);
    let deed = deed(effect, names);
    let text = match effect.condition {
        Some(test) => format!("If {}, {deed}", terms::condition(test, names)),
        None => capitalised(&deed),
    };
    format!("{}: {text}", terms::timing(effect.when))
}

/// An effect that is about to resolve, so without its timing and its condition.
pub(crate) fn bargain(effect: &Effect, owner: &Fighter) -> String {
    capitalised(&deed(effect, Names::of(Some(owner))))
}

/// "you may spend 2 Time: attack again."
fn deed(effect: &Effect, names: Names) -> String {
    let price = effect.pay.map(|cost| format!("{}: ", price(cost, names)));
    let text = match (actions::describe(&effect.actions, names), &effect.own) {
        (Some(stock), Some(own)) => format!("{stock}. {own}"),
        (None, Some(own)) => uncapitalised(own),
        (stock, None) => stock.unwrap_or_default() + ".",
    };
    price.unwrap_or_default() + &text
}

/// The whole of a card that joins a pair, on one line: "+2 Power, Soak 1. On Hit: Advance 1 space."
pub(crate) fn summary(card: &Card, owner: Option<&Fighter>) -> String {
    let numbers = figures::modifiers(&card.printed).join(", ");
    let numbers = (!numbers.is_empty()).then(|| sentence(&numbers));
    let sentences: Vec<_> = numbers.into_iter().chain(lines(card, owner)).collect();
    sentences.join(" ")
}

/// One of a track's cards on one line. One that replaces the pair has figures, not modifiers.
pub(crate) fn on_track(card: &Card, track: &Track, owner: &Fighter) -> String {
    if track.in_force != InForce::AsPair {
        return summary(card, Some(owner));
    }
    let printed = &card.printed;
    let power = figures::power(printed.power, |power| power.to_string());
    let mut numbers = vec![
        format!("range {}", range(printed.range)),
        format!("Power {power}"),
        format!("Priority {}", printed.priority),
    ];
    numbers.extend(figures::defences(printed));
    [
        vec![sentence(&numbers.join(", "))],
        lines(card, Some(owner)),
    ]
    .concat()
    .join(" ")
}

/// The numbers of `count` copies of a token: "+3 Power, +3 Priority."
pub(crate) fn multiple(token: &Card, count: u8) -> String {
    let times = |figure: i8| figure.saturating_mul(count.cast_signed());
    let total = Printed {
        power: Power::Number(times(token.sum.stats[Stat::Power])),
        priority: times(token.printed.priority),
        soak: times(token.printed.soak),
        stun_guard: times(token.printed.stun_guard),
        ..Printed::default()
    };
    sentence(&figures::modifiers(&total).join(", "))
}

/// "1–4", "N/A" or "special".
pub(crate) fn range(range: Range) -> String {
    figures::range(range, figures::span)
}

/// What the card's owner calls their own pieces.
#[derive(Clone, Copy)]
struct Names<'a> {
    tokens: &'a str,
    many_tokens: &'a str,
    most_tokens: Value,
    /// The tokens differ from each other, so a lost one is regained and not merely counted.
    tokens_are_a_set: bool,
    tokens_are_on_opponent: bool,
    /// What the fighter is called in each form, if the first track holds one of two.
    forms: Option<[&'a str; 2]>,
    marker: &'a str,
}

impl<'a> Names<'a> {
    fn of(owner: Option<&'a Fighter>) -> Self {
        let track = owner.and_then(|fighter| fighter.tracks.first());
        let marker = owner.and_then(|fighter| fighter.pieces.first());
        Self {
            tokens: track.map_or("tokens", |track| &track.name),
            many_tokens: track.map_or("tokens", Track::plural),
            most_tokens: track.map_or(0, Track::full),
            tokens_are_a_set: track.is_some_and(|track| track.is_set()),
            tokens_are_on_opponent: track.is_some_and(|track| track.on_opponent),
            forms: track.and_then(|track| match &track.scale {
                Scale::States(states) => states.as_array().map(|[a, b]| [a.as_str(), b]),
                _ => None,
            }),
            marker: marker.map_or("your marker", |marker| &marker.name),
        }
    }
}

fn price(cost: Cost, names: Names) -> String {
    match cost {
        Cost::Any => format!("you may spend any of your {}", names.many_tokens),
        Cost::Exactly(count) => format!("you may spend {count} {}", names.tokens),
    }
}

fn dodges(distances: Span) -> String {
    let Span { min, max } = distances;
    let from = match max {
        _ if min == max => min.to_string(),
        6.. => format!("{min} or more"),
        _ => figures::span(distances),
    };
    format!("attacks from distance {from} miss you")
}

fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_lowercase);
    first.chain(letters).collect()
}

/// "a", "a or b", "a, b or c".
fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}
