//! The Strikers rulebook's "Setup", and the match.

use std::collections::BTreeSet;

use facedown_engine::battlecon::{Format, Refusal, Seat, Stage};

use super::{striker, strikers_offered};
use crate::scenario::{Blue, Red, slugs};
use crate::table::Table;

fn new_match() -> Table<'static> {
    Table::between(Format::Match, &["cadenza"], &["hikaru"])
}

fn drafted() -> Table<'static> {
    let mut table = new_match();
    for _ in 0..4 {
        let [red, blue] = Seat::BOTH.map(|seat| striker(&strikers_offered(&table, seat)[0]));
        table.both(red, blue);
    }
    table
}

#[test]
fn each_player_draws_five_strikers_at_random() {
    let dealt = |seed| {
        let mut table = Table::new(Format::Match, seed);
        table.both(
            crate::table::fighters(&["luc"]),
            crate::table::fighters(&["luc"]),
        );
        let packs = Seat::BOTH.map(|seat| strikers_offered(&table, seat));
        assert_eq!(packs.each_ref().map(Vec::len), [5, 5]);
        BTreeSet::from_iter(packs.concat())
    };
    let deals: Vec<_> = (0..60).map(dealt).collect();
    assert!(deals.iter().all(|deal| deal.len() == 10));
    // Luc's own Striker is among them.
    assert_eq!(BTreeSet::from_iter(deals.iter().flatten()).len(), 56);
}

#[test]
fn each_keeps_one_and_passes_the_rest_until_both_have_four() {
    let mut table = new_match();
    let mut packs = Seat::BOTH.map(|seat| strikers_offered(&table, seat));
    let mut kept = [Vec::new(), Vec::new()];
    for round in 1..=4 {
        assert_eq!(table.public().stage, Stage::Draft { round });
        assert_eq!(Seat::BOTH.map(|seat| strikers_offered(&table, seat)), packs);
        table.both(striker(&packs[0][1]), striker(&packs[1][0]));
        kept[0].push(packs[0].remove(1));
        kept[1].push(packs[1].remove(0));
        packs.swap(0, 1);
    }
    assert_eq!(table.public().stage, Stage::Prepare);
    assert_eq!(Seat::BOTH.map(|seat| strikers_offered(&table, seat)), kept);
}

#[test]
fn the_selected_strikers_are_shown_together() {
    let mut table = drafted();
    let [red, blue] = Seat::BOTH.map(|seat| strikers_offered(&table, seat));
    table.answer(Red, &striker(&red[2]));
    assert!(!format!("{:?}{:?}", table.public(), table.log).contains(&red[2]));

    table.answer(Blue, &striker(&blue[1]));
    let view = table.public();
    assert!(view.striker(&red[2]).is_some() && view.striker(&blue[1]).is_some());
    assert!(view.striker(&red[0]).is_none());
}

#[test]
fn a_striker_used_in_a_duel_cannot_be_selected_again() {
    let mut table = drafted();
    let [red, blue] = Seat::BOTH.map(|seat| strikers_offered(&table, seat));
    table.both(striker(&red[0]), striker(&blue[3]));
    table.fight(Some(Red));

    assert_eq!(strikers_offered(&table, Red), red[1..]);
    assert_eq!(
        table.try_answer(Red, &striker(&red[0])),
        Err(Refusal::NotOffered)
    );
    assert_eq!(slugs(&table.public().teams[Blue].spent), [&blue[3]]);
}

#[test]
fn each_duel_starts_fresh_with_the_same_fighters() {
    let mut table = drafted();
    table.prepare_and_fight(Some(Red));
    let [red, blue] = Seat::BOTH.map(|seat| striker(&strikers_offered(&table, seat)[0]));
    table.both(red, blue);

    let view = table.public();
    assert_eq!((view.duel_number, view.score.0), (2, [1, 0]));
    let board = view.duel.unwrap().board;
    let cadenza = &board.sides[Red].fighter;
    assert_eq!(
        (board.beat, &*cadenza.name.slug, cadenza.life),
        (1, "cadenza", 20)
    );
    assert_eq!(cadenza.tracks[0].value, "3");
}

#[test]
fn a_match_stops_at_two_wins_or_after_four_duels() {
    let (red, blue) = (Some(Red), Some(Blue));
    for (duels, winner, score) in [
        (vec![red, red], red, [2, 0]),
        (vec![red, blue, blue], blue, [1, 2]),
        (vec![None, red, blue, red], red, [2, 1]),
        (vec![red, None, blue, None], None, [1, 1]),
        (vec![None, None, blue, None], blue, [0, 1]),
    ] {
        let mut table = drafted();
        for duel in duels {
            assert_eq!(table.game.outcome(), None);
            table.prepare_and_fight(duel);
        }
        let outcome = table.game.outcome().unwrap();
        assert_eq!((outcome.winner, outcome.score.0), (winner, score));
    }
}
