//! The player's side of the table.

use facedown_engine::bubblegum::{Card, Gear, Member, Piece, Skill, View};

use super::{faces, headed, names, plural};

/// What bears on the next choice: figures, suits, guns and the hand.
pub(super) fn in_brief(view: &View) -> Vec<String> {
    let (library, table) = (view.library, view.table);
    let is_plain =
        |it: &&Member| it.damage == 0 && !it.gear.iter().any(|it| is_for_fighting(view, it));
    let (plain, equipped): (Vec<_>, Vec<_>) = table.party.iter().partition(is_plain);
    let mut lines = Vec::from_iter(equipped.into_iter().map(|it| member(view, it)));
    if !plain.is_empty() {
        let each = Vec::from_iter(plain.into_iter().map(|it| figures(view, it)));
        lines.push(format!("{}, no suit", each.join(", ")));
    }
    let lasting = table.lasting.iter().map(|it| match it.until {
        Some(turn) => format!("{} to turn {turn}", library[it.card].short()),
        None => library[it.card].short().to_owned(),
    });
    lines.extend(headed(
        "At the Haven",
        names(library, table.haven.iter().map(|it| it.card)),
        ", ",
    ));
    lines.extend(headed("Against you", lasting.collect(), ", "));
    lines.extend(known_tops(view));
    lines.extend(headed(
        "Hand",
        names(library, table.hand.iter().copied()),
        ", ",
    ));
    lines
}

/// Every member with all that they carry.
pub(super) fn in_full(view: &View, members: &[Member]) -> Vec<String> {
    let line = |it: &Member| {
        let others = it.gear.iter().filter(|it| !is_for_fighting(view, it));
        let mut cards = Vec::from_iter(others.map(|it| piece(view, it)));
        cards.extend(names(view.library, it.enhancements.iter().copied()));
        let mut parts = vec![
            member(view, it),
            format!("Charm {}", view.figures(it).charm),
        ];
        parts.extend((!cards.is_empty()).then(|| cards.join(", ")));
        parts.join(" · ")
    };
    members.iter().map(line).collect()
}

/// What the party has between them, and the piles.
pub(super) fn shared(view: &View) -> Vec<String> {
    let (library, table) = (view.library, view.table);
    let mut lines = vec![format!(
        "Movement {} · {}",
        view.movement(),
        Skill::list(&view.skills())
    )];
    lines.extend(headed(
        "Globals",
        table.globals.iter().map(|it| piece(view, it)).collect(),
        ", ",
    ));
    lines.extend(
        table
            .lasting
            .iter()
            .map(|it| faces::line(&library[it.card])),
    );
    lines.extend(headed(
        "Killed",
        names(library, table.killed.iter().copied()),
        ", ",
    ));
    lines.push(format!(
        "Draw Pile {} · Discard Pile {} · Reserve {} · Disasters defeated {}",
        view.draw_pile.size,
        table.discard.len(),
        view.reserve.size,
        table.defeated.len(),
    ));
    lines
}

/// The suits that `member` carries and is not wearing.
pub(super) fn spares<'a>(view: &View, member: &'a Member) -> impl Iterator<Item = &'a Piece> {
    let mut worn = view.worn(member);
    let suits = member.gear.iter().filter(|it| is_wearable(view, it.card));
    suits.filter(move |it| worn.take_if(|suit| *suit == it.card).is_none())
}

fn figures(view: &View, member: &Member) -> String {
    let (attack, defense) = (view.figures(member).attack, view.defense(member).total());
    format!(
        "**{}** {attack}/{defense}",
        view.library[member.card].short()
    )
}

fn member(view: &View, member: &Member) -> String {
    let worn = view.worn(member);
    let worn = member.gear.iter().find(|it| Some(it.card) == worn);
    let spares =
        Vec::from_iter(spares(view, member).map(|it| format!("spare {}", piece(view, it))));
    let suit = match worn {
        Some(suit) => format!(" in {}", piece(view, suit)),
        None if spares.is_empty() => ", no suit".to_owned(),
        None => ", no suit till next turn (one suit or gun a turn)".to_owned(),
    };
    let lethal = view.lethal_damage(member.card);
    let damage = (member.damage > 0).then(|| format!("**{} of {lethal} damage**", member.damage));
    let guns = member
        .gear
        .iter()
        .filter(|it| view.library[it.card].gear == Some(Gear::Gun));
    let mut parts = vec![figures(view, member) + &suit];
    parts.extend(
        damage
            .into_iter()
            .chain(spares)
            .chain(guns.map(|it| piece(view, it))),
    );
    parts.join(" · ")
}

fn is_wearable(view: &View, card: Card) -> bool {
    matches!(
        view.library[card].gear,
        Some(Gear::Hardsuit | Gear::Battlesuit | Gear::Pack)
    )
}

fn is_for_fighting(view: &View, piece: &Piece) -> bool {
    is_wearable(view, piece.card) || view.library[piece.card].gear == Some(Gear::Gun)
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

/// The top cards that the player has looked at.
fn known_tops(view: &View) -> Vec<String> {
    let piles = [
        ("Top of the Draw Pile", view.draw_pile),
        ("Top of the Combat pile", view.combat_pile),
        ("Top of the Reserve", view.reserve),
    ];
    let name = |card: &Card| view.library[*card].short().to_owned();
    let lines = piles
        .map(|(heading, pile)| headed(heading, pile.known.iter().map(name).collect(), ", then "));
    lines.into_iter().flatten().collect()
}
