//! The upper part of a panel: the story, the opponent, the arena, and then the reader's own side.

use facedown_engine::battlecon::{DuelView, Phase, Seat, Space, Stage, TeamView};

use super::arena::arena_with_reach;
use super::board::{fighter_and_letter, heading, score, this_beat, title};
use super::panel::PanelContext;
use super::recap::Recap;
use super::{PRESENT, hand, lines, listed, sides, small};
use crate::message::Embed;

/// `reach` is that of the reader's pair. The last beat is retold until they begin the next pick.
pub(super) fn table(context: PanelContext, reach: &[Space], is_picking_begun: bool) -> Embed {
    let PanelContext { scene, view, .. } = context;
    let public = &view.public;
    let is_news = context.duel().is_none_or(|duel| {
        duel.phase == Phase::Selection && !duel.previous.is_empty() && !is_picking_begun
    });
    let last_beat = scene.beats().last().copied().filter(|_| is_news);
    let story = match last_beat.map(|past| Recap::of(scene.library, past)) {
        Some(recap) if public.stage == Stage::Over => recap.story(),
        Some(recap) => recap.in_a_sentence(view.seat),
        None => this_beat(scene, public),
    };
    let sides = match public.duel.as_ref() {
        Some(duel) => around_the_arena(context, duel, reach),
        None if public.stage == Stage::Fighters => public.format.summary().to_owned(),
        None => lines([
            team(&context.opponent(), &public.teams[view.seat.other()]),
            team("You", &public.teams[view.seat]),
        ]),
    };
    // Nobody has won one yet in the first.
    let score = (public.duel_number > 1).then(|| score(scene, public));
    let above = lines([signature(context), lines(score), story]);
    let title = format!("{} v {}", title(public), context.opponent());
    Embed::new(title, format!("{above}\n\n{sides}")).colour(PRESENT)
}

/// Which of the player's games this is, and their clock.
fn signature(context: PanelContext) -> String {
    let PanelContext { scene, view, .. } = context;
    let place = Some(scene.place.clone()).filter(|place| !place.is_empty());
    let due = scene.deadlines[view.seat].map(|due| format!("due <t:{due}:R>"));
    let parts = [Some(format!("Game {}", scene.game)), place, due];
    small(&Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}

fn around_the_arena(context: PanelContext, duel: &DuelView, reach: &[Space]) -> String {
    let PanelContext { scene, view, .. } = context;
    let (board, me, them) = (&duel.board, view.seat, view.seat.other());
    let striker = |seat: Seat| sides::striker_of(&view.public, seat);
    let side = |seat, name: String| sides::in_brief(board, seat, &name, striker(seat).as_ref());
    let is_hidden = view.public.stage == Stage::Duel && board.sides[them].attack.is_none();
    let hand = is_hidden
        .then(|| hand::opposing(scene.library, &board.sides[them], striker(them).as_ref()));
    let legend = (is_hidden && context.needs_legends())
        .then(|| small(&format!("Their hand: {}", hand::LEGEND)));
    lines([
        side(them, fighter_and_letter(board, them)),
        lines(legend),
        hand.unwrap_or_default(),
        arena_with_reach(board, reach),
        side(me, heading(board, me, "You")),
    ])
}

fn team(player: &str, team: &TeamView) -> String {
    let fighters = match &team.fighting {
        Some(fighter) => fighter.name.clone(),
        None => listed(&team.fighters),
    };
    let series = sides::series(team);
    let facts = [format!("**{player}: {fighters}**")].into_iter();
    Vec::from_iter(facts.chain(series.lines().map(String::from))).join(" · ")
}
