//! The pyramid, and what is known of each Location.

use facedown_engine::bubblegum::{Foe, Need, Position, View};

use super::{headed, names, plural};

/// Three cells fill a phone's 30 columns.
const CELL: usize = 10;

pub(super) fn pyramid(view: &View) -> String {
    let centred = |line: String| format!("{line:^0$}", 3 * CELL).trim_end().to_owned();
    let name = |at: Position| view.location(at).short().to_owned();
    let alone = |at: Position| centred(format!("{} {}", marks(view, at), name(at)));
    let mut middle = Position::middle();
    let mut lines = vec![alone(Position::ONE)];
    for width in [2, 3] {
        let row = Vec::from_iter(middle.by_ref().take(width));
        let cells = |cell: &dyn Fn(Position) -> String| {
            centred(
                row.iter()
                    .map(|&at| format!("{:^CELL$}", cell(at)))
                    .collect(),
            )
        };
        lines.extend([cells(&|at| marks(view, at)), cells(&name)]);
    }
    lines.push(alone(Position::HAVEN));
    format!("```\n{}\n```", lines.join("\n"))
}

/// Under the pyramid: its legend, what is face up elsewhere, and what keeps the party out.
pub(super) fn notes(view: &View) -> Vec<String> {
    let seen = Position::all().filter_map(|at| headed(&at.to_string(), contents(view, at), ", "));
    let seen = Some(Vec::from_iter(seen).join(" · ")).filter(|it| !it.is_empty());
    let shut = Position::middle().filter(|&at| view.has_spoils(at) && !view.meets_needs(at));
    let shut = shut.map(|at| format!("{} at {at}", least_lacking(view, at)));
    let mut lines = vec!["[You] · R recruit · D Disaster · I Item".to_owned()];
    lines.extend(seen);
    lines.extend(headed("You lack", shut.collect(), " · "));
    lines.extend((view.table.at != Position::ONE).then(|| gate(view)));
    lines
}

/// The shortest ways to qualify: "Tech or Strength".
fn least_lacking(view: &View, at: Position) -> String {
    let lacking = view.lacking(at);
    let fewest = lacking.iter().map(Vec::len).min();
    let nearest = lacking.iter().filter(|group| Some(group.len()) == fewest);
    Vec::from_iter(nearest.map(|group| Need::list(group))).join(" or ")
}

fn marks(view: &View, at: Position) -> String {
    let (site, facedown) = (&view.table.sites[at], &view.facedown[at]);
    let is_here = view.table.at == at;
    let has_foe = !site.foes.is_empty() || is_here && view.table.combat.is_some();
    let marks = [
        ("R", usize::from(view.has_recruit(at))),
        ("!", usize::from(has_foe)),
        ("D", facedown.disasters.size),
        (
            "I",
            usize::from(at != Position::HAVEN && view.items_at(at) > 0),
        ),
    ];
    let marks: String = marks
        .iter()
        .map(|(mark, count)| mark.repeat(*count))
        .collect();
    let number = if is_here {
        format!("[{at}]")
    } else {
        at.to_string()
    };
    format!("{number} {marks}").trim_end().to_owned()
}

/// A line for each Location that still matters.
pub(super) fn locations(view: &View) -> Vec<String> {
    let line = |at: Position| {
        let mut parts = Vec::new();
        if at == Position::ONE && view.table.at != at {
            parts.push(gate(view));
        }
        if view.has_spoils(at) || view.is_hostile(at) {
            parts.push(needs(view, at));
        }
        parts.extend(contents(view, at));
        let name = &view.location(at).name;
        (!parts.is_empty()).then(|| format!("**{at} {name}** · {}", parts.join(" · ")))
    };
    Position::all().filter_map(line).collect()
}

fn gate(view: &View) -> String {
    let gate = view.gate();
    let wanted = [
        (gate.items_missing, "Item"),
        (gate.members_missing, "member"),
    ];
    let wanted = wanted.into_iter().filter(|&(count, _)| count > 0);
    match Vec::from_iter(wanted.map(|(count, what)| plural(count, what))).join(", ") {
        missing if missing.is_empty() => "**Largo:** the way is open".into(),
        missing => format!("**Largo:** {missing} to go"),
    }
}

/// Every way to qualify and what each lacks, or else the way in which the party does.
fn needs(view: &View, at: Position) -> String {
    let (location, lacking) = (view.location(at), view.lacking(at));
    let groups = || location.needs.iter().zip(&lacking);
    if let Some((met, _)) = groups().find(|(_, lacks)| lacks.is_empty()) {
        return format!("✓ {}", Need::list(met));
    }
    let ways = groups().map(|(group, lacks)| {
        let lacking = match (lacks.len() == group.len(), group.len()) {
            (false, _) => format!(" {}", Need::list(lacks)),
            (true, 1) => String::new(),
            (true, 2) => " both".into(),
            (true, _) => " all".into(),
        };
        format!("{} (lacking{lacking})", Need::list(group))
    });
    let needs = format!("✗ needs {}", ways.collect::<Vec<_>>().join(" or "));
    match location.figures.attack {
        0 => needs,
        attack => format!("{needs} · ⚠ strikes with Attack {attack}"),
    }
}

/// The face-up cards, and the face-down ones that the player has looked at.
fn contents(view: &View, at: Position) -> Vec<String> {
    let (library, site, facedown) = (view.library, &view.table.sites[at], &view.facedown[at]);
    let mut parts = Vec::new();
    if let Some(recruit) = site.recruit {
        let face = &library[recruit.card];
        let tries = if recruit.refused_once {
            ", last try"
        } else {
            ""
        };
        parts.push(format!(
            "{} (Charm {}{tries})",
            face.short(),
            face.figures.charm
        ));
    }
    parts.extend(site.foes.iter().map(|it| foe(view, it)));
    let seen = facedown.disasters.known.iter().chain(&facedown.known_item);
    let seen: Vec<_> = seen.map(|&card| library[card].short()).collect();
    if !seen.is_empty() {
        parts.push(format!("beneath: {}", seen.join(", then ")));
    }
    let loose = names(library, site.loose.iter().map(|piece| piece.card));
    if !loose.is_empty() {
        parts.push(format!("lying here: {}", loose.join(", ")));
    }
    parts
}

fn foe(view: &View, foe: &Foe) -> String {
    let figures = view.foe_figures(foe);
    let name = view.library[foe.card].short();
    let mut text = format!("! {name} {}/{}", figures.attack, figures.defense);
    if let Some(loot) = &foe.loot {
        text += &format!(" with your {}", view.library[loot.card].short());
    }
    if let Some(turn) = foe.fuse {
        text += &format!(", blows up after turn {turn}");
    }
    text
}
