//! What just happened, in a paragraph. The Log page has its sums.

use facedown_engine::bubblegum::{Aim, Card, Event, Exchange, Library, Strike, View};

use super::{and_list, party, story, sums};
use crate::message::fit_lines;

/// Room for a round, a Location's attack, and what both lead to.
const LENGTH: usize = 600;

pub(super) fn news(view: &View) -> Option<String> {
    let mut sentences = Vec::new();
    let mut is_new_turn = false;
    for event in view.latest {
        is_new_turn |= matches!(event, Event::TurnBegan { .. });
        match event {
            // The rest of the screen shows these.
            Event::TurnBegan { .. }
            | Event::Moved(_)
            | Event::Stayed(_)
            | Event::Faced { .. }
            | Event::Reshuffled => {}
            Event::Drew(_) if is_new_turn => {}
            Event::Fought(exchange) => sentences.push(round(view.library, exchange)),
            Event::Tried(contest) => {
                let (ours, theirs) = (contest.ours.total(), contest.theirs.total());
                let verdict = if contest.succeeds() {
                    "beats"
                } else {
                    "does not beat"
                };
                sentences.push(format!("Your Charm of {ours} {verdict} {theirs}."));
            }
            Event::Barrage(location, strikes) => {
                sentences.extend(barrage(view.library, *location, strikes))
            }
            _ => sentences.extend(story::told(view.library, event)),
        }
    }
    sentences.extend(changes_of_suit(view));
    (!sentences.is_empty()).then(|| fit_lines(&sentences, LENGTH).replace('\n', " "))
}

fn round(library: &Library, exchange: &Exchange) -> String {
    let dealt = exchange.on_foe.as_ref().map_or(0, |it| it.damage) + exchange.reflected;
    let taken = exchange.on_target.as_ref();
    let taken =
        taken.map(|(who, it)| format!(", and {} takes {}", library[*who].short(), it.damage));
    format!(
        "{}: you deal {dealt}{}.",
        sums::cards_in_brief(library, exchange),
        taken.unwrap_or_default()
    )
}

fn barrage(library: &Library, location: Card, strikes: &[(Card, Strike)]) -> Option<String> {
    let hurt = strikes.iter().filter(|(_, strike)| strike.damage > 0);
    let hurt = Vec::from_iter(
        hurt.map(|(who, it)| format!("{} for {}", library[*who].short(), it.damage)),
    );
    (!hurt.is_empty()).then(|| format!("{} strikes {}.", library[location].short(), and_list(hurt)))
}

/// A Character puts on the best suit that they carry, without being asked.
fn changes_of_suit(view: &View) -> Vec<String> {
    let is_new = |suit: Card| {
        view.latest.iter().any(|event| match event {
            Event::Played(card, _)
            | Event::Used(_, Aim::Give(card, _))
            | Event::Handed(card, ..) => *card == suit,
            Event::Found(cards) => cards.contains(&suit),
            _ => false,
        })
    };
    let name = |card: Card| view.library[card].short();
    let changes = view.table.party.iter().filter_map(|member| {
        let worn = view.worn(member).filter(|&suit| is_new(suit))?;
        let spare = party::spares(view, member).next()?;
        Some(format!(
            "{} now wears {} in place of {}.",
            name(member.card),
            name(worn),
            name(spare.card)
        ))
    });
    changes.collect()
}
