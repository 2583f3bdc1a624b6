//! What is public about each player: tokens, hand, discards, Striker and team.

use facedown_engine::battlecon::{
    Board, Carried, FighterView, Place, PublicView, Seat, SideView, StrikerFace, TeamView,
    TrackView,
};

use super::{faces, labelled, lines, listed};
use crate::message::escape;

/// A Finisher needs this much life or less.
const FINISHER_LIFE: u8 = 7;

/// How much of a side is spelt out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    /// The duel is over, so nothing is a threat.
    Final,
    Usual,
    WithHand,
}

/// One side of the board. `striker` is that side's card, where its text is at hand.
pub(super) fn side(
    board: &Board,
    seat: Seat,
    striker: Option<&StrikerFace>,
    detail: Detail,
) -> String {
    let (side, opponent) = (&board.sides[seat], &board.sides[seat.other()]);
    let fighter = &side.fighter;
    let own = fighter.tracks.iter().filter(|track| !track.on_opponent);
    let inflicted = opponent
        .fighter
        .tracks
        .iter()
        .filter(|track| track.on_opponent);

    let mut text = Vec::from_iter(attack(side));
    text.extend(anted(side, striker));
    text.extend(labelled(
        "This beat",
        &carried(side.carried, opponent.carried),
    ));
    text.extend(own.chain(inflicted).map(track));
    if detail == Detail::WithHand {
        text.extend(labelled("Styles", &listed(&fighter.styles)));
        text.extend(labelled("Bases", &listed(&fighter.bases)));
    }
    text.extend(labelled("Discard 1", &listed(&fighter.discard1)));
    text.extend(labelled("Discard 2", &listed(&fighter.discard2)));
    text.extend(labelled("Set aside", &listed(&fighter.aside)));
    text.extend(labelled("Out of the duel", &listed(&fighter.removed)));
    text.extend(extra_cards(fighter));
    text.extend(labelled("Spare Striker", &listed(&side.reserve)));
    text.extend(finisher(side).filter(|_| detail != Detail::Final));
    text.extend(side.bench.as_ref().map(bench));
    lines(text)
}

fn attack(side: &SideView) -> Option<String> {
    let attack = side.attack.as_ref()?;
    let state = if side.stunned { " (stunned)" } else { "" };
    Some(format!(
        "**{}**{state}\n{}",
        escape(&attack.name),
        faces::totals(attack)
    ))
}

/// An Assist or a Boost comes with its text, since the opponent may have to answer it.
fn anted(side: &SideView, striker: Option<&StrikerFace>) -> Vec<String> {
    let (mut text, mut tokens) = (Vec::new(), Vec::new());
    for ante in &side.anted {
        let role = striker.and_then(|striker| Some((striker, ante.strip_prefix(&striker.name)?)));
        match role {
            Some((striker, "'s Assist")) => {
                text.push(faces::titled(ante, &escape(&striker.assist)))
            }
            Some((striker, "'s Boost")) => text.push(faces::titled(ante, &escape(&striker.boost))),
            _ => tokens.push(escape(ante)),
        }
    }
    text.extend((!tokens.is_empty()).then(|| faces::titled("Anted", &tokens.join(", "))));
    text
}

/// What last beat left on a side, from its own cards and from the opponent's.
fn carried(own: Carried, opposing: Carried) -> String {
    let changes = [
        (own.power.saturating_add(opposing.opponent_power), "Power"),
        (
            own.priority.saturating_add(opposing.opponent_priority),
            "Priority",
        ),
    ];
    let changes = changes.into_iter().filter(|(by, _)| *by != 0);
    let mut parts: Vec<_> = changes.map(|(by, stat)| format!("{by:+} {stat}")).collect();
    parts.extend(
        opposing
            .opponent_immobilized
            .then(|| "cannot move or be moved".into()),
    );
    parts.join(", ")
}

fn track(track: &TrackView) -> String {
    labelled(&track.name, &track.value).unwrap_or_else(|| format!("{}: in force", track.name))
}

fn extra_cards(fighter: &FighterView) -> impl Iterator<Item = String> {
    let striker = fighter.striker.as_ref();
    let striker =
        striker.map(|(card, at)| format!("Striker: {}, {}", escape(&card.name), place(*at)));
    let special = fighter
        .special_action
        .map(|at| format!("Special Action: {}", place(at)));
    striker.into_iter().chain(special)
}

fn place(place: Place) -> &'static str {
    match place {
        Place::Hand => "in hand",
        Place::Discard1 => "in discard 1",
        Place::Discard2 => "in discard 2",
        _ => "in play",
    }
}

/// Told only once it is a threat: life is low enough, and a card that sets it off is in hand.
fn finisher(side: &SideView) -> Option<String> {
    let fighter = &side.fighter;
    let performer = match (&fighter.striker, fighter.special_action) {
        (_, Some(Place::Hand)) => fighter,
        (Some((_, Place::Hand)), _) => side.bench.as_ref().unwrap_or(fighter),
        _ => return None,
    };
    let is_low = (1..=FINISHER_LIFE).contains(&performer.life);
    is_low.then(|| format!("**Low enough for a Finisher:** {}", performer.finisher.name))
}

fn bench(partner: &FighterView) -> String {
    let tracks = partner.tracks.iter().filter(|track| !track.on_opponent);
    let held: Vec<_> = tracks.map(track).chain(extra_cards(partner)).collect();
    let held = if held.is_empty() {
        String::new()
    } else {
        format!(" ({})", held.join("; "))
    };
    format!("Bench: {}, {} life{held}", partner.name.name, partner.life)
}

/// What a series adds: who is left to fight, and which Strikers are spent.
pub(super) fn series(team: &TeamView) -> String {
    let is_waiting =
        |member: &_| team.fighting.as_ref() != Some(member) && !team.out.contains(member);
    let waiting = team.fighters.iter().filter(|member| is_waiting(member));
    let facts = [
        labelled("Yet to fight", &listed(waiting)).filter(|_| team.fighting.is_some()),
        labelled("Out", &listed(&team.out)),
        labelled("Spent Strikers", &listed(&team.spent)),
    ];
    lines(facts.into_iter().flatten())
}

/// The Striker that `seat` holds in the present duel.
pub(super) fn striker_of(view: &PublicView, seat: Seat) -> Option<StrikerFace> {
    let (card, _) = view.duel.as_ref()?.board.sides[seat]
        .fighter
        .striker
        .as_ref()?;
    view.striker(&card.slug)
}
