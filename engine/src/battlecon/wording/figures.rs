//! A card's numbers as text.

use crate::battlecon::cards::{Power, PowerWord, Printed, Range, RangeWord, Span};

/// "2" or "1–4".
pub(super) fn span(Span { min, max }: Span) -> String {
    if min == max {
        min.to_string()
    } else {
        format!("{min}–{max}")
    }
}

/// "+1", or "+0/+1" where the minimum and the maximum change by different amounts.
pub(super) fn span_modifier(Span { min, max }: Span) -> String {
    if min == max {
        format!("{min:+}")
    } else {
        format!("{min:+}/{max:+}")
    }
}

/// "+1 range", "+2 maximum range" or "-1 minimum and +1 maximum range".
pub(super) fn range_change(Span { min, max }: Span) -> String {
    match (min, max) {
        _ if min == max => format!("{min:+} range"),
        (0, _) => format!("{max:+} maximum range"),
        (_, 0) => format!("{min:+} minimum range"),
        _ => format!("{min:+} minimum and {max:+} maximum range"),
    }
}

pub(super) fn range(range: Range, spell: fn(Span) -> String) -> String {
    match range {
        Range::Span(span) => spell(span),
        Range::Word(RangeWord::NotApplicable) => "N/A".to_owned(),
        Range::Word(RangeWord::Special) => "special".to_owned(),
        Range::Word(RangeWord::X) => "X".to_owned(),
    }
}

pub(super) fn power(power: Power, spell: fn(i8) -> String) -> String {
    match power {
        Power::Number(number) => spell(number),
        Power::Word(PowerWord::NotApplicable) => "N/A".to_owned(),
        Power::Word(PowerWord::X) => "X".to_owned(),
    }
}

/// "Soak 2" and "Stun Guard 3", where the card has them.
pub(super) fn defences(card: &Printed) -> impl Iterator<Item = String> {
    let figures = [("Soak", card.soak), ("Stun Guard", card.stun_guard)];
    let printed = figures.into_iter().filter(|&(_, amount)| amount != 0);
    printed.map(|(name, amount)| format!("{name} {amount}"))
}

/// Each number that is not 0: "+2 Power", "Soak 1".
pub(super) fn modifiers(card: &Printed) -> Vec<String> {
    let mut changes = attack_modifiers(card);
    changes.extend(defences(card));
    changes
}

/// Those of range, Power and Priority alone.
pub(super) fn attack_modifiers(card: &Printed) -> Vec<String> {
    let mut changes = Vec::new();
    match card.range {
        Range::Span(Span { min: 0, max: 0 }) => {}
        Range::Span(span) => changes.push(range_change(span)),
        word @ Range::Word(_) => changes.push(format!("range {}", range(word, span))),
    }
    if card.power != Power::default() {
        changes.push(format!("{} Power", power(card.power, signed)));
    }
    if card.priority != 0 {
        changes.push(format!("{:+} Priority", card.priority));
    }
    changes
}

pub(super) fn signed(number: i8) -> String {
    format!("{number:+}")
}
