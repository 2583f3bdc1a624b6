//! The computer's advice before a lock: "What beats this?" and Suggest.

use facedown_engine::battlecon::computer::{self, Outlook, Reason, Suggestion, Threat};
use facedown_engine::battlecon::{DuelView, Pair, Seat};

use super::{Scene, lines, small};
use crate::message::{Embed, escape};
use crate::render::abridged;

/// For each reason, so that all of them fit a phone's screen.
const THREATS_SHOWN: usize = 3;

/// The opposing pairs that come out ahead of `pair`, by why they do. It rests on public facts alone.
pub(super) fn threats(scene: &Scene, duel: &DuelView, me: Seat, pair: &Pair) -> Option<Embed> {
    let outlook = computer::outlook(scene.library, duel, me, pair)?;
    let mut reasons = Vec::new();
    for threat in &outlook.threats {
        if !reasons.contains(&threat.reason) {
            reasons.push(threat.reason);
        }
    }
    let groups = reasons.into_iter().map(|reason| {
        let alike = outlook.threats.iter().filter(|it| it.reason == reason);
        let shown = abridged(alike.map(|it| threat(it, me)).collect(), THREATS_SHOWN);
        format!("**{}:** {}", explain(reason), shown.join(", "))
    });
    let clashes = (outlook.clashes > 0).then(|| format!(" {} would clash.", outlook.clashes));
    let lead = format!(
        "{} cost you more life than them.{}",
        share(&outlook),
        clashes.unwrap_or_default()
    );
    let caveat = small("Life lost, you to them, with the best antes and moves on both sides.");
    let caveat = (!outlook.threats.is_empty()).then_some(caveat);
    Some(Embed::new(
        "What beats this?",
        lines([lead].into_iter().chain(groups).chain(caveat)),
    ))
}

pub(super) fn suggested(suggestion: &Suggestion) -> String {
    let ante = if suggestion.has_ante {
        " Lock it, then ante."
    } else {
        ""
    };
    format!(
        "🤖 The computer would most often set this. {} beat it.{ante}",
        share(&suggestion.outlook)
    )
}

/// "4 of their 15 pairs (27%)".
fn share(
    Outlook {
        options, threats, ..
    }: &Outlook,
) -> String {
    match threats.len() {
        0 => format!("None of their {options} pairs"),
        count if count == *options => format!("All {options} of their pairs"),
        count => format!(
            "{count} of their {options} pairs ({:.0}%)",
            100.0 * count as f64 / *options as f64
        ),
    }
}

fn explain(reason: Reason) -> &'static str {
    match reason {
        Reason::Stunned => "You are stunned first",
        Reason::Dodged => "You are dodged",
        Reason::OutOfRange => "You are out of range",
        Reason::Outdamaged => "You hit, but for less",
        _ => "You land no hit",
    }
}

fn threat(threat: &Threat, me: Seat) -> String {
    let outcome = match threat.fatal {
        true => "you lose the duel".to_owned(),
        false => format!("{} to {}", -threat.life[me], -threat.life[me.other()]),
    };
    format!("{} ({outcome})", escape(&threat.play))
}
