//! The table as the channel sees it.

use facedown_engine::battlecon::{Board, BySeat, DuelView, Phase, PublicView, Seat, Stage};

use super::arena::{arena, letters};
use super::recap::Recap;
use super::{ASKING, PRESENT, Scene, decision, labelled, lines, listed, sides};
use crate::message::{Button, Embed, Look, Message, Public};
use crate::model::{Action, Cast, KitPage, KitSection};

/// The table, who is awaited, and any choice that can be made in the open.
pub(crate) fn board(scene: &Scene, view: &PublicView) -> Public {
    let mut message = Message::from(table(scene, view));
    if view.stage == Stage::Over {
        return Public(message.trimmed());
    }
    let mut status = lines([this_beat(scene, view), status(scene, view)]);
    if let Some(duel) = &view.duel
        && let Some(decision) = &duel.decision
    {
        let question;
        (question, message.rows) = decision::in_public(scene, view.key, duel, decision);
        status = lines([status, question]);
    }
    let hand = Button::new("My hand", &Action::Hand(scene.game)).look(Look::Primary);
    let kit = Action::Kit(scene.game, KitPage(Seat::Red, None, KitSection::Attacks));
    let cards = (view.stage != Stage::Fighters).then(|| Button::new("Cards", &kit));
    let earlier = (scene.beats().last())
        .map(|last| Button::new("Earlier beats", &Action::Replay(scene.game, last.page)));
    let message = message.embed(Embed::new("", status).colour(ASKING));
    Public(
        message
            .buttons([hand].into_iter().chain(cards).chain(earlier))
            .trimmed(),
    )
}

/// The table of a game that has ended, perhaps in mid-beat. It waits for nobody.
pub(crate) fn last_board(scene: &Scene, view: &PublicView) -> Public {
    let table = table(scene, view).field("This beat", this_beat(scene, view));
    Public(Message::text("This game is over.").embed(table).trimmed())
}

/// One plain line on how far a game has come.
pub(crate) fn headline(view: &PublicView) -> String {
    match view.duel.as_ref().filter(|_| view.stage == Stage::Duel) {
        Some(duel) => format!("{}: {}", title(view), lives(&duel.board)),
        None => title(view),
    }
}

fn lives(board: &Board) -> String {
    let fighters = board.sides.0.each_ref().map(|side| &side.fighter);
    fighters
        .map(|fighter| format!("{} {}", fighter.name.name, fighter.life))
        .join(", ")
}

pub(super) fn title(view: &PublicView) -> String {
    let step = match (view.stage, &view.duel) {
        (Stage::Over, _) => return format!("{}: the end", view.format.name()),
        (Stage::Fighters, _) => return format!("{}: fighters", view.format.name()),
        (Stage::Draft { round }, _) => return format!("Striker draft, pick {round} of 4"),
        (Stage::Order, _) => return "Fighting order".into(),
        (Stage::Duel, Some(DuelView { board, .. })) => {
            format!("Beat {} of {}", board.beat, board.last_beat)
        }
        _ => "Set-up".into(),
    };
    match view.format.is_series() {
        true => format!("Duel {} · {step}", view.duel_number),
        false => step,
    }
}

/// The arena and both sides.
fn table(scene: &Scene, view: &PublicView) -> Embed {
    let is_fought = matches!(view.stage, Stage::Duel | Stage::Over);
    let board = view.duel.as_ref().filter(|_| is_fought).map(|it| &it.board);
    let scenery = match board {
        Some(board) => arena(board),
        None if view.stage == Stage::Fighters => view.format.summary().to_owned(),
        None => String::new(),
    };
    let mut embed = Embed::new(title(view), lines([scenery, score(scene, view)])).colour(PRESENT);
    for seat in Seat::BOTH {
        let (player, team) = (scene.name(seat), &view.teams[seat]);
        let (heading, facts) = match (board, &team.fighting) {
            (Some(board), _) if view.stage == Stage::Over => (
                heading(board, seat, &player),
                format!("{} life", board.sides[seat].fighter.life),
            ),
            (Some(board), _) => {
                let striker = sides::striker_of(view, seat);
                // A choice and its buttons need the room.
                let facts = match view.duel.as_ref().is_some_and(|it| it.decision.is_some()) {
                    true => sides::in_this_beat(board, seat, striker.as_ref()),
                    false => sides::in_full(board, seat, striker.as_ref()),
                };
                (heading(board, seat, &player), facts)
            }
            (None, Some(fighter)) => (player, format!("Fighter: {}", fighter.name)),
            (None, None) => (player, lines(labelled("Team", &listed(&team.fighters)))),
        };
        embed = embed.field(heading, lines([facts, sides::series(team)]));
    }
    embed
}

/// "Ann: Hikaru (H)", which ties a player to a name in the story and a letter in the arena.
pub(super) fn heading(board: &Board, seat: Seat, player: &str) -> String {
    format!("{player}: {}", fighter_and_letter(board, seat))
}

pub(super) fn fighter_and_letter(board: &Board, seat: Seat) -> String {
    let cast = Cast(BySeat::from_fn(|seat| {
        board.sides[seat].fighter.name.name.clone()
    }));
    format!("{} ({})", cast.name(seat), letters(board)[seat])
}

pub(super) fn score(scene: &Scene, view: &PublicView) -> String {
    if !view.format.is_series() || view.stage == Stage::Fighters {
        return String::new();
    }
    let [red, blue] = Seat::BOTH.map(|seat| format!("{} {}", scene.name(seat), view.score[seat]));
    format!("Duels won: {red}, {blue}")
}

/// What has happened since the pairs were revealed.
pub(super) fn this_beat(scene: &Scene, view: &PublicView) -> String {
    let duel = view.duel.as_ref().filter(|_| view.stage == Stage::Duel);
    let told = duel
        .zip(Cast::of_this_beat(view))
        .map(|(duel, cast)| Recap::new(cast, &duel.log, &duel.footnotes(scene.library)).so_far());
    told.unwrap_or_default()
}

fn status(scene: &Scene, view: &PublicView) -> String {
    let task = task(view);
    let is_open = view
        .duel
        .as_ref()
        .is_some_and(|duel| duel.decision.is_some());
    lines(Seat::BOTH.map(|seat| match view.awaited[seat] {
        true => format!(
            "⏳ **{}** is {task}.{}",
            scene.name(seat),
            time_left(scene, seat)
        ),
        false if is_open => String::new(),
        false => format!("✅ **{}** is ready.", scene.name(seat)),
    }))
}

/// What an awaited player is doing: "picking a pair".
pub(super) fn task(view: &PublicView) -> &'static str {
    // A decision can come before the pairs are picked.
    let picking = view.duel.as_ref().filter(|duel| duel.decision.is_none());
    match (view.stage, picking.map(|duel| duel.phase)) {
        (Stage::Fighters, _) if view.format.team_size() > 1 => "picking a team",
        (Stage::Fighters | Stage::NextFighter, _) => "picking a fighter",
        (Stage::Draft { .. }, _) => "drafting",
        (Stage::Order, _) => "setting an order",
        (Stage::Duel, Some(Phase::Selection)) => "picking a pair",
        (Stage::Duel, Some(Phase::Reselection)) => "picking a new pair",
        (Stage::Duel, Some(Phase::Clash)) => "picking a base",
        (Stage::Duel, _) => "deciding",
        _ => "setting up",
    }
}

/// Discord counts a timestamp down by itself, at no cost in edits.
fn time_left(scene: &Scene, seat: Seat) -> String {
    let deadline = scene.deadlines[seat];
    deadline.map_or(String::new(), |due| format!(" Due <t:{due}:R>."))
}
