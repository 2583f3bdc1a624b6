//! What a server sees of its daily deal. None of it is given the deal, or par, so none can spoil it.

use time::OffsetDateTime;

use super::standings::score_lines;
use super::{count, relative};
use crate::message::{Button, Embed, Look, Message, Public, escape};
use crate::model::{Action, DAY, Scored, Streak};

/// "2026-12-29", which unlike a timestamp is the same for every reader.
fn date(day: i64) -> String {
    let midnight = OffsetDateTime::from_unix_timestamp(day.saturating_mul(DAY));
    midnight.map(|it| it.date().to_string()).unwrap_or_default()
}

fn play() -> Button {
    Button::new("Play today's deal", &Action::Daily).look(Look::Primary)
}

fn deadline(day: i64) -> String {
    format!("One attempt each. It closes {}.", relative((day + 1) * DAY))
}

pub(crate) fn post(day: i64, winners: &[Scored]) -> Public {
    let text = format!(
        "A new solitaire, the same for everyone here. {}",
        deadline(day)
    );
    let embed = Embed::new(format!("Daily deal · {}", date(day)), text)
        .field("Yesterday's winners", score_lines(winners));
    Public(Message::from(embed).buttons([play(), Button::new("Scores", &Action::DailyBoard(day))]))
}

/// `earlier` and `later` are the nearest days with a score.
pub(crate) fn board(
    day: i64,
    today: i64,
    lines: &[Scored],
    [earlier, later]: [Option<i64>; 2],
) -> Public {
    let scores = match lines {
        [] => "No score yet.".to_owned(),
        lines => score_lines(lines),
    };
    let embed = match day == today {
        true => Embed::new("Today's deal", format!("{scores}\n{}", deadline(day))),
        false => Embed::new(format!("Daily deal · {}", date(day)), scores),
    };
    let turn =
        |label, day: Option<i64>| day.map(|day| Button::new(label, &Action::DailyBoard(day)));
    let later = later.or((day < today).then_some(today));
    let buttons = [
        turn("Earlier day", earlier),
        turn("Later day", later),
        Some(play()),
    ];
    Public(Message::from(embed).buttons(buttons.into_iter().flatten()))
}

/// No more than the leaderboard and `/stats` show.
pub(crate) fn shared(name: &str, day: i64, points: i32, streak: Streak) -> Public {
    let mut text = format!(
        "**{}** scored **{points}** on the daily deal of {}.",
        escape(name),
        date(day)
    );
    if streak.current > 1 {
        text += &format!(" That is {} days in a row.", streak.current);
    }
    Public(Message::text(text).buttons([play(), Button::new("Scores", &Action::DailyBoard(day))]))
}

pub(super) fn streak(streak: Streak) -> String {
    format!(
        "Streak: {} (longest {})",
        count(streak.current, "day"),
        streak.longest
    )
}
