//! What is public about each player: tokens, discards, Striker and team.

use facedown_engine::battlecon::{
    Board, Carried, FighterView, Place, PublicView, Seat, SideView, StrikerFace, TeamView,
    TrackView,
};

use super::{faces, labelled, lines, listed};
use crate::message::escape;

/// One side as the channel's board lists it. `striker` is that side's card, where it is at hand.
pub(super) fn in_full(board: &Board, seat: Seat, striker: Option<&StrikerFace>) -> String {
    let side = &board.sides[seat];
    let finisher = side.playable_finisher.as_ref();
    lines([
        in_this_beat(board, seat, striker),
        piles(&side.fighter),
        lines(extra_cards(&side.fighter)),
        lines(labelled("Spare Striker", &listed(&side.reserve))),
        lines(finisher.map(|it| format!("**Can play a Finisher:** {}", it.name))),
        lines(side.bench.as_ref().map(bench)),
    ])
}

/// As much of that as can still come into this beat.
pub(super) fn in_this_beat(board: &Board, seat: Seat, striker: Option<&StrikerFace>) -> String {
    lines([
        in_play(&board.sides[seat], striker),
        lines(states(board, seat)),
    ])
}

/// The same on a panel, under a heading with the fighter's life.
pub(super) fn in_brief(
    board: &Board,
    seat: Seat,
    name: &str,
    striker: Option<&StrikerFace>,
) -> String {
    let side = &board.sides[seat];
    let partner = (side.bench.as_ref()).map(|it| format!("Bench: {} {}", it.name.name, it.life));
    let heading = format!("**{name}, {} life**", side.fighter.life);
    let facts = [heading]
        .into_iter()
        .chain(states(board, seat))
        .chain(partner);
    lines([Vec::from_iter(facts).join(" · "), in_play(side, striker)])
}

/// Tokens, forms, and what last beat left.
fn states(board: &Board, seat: Seat) -> Vec<String> {
    let (side, opponent) = (&board.sides[seat], &board.sides[seat.other()]);
    let own = side.fighter.tracks.iter().filter(|it| !it.on_opponent);
    let inflicted = opponent.fighter.tracks.iter().filter(|it| it.on_opponent);
    let left = labelled("This beat", &carried(side.carried, opponent.carried));
    own.chain(inflicted).map(track).chain(left).collect()
}

/// The cards that are out of the hand.
pub(super) fn piles(fighter: &FighterView) -> String {
    let piles = [
        ("Discard 1", &fighter.discard1),
        ("Discard 2", &fighter.discard2),
        ("Set aside", &fighter.aside),
        ("Out of the duel", &fighter.removed),
    ];
    lines(
        piles
            .into_iter()
            .filter_map(|(name, cards)| labelled(name, &listed(cards))),
    )
}

/// The attack once it is revealed, and whatever has been anted or Boosted.
fn in_play(side: &SideView, striker: Option<&StrikerFace>) -> String {
    let attack = side.attack.as_ref().map(|attack| {
        let state = if side.stunned { " (stunned)" } else { "" };
        format!("{}{state}: {}", escape(&attack.name), faces::totals(attack))
    });
    let (mut text, mut tokens) = (Vec::from_iter(attack), Vec::new());
    for ante in &side.anted {
        let role = striker.and_then(|striker| Some((striker, ante.strip_prefix(&striker.name)?)));
        match role {
            Some((it, "'s Assist")) => text.push(faces::titled(ante, &escape(&it.assist_tags))),
            Some((it, "'s Boost")) => text.push(faces::titled(ante, &escape(&it.boost_tags))),
            _ => tokens.push(escape(ante)),
        }
    }
    text.extend((!tokens.is_empty()).then(|| faces::titled("Anted", &tokens.join(", "))));
    lines(text)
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
