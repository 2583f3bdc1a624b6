//! The standings in full, as pages and as CSV.

use super::{GOLD, Scene, points};
use crate::message::{Embed, Message, Private, escape};
use crate::model::{EventTap, Record, Word};
use crate::render::lobby::sheets::{as_text, csv, id};
use crate::tournament::{Phase, Standing, System};

const PER_PAGE: usize = 12;

pub(crate) fn standings(scene: &Scene, page: usize) -> Private {
    let competition = scene.competition();
    let table = competition.standings();
    let pages = table.len().div_ceil(PER_PAGE).max(1);
    let page = page.min(pages - 1);
    let mut lines = vec![format!("-# Standings, page {} of {pages}", page + 1)];
    lines.extend(
        table
            .iter()
            .skip(page * PER_PAGE)
            .take(PER_PAGE)
            .map(|it| line(scene, it)),
    );
    let tie_breaks = Vec::from_iter(competition.system.tie_breaks().iter().map(|it| it.name()));
    let mut embed = Embed::new(escape(&scene.tournament.name), lines.join("\n")).colour(GOLD);
    if !tie_breaks.is_empty() {
        embed = embed.footer(format!(
            "Won-drawn-lost, then the tie-breaks: {}. They leave out unplayed games.",
            tie_breaks.join(", ")
        ));
    }
    let listing = if competition.system == System::Knockout {
        "Bracket"
    } else {
        "Pairings"
    };
    let others = [
        scene.button(listing, EventTap::Pairings(0)),
        scene.button("CSV", EventTap::Sheet),
    ];
    Private::new(
        Message::from(embed).buttons(
            scene
                .page_turns(page, pages, EventTap::Standings)
                .chain(others),
        ),
    )
}

fn line(scene: &Scene, standing: &Standing) -> String {
    let competition = scene.competition();
    let start = format!("`{}.` **{}**", standing.rank, scene.name(standing.seed));
    let remark = scene.remark(standing.seed);
    match competition.system {
        _ if competition.phase == Phase::SignUp => start,
        System::Knockout if standing.reached > competition.rounds => format!("{start} · winner"),
        System::Knockout => format!("{start} · {}{remark}", scene.round_name(standing.reached)),
        _ => {
            let Record {
                wins,
                draws,
                losses,
            } = standing.record;
            let tie_breaks =
                Vec::from_iter(standing.tie_breaks.iter().map(|&it| points(it))).join(" / ");
            let unplayed =
                (standing.unplayed > 0).then(|| format!(" · {} unplayed", standing.unplayed));
            format!(
                "{start} {}{remark}\n-# {wins}-{draws}-{losses} · {tie_breaks}{}",
                points(2 * standing.half_points),
                unplayed.unwrap_or_default()
            )
        }
    }
}

pub(crate) fn sheet(scene: &Scene) -> Private {
    let competition = scene.competition();
    let mut columns = vec![
        "event",
        "rank",
        "player",
        "player_id",
        "seed",
        "status",
        "points",
        "won",
        "drawn",
        "lost",
        "unplayed",
    ];
    let tie_breaks = Vec::from_iter(
        competition
            .system
            .tie_breaks()
            .iter()
            .map(|it| it.name().to_lowercase().replace([' ', '-'], "_")),
    );
    columns.extend(tie_breaks.iter().map(String::as_str));
    let rows = competition.standings().into_iter().filter_map(|it| {
        let (entrant, name) = competition
            .entrants
            .get(it.seed)
            .zip(scene.names.get(it.seed))?;
        let mut row = vec![
            as_text(&scene.tournament.name),
            it.rank.to_string(),
            as_text(name),
            id(entrant.user),
            (it.seed + 1).to_string(),
            entrant.presence.word().to_owned(),
            points(2 * it.half_points),
        ];
        row.extend(
            [
                it.record.wins,
                it.record.draws,
                it.record.losses,
                it.unplayed,
            ]
            .map(|it| it.to_string()),
        );
        row.extend(it.tie_breaks.into_iter().map(points));
        Some(row)
    });
    let name = format!("event-{}.csv", scene.tournament.id);
    Private::new(Message::text("The standings as they are now.").file(name, csv(&columns, rows)))
}
