//! What follows from each offer of a choice, in a few words. They give facts, and never advice.

use std::ops::RangeInclusive;

use facedown_engine::battlecon::{Forecast, Prospect, Seat};

/// The words for the offers of one choice.
#[derive(Default)]
pub(super) struct Consequences {
    /// What holds whichever is taken. May be empty.
    pub shared: String,
    /// What sets each apart. Any may be empty.
    pub by_offer: Vec<String>,
}

impl Consequences {
    /// `me` is the one who chooses.
    pub fn of(forecasts: &[Forecast], me: Seat) -> Self {
        let halves = Vec::from_iter(forecasts.iter().map(|it| match it.winner {
            Some(winner) if winner == me => ["win".to_owned(), String::new()],
            Some(_) => [String::new(), "lose the duel".to_owned()],
            None => [offence(it, me), defence(it, me)],
        }));
        let is_shared =
            [0, 1].map(|half| halves.windows(2).all(|two| two[0][half] == two[1][half]));
        let told = |words: &[String; 2], shared: bool| {
            let wanted = words
                .iter()
                .zip(is_shared)
                .filter(|(it, is)| *is == shared && !it.is_empty());
            Vec::from_iter(wanted.map(|(words, _)| words.as_str())).join(", ")
        };
        Self {
            shared: halves.first().map(|it| told(it, true)).unwrap_or_default(),
            by_offer: halves.iter().map(|it| told(it, false)).collect(),
        }
    }
}

/// My attack, and the life that the opponent loses.
fn offence(forecast: &Forecast, me: Seat) -> String {
    let lost = certain(&forecast.life_lost[me.other()]);
    let attack = match (forecast.attacks[me], &lost) {
        (None, _) | (Some(Prospect::Hits), Some(_)) => None,
        (Some(Prospect::Hits), None) => Some("hit"),
        (Some(Prospect::MayHit), _) => Some("may hit"),
        (Some(Prospect::Stunned), _) => Some("get stunned"),
        (Some(_), _) => Some("miss"),
    };
    joined(attack, lost.map(|life| format!("deal {life}")))
}

/// Their attack, and the life that I lose.
fn defence(forecast: &Forecast, me: Seat) -> String {
    let lost = certain(&forecast.life_lost[me]);
    let attack = match (forecast.attacks[me.other()], &lost) {
        (Some(Prospect::Hits), Some(life)) => return format!("take {life}"),
        (None, _) => None,
        (Some(Prospect::Hits), None) => Some("get hit"),
        (Some(Prospect::MayHit), _) => Some("may be hit"),
        (Some(Prospect::Dodged), _) => Some("dodge"),
        (Some(Prospect::Stunned), _) => Some("stun"),
        (Some(_), _) if *forecast.life_lost[me].end() == 0 => Some("safe"),
        (Some(_), _) => Some("not hit"),
    };
    joined(attack, lost.map(|life| format!("lose {life} life")))
}

/// "3" or "3–5". `None` if it may be nothing.
fn certain(life: &RangeInclusive<u8>) -> Option<String> {
    match (*life.start(), *life.end()) {
        (0, _) => None,
        (least, most) if least == most => Some(least.to_string()),
        (least, most) => Some(format!("{least}–{most}")),
    }
}

fn joined(attack: Option<&str>, life: Option<String>) -> String {
    Vec::from_iter(attack.map(String::from).into_iter().chain(life)).join(", ")
}
