//! Positions that Red wins whatever Blue does. `expert` must find the win, and Review not fault it.
//!
//! Blue is Mikhail with no Seal, so each of his attacks is a bare base.

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::{self, Level};
use facedown_engine::battlecon::{
    Answer, Ask, DuelAnswer, DuelAsk, DuelEvent, Format, PlayKind, Question, Seat, SeatView, Stage,
};

use crate::library::LIBRARY;
use crate::scenario::{Blue, PLAIN, PLAIN_FIGHTER, Played, Red, SPARRING, Scenario, lock};
use crate::table::Table;

const BASES: [&str; 7] = [
    "scroll", "strike", "shot", "drive", "burst", "grasp", "dash",
];

trait Plain {
    /// No Seal, and no base but these for the next two beats.
    fn plain_with(self, seat: Seat, bases: &[&str]) -> Self;
}

impl Plain for Scenario {
    fn plain_with(self, seat: Seat, bases: &[&str]) -> Self {
        let others = Vec::from_iter(BASES.into_iter().filter(|base| !bases.contains(base)));
        self.track(seat, "seal", 0).discards(seat, &others, &[])
    }
}

/// Blue stands `distance` away, with no Special Action.
fn facing(red: &str, distance: u8, life: [u8; 2], blue_bases: &[&str]) -> Scenario {
    Scenario::new(red, PLAIN_FIGHTER)
        .spaces(2, 2 + distance)
        .life(Red, life[0])
        .life(Blue, life[1])
        .fighter(Blue, |fighter| fighter.special = false)
        .plain_with(Blue, blue_bases)
}

/// A game in its duel, whose views are the only way to come by those of another.
fn any_duel() -> Table<'static> {
    let mut table = Table::between(Format::Classic, &["cadenza"], &["luc"]);
    table.both(Answer::Ready, Answer::Ready);
    assert_eq!(table.public().stage, Stage::Duel);
    table
}

fn answer_as(level: Level, played: &mut Played, seat: Seat, chance: &mut Chance) {
    let mut view: SeatView = any_duel().seat(seat);
    view.public.duel = Some(played.view());
    view.facedown = played.duel.facedown(seat).cloned();
    let Question { ask, .. } = view.question.as_mut().unwrap();
    *ask = Ask::Duel(played.question(seat).unwrap());
    match computer::answer(&LIBRARY, &view, level, chance) {
        Some(Answer::Duel(answer)) => played.answer(seat, answer),
        other => panic!("{other:?} is no answer in a duel"),
    }
}

/// Every way that the duel can end, with Blue setting each of his bases at each chance.
fn endings(mut played: Played, beats: usize, chance: &mut Chance) -> Vec<Played> {
    while played.duel.verdict().is_none() && played.duel.history().len() < beats {
        let seat = if played.view().awaited[Red] {
            Red
        } else {
            Blue
        };
        let answers: Vec<_> = match (seat, played.question(seat).unwrap()) {
            (Blue, DuelAsk::Pair(ask)) => {
                let style = ask.tops.first().map_or(PLAIN, |top| &top.slug);
                ask.bases
                    .iter()
                    .map(|base| lock(style, &base.slug))
                    .collect()
            }
            (Blue, DuelAsk::ClashBase { bases, .. }) => bases
                .into_iter()
                .map(|base| DuelAnswer::ClashBase(base.slug))
                .collect(),
            (Blue, _) => played
                .offers()
                .into_iter()
                .map(DuelAnswer::Choose)
                .collect(),
            (Red, _) => {
                answer_as(Level::Expert, &mut played, Red, chance);
                continue;
            }
        };
        let after = |answer| {
            let mut played = played.clone();
            played.answer(Blue, answer);
            endings(played, beats, chance)
        };
        return answers.into_iter().flat_map(after).collect();
    }
    vec![played]
}

/// Returns the endings, each of which is Red's win within `beats`.
#[track_caller]
fn assert_wins(scenario: Scenario, beats: usize) -> Vec<Played> {
    let endings = endings(scenario.start(), beats, &mut Chance::from_number(1));
    let table = any_duel();
    for ending in &endings {
        let winner = ending.duel.verdict().and_then(|verdict| verdict.winner);
        assert_eq!(winner, Some(Red), "{:#?}", ending.log);
        let mut duel = table.game.played_duels()[0];
        (duel.beats, duel.strikers) = (ending.duel.history(), ending.duel.strikers());
        let judged = computer::commentary(&LIBRARY, &[duel]);
        assert!(!judged.is_empty() && judged.iter().all(|beat| beat.picks[Red].cost.is_none()));
    }
    endings
}

#[track_caller]
fn assert_wins_with(kind: PlayKind, scenario: Scenario, beats: usize) -> Vec<Played> {
    let endings = assert_wins(scenario, beats);
    let is_played = |event: &DuelEvent| matches!(event, DuelEvent::Revealed { plays } if plays[Red].kind == kind);
    assert!(endings.iter().all(|ending| ending.told(is_played)));
    endings
}

/// With Fire, Wind and Water, Wrath of Elements deals 10 at Priority 8 from distance 2.
fn wrath_for_ten() -> Scenario {
    facing("hikaru", 2, [5, 10], &["strike", "shot", "drive", "grasp"])
}

#[test]
fn it_finishes_with_the_special_action() {
    assert_wins_with(PlayKind::Finisher, wrath_for_ten(), 1);
}

#[test]
fn it_finishes_with_a_striker_and_the_unique_base() {
    assert_wins_with(
        PlayKind::Finisher,
        wrath_for_ten().holding(Red, SPARRING),
        1,
    );
}

#[test]
fn it_takes_the_emergency_boost_when_the_unique_base_is_out_of_hand() {
    let scenario = wrath_for_ten().holding(Red, SPARRING);
    let endings = assert_wins_with(
        PlayKind::Finisher,
        scenario.discards(Red, &["palm-strike"], &[]),
        1,
    );
    let is_emergency = |event: &DuelEvent| matches!(event, DuelEvent::EmergencyBoosted { .. });
    assert!(endings.iter().all(|ending| ending.told(is_emergency)));
}

/// Rocket Press closes any distance from 3 to 6, soaks a Shot or a Burst, and deals 8.
#[test]
fn it_finishes_after_taking_the_first_blow() {
    let scenario = facing("cadenza", 3, [1, 8], &["strike", "shot", "burst"]);
    assert_wins_with(PlayKind::Finisher, scenario, 1);
}

#[test]
fn it_tags_in_a_partner_to_finish() {
    let scenario = facing(
        "cadenza",
        2,
        [20, 10],
        &["strike", "shot", "drive", "grasp"],
    )
    .partner(Red, "hikaru")
    .bench(Red, |hikaru| hikaru.life = 5);
    assert_wins_with(PlayKind::CrossFinisher, scenario, 1);
}

/// Every base of Blue's is fatal. Only with Fire or Wind does anything deal 5 before his Grasp.
#[test]
fn it_antes_what_the_winning_pair_needs() {
    let scenario = facing("hikaru", 1, [1, 5], &["strike", "drive", "grasp"]);
    assert_wins(scenario.fighter(Red, |it| it.special = false), 1);
}

/// Only with the Boost's 2 Priority does Strike come before Blue's Drive.
#[test]
fn it_boosts_for_the_win() {
    let scenario =
        facing(PLAIN_FIGHTER, 1, [1, 4], &["drive", "strike"]).plain_with(Red, &["strike", "shot"]);
    assert_wins(scenario.holding(Red, SPARRING), 1);
}

/// Shot loses to Strike, and Grasp to Burst. After a Cancel, Blue has one base left.
#[test]
fn it_cancels_to_leave_the_opponent_no_choice() {
    let scenario =
        facing(PLAIN_FIGHTER, 1, [1, 1], &["strike", "burst"]).plain_with(Red, &["shot", "grasp"]);
    assert_wins_with(PlayKind::Cancel, scenario, 1);
}

/// Either of Blue's bases is fatal before either of Red's, and a Cancel leaves him the other.
#[test]
fn it_pulses_when_nothing_else_survives_the_beat() {
    let scenario =
        facing(PLAIN_FIGHTER, 2, [1, 9], &["shot", "drive"]).plain_with(Red, &["burst", "grasp"]);
    for ending in endings(scenario.start(), 1, &mut Chance::from_number(1)) {
        assert!(ending.told(|event| matches!(event, DuelEvent::Pulsed { seat: Red })));
        assert_eq!(ending.life(Red), 1);
    }
}

/// No pair deals 12, and the Special Action is a beat away. Sweeping Strike deals 3 before any of
/// Blue's bases and survives the answer, which leaves the rest to the Finisher.
#[test]
fn it_wins_in_two_beats() {
    let scenario = facing("hikaru", 1, [7, 12], &["strike", "shot", "drive", "grasp"]);
    assert_wins(scenario.discards(Red, &[], &["special-action"]), 2);
}
