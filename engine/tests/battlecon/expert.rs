//! The picks that `expert` makes outside a duel.

use facedown_engine::Chance;
use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::computer::{self, Level};
use facedown_engine::battlecon::{Answer, Format, SetupPart, Stage};

use crate::computer::computer_answer;
use crate::library::load;
use crate::scenario::{SPARRING, TestStriker};
use crate::table::{Table, fighters};

#[test]
fn it_reaches_the_duel_and_plays_a_beat_in_every_format() {
    for (seed, &format) in (0..).zip(Format::ALL) {
        let (mut table, mut chance) = (Table::new(format, seed), Chance::from_number(seed));
        while table.game.beats_played() == 0 {
            let seat = table.awaited(&mut chance).unwrap();
            table.answer(
                seat,
                &computer_answer(&table, seat, Level::Expert, &mut chance),
            );
        }
    }
}

/// The bot gives a computer only so many answers to one question.
#[test]
fn it_settles_its_set_up_with_one_change_to_each_part_at_most() {
    let mut changes = 0;
    for fighter in ["cadenza", "hikaru", "seth", "tanis", "gerard", "iri"] {
        let mut table = Table::between(Format::Duel, &[fighter], &["luc"]);
        let mut changed: Vec<SetupPart> = Vec::new();
        while table.public().awaited[Red] {
            let answer = computer_answer(&table, Red, Level::Expert, &mut Chance::from_number(1));
            if let Answer::Adjust { part, .. } = answer {
                assert!(!changed.contains(&part), "{fighter} changes {part:?} twice");
                changed.push(part);
            }
            table.answer(Red, &answer);
        }
        changes += changed.len();
    }
    assert!(changes > 0);
}

#[test]
fn of_two_strikers_that_it_has_never_seen_it_takes_the_one_that_can_hit() {
    for (strong, weak) in [("Borneo", "Juto"), ("Juto", "Borneo")] {
        let card = |name, attack| {
            TestStriker {
                name,
                attack,
                ..SPARRING
            }
            .into()
        };
        let mut library = load();
        library.add_strikers([
            card(
                strong,
                "range = [1, 6], power = 8, priority = 8, stun-guard = 6",
            ),
            card(weak, "range = 6, power = 1, priority = 0"),
        ]);
        let mut table = Table::with(&library, Format::CharacterTeam, 1);
        let team = fighters(&["cadenza", "borneo", "juto"]);
        table.both(team.clone(), team.clone());
        table.both(team.clone(), team);
        assert_eq!(table.public().stage, Stage::Prepare);
        let picked = loop {
            let answer = computer::answer(
                &library,
                &table.seat(Red),
                Level::Expert,
                &mut Chance::from_number(1),
            );
            match answer.unwrap() {
                Answer::Striker(slug) => break slug,
                adjustment => table.answer(Red, &adjustment),
            }
        };
        assert_eq!(picked, strong.to_lowercase());
    }
}

#[test]
fn its_picks_do_not_depend_on_the_opponents_secret_ones() {
    let picks = |secret: Option<u64>| {
        let mut table = Table::between(Format::Duel, &["hikaru"], &["luc"]);
        if let Some(seed) = secret {
            let (fighter, card) = ("luc".to_owned(), "strike".to_owned());
            table.answer(
                Blue,
                &Answer::Adjust {
                    fighter,
                    part: SetupPart::Base1,
                    card,
                },
            );
            table.answer(
                Blue,
                &table.random_answer(Blue, &mut Chance::from_number(seed)),
            );
        }
        let mut answers = Vec::new();
        while !matches!(answers.last(), Some(Answer::Striker(_))) {
            let answer = computer_answer(&table, Red, Level::Expert, &mut Chance::from_number(1));
            table.answer(Red, &answer);
            answers.push(answer);
        }
        answers
    };
    assert_eq!([picks(Some(1)), picks(Some(2))], [picks(None), picks(None)]);
}
