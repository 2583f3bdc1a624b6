//! The pages that hold what the board leaves out.

use facedown_engine::bubblegum::{Card, Event, View};

use super::menus::Menu;
use super::{faces, map, party, story, tally};
use crate::message::{Embed, fit_lines};

/// Two turns with a long fight in each.
const LOG_LENGTH: usize = 2500;

const HOW_TO_PLAY: [&str; 6] = [
    "**Goal:** take the 5 Items, grow the party to 4, then destroy Largo at 1, all in 20 turns.",
    "**Each turn:** play cards, then move or stay, then recruit or Scavenge. Equipment and Enhancements are played only at the Garage, your Haven.",
    "**Recruit** an R: your Charm plus a card must beat theirs, within two tries.",
    "**Scavenge** needs a Location's skills. Get past each D, a face-down Disaster, to take its I. A ! is one that is face up.",
    "**Fights:** `4/4` is Attack/Defense. Each side adds a card, and deals Attack less Defense. A Disaster attacks your weakest, who is Killed at 4 damage. Survivors heal after the fight.",
    "**Tip:** recruit early, and carry a spare suit for the recruit. `/rules` has the rest.",
];

/// `None` unless `menu` is one of these pages.
pub(super) fn page(frame: Embed, view: &View, menu: Menu) -> Option<Embed> {
    let table = view.table;
    Some(match menu {
        Menu::Party => frame
            .long_field("Party (Attack/Defense)", party::in_full(view, &table.party))
            .long_field("At the Haven", party::in_full(view, &table.haven))
            .long_field("Between you", party::shared(view)),
        Menu::Places => frame.long_field("Locations", map::locations(view)),
        Menu::Reading => cards(frame, view),
        Menu::Log => frame.long_field(
            "This turn and the last",
            log(view).lines().map(String::from),
        ),
        Menu::Help => frame.long_field("How to play", HOW_TO_PLAY.map(String::from)),
        _ => return None,
    })
}

/// The text of the cards that matter now.
fn cards(frame: Embed, view: &View) -> Embed {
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
    frame
        .long_field("Hand", texts(table.hand.clone()))
        .long_field(
            "Disasters",
            texts(foes.map(|foe| foe.card).chain(lasting).collect()),
        )
        .long_field("In play", texts(pieces.chain(enhancements).collect()))
        .footer("/card shows any card, and /rules any rule.")
}

fn log(view: &View) -> String {
    let last_turn = view.table.turn.saturating_sub(1);
    let begins_it =
        |event: &Event| matches!(event, Event::TurnBegan { turn, .. } if *turn == last_turn);
    let start = view.log.iter().rposition(begins_it).unwrap_or(0);
    fit_lines(&story::lines(view.library, &view.log[start..]), LOG_LENGTH)
}
