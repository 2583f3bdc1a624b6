//! Writing a Striker back as TOML.

use serde::Serialize;
use toml::ser::{Error, ValueSerializer};

use crate::battlecon::cards::{Card, Power, Printed, PrintedStriker, Range};
use crate::battlecon::wording;

pub(super) fn striker(striker: &PrintedStriker) -> Result<String, Error> {
    let mut lines = vec!["[[striker]]".to_owned(), entry("name", &striker.name)?];
    if !striker.quote.is_empty() {
        lines.push(entry("quote", &striker.quote)?);
    }
    lines.extend(table("attack", &striker.attack)?);
    lines.extend(table("assist", &striker.assist)?);
    lines.extend(table("boost", &striker.boost)?);
    Ok(lines.join("\n") + "\n")
}

fn table(role: &str, card: &Printed) -> Result<Vec<String>, Error> {
    let is_attack = !card.name.is_empty();
    let read = Card::from(card.clone());
    let text = if is_attack {
        wording::lines(&read, None).join(" ")
    } else {
        wording::summary(&read, None)
    };
    let mut lines = vec![String::new(), format!("[striker.{role}]")];
    let entries = [
        (!text.is_empty(), format!("# {text}")),
        (is_attack, entry("name", &card.name)?),
        (
            is_attack || card.range != Range::default(),
            entry("range", &card.range)?,
        ),
        (
            is_attack || card.power != Power::default(),
            entry("power", &card.power)?,
        ),
        (
            is_attack || card.priority != 0,
            entry("priority", &card.priority)?,
        ),
        (card.soak != 0, entry("soak", &card.soak)?),
        (card.stun_guard != 0, entry("stun-guard", &card.stun_guard)?),
        (
            !card.passives.is_empty(),
            entry("passives", &card.passives)?,
        ),
        (
            card.dodges.is_some(),
            entry("dodges", &card.dodges.unwrap_or_default())?,
        ),
    ];
    let wanted = entries.into_iter().filter(|(is_wanted, _)| *is_wanted);
    lines.extend(wanted.map(|(_, line)| line));
    if !card.effects.is_empty() {
        lines.push("effects = [".to_owned());
        for effect in &card.effects {
            lines.push(format!("  {},", inline(effect)?));
        }
        lines.push("]".to_owned());
    }
    Ok(lines)
}

fn entry(key: &str, value: &impl Serialize) -> Result<String, Error> {
    Ok(format!("{key} = {}", inline(value)?))
}

fn inline(value: &impl Serialize) -> Result<String, Error> {
    let mut text = String::new();
    value.serialize(ValueSerializer::new(&mut text))?;
    Ok(text)
}
