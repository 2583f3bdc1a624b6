//! Who can be picked, suggested and drawn, and whose Strikers are dealt.

use std::collections::BTreeSet;

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::{self, Level};
use facedown_engine::battlecon::{Answer, Archetype, Format, Seat, Stage, Standing};

use super::strikers_offered;
use crate::library::LIBRARY;
use crate::scenario::{Blue, Red};
use crate::table::{Table, fighters};

const LEFT_OUT: [(&str, Standing); 4] = [
    ("abarene", Standing::Unfinished),
    ("borneo", Standing::WeakPromo),
    ("clive", Standing::Unfinished),
    ("juto", Standing::WeakPromo),
];
const NOT_IN_THE_DECK: [&str; 5] = ["borneo", "danny", "jager", "juto", "sarafina"];

/// Everyone who is fielded in many games where both seats answer so.
fn fielded(answer: impl Fn(&Table, Seat, &mut Chance) -> Answer) -> BTreeSet<String> {
    let mut chance = Chance::from_number(1);
    let teams = (0..100).flat_map(|seed| {
        let mut table = Table::new(Format::VariableTeam, seed);
        for seat in Seat::BOTH {
            table.answer(seat, &answer(&table, seat, &mut chance));
        }
        table.public().teams.0
    });
    teams
        .flat_map(|team| team.fighters)
        .map(|it| it.slug)
        .collect()
}

#[test]
fn four_of_the_52_carry_a_caveat() {
    let fighters = LIBRARY.fighters().iter();
    let labelled = fighters.filter(|fighter| fighter.standing().caveat().is_some());
    assert_eq!(
        Vec::from_iter(labelled.map(|it| (it.slug(), it.standing()))),
        LEFT_OUT
    );
    assert_eq!(LIBRARY.fighters().len(), 52);
}

#[test]
fn the_lot_and_the_computer_draw_everyone_but_those_four() {
    let by_lot = fielded(|_, _, _| Answer::Random);
    let by_computer = fielded(|table, seat, chance| {
        computer::answer(&LIBRARY, &table.seat(seat), Level::Normal, chance).unwrap()
    });
    for drawn in [by_lot, by_computer] {
        assert_eq!(drawn.len(), 48);
        assert!(LEFT_OUT.iter().all(|(slug, _)| !drawn.contains(*slug)));
    }
}

/// Borneo and Juto are among the easiest, so only their standing keeps them out.
#[test]
fn the_suggestion_leaves_those_four_out() {
    let suggested = fielded(|_, _, _| Answer::Suggested);
    assert_eq!(suggested.len(), 6);
    assert!(LEFT_OUT.iter().all(|(slug, _)| !suggested.contains(*slug)));
}

#[test]
fn each_style_of_play_fits_one_menu() {
    for &archetype in Archetype::ALL {
        let fighters = LIBRARY.fighters().iter();
        let count = fighters.filter(|it| it.archetype() == archetype).count();
        assert!((1..=25).contains(&count), "{archetype:?} has {count}");
    }
}

#[test]
fn the_deck_stays_at_56_and_deals_no_team_striker() {
    assert_eq!(LIBRARY.strikers().len(), 56);
    let dealt = (0..60).flat_map(|seed| {
        let mut table = Table::new(Format::Match, seed);
        table.both(fighters(&["danny"]), fighters(&["juto"]));
        Seat::BOTH
            .map(|seat| strikers_offered(&table, seat))
            .concat()
    });
    let dealt = BTreeSet::from_iter(dealt);
    assert_eq!(dealt.len(), 56);
    assert!(NOT_IN_THE_DECK.iter().all(|slug| !dealt.contains(*slug)));
}

#[test]
fn a_fighter_outside_the_deck_lends_a_team_their_own_striker() {
    let (red, blue) = (&NOT_IN_THE_DECK[..3], &NOT_IN_THE_DECK[2..]);
    let mut table = Table::between(Format::CharacterTeam, red, blue);
    table.both(fighters(red), fighters(blue));
    assert_eq!(strikers_offered(&table, Red), ["danny", "jager"]);
    assert_eq!(strikers_offered(&table, Blue), ["juto", "sarafina"]);
}

#[test]
fn a_game_saved_before_a_fighter_existed_can_still_field_them() {
    let mut table = Table::new(Format::TagTeam, 1);
    let mut saved = serde_json::to_value(&table.game).unwrap();
    let strikers = saved["strikers"].as_array_mut().unwrap();
    strikers.retain(|striker| striker["name"] != "Voco");
    table.game = serde_json::from_value(saved).unwrap();

    table.both(fighters(&["luc", "voco"]), fighters(&["luc", "seth"]));
    table.both(super::fighter("luc"), super::fighter("luc"));
    assert_eq!(table.public().stage, Stage::Duel);
    assert!(table.public().striker("voco").is_some());
}
