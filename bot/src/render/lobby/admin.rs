//! `/admin`.

use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use super::{count, explain};
use crate::message::{Button, Embed, Look, Message, Private, escape};
use crate::model::{Action, BySeat, DuelResult, Obstacle, Seat, Word};

const COLUMNS: [&str; 13] = [
    "game",
    "ended",
    "format",
    "red",
    "red_id",
    "red_fighters",
    "blue",
    "blue_id",
    "blue_fighters",
    "winner",
    "ending",
    "beats",
    "counts",
];

/// `permissions` are those that the bot uses, each with whether it has it.
pub(crate) fn check(permissions: &[(&str, bool)], obstacle: Option<Obstacle>) -> Private {
    let verdict = match obstacle {
        None => "I can run games in this channel.".to_owned(),
        Some(obstacle) => format!("I cannot run games in this channel. {}", explain(obstacle)),
    };
    let line = |(name, granted): &(&str, bool)| {
        format!(
            "{name}: {}",
            if *granted { "granted" } else { "**missing**" }
        )
    };
    let lines: Vec<_> = permissions.iter().map(line).collect();
    Private::new(
        Embed::new("Permission check", verdict)
            .field("Permissions", lines.join("\n"))
            .into(),
    )
}

pub(crate) fn hidden(name: &str, is_hidden: bool) -> Private {
    let name = escape(name);
    Private::text(match is_hidden {
        true => format!(
            "**{name}** is off this server's leaderboards. Their games still count for their \
             opponents, and `/admin unhide` brings them back."
        ),
        false => format!("**{name}** is on this server's leaderboards."),
    })
}

pub(crate) fn confirm_reset() -> Private {
    let question = "Delete every rating, result and score on this server? This cannot be undone; \
                    `/admin results` saves the duels first. Open games go on.";
    Private::new(Message::text(question).buttons([
        Button::new("Reset the boards", &Action::ResetBoards).look(Look::Danger),
        Button::new("Keep them", &Action::Dismiss),
    ]))
}

/// Each result comes with its players' names. `more` is the position at which the next part begins.
pub(crate) fn results(results: &[(DuelResult, BySeat<String>)], more: Option<i64>) -> Private {
    // Without the byte-order mark, Excel reads UTF-8 as Windows-1252.
    let mut sheet = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    let rows = results.iter().map(|(result, names)| row(result, names));
    // Writing rows of one length to memory cannot fail.
    for row in std::iter::once(COLUMNS.map(String::from)).chain(rows) {
        let _ = sheet.write_record(row);
    }
    let bytes = sheet.into_inner().unwrap_or_default();
    let text = format!("{}, oldest first.", count(results.len() as i64, "duel"));
    let next = more.map(|position| Button::new("Next part", &Action::Results(position)));
    let message = Message::text(text).file("results.csv", String::from_utf8_lossy(&bytes));
    Private::new(message.buttons(next))
}

fn row(result: &DuelResult, BySeat([red, blue]): &BySeat<String>) -> [String; 13] {
    let [red_id, blue_id] = result.users.0.map(|user| match user.is_erased() {
        true => String::new(),
        false => as_text(&user.to_string()),
    });
    let [red_fighters, blue_fighters] = result.fighters.0.each_ref().map(|team| team.join(" + "));
    let ended = OffsetDateTime::from_unix_timestamp(result.ended_at).ok();
    let winner = match result.winner {
        Some(Seat::Red) => "red",
        Some(Seat::Blue) => "blue",
        None => "draw",
    };
    [
        result.game.to_string(),
        ended
            .and_then(|time| time.format(&Rfc3339).ok())
            .unwrap_or_default(),
        result.format.slug().to_owned(),
        as_text(red),
        red_id,
        red_fighters,
        as_text(blue),
        blue_id,
        blue_fighters,
        winner.to_owned(),
        result.ending.word().to_owned(),
        result.beats.to_string(),
        result.counts.word().to_owned(),
    ]
}

/// Keeps a spreadsheet from reading a formula, a date or a rounded number, even one that splits
/// cells at semicolons or tabs.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ").replace(';', ";'");
    match cell.starts_with(char::is_alphabetic) {
        true => cell,
        false => format!("'{cell}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_becomes_a_formula_or_a_number() {
        for (name, cell) in [
            ("Ann", "Ann"),
            ("=1+1", "'=1+1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("-2", "'-2"),
            ("007", "'007"),
            ("\t=A1", "' =A1"),
            ("a;=A1", "a;'=A1"),
        ] {
            assert_eq!(as_text(name), cell);
        }
    }
}
