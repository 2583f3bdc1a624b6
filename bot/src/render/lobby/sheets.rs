//! A server's results and scores, as CSV.

use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use super::count;
use crate::message::{Button, Message, Private};
use crate::model::{Action, BySeat, DuelResult, GameId, Score, Seat, Timestamp, UserId, Word};

const RESULT_COLUMNS: [&str; 13] = [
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
const SCORE_COLUMNS: [&str; 7] = [
    "game",
    "ended",
    "board",
    "player",
    "player_id",
    "score",
    "outcome",
];

/// Each result comes with its players' names. `more` is the position at which the next part begins.
pub(crate) fn results(results: &[(DuelResult, BySeat<String>)], more: Option<i64>) -> Private {
    let rows = results
        .iter()
        .map(|(result, names)| result_row(result, names));
    let file = ("results.csv", csv(&RESULT_COLUMNS, rows));
    part(
        count(results.len() as i64, "duel"),
        file,
        more.map(Action::Results),
    )
}

/// Each score comes with its player's name. `more` is the game after which the next part begins.
pub(crate) fn scores(scores: &[(String, Score)], more: Option<GameId>) -> Private {
    let rows = scores.iter().map(|(name, score)| {
        [
            score.game.to_string(),
            date(score.ended_at),
            score.board.word().to_owned(),
            as_text(name),
            id(score.user),
            score.points.to_string(),
            (if score.won { "won" } else { "lost" }).to_owned(),
        ]
    });
    let file = ("scores.csv", csv(&SCORE_COLUMNS, rows));
    part(
        count(scores.len() as i64, "score"),
        file,
        more.map(Action::Scores),
    )
}

fn part(contents: String, (name, text): (&str, String), next: Option<Action>) -> Private {
    let message = Message::text(format!("{contents}, oldest first.")).file(name, text);
    Private::new(message.buttons(next.map(|next| Button::new("Next part", &next))))
}

pub(crate) fn csv<Row: IntoIterator<Item = String>>(
    columns: &[&str],
    rows: impl Iterator<Item = Row>,
) -> String {
    // Without the byte-order mark, Excel reads UTF-8 as Windows-1252.
    let mut sheet = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    // Writing rows of one length to memory cannot fail.
    let _ = sheet.write_record(columns);
    for row in rows {
        let _ = sheet.write_record(row);
    }
    String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into()
}

pub(crate) fn id(user: UserId) -> String {
    match user.is_erased() {
        true => String::new(),
        false => as_text(&user.to_string()),
    }
}

fn date(time: Timestamp) -> String {
    let date = OffsetDateTime::from_unix_timestamp(time).ok();
    date.and_then(|it| it.format(&Rfc3339).ok())
        .unwrap_or_default()
}

fn result_row(result: &DuelResult, BySeat([red, blue]): &BySeat<String>) -> [String; 13] {
    let [red_id, blue_id] = result.users.0.map(id);
    let [red_fighters, blue_fighters] = result.fighters.0.each_ref().map(|team| team.join(" + "));
    let winner = match result.winner {
        Some(Seat::Red) => "red",
        Some(Seat::Blue) => "blue",
        None => "draw",
    };
    [
        result.game.to_string(),
        date(result.ended_at),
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
pub(crate) fn as_text(cell: &str) -> String {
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
