//! What the player is being asked, just above the buttons.

use facedown_engine::bubblegum::{Answer, Card, Combat, Errand, Position, Skill, Stage, View};

use super::{and_list, consequences, controls, faces, names, plural, sums, tally};

/// A heading, and the lines beneath it.
pub(super) fn prompt(view: &View) -> (String, Vec<String>) {
    let (library, table) = (view.library, view.table);
    let (heading, mut lines) = match (table.errand, &table.stage, &table.combat) {
        (Some(errand), ..) => errand_prompt(errand),
        (_, Stage::Choosing, _) => choosing(view),
        (_, Stage::Equipping | Stage::Moving, _) => moving(view),
        (_, Stage::Charming(attempt), _) => {
            let contest = view.contest(attempt);
            let outlook = if contest.succeeds() {
                "succeeds"
            } else {
                "fails"
            };
            let mut lines = sums::contest(library, &contest);
            lines.push(format!(
                "As it stands the try **{outlook}**. Play a Flash Effect?"
            ));
            (
                format!("Recruiting {}", library[attempt.recruit].short()),
                lines,
            )
        }
        (_, Stage::Barrage { blocked, .. }, _) => (
            format!("{} is about to strike", view.location(table.at).name),
            sums::barrage(library, &view.barrage(blocked)),
        ),
        (_, _, Some(combat)) => fighting(view, combat),
        _ => arrived(view),
    };
    lines.extend(unexplained_plays(view).map(|card| faces::line(&library[card])));
    if let Some(location) = table.out_of_reach {
        lines.push(format!(
            "**This game can no longer be won:** nobody who is left can Scavenge {}. Play on for \
             points, or give up.",
            library[location].name
        ));
    }
    (heading, lines)
}

/// The cards whose buttons cannot say what they would do.
fn unexplained_plays(view: &View) -> impl Iterator<Item = Card> {
    let offered = view
        .offered
        .iter()
        .filter(|_| controls::has_card_buttons(view));
    let cards = offered.filter_map(|answer| match *answer {
        Answer::Play(card, _) if consequences::of(view, answer).is_empty() => Some(card),
        _ => None,
    });
    tally(cards).into_iter().map(|(card, _)| card)
}

fn errand_prompt(errand: Errand) -> (String, Vec<String>) {
    let (heading, line) = match errand {
        Errand::Reorder { placed, .. } => (
            "Order the Draw Pile",
            format!("Which card should be number {} from the top?", placed + 1),
        ),
        Errand::Recover { left, .. } => (
            "Take from the Discard Pile",
            format!(
                "Pick {} to shuffle into the Draw Pile.",
                plural(left, "card")
            ),
        ),
    };
    (heading.into(), vec![line])
}

fn choosing(view: &View) -> (String, Vec<String>) {
    let library = view.library;
    let first = view.table.party.first();
    let mut lines = vec![
        "Collect five Items, grow the party to four and destroy Largo, all in 20 turns. Each Saber \
         starts in her Hardsuit, for +2 Attack, Defense and Movement."
            .to_owned(),
    ];
    lines.extend(view.offered.iter().filter_map(|answer| {
        let Answer::Pick(saber) = *answer else {
            return None;
        };
        let face = &library[saber];
        let (figures, skills) = (faces::figures(face), Skill::list(&face.skills));
        Some(format!("**{}** · {figures} · {skills}", face.short()))
    }));
    let heading = match first {
        Some(first) => format!("Who goes with {}?", library[first.card].short()),
        None => "Pick two Knight Sabers".into(),
    };
    (heading, lines)
}

fn moving(view: &View) -> (String, Vec<String>) {
    let table = view.table;
    let may_equip =
        table.stage == Stage::Equipping && table.at == Position::HAVEN && view.holds_gear();
    let stops = Vec::from_iter(view.offered.iter().filter_map(|answer| match answer {
        Answer::Move(to) => Some(*to),
        Answer::Proceed => Some(table.at),
        _ => None,
    }));
    let mut lines = Vec::new();
    if may_equip {
        lines.push("Gear can be played only here.".to_owned());
    }
    if stops.iter().any(|&to| view.draws_reserve(to)) {
        lines.push("Moving brings a Disaster, except to 7.".into());
    }
    let hostile = stops
        .iter()
        .filter(|&&at| view.would_hurt(at))
        .map(|&at| view.location(at));
    lines.extend(hostile.map(|it| {
        format!(
            "⚠ {} strikes all with Attack {}.",
            it.short(),
            it.figures.attack
        )
    }));
    if lines.is_empty() {
        lines.push(match view.holds_gear() {
            true => "Your gear waits for a turn at 7.".into(),
            false => "Go to a Location, or stay.".into(),
        });
    }
    (
        (if may_equip {
            "Equip, then move"
        } else {
            "Move"
        })
        .into(),
        lines,
    )
}

fn arrived(view: &View) -> (String, Vec<String>) {
    let (library, table) = (view.library, view.table);
    let offers = |wanted: fn(&Answer) -> bool| view.offered.iter().any(wanted);
    let mut lines = Vec::new();
    if table.is_fight_due() {
        let foes = names(library, table.here().foes.iter().map(|foe| foe.card));
        lines.push(format!("**{}** will attack this turn.", and_list(foes)));
    }
    if offers(|it| *it == Answer::Scavenge) {
        lines.push(match view.facedown[table.at].disasters.size {
            0 => "Scavenge to take what is here.".into(),
            left => format!("Scavenge: {} to get past.", plural(left, "Disaster")),
        });
    }
    if let Some(recruit) = table
        .here()
        .recruit
        .filter(|_| offers(|it| matches!(it, Answer::Recruit(_))))
    {
        let face = &library[recruit.card];
        let (attack, defense) = (face.figures.attack, face.figures.defense);
        lines.push(format!(
            "Recruit **{}** {attack}/{defense}: {}.",
            face.short(),
            Skill::list(&face.skills)
        ));
    }
    if offers(|it| *it == Answer::FaceLargo) {
        lines.push("Face Largo now, or on a later turn.".into());
    }
    if lines.is_empty() {
        lines.push("Play a card, or end the turn.".into());
    }
    (format!("At {}", view.location(table.at).name), lines)
}

fn fighting(view: &View, combat: &Combat) -> (String, Vec<String>) {
    let (library, round) = (view.library, &combat.round);
    let (foe, exchange) = (&library[combat.foe.card], view.exchange(combat));
    let boomer = if foe.boomer { ", Boomer" } else { "" };
    let mut lines = vec![format!(
        "{}{boomer} · Health **{}**/{}",
        foe.kind, combat.health, combat.full_health
    )];
    if view.table.stage == Stage::Planning {
        lines.extend(foe.rules());
        lines.push("-# Attack − Defense, before Combat cards:".into());
        let attackers = and_list(names(library, round.attackers.iter().copied()));
        lines.push(match &exchange.on_foe {
            Some(strike) => format!("You deal {} with {attackers}", sums::in_brief(strike)),
            None => "Nobody can attack it.".into(),
        });
        let on_target = exchange.on_target.iter();
        lines.extend(on_target.map(|(who, strike)| {
            format!("{} takes {}", library[*who].short(), sums::in_brief(strike))
        }));
    } else {
        lines.push(sums::draws(library, &exchange));
        lines.extend(sums::blows(library, &exchange));
    }
    if view.is_melting_down(combat) {
        lines.push("⚠ **It explodes after this round, unless you defeat it or retreat.**".into());
    }
    if let Some(target) = round
        .target
        .filter(|&it| view.would_kill(it, exchange.damage_to_target()))
    {
        lines.push(format!(
            "⚠ That would Kill **{}**.",
            library[target].short()
        ));
    }
    (format!("{} · round {}", foe.name, round.number), lines)
}
