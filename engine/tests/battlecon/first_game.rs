//! `easy` against a model of a newcomer who does what the hints say, and no more.

use facedown_engine::Chance;
use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::computer::Level;
use facedown_engine::battlecon::{
    Answer, Ask, DecisionKind, DuelAnswer, DuelAsk, DuelEvent, Format, Pair,
};
use rayon::prelude::*;

use crate::computer::computer_answer;
use crate::library::LIBRARY;
use crate::table::{Table, fighters};

const DUELS: u64 = 300;

/// The suggested fighter, any style or the Striker, a base that is marked as reaching, and no ante.
/// After the reveal the buttons say what follows, so there they choose well.
fn newcomers_answer(table: &Table, chance: &mut Chance) -> Answer {
    let duel = table.public().duel;
    match (table.ask(Red).unwrap(), duel) {
        (Ask::Fighters { .. }, _) => fighters(&["alexian"]),
        (Ask::Duel(DuelAsk::Pair(ask)), Some(duel)) => {
            let style = &chance.pick(&ask.tops).unwrap().slug;
            let mut pairs =
                Vec::from_iter(ask.bases.iter().map(|base| Pair::new(style, &base.slug)));
            let reaches = |pair: &Pair| {
                duel.reach(&LIBRARY, Red, pair)
                    .is_some_and(|it| it.spaces.contains(&duel.board.sides[Blue].space))
            };
            chance.shuffle(&mut pairs);
            pairs.sort_by_key(|pair| !reaches(pair));
            DuelAnswer::Lock {
                pair: pairs.remove(0),
                pass: true,
            }
            .into()
        }
        (Ask::Duel(DuelAsk::Decide(it)), _) if it.kind == DecisionKind::Ante => {
            DuelAnswer::Choose(it.offers[0].id.clone()).into()
        }
        (Ask::Duel(DuelAsk::Decide(_)), _) => computer_answer(table, Red, Level::Normal, chance),
        _ => computer_answer(table, Red, Level::Random, chance),
    }
}

/// Whether the newcomer won, how often `easy` Boosted, and how many beats there were.
fn first_game(seed: u64) -> [usize; 3] {
    let (mut table, mut chance) = (Table::new(Format::Duel, seed), Chance::from_number(!seed));
    while let Some(seat) = table.awaited(&mut chance) {
        let answer = match seat {
            Red => newcomers_answer(&table, &mut chance),
            Blue => computer_answer(&table, Blue, Level::Easy, &mut chance),
        };
        table.answer(seat, &answer);
    }
    let has_won = table.public().outcome.unwrap().winner == Some(Red);
    let duels = table.game.played_duels();
    let log = duels
        .iter()
        .flat_map(|duel| duel.beats)
        .flat_map(|beat| &beat.log);
    let boosts = log
        .filter(|it| matches!(it, DuelEvent::Boosted { .. }))
        .count();
    [has_won.into(), boosts, table.game.beats_played()]
}

#[test]
fn a_newcomer_wins_about_as_often_as_not_and_easy_seldom_boosts() {
    let games = (0..DUELS).into_par_iter().map(first_game);
    let [wins, boosts, beats] = games.reduce(
        || [0; 3],
        |one, other| [0, 1, 2].map(|it| one[it] + other[it]),
    );
    println!(
        "The newcomer won {wins} of {DUELS} duels. `easy` Boosted in {boosts} of {beats} beats."
    );
    assert!((40..=60).contains(&(100 * wins as u64 / DUELS)));
    // A Striker is in hand for one beat in three, if it is always spent at once.
    assert!(boosts < beats / 6);
}
