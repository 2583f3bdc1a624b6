//! The game's message.

use facedown_engine::bubblegum::{Card, Ending, LAST_TURN, Outcome, Stage, View};

use super::controls::{self, Menu};
use super::{PINK, Scene, faces, map, party, prompt, story, tally};
use crate::message::{Embed, Message, Public, escape, fit_lines};

/// Room for a round, a Location's attack on five, and the start of the next turn.
const STORY_LENGTH: usize = 1800;

/// The whole game at a glance, with its controls. Once it is over, the score in their place.
pub(crate) fn board(scene: &Scene, view: &View) -> Public {
    let embed = match &view.table.outcome {
        Some(outcome) => ending(scene, view, outcome),
        None => live(scene, view),
    };
    Public(controls::add_main(Message::from(embed), scene, view).trimmed())
}

/// The board with one of its menus open.
pub(super) fn with_menu(scene: &Scene, view: &View, menu: Menu, page: usize) -> Message {
    let embed = match menu {
        Menu::Reading => reading(scene, view),
        _ => live(scene, view),
    };
    controls::add_menu(Message::from(embed), scene, view, menu, page).trimmed()
}

fn heading(scene: &Scene, view: &View, body: &str) -> Embed {
    let title = match view.table.turn {
        0 => "Bubblegum Crisis".to_owned(),
        turn => format!("Bubblegum Crisis · turn {turn} of {LAST_TURN}"),
    };
    let deal = if scene.daily { "daily deal" } else { "game" };
    let owner = format!("{}'s {deal} #{}", escape(&scene.name), scene.game);
    Embed::new(title, format!("{owner}\n{body}").trim_end()).colour(PINK)
}

fn live(scene: &Scene, view: &View) -> Embed {
    let table = view.table;
    let (question, details) = prompt::prompt(view);
    if table.stage == Stage::Choosing {
        return heading(scene, view, "").long_field(&question, details);
    }
    let are_cards_up = matches!(table.stage, Stage::Fighting | Stage::Charming(_));
    let mut embed = heading(scene, view, &map::pyramid(view));
    if table.combat.is_none() && !are_cards_up {
        embed = embed.long_field("Locations", map::locations(view));
    }
    embed = embed
        .long_field("Party (Attack/Defense)", party::party(view))
        .long_field("At the Haven", party::haven(view))
        .long_field("In play", party::in_play(view))
        .long_field(&format!("Hand ({})", table.hand.len()), party::hand(view));
    if !are_cards_up {
        embed = with_latest(embed, view);
    }
    embed
        .long_field(&question, details)
        .footer(map::legend(view))
}

fn with_latest(embed: Embed, view: &View) -> Embed {
    let latest = fit_lines(&story::lines(view.library, view.latest), STORY_LENGTH);
    embed.long_field("What just happened", latest.lines().map(String::from))
}

/// The text of the cards that matter now.
fn reading(scene: &Scene, view: &View) -> Embed {
    let table = view.table;
    let texts = |cards: Vec<Card>| {
        let distinct = tally(cards).into_iter();
        distinct.map(|(card, _)| faces::line(&view.library[card]))
    };
    let foes = table.sites.iter().flat_map(|site| &site.foes);
    let foes = foes.chain(table.combat.iter().map(|combat| &combat.foe));
    let lasting = table.lasting.iter().map(|lasting| lasting.card);
    let gear = table.living().flat_map(|member| &member.gear);
    let pieces = table.globals.iter().chain(gear).map(|piece| piece.card);
    let enhancements = table
        .living()
        .flat_map(|member| member.enhancements.clone());
    heading(scene, view, "")
        .long_field("Hand", texts(table.hand.clone()))
        .long_field(
            "Disasters",
            texts(foes.map(|foe| foe.card).chain(lasting).collect()),
        )
        .long_field("In play", texts(pieces.chain(enhancements).collect()))
        .footer("/card shows any card, and /rules any rule.")
}

fn ending(scene: &Scene, view: &View, outcome: &Outcome) -> Embed {
    let mut embed = heading(scene, view, "");
    if outcome.ending != Ending::GaveUp {
        embed = with_latest(embed, view);
    }
    embed.field(verdict(outcome), score(outcome))
}

pub(super) fn verdict(outcome: &Outcome) -> &'static str {
    match outcome.ending {
        Ending::LargoDestroyed => "You win: Largo is destroyed",
        Ending::AllKilled => "You lose: everyone has been Killed",
        Ending::OutOfTime => "You lose: time has run out",
        Ending::GaveUp => "You lose: the game was given up",
    }
}

pub(super) fn score(outcome: &Outcome) -> String {
    let line = |(what, count, points)| format!("{what:<16}{count:>3}{points:>+6}\n");
    let lines: String = outcome.lines().into_iter().map(line).collect();
    format!("```\n{lines}{:<19}{:>6}\n```", "Score", outcome.points())
}
