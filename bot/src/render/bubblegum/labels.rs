//! What each answer is called on a button.

use facedown_engine::bubblegum::{Aim, Answer, Card, Gear, Kind, Position, Stage, View};

use super::story::aimed;
use super::{and_list, names};
use crate::message::Look;

pub(super) fn label(view: &View, answer: &Answer) -> String {
    let library = view.library;
    let name = |card: Card| library[card].short();
    match *answer {
        Answer::Pick(card) => name(card).to_owned(),
        Answer::Move(to) => place(view, to),
        Answer::Proceed => proceed(view),
        Answer::Recruit(by) => format!("Recruit with {}", name(by)),
        Answer::Scavenge if view.table.stage == Stage::Lull => "Scavenge on".into(),
        Answer::Scavenge => "Scavenge".into(),
        Answer::FaceLargo => "Face Largo".into(),
        Answer::Attackers(ref who) => {
            format!(
                "Attack with {}",
                and_list(names(library, who.iter().copied()))
            )
        }
        Answer::Fight => "Fight".into(),
        Answer::Retreat(to) => format!("Retreat to {}", place(view, to)),
        Answer::Play(card, Aim::At(to)) => format!("{} to {}", name(card), place(view, to)),
        Answer::Play(card, aim) => format!("{}{}", name(card), aimed(library, aim)),
        Answer::Use(card, aim) => using(view, card, aim),
        Answer::Hand(card, from, to) => {
            format!("{} from {} to {}", name(card), name(from), name(to))
        }
        Answer::Wear(suit, who) => format!("{} puts on {}", name(who), name(suit)),
        Answer::DropOff(who) => format!("Leave {} at the Haven", name(who)),
        Answer::PickUp(who) => format!("Collect {}", name(who)),
        Answer::GiveUp => "Give up".into(),
        Answer::Undo => "Undo".into(),
    }
}

/// A use that costs more than it seems says so.
fn using(view: &View, card: Card, aim: Aim) -> String {
    let face = &view.library[card];
    let name = face.short();
    match (face.kind, face.gear, aim) {
        (_, Some(Gear::Gun), Aim::On(who)) => format!("{} fires {name}", view.library[who].short()),
        (Kind::Character, ..) => format!("Sacrifice {name} to win the fight"),
        (Kind::Item, ..) | (_, Some(Gear::Vehicle), _) => {
            format!("Discard {name} to win the fight")
        }
        (.., Aim::At(at)) => format!("{name} on {at} {}", view.location(at).short()),
        _ => format!("{name}{}", aimed(view.library, aim)),
    }
}

fn proceed(view: &View) -> String {
    let table = view.table;
    match table.stage {
        _ if table.errand.is_some() => "Keep this order".into(),
        Stage::Equipping | Stage::Moving => format!("Stay{}", warning(view, table.at)),
        Stage::Arrived | Stage::Lull if table.is_fight_due() => "To Combat".into(),
        Stage::Arrived | Stage::Lull => "End turn".into(),
        _ => "Resolve".into(),
    }
}

fn place(view: &View, at: Position) -> String {
    format!("{at} {}{}", view.location(at).short(), warning(view, at))
}

fn warning(view: &View, at: Position) -> &'static str {
    if view.would_hurt(at) { " ⚠" } else { "" }
}

pub(super) fn look(view: &View, answer: &Answer) -> Look {
    match answer {
        Answer::Move(to) if view.would_hurt(*to) => Look::Danger,
        Answer::GiveUp => Look::Danger,
        Answer::Move(_) | Answer::Pick(_) | Answer::Recruit(_) | Answer::Hand(..) => Look::Primary,
        Answer::Scavenge | Answer::FaceLargo | Answer::Fight => Look::Success,
        Answer::Proceed if super::controls::is_window(view) => Look::Success,
        _ => Look::Secondary,
    }
}
