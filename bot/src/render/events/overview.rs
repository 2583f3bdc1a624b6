//! The one message that is the event.

use super::{GOLD, Scene, pairings, points};
use crate::message::{Button, Embed, Look, Message, Public, escape};
use crate::model::EventTap;
use crate::render::abridged;
use crate::render::lobby::challenge::describe_pace;
use crate::render::lobby::count;
use crate::tournament::{Phase, Standing, System};

// A league of twelve shows whole. For a larger one, the buttons have the rest.
const MOST_PAIRINGS: usize = 18;
const MOST_STANDINGS: usize = 12;
const MOST_NAMES: usize = 40;

pub(crate) fn overview(scene: &Scene) -> Public {
    let (tournament, competition) = (&scene.tournament, scene.competition());
    let system = match competition.system {
        System::RoundRobin => "Round robin".to_owned(),
        System::Swiss if competition.rounds > 0 => {
            format!("Swiss, {}", count(competition.rounds, "round"))
        }
        System::Swiss => "Swiss".to_owned(),
        System::Knockout => "Knockout".to_owned(),
    };
    let rated = if tournament.is_rated {
        "rated"
    } else {
        "unrated"
    };
    let terms = format!(
        "-# Event {} · {system} · {} · {rated}",
        tournament.id,
        tournament.format.name()
    );
    let status = match competition.phase {
        Phase::SignUp => format!(
            "{}\nSign-up is open until an organiser uses `/event start`.",
            describe_pace(competition.pace)
        ),
        Phase::Running => String::new(),
        Phase::Over => outcome(scene),
        Phase::Cancelled => "**Cancelled.**".to_owned(),
    };
    let mut embed = Embed::new(
        escape(&tournament.name),
        format!("{terms}\n{status}").trim_end(),
    )
    .colour(GOLD);
    embed = match (competition.round(), competition.system, competition.phase) {
        (0, ..) => embed.long_field(
            &format!("Entrants ({})", scene.names.len()),
            entrants(scene),
        ),
        (_, System::Knockout, _) if competition.pairings.len() <= MOST_PAIRINGS => {
            pairings::by_round(embed, scene, &competition.pairings)
        }
        (_, System::Knockout, _) => with_round(embed, scene),
        (_, _, Phase::Running) => with_standings(with_round(embed, scene), scene),
        _ => with_standings(embed, scene),
    };
    Public(Message::from(embed).buttons(buttons(scene)).trimmed())
}

/// Who won, and why it ended early if it did.
pub(super) fn outcome(scene: &Scene) -> String {
    let competition = scene.competition();
    let winners = competition.winners();
    let names = Vec::from_iter(
        winners
            .iter()
            .take(MOST_STANDINGS)
            .map(|&seed| format!("**{}**", scene.name(seed))),
    );
    let verdict = match &names[..] {
        [] => "It is over, with no winner.".to_owned(),
        [winner] => format!("🏆 {winner} wins."),
        _ => format!(
            "🏆 {} share the title: {}.",
            winners.len(),
            names.join(", ")
        ),
    };
    match competition.round() < competition.rounds {
        true => format!(
            "{verdict} It ended after round {}, since no further round could be paired.",
            competition.round()
        ),
        false => verdict,
    }
}

fn entrants(scene: &Scene) -> Vec<String> {
    let names = abridged(
        (0..scene.names.len())
            .map(|seed| scene.name(seed))
            .collect(),
        MOST_NAMES,
    );
    names.chunks(10).map(|some| some.join(", ")).collect()
}

fn with_round(embed: Embed, scene: &Scene) -> Embed {
    let competition = scene.competition();
    let mut round = Vec::from_iter(competition.pairings_in(competition.round()));
    if round.len() > MOST_PAIRINGS {
        round.sort_by_key(|it| it.verdict.is_some());
    }
    let lines = round.into_iter().filter_map(|it| pairings::line(scene, it));
    embed.long_field(
        &scene.round_name(competition.round()),
        abridged(lines.collect(), MOST_PAIRINGS),
    )
}

pub(super) fn with_standings(embed: Embed, scene: &Scene) -> Embed {
    let line = |it: Standing| {
        let remark = scene.remark(it.seed);
        format!(
            "`{}.` {} **{}**{remark}",
            it.rank,
            scene.name(it.seed),
            points(2 * it.half_points)
        )
    };
    let lines = scene.competition().standings().into_iter().map(line);
    embed.long_field("Standings", abridged(lines.collect(), MOST_STANDINGS))
}

fn buttons(scene: &Scene) -> Vec<Button> {
    let competition = scene.competition();
    let has_begun = competition.round() > 0;
    let buttons = [
        (
            competition.phase == Phase::Running,
            scene
                .button("My game", EventTap::MyGames)
                .look(Look::Primary),
        ),
        (has_begun, scene.button("Standings", EventTap::Standings(0))),
        (has_begun, scene.button("Pairings", EventTap::Pairings(0))),
        (
            competition.takes_entrants(),
            scene.button("Join", EventTap::Join).look(Look::Success),
        ),
        (
            competition.phase.is_open(),
            scene.button("Leave", EventTap::AskLeave),
        ),
    ];
    buttons
        .into_iter()
        .filter_map(|(is_shown, button)| is_shown.then_some(button))
        .collect()
}
