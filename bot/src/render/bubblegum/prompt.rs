//! What the player is being asked, just above the buttons.

use facedown_engine::bubblegum::{Answer, Combat, Errand, Kind, Position, Skill, Stage, View};

use super::{and_list, faces, names, plural, sums};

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
    if let Some(location) = table.out_of_reach {
        lines.push(format!(
            "**This game can no longer be won:** nobody who is left can Scavenge {}. Play on for \
             points, or give up.",
            library[location].name
        ));
    }
    (heading, lines)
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
    let needs_haven = |kind| matches!(kind, Kind::Equipment | Kind::Enhancement);
    let holds_gear = table
        .hand
        .iter()
        .any(|&it| needs_haven(view.library[it].kind));
    let is_equipping = table.stage == Stage::Equipping;
    let advice = match (is_equipping && holds_gear, table.at == Position::HAVEN) {
        (true, true) => "Equip before you leave: Equipment and Enhancements are played only here.",
        (true, false) => "Your Equipment and Enhancements must wait for a turn at the Haven.",
        _ => "Go to a Location, or stay.",
    };
    let mut lines = vec![advice.to_owned()];
    let stops = view.offered.iter().filter_map(|answer| match answer {
        Answer::Move(to) => Some(*to),
        Answer::Proceed => Some(table.at),
        _ => None,
    });
    if stops.clone().any(|to| view.draws_reserve(to)) {
        lines.push(
            "A move this turn brings a **Reserve Disaster**, unless it ends at the Haven.".into(),
        );
    }
    for location in stops
        .filter(|&at| view.is_hostile(at))
        .map(|at| view.location(at))
    {
        lines.push(format!(
            "⚠ {} would strike each of you with Attack {}, as you lack its skills.",
            location.name, location.figures.attack
        ));
    }
    let heading = if is_equipping {
        "Equip, then move"
    } else {
        "Move"
    };
    (heading.into(), lines)
}

fn arrived(view: &View) -> (String, Vec<String>) {
    let (library, table) = (view.library, view.table);
    let offers = |wanted: fn(&Answer) -> bool| view.offered.iter().any(wanted);
    let mut lines = Vec::new();
    if table.is_fight_due() {
        let foes = table.here().foes.iter().map(|foe| &library[foe.card]);
        lines.extend(foes.map(|foe| format!("Waiting to attack: {}", faces::line(foe))));
    }
    let may_scavenge = offers(|it| *it == Answer::Scavenge);
    if may_scavenge {
        lines.push(match view.facedown[table.at].disasters.size {
            0 => "Scavenge to take what is here.".into(),
            left => format!(
                "Scavenge: {} before the prize.",
                plural(left, "face-down Disaster")
            ),
        });
    }
    let recruit = table
        .here()
        .recruit
        .filter(|_| offers(|it| matches!(it, Answer::Recruit(_))));
    if let Some(face) = recruit.map(|recruit| &library[recruit.card]) {
        let verb = if may_scavenge {
            "Or recruit"
        } else {
            "Recruit"
        };
        let (figures, skills) = (faces::figures(face), Skill::list(&face.skills));
        lines.push(format!(
            "{verb} **{}** ({figures}; {skills}) with higher Charm.",
            face.short()
        ));
    }
    if offers(|it| *it == Answer::FaceLargo) {
        lines
            .push("Nothing stands between you and Largo. Face him now, or on a later turn.".into());
    }
    if lines.is_empty() {
        lines.push("Play a card, or end the turn.".into());
    }
    (format!("At {}", view.location(table.at).name), lines)
}

fn fighting(view: &View, combat: &Combat) -> (String, Vec<String>) {
    let (library, round) = (view.library, &combat.round);
    let foe = &library[combat.foe.card];
    let mut lines = vec![format!(
        "Health **{}** of {}",
        combat.health, combat.full_health
    )];
    lines.extend(foe.rules());
    if view.is_melting_down(combat) {
        lines.push("⚠ **It explodes after this round, unless you defeat it or retreat.**".into());
    }
    let exchange = view.exchange(combat);
    if view.table.stage == Stage::Planning {
        let target = round.target.map_or("nobody", |who| library[who].short());
        let attackers = match and_list(names(library, round.attackers.iter().copied())) {
            nobody if nobody.is_empty() => "nobody".to_owned(),
            attackers => attackers,
        };
        lines.push(format!(
            "It targets **{target}**. Attacking: **{attackers}**."
        ));
        lines.push("Before Combat cards:".into());
        lines.extend(sums::blows(library, &exchange));
    } else {
        lines.push(sums::draws(library, &exchange));
        lines.extend(sums::blows(library, &exchange));
        lines.push("Play a Flash Effect, or let it stand.".into());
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
