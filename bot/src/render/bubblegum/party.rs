//! The player's side of the table.

use facedown_engine::bubblegum::{Answer, Card, Member, Piece, Skill, View};

use super::{controls, faces, names, plural, tally};

pub(super) fn party(view: &View) -> Vec<String> {
    let table = view.table;
    let mut lines: Vec<_> = table.party.iter().map(|it| member(view, it)).collect();
    if table.combat.is_none() {
        let skills = Skill::list(&view.skills());
        lines.push(format!("Movement {} · {skills}", view.movement()));
    }
    if !table.killed.is_empty() {
        let killed = names(view.library, table.killed.iter().copied());
        lines.push(format!("Killed: {}", killed.join(", ")));
    }
    lines
}

pub(super) fn haven(view: &View) -> Vec<String> {
    view.table.haven.iter().map(|it| member(view, it)).collect()
}

fn member(view: &View, member: &Member) -> String {
    let (library, figures) = (view.library, view.figures(member));
    let name = library[member.card].short();
    let mut line = format!("**{name}** {}/{}", figures.attack, figures.defense);
    if member.damage > 0 {
        let lethal = view.lethal_damage(member.card);
        line += &format!(" · **{} of {lethal} damage**", member.damage);
    }
    let mut worn = view.worn(member);
    let mut cards = Vec::new();
    for held in &member.gear {
        match worn.take_if(|&mut suit| suit == held.card) {
            Some(_) => cards.insert(0, format!("in {}", piece(view, held))),
            None => cards.push(piece(view, held)),
        }
    }
    cards.extend(names(library, member.enhancements.iter().copied()));
    if !cards.is_empty() {
        line += &format!(" · {}", cards.join(", "));
    }
    line
}

fn piece(view: &View, piece: &Piece) -> String {
    let face = &view.library[piece.card];
    let state = match piece.helps {
        Some(who) => format!("with {}", view.library[who].short()),
        None if face.uses > 0 => plural(piece.uses.into(), "use"),
        None if face.figures.defense > 0 => {
            format!("Health {}", face.figures.defense - piece.damage)
        }
        None => return face.short().to_owned(),
    };
    format!("{} ({state})", face.short())
}

/// Globals, lasting Disasters, and the top cards that the player has looked at.
pub(super) fn in_play(view: &View) -> Vec<String> {
    let (library, table) = (view.library, view.table);
    let globals: Vec<_> = table.globals.iter().map(|it| piece(view, it)).collect();
    let mut lines = vec![globals.join(", ")];
    lines.extend(table.lasting.iter().map(|lasting| {
        let until = lasting
            .until
            .map(|turn| format!(" Ends after turn {turn}."));
        faces::line(&library[lasting.card]) + &until.unwrap_or_default()
    }));
    let piles = [
        ("Draw Pile", &view.draw_pile),
        ("Combat pile", &view.combat_pile),
        ("Reserve", &view.reserve),
    ];
    for (name, pile) in piles.into_iter().filter(|(_, pile)| !pile.known.is_empty()) {
        let known: Vec<_> = pile
            .known
            .iter()
            .map(|&card| library[card].short())
            .collect();
        lines.push(format!("Top of the {name}: {}", known.join(", then ")));
    }
    lines.retain(|line| !line.is_empty());
    lines
}

/// The hand by name. Cards that are offered as buttons, which have no room for text, get theirs.
pub(super) fn hand(view: &View) -> Vec<String> {
    let hand = view.table.hand.iter().copied();
    let mut lines = vec![names(view.library, hand.clone()).join(", ")];
    if controls::has_card_buttons(view) {
        let is_offered = |card: &Card| {
            let mut offered = view.offered.iter();
            offered.any(|answer| matches!(answer, Answer::Play(it, _) if it == card))
        };
        let playable = tally(hand.filter(is_offered)).into_iter();
        lines.extend(playable.map(|(card, _)| faces::line(&view.library[card])));
    }
    lines
}
