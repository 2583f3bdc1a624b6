//! Cards, for `/card` and for the board.

use facedown_engine::bubblegum::{Face, Kind, Library, Need, Skill};

use super::PINK;
use crate::message::Embed;

pub(crate) fn card(face: &Face) -> Embed {
    let boomer = if face.boomer { ", Boomer" } else { "" };
    let title = format!("{} ({}{boomer})", face.name, face.kind);
    let mut lines = vec![figures(face)];
    if face.kind == Kind::Character {
        lines.push(format!("Killed at {} damage.", 2 * face.figures.defense));
    }
    lines.extend(face.rules());
    let series = match face.universal {
        true => "of universal feel",
        false if face.kind == Kind::Combat => "from Set Zero",
        false => "from Bubblegum Crisis",
    };
    let wording = match face.adapted {
        true => "Facedown has adapted its effect for the solitaire.",
        false => "The wording is Facedown's.",
    };
    Embed::new(title, lines.join("\n").trim())
        .footer(format!("An Ani-Mayhem card {series}. {wording}"))
        .colour(PINK)
}

/// Who has a skill, and where it is needed.
pub(crate) fn skill(library: &Library, skill: Skill) -> Embed {
    let names = |wanted: &dyn Fn(&Face) -> bool| {
        let faces = library.faces().filter(|face| wanted(face));
        faces
            .map(|face| face.name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let needs_it = |face: &Face| face.needs.concat().contains(&Need::Skill(skill));
    Embed::new(
        format!("{skill} (skill)"),
        "The party pools its skills to Scavenge.",
    )
    .field("Given by", names(&|face| face.skills.contains(&skill)))
    .field("Asked for by", names(&needs_it))
    .colour(PINK)
}

/// A Character's or a Combat Disaster's figures. Other cards give theirs in their rules.
pub(super) fn figures(face: &Face) -> String {
    let figures = face.figures;
    let basic = format!(
        "Attack {}, Defense {}, Movement {}",
        figures.attack, figures.defense, figures.movement
    );
    match face.kind {
        Kind::Character => format!("{basic}, Charm {}", figures.charm),
        _ if face.fights() => basic,
        _ => String::new(),
    }
}

/// A card's name and text, on one line.
pub(super) fn line(face: &Face) -> String {
    let figures = Some(figures(face)).filter(|figures| !figures.is_empty());
    let mut text: Vec<_> = figures.into_iter().map(|figures| figures + ".").collect();
    text.extend(face.rules());
    format!("**{}** · {}", face.name, text.join(" "))
}
