//! A round's or a Recruit try's arithmetic, spelt out.

use facedown_engine::bubblegum::{Card, Contest, Exchange, Library, Step, Strike, Sum, Term};

use super::and_list;

/// Which half of a Combat card is being read.
#[derive(Clone, Copy)]
enum Half {
    Fight,
    Charm,
}

fn name(library: &Library, card: Card, half: Half) -> &str {
    let (fight, charm) = library[card].halves();
    match half {
        Half::Fight => fight,
        Half::Charm => charm,
    }
}

fn drawn(library: &Library, cards: &[Card], half: Half) -> String {
    let names = cards.iter().map(|&card| name(library, card, half));
    and_list(names.map(String::from).collect())
}

/// "10 (Priss 5 + Nene 3 + Punch 2)", or just the figure if it has one part.
fn sum(library: &Library, sum: &Sum, half: Half) -> String {
    let mut working = String::new();
    for &Term(card, step) in &sum.0 {
        let name = name(library, card, half);
        working += &match step {
            Step::Add(amount) if working.is_empty() => format!("{name} {amount}"),
            Step::Add(amount @ ..0) => format!(" − {name} {}", amount.unsigned_abs()),
            Step::Add(amount) => format!(" + {name} {amount}"),
            Step::Double => format!(", doubled by {name},"),
            Step::Halve => format!(", halved by {name},"),
            Step::Zero => format!(", made 0 by {name},"),
        };
    }
    match sum.0.len() {
        0 | 1 => sum.total().to_string(),
        _ => format!(
            "{} ({})",
            sum.total(),
            working.replace(",,", ",").trim_end_matches(',')
        ),
    }
}

/// "Attack 8 (…) − Defense 4 = **4 damage**".
fn strike(library: &Library, strike: &Strike) -> String {
    let attack = sum(library, &strike.attack, Half::Fight);
    let defense = sum(library, &strike.defense, Half::Fight);
    let difference = strike.attack.total() - strike.defense.total();
    let damage = match strike.damage {
        0 => "no damage".to_owned(),
        damage => format!("**{damage} damage**"),
    };
    let cause = strike
        .overruled_by
        .map(|card| name(library, card, Half::Fight));
    match (difference, cause) {
        (0.., None) => format!("Attack {attack} − Defense {defense} = {damage}"),
        (0.., Some(cause)) => {
            format!("Attack {attack} − Defense {defense} = {difference}, but {cause}: {damage}")
        }
        (_, None) => format!("Attack {attack} is under Defense {defense}: {damage}"),
        (_, Some(cause)) => {
            format!("Attack {attack} is under Defense {defense}, but {cause}: {damage}")
        }
    }
}

/// Who drew which Combat cards.
pub(super) fn draws(library: &Library, exchange: &Exchange) -> String {
    let side = |cards, is_cancelled| {
        let remark = if is_cancelled { " (cancelled)" } else { "" };
        format!("**{}**{remark}", drawn(library, cards, Half::Fight))
    };
    format!(
        "{} drew {}; you drew {}.",
        library[exchange.foe].short(),
        side(&exchange.their_cards, exchange.theirs_cancelled),
        side(&exchange.our_cards, exchange.ours_cancelled),
    )
}

/// "You draw Dodge against Punch".
pub(super) fn cards_in_brief(library: &Library, exchange: &Exchange) -> String {
    let side = |cards| drawn(library, cards, Half::Fight);
    format!(
        "You draw {} against {}",
        side(&exchange.our_cards),
        side(&exchange.their_cards)
    )
}

/// "**4** (8 − 4)".
pub(super) fn in_brief(strike: &Strike) -> String {
    format!(
        "**{}** ({} − {})",
        strike.damage,
        strike.attack.total(),
        strike.defense.total()
    )
}

/// Each side's attack.
pub(super) fn blows(library: &Library, exchange: &Exchange) -> Vec<String> {
    let foe = library[exchange.foe].short();
    let mut lines = vec![match &exchange.on_foe {
        Some(blow) => format!("You on {foe}: {}", strike(library, blow)),
        None => "You make no attack.".into(),
    }];
    lines.push(match &exchange.on_target {
        Some((who, blow)) => format!(
            "{foe} on {}: {}",
            library[*who].short(),
            strike(library, blow)
        ),
        None => format!("{foe} has nobody to attack."),
    });
    if exchange.reflected > 0 {
        lines.push(format!(
            "{foe} takes that **{} damage** instead.",
            exchange.reflected
        ));
    }
    lines
}

pub(super) fn barrage(library: &Library, strikes: &[(Card, Strike)]) -> Vec<String> {
    let line = |(who, blow): &(Card, Strike)| {
        format!("On {}: {}", library[*who].short(), strike(library, blow))
    };
    strikes.iter().map(line).collect()
}

pub(super) fn contest(library: &Library, contest: &Contest) -> Vec<String> {
    let line = |charm: &Sum, cards: &[Card]| {
        let who = charm.0.first().map_or("", |term| library[term.0].short());
        let (cards, charm) = (
            drawn(library, cards, Half::Charm),
            sum(library, charm, Half::Charm),
        );
        format!("{who} drew **{cards}**: Charm {charm}")
    };
    vec![
        line(&contest.ours, &contest.our_cards),
        line(&contest.theirs, &contest.their_cards),
    ]
}
