//! What a typed line amounts to. Anything on a button can be typed, and so can a whole pair.

use facedown_engine::battlecon::{
    Answer, Ask, CardName, Decision, DuelAnswer, DuelAsk, PairAsk, STRIKER, SeatView,
};
use facedown_engine::text::slug;

use super::choice::{Choice, Page};
use super::panel::PanelContext;
use super::taps::{self, Reading};
use super::{Scene, preview, sides};
use crate::message::escape;
use crate::model::{Action, Pick};
use crate::render::search::{self, Fit, quoted};

/// No answer has more words than this. It bounds the work that one line can cause.
const MOST_WORDS: usize = 12;
/// Fewer letters than this must spell a whole name, so that a stray key plays nothing.
const SHORTEST_ABBREVIATION: usize = 3;

pub(crate) fn typed(scene: &Scene, view: &SeatView, selected: &Pick, text: &str) -> Reading {
    let context = PanelContext::new(scene, view, selected);
    let Some(ask) = context.ask() else {
        return taps::not_asked(context).into();
    };
    let spelt = slug(text);
    let words: Vec<_> = spelt.split('-').take(MOST_WORDS).collect();
    let named = match ask {
        Ask::Duel(DuelAsk::Pair(ask)) => read_pair(context, ask, &words),
        Ask::Duel(DuelAsk::Decide(decision)) => read_number(decision, text),
        Ask::Fighters { count, offered, .. } => read_team(*count, offered, &words),
        Ask::Order { team, .. } => read_team(team.len(), team, &words),
        _ => None,
    };
    if let Some(choice) = named.or_else(|| read_label(context, &words.join(" "))) {
        return taps::act(context, choice);
    }
    let cause = match out_of_hand(context, &words) {
        Some(cause) => cause,
        None if words == ["lock"] && context.unlocked().is_some() => {
            "No whole pair is selected".into()
        }
        None => format!("{} matches no single choice here", quoted(text)),
    };
    context
        .notice(&format!("{cause}, so nothing changed. {}", advice(ask)))
        .into()
}

/// Where a card is that the words name, if the player has it but cannot set it.
fn out_of_hand(context: PanelContext, words: &[&str]) -> Option<String> {
    let fighter = &context.side(context.view.seat)?.fighter;
    let piles = [
        (
            &fighter.discard1,
            "is in discard 1, and comes back in two beats",
        ),
        (
            &fighter.discard2,
            "is in discard 2, and comes back next beat",
        ),
        (&fighter.aside, "is set aside"),
        (&fighter.removed, "has left the duel"),
    ];
    let is_named = |card: &&CardName| {
        let mut phrases = words.windows(card.slug.split('-').count());
        phrases.any(|phrase| fit(&phrase.join(" "), &card.name).is_some())
    };
    let found = |(pile, place): (&Vec<CardName>, &str)| {
        pile.iter()
            .find(is_named)
            .map(|card| format!("{} {place}", card.name))
    };
    piles.into_iter().find_map(found)
}

fn advice(ask: &Ask) -> String {
    match ask {
        Ask::Duel(DuelAsk::Pair(PairAsk { tops, bases, .. })) => {
            let example = tops
                .iter()
                .take(1)
                .chain(bases.first())
                .map(|card| card.name.as_str());
            let example = escape(&example.collect::<Vec<_>>().join(" ").to_lowercase());
            format!("Type a pair such as “{example}”, and then “lock”.")
        }
        _ => "Tap a button, or type what it says.".to_owned(),
    }
}

fn fit(typed: &str, name: &str) -> Option<Fit> {
    let fit = search::fit(typed, name).filter(|&fit| fit != Fit::Inside)?;
    let is_number = typed.parse::<u8>().is_ok();
    (fit == Fit::Exact || is_number || typed.len() >= SHORTEST_ABBREVIATION).then_some(fit)
}

/// The one item that fits best, if there is just one.
fn only<Item, Score: Ord + Copy>(
    items: impl IntoIterator<Item = Item>,
    score: impl Fn(&Item) -> Option<Score>,
) -> Option<Item> {
    let [item] = search::best(items, score).try_into().ok()?;
    Some(item)
}

fn read_label(context: PanelContext, text: &str) -> Option<Choice> {
    let panel = context.question(&context.home());
    let (_, id) = only(panel.choices(), |(label, _)| fit(text, offer_name(label)))?;
    match id.action()? {
        Action::Play(_, _, choice) => Choice::read(&choice),
        _ => None,
    }
}

/// A label without the forecast that follows it.
fn offer_name(label: &str) -> &str {
    label.split(" · ").next().unwrap_or(label)
}

/// Labels are matched without their punctuation, which would make -2 and 2 the same.
fn read_number(decision: &Decision, text: &str) -> Option<Choice> {
    let id = text
        .trim()
        .replace('−', "-")
        .parse::<i8>()
        .ok()?
        .to_string();
    let is_offered = decision.offers.iter().any(|offer| offer.id == id);
    is_offered.then(|| DuelAnswer::Choose(id).into())
}

/// `focused strike`, either way round, with `lock` and `ante` anywhere beside it.
fn read_pair(context: PanelContext, ask: &PairAsk, words: &[&str]) -> Option<Choice> {
    let (orders, names): (Vec<&str>, Vec<&str>) = words
        .iter()
        .partition(|word| ["lock", "then", "ante"].contains(word));
    let striker = sides::striker_of(&context.view.public, context.view.seat);
    let fit_of = |words: &[&str], card: &CardName| {
        let text = words.join(" ");
        let alias = striker.as_ref().filter(|_| card.slug == STRIKER);
        let aliases = alias.into_iter().flat_map(|striker| {
            [
                "Striker".to_owned(),
                striker.name.clone(),
                format!("Striker {}", striker.name),
            ]
        });
        aliases
            .chain([card.name.clone()])
            .filter_map(|name| fit(&text, &name))
            .min()
    };
    let pairs = ask
        .tops
        .iter()
        .flat_map(|top| ask.bases.iter().map(move |base| (top, base)));
    let (top, base) = only(pairs, |(top, base)| {
        let splits = (1..names.len()).map(|at| names.split_at(at));
        let readings = splits.flat_map(|(left, right)| [(left, right), (right, left)]);
        let fits = readings.filter_map(|(one, other)| fit_of(one, top).zip(fit_of(other, base)));
        fits.map(|(one, other)| (one.max(other), one.min(other)))
            .min()
    })?;
    let pick = Pick {
        top: Some(top.slug.clone()),
        base: Some(base.slug.clone()),
    };
    let pair = pick.pair()?;
    let attack = context
        .duel()?
        .preview(context.scene.library, context.view.seat, &pair)?;
    // A play that cannot be undone shows its cost first.
    let locks = orders.contains(&"lock") && preview::cost(&pair, &attack).is_none();
    Some(match locks {
        true => DuelAnswer::Lock {
            pair,
            pass: !orders.contains(&"ante"),
        }
        .into(),
        false => Page::Question(pick).into(),
    })
}

/// As many fighters as are asked for, or the first few.
fn read_team(count: usize, offered: &[CardName], words: &[&str]) -> Option<Choice> {
    let names = words
        .iter()
        .filter(|word| !["play", "and", "then"].contains(word));
    let members = names.map(|word| only(offered, |card| fit(word, &card.name)));
    let team: Vec<_> = members
        .map(|card| Some(card?.slug.clone()))
        .collect::<Option<_>>()?;
    match team.len() {
        0 => None,
        size if size < count => Some(Page::Team(team).into()),
        _ => Some(Answer::Fighters(team).into()),
    }
}
