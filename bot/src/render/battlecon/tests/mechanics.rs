//! Pieces, built-up antes, bases of one's own, and questions before the pairs.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::Seat::{Blue, Red};

use super::sitting::Sitting;
use crate::message::plain;

/// Red's `fighter` has locked a pair and asked to ante, against a Hikaru who will pass.
fn at_the_ante(format: Format, fighter: &str) -> Sitting<'static> {
    let mut sitting = Sitting::duel(format, fighter, "hikaru");
    sitting.type_in(Blue, "lock sweeping shot");
    sitting.type_in(Red, &format!("{} then ante", first_pair(&sitting)));
    sitting
}

fn first_pair(sitting: &Sitting) -> String {
    let duel = sitting.public().duel.unwrap();
    let fighter = &duel.board.sides[Red].fighter;
    format!("lock {} {}", fighter.styles[0].slug, fighter.bases[0].slug)
}

fn is_revealed(sitting: &Sitting) -> bool {
    let board = sitting.public().duel.unwrap().board;
    sitting.game.beats_played() > 0 || board.sides[Red].attack.is_some()
}

fn story(sitting: &Sitting) -> String {
    format!("{}\n{}", sitting.full_log(), plain::text(&sitting.board()))
}

#[test]
fn an_ante_is_built_up_with_a_tap_for_each_part_and_one_for_done() {
    let mut sitting = at_the_ante(Format::Classic, "hepzibah");
    sitting.press(Red, &["Ante Almighty", "Ante Endless", "Done"]);
    // Her ante asks him again, and his pass does not ask her.
    sitting.press(Blue, &["Pass"]);
    let story = story(&sitting);
    assert!(
        story.contains("Almighty") && story.contains("Endless"),
        "{story}"
    );
    assert!(is_revealed(&sitting));
}

#[test]
fn a_single_token_takes_one_tap() {
    let mut sitting = at_the_ante(Format::Duel, "clive");
    sitting.press(Red, &["Activate Barrier Chip"]);
    sitting.press(Blue, &["Pass"]);
    // His Assist was still open to him.
    assert!(is_revealed(&sitting));
}

#[test]
fn what_every_token_costs_is_said_once() {
    let panel = at_the_ante(Format::Classic, "hepzibah").reads(Red);
    assert_eq!(panel.matches("Each costs 1 life").count(), 1, "{panel}");
    assert!(panel.contains("Ante Almighty: +2 Power.\n"), "{panel}");
}

#[test]
fn a_hire_shows_on_the_board_with_the_gold_that_is_left() {
    let mut sitting = at_the_ante(Format::Duel, "gerard");
    sitting.press(Red, &["Hire Mage"]);
    let board = plain::text(&sitting.board());
    // He starts with 3 Gold, and the Mage costs 2.
    assert!(board.contains("Gold: 1\n  Mercenaries: Mage"), "{board}");
}

#[test]
fn a_negative_number_can_be_typed() {
    for number in ["-2", "2"] {
        let mut sitting = at_the_ante(Format::Classic, "ottavia");
        sitting.type_in(Red, number);
        let story = story(&sitting);
        assert!(
            story.contains(&format!("Target Lock: {number}\n")),
            "{story}"
        );
    }
}

#[test]
fn a_duel_can_begin_with_a_decision_and_each_piece_has_a_row() {
    let mut sitting = Sitting::duel(Format::Classic, "tanis", "hikaru");
    assert!(sitting.reads(Blue).contains("Left is deciding"));
    sitting.play_until(1, |sitting| sitting.reads(Red).contains("Pick a style"));
    let board = plain::text(&sitting.board());
    let puppets = ["Eris (T)", "Loki (T)", "Mephisto (T)"];
    // The third is her body.
    let drawn = puppets.iter().filter(|puppet| board.contains(*puppet));
    assert_eq!(drawn.count(), 2, "{board}");
}

#[test]
fn bases_of_ones_own_show_their_figures() {
    let mut sitting = Sitting::duel(Format::Classic, "borneo", "hikaru");
    sitting.press_first(Red);
    let panel = sitting.reads(Red);
    let (_, table) = panel.split_once("Pick a base").unwrap();
    let bases = &sitting.public().duel.unwrap().board.sides[Red]
        .fighter
        .bases;
    assert_eq!(bases.len(), 5);
    for base in bases {
        assert!(table.contains(&base.name), "no {} in\n{table}", base.name);
    }
}
