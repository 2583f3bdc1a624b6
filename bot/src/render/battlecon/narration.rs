//! The full log: each of a beat's events as a short sentence that gives its reason.

use facedown_engine::battlecon::{
    DoubleCancel, DuelEvent, Footnotes, ForcedMove, Miss, PlayKind, Seat, Shown, Stat, TieBreak,
    Verdict,
};

use crate::message::escape;
use crate::model::Cast;

/// Markdown lines for `events`, which began with `cast` on the board.
pub(super) fn narrate(cast: &Cast, events: &[DuelEvent], footnotes: &Footnotes) -> Vec<String> {
    let mut cast = cast.clone();
    let mut lines: Vec<String> = Vec::new();
    let (mut previous, mut last_hit) = (None, "");
    for (place, event) in events.iter().enumerate() {
        match (
            previous.and_then(|previous| sequel(previous, event)),
            lines.last_mut(),
        ) {
            (Some(sequel), Some(line)) => *line = format!("{line} {sequel}"),
            _ => lines.extend(sentence(
                &cast,
                event,
                footnotes.forced_move(place),
                last_hit,
            )),
        }
        match event {
            DuelEvent::TaggedIn { seat, fighter } => cast.0[*seat].clone_from(fighter),
            DuelEvent::Hit { attack, .. } => last_hit = attack,
            DuelEvent::Ordered { .. } => {
                let note = |seat| {
                    Some(format!(
                        "{}: {}",
                        cast.name(seat),
                        ignored(footnotes, seat)?
                    ))
                };
                lines.extend(Seat::BOTH.into_iter().filter_map(note));
            }
            _ => {}
        }
        previous = Some(event);
    }
    lines
}

/// What damage did to its victim goes on the damage's own line.
fn sequel(previous: &DuelEvent, event: &DuelEvent) -> Option<String> {
    let DuelEvent::Damaged { seat: victim, .. } = previous else {
        return None;
    };
    match event {
        DuelEvent::Stunned { seat, source: None } if seat == victim => Some("Stunned.".into()),
        DuelEvent::ResistedStun { seat, stun_guard } if seat == victim => {
            Some(format!("{} holds.", guard(*stun_guard)))
        }
        _ => None,
    }
}

/// `last_hit` is the attack that hit most recently, whose damage need not name it again.
pub(super) fn sentence(
    cast: &Cast,
    event: &DuelEvent,
    forced: Option<ForcedMove>,
    last_hit: &str,
) -> Option<String> {
    if let (
        Some(how),
        DuelEvent::Moved {
            seat,
            from,
            to,
            source,
        },
    ) = (forced, event)
    {
        let (mover, moved, verb) = (cast.name(seat.other()), cast.name(*seat), forced_verb(how));
        return Some(format!(
            "{mover} {verb} {moved} {from} → {to}{}.",
            cause(source, "")
        ));
    }
    let Some((seat, predicate, source)) = deed(event) else {
        return happening(cast, event, last_hit);
    };
    let cause = source.map(|source| cause(source, "")).unwrap_or_default();
    Some(format!("{} {predicate}{cause}.", cast.name(seat)))
}

pub(super) fn forced_verb(how: ForcedMove) -> &'static str {
    match how {
        ForcedMove::Pull => "pulls",
        ForcedMove::Push => "pushes",
        _ => "moves",
    }
}

/// The antes and bonuses that did nothing for `seat`'s Strike, if there were any.
pub(super) fn ignored(footnotes: &Footnotes, seat: Seat) -> Option<String> {
    let ignored = Vec::from_iter(footnotes.ignored(seat).into_iter().map(escape));
    (!ignored.is_empty()).then(|| format!("The Strike ignores {}.", ignored.join(", ")))
}

/// " (Burst)", unless the source is `obvious`.
fn cause(source: &str, obvious: &str) -> String {
    if source.is_empty() || source == obvious {
        return String::new();
    }
    format!(" ({})", escape(source))
}

/// An event that reads "Fighter does this (because of that card)."
fn deed(event: &DuelEvent) -> Option<(Seat, String, Option<&String>)> {
    use DuelEvent as E;
    Some(match event {
        E::Boosted { seat, striker } => (*seat, format!("Boosts with {}", escape(striker)), None),
        E::EmergencyBoosted { seat, striker } => {
            let trade = format!("gives up {} for a Special Action", escape(striker));
            (*seat, trade, None)
        }
        E::Anted { seat, tokens } => (*seat, format!("antes {}", escape(tokens)), None),
        E::Assisted { seat, striker } => {
            (*seat, format!("calls {} to Assist", escape(striker)), None)
        }
        E::BecameActive { seat, source } => (*seat, "now goes first".into(), Some(source)),
        E::Moved {
            seat,
            from,
            to,
            source,
        } => (*seat, format!("moves {from} → {to}"), Some(source)),
        E::Stayed { seat, source } => (*seat, "does not move".into(), Some(source)),

        E::Modified {
            seat,
            stat,
            by,
            next_beat,
            source,
        } => {
            let when = if *next_beat { " next beat" } else { "" };
            (
                *seat,
                format!("gets {by:+} {}{when}", stat_name(*stat)),
                Some(source),
            )
        }
        E::Noted { seat, text, source } => (*seat, escape(text), Some(source)),
        E::Skipped { seat } => (*seat, "is stunned, so does not attack".into(), None),
        E::ActivatesAgain { seat } => (*seat, "attacks again".into(), None),
        E::Stunned { seat, source } => (*seat, "is stunned".into(), source.as_ref()),
        E::ResistedStun { seat, stun_guard } => (
            *seat,
            format!("is not stunned: {} holds", guard(*stun_guard)),
            None,
        ),
        E::LifeChanged {
            seat,
            by,
            life,
            source,
        } => {
            let verb = if *by < 0 { "loses" } else { "gains" };
            let change = format!("{verb} {} life, to {life}", by.unsigned_abs());
            (*seat, change, Some(source))
        }
        E::Defeated { seat, source, .. } => (*seat, "is **defeated**".into(), source.as_ref()),
        _ => return None,
    })
}

fn happening(cast: &Cast, event: &DuelEvent, last_hit: &str) -> Option<String> {
    use DuelEvent as E;
    let both = |line: &dyn Fn(Seat) -> String| Seat::BOTH.map(line).join("\n");
    Some(match event {
        E::Revealed { plays } => {
            both(&|seat| format!("{} reveals {}.", cast.name(seat), revealed(&plays[seat])))
        }
        E::BasesRevealed { bases } => {
            both(&|seat| format!("{} switches to **{}**.", cast.name(seat), bases[seat]))
        }
        E::Cancelled { seat } => format!(
            "{}'s pair is Cancelled and discarded. Both set new pairs.",
            cast.name(seat.other())
        ),
        E::DoubleCancel { cause } => {
            format!(
                "{} knock each other out. Both set new pairs.",
                cancelling(*cause)
            )
        }
        E::Pulsed { seat } => format!(
            "Nobody attacks: {} rearranges the board, and the beat is not counted.",
            cast.name(*seat)
        ),
        E::Clashed { priority } => {
            format!("**Clash!** Both have Priority {priority}, so each picks another base.")
        }
        E::OutOfBases => "No base is left to break the clash, so nobody attacks.".into(),
        E::Ordered {
            active,
            priorities,
            tie_break,
        } => {
            let (first, second) = (priorities[*active], priorities[active.other()]);
            let reason = match tie_break {
                None => format!("Priority {first} against {second}"),
                Some(rule) => format!("both have Priority {first}, and {}", tie_rule(*rule)),
            };
            format!("{} goes first: {reason}.", cast.name(*active))
        }
        E::TrackChanged {
            seat,
            track,
            value,
            source,
        } => {
            let reading = if value.is_empty() { "in force" } else { value };
            format!(
                "{}'s {track}: now {reading}{}.",
                cast.name(*seat),
                cause(source, track)
            )
        }
        E::MarkerMoved {
            seat,
            marker,
            to,
            source,
        } => {
            let journey = to.map_or("leaves the board".into(), |space| {
                format!("goes to {space}")
            });
            format!(
                "{}'s {marker} {journey}{}.",
                cast.name(*seat),
                cause(source, marker)
            )
        }
        E::Hit {
            seat,
            attack,
            distance,
        } => {
            format!(
                "{}'s {} **hits** at distance {distance}.",
                cast.name(*seat),
                escape(attack)
            )
        }
        E::Missed {
            why: Miss::NoAttack,
            ..
        } => return None,
        E::Missed { seat, attack, why } => format!(
            "{}'s {} **misses**: {}.",
            cast.name(*seat),
            escape(attack),
            miss(why, &cast.name(seat.other()))
        ),
        E::Damaged {
            seat,
            power,
            soaked,
            damage,
            life,
            source,
        } => format!(
            "{} takes **{damage} damage**{}{}: {life} life left.",
            cast.name(*seat),
            cause(source, last_hit),
            reduction(*power, *soaked, *damage)
        ),
        E::TaggedIn { seat, fighter } => {
            format!("**{fighter}** takes over from {}.", cast.name(*seat))
        }
        E::Ended { verdict } => ending(cast, *verdict),
        E::Rewound => super::reports::REWOUND.into(),
        _ => return None,
    })
}

fn revealed(play: &Shown) -> String {
    let [attack, top, base] = [&play.attack, &play.top, &play.base].map(|name| escape(name));
    match play.kind {
        PlayKind::Strike => format!("**{attack}**, {top}'s Striker Attack"),
        PlayKind::Finisher => format!("the Finisher **{attack}**"),
        PlayKind::Cancel | PlayKind::Pulse => format!("a **{attack}** ({top} with {base})"),
        PlayKind::CrossTag => format!("a Cross Tag: {top}'s **{attack}**"),
        PlayKind::CrossFinisher => format!("a Cross Finisher: {top}'s **{attack}**"),
        _ => format!("**{attack}**"),
    }
}

pub(super) fn miss(why: &Miss, target: &str) -> String {
    match why {
        Miss::OutOfRange { min, max, distance } if min == max => {
            format!("range {min}, distance {distance}")
        }
        Miss::OutOfRange { min, max, distance } => {
            format!("range {min}–{max}, distance {distance}")
        }
        Miss::Condition { source } => format!("the condition on {} is not met", escape(source)),
        Miss::Dodged {
            source: Some(source),
        } => format!("{target} dodges ({})", escape(source)),
        _ => format!("{target} dodges"),
    }
}

/// Why the damage is less than the Power, if it is.
fn reduction(power: u8, soaked: u8, damage: u8) -> String {
    let is_limited = damage < power.saturating_sub(soaked);
    match (soaked, is_limited) {
        (0, false) => String::new(),
        (0, true) => format!(" (Power {power}, limited)"),
        (_, false) => format!(" (Power {power}, {soaked} soaked)"),
        (_, true) => format!(" (Power {power}, {soaked} soaked, limited)"),
    }
}

pub(super) fn guard(stun_guard: Option<u8>) -> String {
    stun_guard.map_or("Stun Immunity".into(), |guard| {
        format!("Stun Guard {guard}")
    })
}

fn ending(cast: &Cast, verdict: Verdict) -> String {
    match (verdict.winner.map(|seat| cast.name(seat)), verdict.on_time) {
        (Some(winner), false) => format!("**{winner} wins the duel.**"),
        (Some(winner), true) => format!("Time is up. **{winner} wins** with more life."),
        (None, true) => "Time is up with life level: **a draw**.".into(),
        (None, false) => "**The duel is a draw.**".into(),
    }
}

fn cancelling(cause: DoubleCancel) -> &'static str {
    match cause {
        DoubleCancel::TwoCancels => "The two Cancels",
        DoubleCancel::TwoPulses => "The two Pulses",
        DoubleCancel::TiedFinishers => "Finishers of equal Priority",
        DoubleCancel::TiedStrikers => "Striker Attacks of equal Priority",
        _ => "The pairs",
    }
}

pub(super) fn tie_rule(rule: TieBreak) -> &'static str {
    match rule {
        TieBreak::Finisher => "a Finisher wins ties",
        TieBreak::StrikerAttack => "a Striker Attack wins ties",
        TieBreak::OpponentLosesTies => "the other attack loses ties",
        _ => "this attack wins ties",
    }
}

fn stat_name(stat: Stat) -> &'static str {
    match stat {
        Stat::MinRange => "minimum range",
        Stat::MaxRange => "maximum range",
        Stat::Power => "Power",
        Stat::Priority => "Priority",
        Stat::Soak => "Soak",
        Stat::StunGuard => "Stun Guard",
        _ => "to the attack",
    }
}
