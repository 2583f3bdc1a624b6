//! The computer player.

use facedown_engine::Chance;
use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::computer::{self, Level};
use facedown_engine::battlecon::{
    Answer, Ask, BySeat, DuelAnswer, DuelAsk, Format, Pair, Phase, Position, Seat, Setup, Stage,
};

use rayon::prelude::*;

use crate::library::{LIBRARY, load};
use crate::scenario::{SPARRING, TestStriker};
use crate::table::{Table, fighters};

pub fn computer_answer(table: &Table, seat: Seat, level: Level, chance: &mut Chance) -> Answer {
    computer::answer(&LIBRARY, &table.seat(seat), level, chance).expect("it is being asked")
}

/// Returns the winner.
pub fn play(table: &mut Table, levels: BySeat<Level>, seed: u64) -> Option<Seat> {
    let mut chance = Chance::from_number(seed);
    while let Some(seat) = table.awaited(&mut chance) {
        table.answer(
            seat,
            &computer_answer(table, seat, levels[seat], &mut chance),
        );
    }
    table.public().outcome.unwrap().winner
}

fn opening(fighters: [&str; 2]) -> Position {
    let setups = fighters.map(|slug| Setup::suggested(LIBRARY.fighter(slug).unwrap()));
    Position::opening(&LIBRARY, BySeat(setups)).unwrap()
}

#[test]
fn it_gives_only_legal_answers_in_every_format() {
    for (seed, &format) in (0..).zip(Format::ALL) {
        let mut table = Table::new(format, seed);
        let level = if format.is_series() {
            Level::Random
        } else {
            Level::Normal
        };
        play(&mut table, BySeat([Level::Easy, level]), seed);
        assert!(table.game.beats_played() > 0);
    }
}

#[test]
fn it_gives_only_legal_answers_for_every_fighter() {
    for (seed, two) in (0..).zip(LIBRARY.fighters().chunks(2)) {
        let [red, blue] = [two.first(), two.last()].map(|fighter| [fighter.unwrap().slug()]);
        let mut table = Table::between(Format::Duel, &red, &blue);
        let mut chance = Chance::from_number(seed);
        while table.game.beats_played() < 4
            && let Some(seat) = table.awaited(&mut chance)
        {
            table.answer(
                seat,
                &computer_answer(&table, seat, Level::Easy, &mut chance),
            );
        }
        assert!(table.game.beats_played() > 0);
    }
}

/// `cargo test -p facedown-engine --test battlecon -- --ignored every_level`
#[test]
#[ignore = "plays every fighter in every format"]
fn every_level_plays_every_fighter_in_every_format() {
    let roster = Vec::from_iter(LIBRARY.fighters().iter().map(|each| each.slug()));
    let games = (0..roster.len()).flat_map(|first| Format::ALL.iter().map(move |&it| (first, it)));
    Vec::from_iter((0..).zip(games))
        .into_par_iter()
        .for_each(|(seed, (first, format))| {
            let team = |from| {
                Vec::from_iter(
                    roster
                        .iter()
                        .copied()
                        .cycle()
                        .skip(from)
                        .take(format.team_size()),
                )
            };
            let mut table = Table::between(format, &team(first), &team(seed));
            let levels = [first, first + seed].map(|turn| Level::ALL[1 + turn % 4]);
            play(&mut table, BySeat(levels), seed as u64);
            assert!(table.game.beats_played() > 0);
        });
}

/// Nine moves with six endings each make ten million ways to Assist.
#[test]
fn an_assist_with_countless_choices_does_not_stall_it() {
    let restless = TestStriker {
        name: "Luc",
        assist: r#"effects = [
            { when = "now", do = [{ move = [0, 6] }, { move = [0, 6] }, { move = [0, 6] }] },
            { when = "now", do = [{ move = [0, 6] }, { move = [0, 6] }, { move = [0, 6] }] },
            { when = "now", do = [{ move = [0, 6] }, { move = [0, 6] }, { move = [0, 6] }] },
        ]"#,
        ..SPARRING
    };
    let mut library = load();
    library.add_strikers([restless.into()]);
    let mut table = Table::with(&library, Format::CharacterTeam, 1);
    let team = fighters(&["cadenza", "luc", "seth"]);
    for answer in [team.clone(), team, Answer::Striker("luc".into())] {
        table.both(answer.clone(), answer);
    }

    let answer = computer::answer(
        &library,
        &table.seat(Red),
        Level::Easy,
        &mut Chance::from_number(1),
    );
    assert_eq!(table.try_answer(Red, &answer.unwrap()), Ok(()));
}

#[test]
fn hard_beats_a_random_player() {
    let mut table = Table::between(Format::Duel, &["eligor"], &["cadenza"]);
    assert_eq!(
        play(&mut table, BySeat([Level::Hard, Level::Random]), 1),
        Some(Red)
    );
}

/// Everything that Blue's computer says until the reveal, while Red has `pair` face down.
fn answers_against(mut table: Table, pair: Pair, level: Level) -> Vec<Answer> {
    let (mut chance, mut answers) = (Chance::from_number(9), Vec::new());
    let is_hidden = |table: &Table| {
        let duel = table.public().duel.unwrap();
        duel.board.beat == 1 && matches!(duel.phase, Phase::Selection | Phase::Ante)
    };
    while is_hidden(&table) {
        if table.public().awaited[Red] {
            let answer = match table.ask(Red) {
                Some(Ask::Duel(DuelAsk::Pair(_))) => DuelAnswer::Lock {
                    pair: pair.clone(),
                    pass: false,
                },
                _ => DuelAnswer::Choose("pass".to_owned()),
            };
            table.answer(Red, &answer.into());
        } else {
            let answer = computer_answer(&table, Blue, level, &mut chance);
            table.answer(Blue, &answer);
            answers.push(answer);
        }
    }
    answers
}

#[test]
fn its_choices_do_not_depend_on_what_lies_face_down() {
    for (fighter, level) in [
        ("seth", Level::Expert),
        ("seth", Level::Hard),
        ("hikaru", Level::Normal),
        ("seth", Level::Easy),
    ] {
        let mut table = Table::between(Format::Duel, &["cadenza"], &[fighter]);
        table.play(&mut Chance::from_number(1), |table| {
            table.public().stage != Stage::Duel
        });
        let pairs = [
            ("hydraulic", "strike"),
            ("grapnel", "shot"),
            ("striker", "burst"),
        ];
        let [first, others @ ..] =
            pairs.map(|(top, base)| answers_against(table.clone(), Pair::new(top, base), level));
        assert!(!first.is_empty());
        assert_eq!(others, [first.clone(), first]);
    }
}

/// 15 pairs and three Special Actions, each with every ante that the fighter can afford.
#[test]
fn solving_tries_every_pair_with_every_ante() {
    let openings = [
        (["hikaru", "luc"], [5, 2]),
        (["eligor", "shekhtur"], [3, 4]),
        (["cadenza", "marmelee"], [2, 1]),
    ];
    for (fighters, antes) in openings {
        let solution = computer::solve(&LIBRARY, &opening(fighters)).unwrap();
        assert_eq!(solution.strategies, BySeat(antes.map(|antes| 18 * antes)));
        assert_eq!(solution.pairings, 18 * 18 * antes[0] * antes[1]);
        assert!(solution.exploitability <= 0.01);
        for mix in solution.mixes.0 {
            let total: f64 = mix.iter().map(|share| share.chance).sum();
            assert!((total - 1.0).abs() < 1e-6);
        }
    }
}

#[test]
fn a_mirror_match_is_even() {
    let solution = computer::solve(&LIBRARY, &opening(["cadenza", "cadenza"])).unwrap();
    assert!(solution.value.abs() < 1e-5, "{}", solution.value);
}

/// No pair of Marmelee's deals 15 damage, and without a Pulse the beat is the last.
#[test]
fn a_lead_that_cannot_be_caught_is_a_sure_win() {
    let mut position = opening(["cadenza", "marmelee"]);
    position.beat = 15;
    position.sides[Blue].fighter.life = 5;
    position.sides[Blue].fighter.special = false;
    let solution = computer::solve(&LIBRARY, &position).unwrap();
    assert!((solution.value - 1.0).abs() < 1e-6, "{}", solution.value);
}
