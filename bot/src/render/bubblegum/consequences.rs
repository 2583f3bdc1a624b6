//! What playing, using or passing a card would change, by the referee's own reckoning.

use facedown_engine::bubblegum::{Answer, Facts, Gear, Member, Position, Stage, View};

use super::and_list;
use super::party::spares;

/// Short phrases, the fight's first. None, if it depends on a face-down card.
pub(super) fn of(view: &View, answer: &Answer) -> Vec<String> {
    let Some(table) = view.after(answer) else {
        return Vec::new();
    };
    let after = Facts {
        library: view.library,
        table: &table,
    };
    let is_shot =
        matches!(*answer, Answer::Use(card, _) if view.library[card].gear == Some(Gear::Gun));
    let mut phrases = in_the_round(view, after, is_shot).unwrap_or_default();
    if let Stage::Charming(attempt) = &table.stage {
        let succeeds = after.contest(attempt).succeeds();
        phrases.push(
            (if succeeds {
                "the try succeeds"
            } else {
                "not enough alone"
            })
            .into(),
        );
    }
    let members = table
        .living()
        .filter_map(|it| Some((view.table.member(it.card)?, it)));
    let changes = Vec::from_iter(members.filter_map(|(was, is)| change(view, was, after, is)));
    // A card that helps everyone says so itself.
    if changes.len() <= 2 {
        phrases.extend(changes);
    }
    let opens =
        |at: &Position| view.has_spoils(*at) && !view.meets_needs(*at) && after.meets_needs(*at);
    let opened = Vec::from_iter(Position::middle().filter(opens).map(|at| at.to_string()));
    phrases.extend((!opened.is_empty()).then(|| format!("lets you Scavenge {}", and_list(opened))));
    phrases
}

fn in_the_round(view: &View, after: Facts, is_shot: bool) -> Option<Vec<String>> {
    let (before, combat) = (view.table.combat.as_ref()?, after.table.combat.as_ref()?);
    let (was, is) = (view.exchange(before), after.exchange(combat));
    // Before the Combat cards are drawn, these are only the figures that they will change.
    let is_certain = view.table.stage == Stage::Fighting;
    let mut phrases = Vec::new();
    match was.health_left - is.health_left {
        0 if is_shot => phrases.push("adds no damage".into()),
        0 => {}
        _ if is.health_left == 0 && is_certain => phrases.push("defeats it".into()),
        more => phrases.push(format!("you deal {more:+}")),
    }
    if let Some(target) = combat.round.target {
        let (name, damage) = (view.library[target].short(), is.damage_to_target());
        let was_fatal = view.would_kill(target, was.damage_to_target());
        match (was_fatal, after.would_kill(target, damage)) {
            (true, false) if is_certain => phrases.push(format!("saves {name}")),
            (false, true) if is_certain => phrases.push(format!("Kills {name}")),
            _ if damage != was.damage_to_target() => phrases.push(format!("{name} takes {damage}")),
            _ => {}
        }
    }
    Some(phrases)
}

/// "Nene +2 Attack, +1 Defense, out of Nene's Hardsuit".
fn change(view: &View, was: &Member, after: Facts, is: &Member) -> Option<String> {
    let (old, new) = (view.figures(was), after.figures(is));
    let steps = [
        (new.attack - old.attack, "Attack"),
        (
            after.defense(is).total() - view.defense(was).total(),
            "Defense",
        ),
        (new.charm - old.charm, "Charm"),
    ];
    let steps = steps.into_iter().filter(|(step, _)| *step != 0);
    let mut parts = Vec::from_iter(steps.map(|(step, what)| format!("{step:+} {what}")));
    let gains_a_spare = spares(view, is).count() > spares(view, was).count();
    match view.worn(was) {
        Some(suit) if after.worn(is) != Some(suit) => {
            parts.push(format!("out of {}", view.library[suit].short()))
        }
        Some(_) if gains_a_spare => parts.push("carries it as a spare".into()),
        _ => {}
    }
    (!parts.is_empty()).then(|| format!("{} {}", view.library[is.card].short(), parts.join(", ")))
}
