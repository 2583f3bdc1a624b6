//! The table as the channel sees it.

use facedown_engine::battlecon::{Board, BySeat, DuelView, Phase, PublicView, Seat, Stage};

use super::arena::{arena, distance, letters};
use super::narration::narrate;
use super::sides::{self, Detail};
use super::{ASKING, PRESENT, Scene, decision, labelled, lines, listed};
use crate::message::{Button, Embed, Look, Message, Public, fit_lines, limits};
use crate::model::{Action, Cast};

/// The table, who is awaited, and any choice that can be made in the open.
pub(crate) fn board(scene: &Scene, view: &PublicView) -> Public {
    let mut message = Message::from(table(scene, view, None));
    if view.stage == Stage::Over {
        return Public(message.trimmed());
    }
    message.embeds.extend(this_beat(view));
    let mut status = status(scene, view);
    if let Some(duel) = &view.duel
        && let Some(decision) = &duel.decision
    {
        status = lines([status, decision::question(decision)]);
        message.rows = decision::offers(scene, view.key, decision);
    }
    let hand = Button::new("My hand", &Action::Hand(scene.game)).look(Look::Primary);
    let message = message.embed(Embed::new("", status).colour(ASKING));
    Public(message.buttons([hand]).trimmed())
}

/// The table of a game that has ended, perhaps in mid-beat. It waits for nobody.
pub(crate) fn last_board(scene: &Scene, view: &PublicView) -> Public {
    let mut message = Message::text("This game is over.").embed(table(scene, view, None));
    message.embeds.extend(this_beat(view));
    Public(message.trimmed())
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

fn title(view: &PublicView) -> String {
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

/// The arena and both sides. A `reader` is called "you", and is shown the opponent's hand.
pub(super) fn table(scene: &Scene, view: &PublicView, reader: Option<Seat>) -> Embed {
    let is_fought = matches!(view.stage, Stage::Duel | Stage::Over);
    let board = view
        .duel
        .as_ref()
        .filter(|_| is_fought)
        .map(|duel| &duel.board);
    let scenery = match board {
        Some(board) => format!("{}\nDistance {}", arena(board), distance(board)),
        None if view.stage == Stage::Fighters => view.format.summary().to_owned(),
        None => String::new(),
    };
    let mut embed = Embed::new(title(view), lines([scenery, score(scene, view)])).colour(PRESENT);
    // A reader's own side goes last, next to their buttons.
    for seat in reader.map_or(Seat::BOTH, |reader| [reader.other(), reader]) {
        let player = if reader == Some(seat) {
            "You".into()
        } else {
            scene.name(seat)
        };
        let team = &view.teams[seat];
        let (heading, facts) = match board {
            Some(board) => {
                let detail = match view.stage {
                    Stage::Over => Detail::Final,
                    _ if reader == Some(seat.other()) => Detail::WithHand,
                    _ => Detail::Usual,
                };
                let striker = sides::striker_of(view, seat);
                (
                    heading(board, seat, &player),
                    sides::side(board, seat, striker.as_ref(), detail),
                )
            }
            None => match &team.fighting {
                Some(fighter) => (player, format!("Fighter: {}", fighter.name)),
                None => (
                    player,
                    labelled("Team", &listed(&team.fighters)).unwrap_or_default(),
                ),
            },
        };
        embed = embed.field(heading, lines([facts, sides::series(team)]));
    }
    embed
}

/// "Ann: Hikaru (H)", which ties a player to a name in the story and a letter in the arena.
pub(super) fn heading(board: &Board, seat: Seat, player: &str) -> String {
    let cast = Cast(BySeat::from_fn(|seat| {
        board.sides[seat].fighter.name.name.clone()
    }));
    format!("{player}: {} ({})", cast.name(seat), letters(board)[seat])
}

fn score(scene: &Scene, view: &PublicView) -> String {
    if !view.format.is_series() || view.stage == Stage::Fighters {
        return String::new();
    }
    let [red, blue] = Seat::BOTH.map(|seat| format!("{} {}", scene.name(seat), view.score[seat]));
    format!("Duels won: {red}, {blue}")
}

/// What has happened in the beat so far, if anything has.
pub(super) fn this_beat(view: &PublicView) -> Option<Embed> {
    let duel = view.duel.as_ref().filter(|_| view.stage == Stage::Duel)?;
    let story = narrate(&Cast::of_this_beat(view)?, &duel.log);
    (!story.is_empty()).then(|| Embed::new("This beat", fit_lines(&story, limits::DESCRIPTION)))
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
pub(super) fn time_left(scene: &Scene, seat: Seat) -> String {
    let deadline = scene.deadlines[seat];
    deadline.map_or(String::new(), |due| format!(" Due <t:{due}:R>."))
}
