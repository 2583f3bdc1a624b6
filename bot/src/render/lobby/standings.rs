//! `/leaderboard` and `/stats`.

use super::{count, daily};
use crate::message::{Embed, Message, Public, escape};
use crate::model::{Ladder, Rated, Rating, Record, ScoreBoard, Scored, Streak, Timestamp};
use crate::render::abridged;

const TITLES_SHOWN: usize = 6;

pub(crate) fn board_name(board: ScoreBoard) -> &'static str {
    match board {
        ScoreBoard::Standard => "Solitaire, default deck",
        ScoreBoard::OwnDeck => "Solitaire, own decks",
        ScoreBoard::Daily => "Today's deal",
        ScoreBoard::Veteran => "Solitaire, veteran",
    }
}

/// `lines` are the best, then the caller's own if it is not among them.
pub(crate) fn ratings(
    season: u32,
    open_season: u32,
    closed_at: Option<Timestamp>,
    lines: &[Rated],
) -> Public {
    let title = match season {
        Ladder::ALL_TIME => "Duel ratings · all time".to_owned(),
        _ if open_season == 1 => "Duel ratings".to_owned(),
        _ => format!("Duel ratings · season {season}"),
    };
    let mut table = rating_table(&title, lines);
    table
        .description
        .extend(closed_at.map(|time| format!("\nClosed <t:{time}:D>.")));
    Public(table.into())
}

pub(crate) fn final_table(season: u32, lines: &[Rated]) -> Public {
    let text = format!(
        "Season {season} is over, and everyone starts afresh. `/leaderboard season:{season}` keeps this table."
    );
    Public(Message::text(text).embed(rating_table(
        &format!("Season {season}: the final table"),
        lines,
    )))
}

fn rating_table(title: &str, lines: &[Rated]) -> Embed {
    let line = |it: &Rated| entry(it.rank, &it.name, rating(&it.rating));
    let mut embed = ranking(
        title,
        lines.iter().map(line),
        "No rated duel has been played here yet. `/duel` starts one.",
    );
    if lines.iter().any(|it| it.rating.is_provisional()) {
        embed = embed.footer(format!(
            "A rating is provisional, and listed after the others, until it rests on {} opponents.",
            Rating::OPPONENTS_TO_BE_ESTABLISHED
        ));
    }
    embed
}

pub(crate) fn scores(board: ScoreBoard, lines: &[Scored]) -> Public {
    let text = match lines {
        [] => "No score yet. `/bubblegum` deals a game.".to_owned(),
        lines => score_lines(lines),
    };
    Public(Embed::new(board_name(board), text).into())
}

pub(super) fn score_lines(lines: &[Scored]) -> String {
    Vec::from_iter(lines.iter().map(|it| entry(it.rank, &it.name, score(it)))).join("\n")
}

fn ranking(title: &str, lines: impl Iterator<Item = String>, empty: &str) -> Embed {
    let lines: Vec<_> = lines.collect();
    match lines.is_empty() {
        true => Embed::new(title, empty),
        false => Embed::new(title, lines.join("\n")),
    }
}

// Not a markdown list, which Discord would renumber.
fn entry(rank: u32, name: &str, figures: String) -> String {
    format!("`{rank}.` **{}** {figures}", escape(name))
}

fn rating(rating: &Rating) -> String {
    let provisional = if rating.is_provisional() {
        " (provisional)"
    } else {
        ""
    };
    format!(
        "{}{provisional} · {}",
        rating.points(),
        record(rating.record)
    )
}

fn score(line: &Scored) -> String {
    let outcome = if line.score.won { "won" } else { "lost" };
    format!("{} · {outcome}", count(line.score.points, "point"))
}

fn record(record: Record) -> String {
    let text = format!("{} won, {} lost", record.wins, record.losses);
    match record.draws {
        0 => text,
        draws => format!("{text}, {draws} drawn"),
    }
}

/// One player's history on a server.
pub(crate) struct Stats {
    pub name: String,
    /// In the open season.
    pub rated: Option<Rated>,
    /// `None` in a server's first season, when it is the same.
    pub all_time: Option<Rated>,
    /// The names of the events that they won, newest first.
    pub titles: Vec<String>,
    /// Unrated duels included.
    pub duels: Record,
    /// Most played first.
    pub fighters: Vec<(String, Record)>,
    pub opponents: Vec<(String, Record)>,
    pub solitaires: Record,
    pub bests: Vec<Scored>,
    pub streak: Streak,
}

pub(crate) fn stats(stats: &Stats) -> Public {
    let tally = |rows: &[(String, Record)]| {
        let line = |(name, it): &(String, Record)| format!("{}: {}", escape(name), record(*it));
        rows.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    let played = |it: Record| (it.games() > 0).then(|| record(it));
    let rated = |line: &Option<Rated>| {
        String::from_iter(
            line.iter()
                .map(|it| format!("{} · number {}", rating(&it.rating), it.rank)),
        )
    };
    let titles = stats
        .titles
        .iter()
        .map(|name| format!("🏆 {}", escape(name)));
    let titles = abridged(titles.collect(), TITLES_SHOWN);
    let best = |it: &Scored| format!("{}: best {}", board_name(it.score.board), score(it));
    let solitaire: Vec<_> = (played(stats.solitaires).into_iter())
        .chain(stats.bests.iter().map(best))
        .chain((stats.streak.longest > 0).then(|| daily::streak(stats.streak)))
        .collect();
    let mut embed = Embed::new("Stats", format!("**{}**", escape(&stats.name)))
        .field("Rating", rated(&stats.rated))
        .field("All-time rating", rated(&stats.all_time))
        .field("Titles", titles.join("\n"))
        .field("All duels", played(stats.duels).unwrap_or_default())
        .field("Fighters", tally(&stats.fighters))
        .field("Head to head", tally(&stats.opponents))
        .field("Solitaire", solitaire.join("\n"));
    if embed.fields.is_empty() {
        embed.description += " has not finished a game here yet.";
    }
    Public(Message::from(embed))
}
