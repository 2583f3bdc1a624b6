//! What a pair would do, told before it is locked.

use facedown_engine::battlecon::{Attack, CardName, Pair, PlayKind, Reach, STRIKER, Space};

use super::{faces, hand, lines, listed, small};
use crate::message::escape;

const CANCEL: &str = "Their pair is discarded, and you both set new ones.";
const PULSE: &str = "Nobody attacks. You place both fighters, and the beat is not counted.";
const STRIKE: &str = "A Strike wins Priority ties, and ignores your antes and bonuses.";

/// What locking a pair gives up for good, if anything.
pub(super) fn cost(pair: &Pair, attack: &Attack) -> Option<&'static str> {
    Some(match attack.kind {
        PlayKind::Finisher | PlayKind::CrossFinisher if pair.top == STRIKER => {
            "⚠️ This Finisher costs you your Striker for the rest of the duel."
        }
        PlayKind::Finisher | PlayKind::Cancel | PlayKind::Pulse => {
            "⚠️ This uses up your Special Action."
        }
        _ => return None,
    })
}

/// The attack's totals, each of its effects, and whatever else it does.
pub(super) fn described(attack: &Attack) -> String {
    let totals = format!("**{}**", faces::totals(attack));
    let effects = lines(attack.effects.iter().map(|effect| escape(effect)));
    let body = match attack.kind {
        PlayKind::Cancel => CANCEL.to_owned(),
        PlayKind::Pulse => PULSE.to_owned(),
        PlayKind::Strike | PlayKind::CrossTag => lines([totals, effects, STRIKE.to_owned()]),
        _ => lines([totals, effects]),
    };
    let enters = (attack.enters.as_ref()).map(|(partner, life)| {
        format!("**{partner}** enters, on {life} life, and makes this attack.")
    });
    let denied = attack
        .why_no_finisher
        .as_ref()
        .map(|why| format!("It is no Finisher: {why}."));
    lines([lines(enters), lines(denied), body])
}

/// `target` is where the opponent stands. `None` for a play that has no range.
pub(super) fn reach(attack: &Attack, reach: &Reach, target: Space) -> Option<String> {
    (attack.range != "N/A").then(|| match reach.spaces.contains(&target) {
        true if reach.is_direct => format!("🎯 They are in reach on {target}."),
        true => format!("🎯 Your effects can bring {target} into reach."),
        false => format!("They are out of reach on {target}."),
    })
}

/// What a base makes of a Striker or a Special Action, if not a plain Strike: "Finisher".
pub(super) fn role(attack: &Attack) -> Option<String> {
    Some(match (attack.kind, &attack.enters) {
        (PlayKind::CrossFinisher, Some((partner, _))) => format!("{partner}'s Finisher"),
        (_, Some((partner, _))) => format!("{partner} enters"),
        (PlayKind::Finisher, _) => "Finisher".into(),
        (PlayKind::Cancel | PlayKind::Pulse, _) => attack.name.clone(),
        _ => return None,
    })
}

/// With a Striker or a Special Action the base only selects what happens, so bases are grouped.
pub(super) fn outcomes(previews: &[(&CardName, Attack)]) -> String {
    let mut groups: Vec<(&Attack, Vec<&CardName>)> = Vec::new();
    for (base, attack) in previews {
        match groups.iter_mut().find(|(seen, _)| seen.kind == attack.kind) {
            Some((_, bases)) => bases.push(base),
            None => groups.push((attack, vec![base])),
        }
    }
    let groups = groups.into_iter().map(|(attack, bases)| {
        let named = hand::entry(&attack.name, &hand::totals(attack), "");
        let outcome = match (attack.kind, &attack.enters) {
            (PlayKind::Cancel, _) => format!("**Cancel.** {CANCEL}"),
            (PlayKind::Pulse, _) => format!("**Pulse.** {PULSE}"),
            (_, Some((partner, life))) => format!("{partner} enters on {life} life, with {named}"),
            (PlayKind::Strike, _) => format!("{named}. The base is only discarded."),
            _ => format!("your Finisher, {named}"),
        };
        format!("{}: {outcome}", listed(bases))
    });
    let denied = previews
        .iter()
        .find_map(|(_, it)| it.why_no_finisher.as_ref());
    lines(groups.chain(denied.map(|why| small(&format!("No Finisher: {why}.")))))
}
