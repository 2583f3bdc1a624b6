//! Hints, "What beats this?" and Review.

use std::collections::{BTreeMap, BTreeSet};

use facedown_engine::Chance;
use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::{Format, computer};

use super::sitting::Sitting;
use crate::message::{ButtonId, plain};
use crate::model::{Action, GameId};
use crate::render::LookBack;
use crate::render::battlecon::hints::Idea;
use crate::render::battlecon::{Coaching, past};

fn lesson() -> Sitting<'static> {
    let mut sitting = Sitting::duel(Format::Duel, "hikaru", "luc");
    sitting.coaching = Coaching::Teaching;
    sitting
}

#[track_caller]
fn assert_teaches(sitting: &Sitting, idea: Idea) {
    let hint = plain::unmarked(idea.hint()).concat();
    assert!(
        sitting.reads(Red).contains(&hint),
        "no {idea:?} in\n{}",
        sitting.reads(Red)
    );
}

#[test]
fn each_idea_is_taught_as_it_comes_up() {
    let mut sitting = lesson();
    assert_teaches(&sitting, Idea::Pair);
    sitting.press(Red, &["Boost…"]);
    assert_teaches(&sitting, Idea::Boost);
    sitting.press(Red, &["Back"]);
    sitting.type_in(Red, "striker");
    assert_teaches(&sitting, Idea::Strike);
    sitting.press(Red, &["Sweeping"]);
    assert_teaches(&sitting, Idea::Range);
    sitting.press(Red, &["Shot"]);
    assert_teaches(&sitting, Idea::Priority);
    sitting.press(Red, &["Lock, then ante"]);
    sitting.type_in(Blue, "lock fusion drive");
    assert_teaches(&sitting, Idea::Ante);
    assert_teaches(&sitting, Idea::Assist);
    sitting.press(Red, &["Pass"]);
    assert_teaches(&sitting, Idea::Clash);

    let mut sitting = lesson();
    sitting.type_in(Red, "lock sweeping shot");
    sitting.type_in(Blue, "lock fusion burst");
    sitting.play_until(1, |sitting| sitting.game.beats_played() == 1);
    assert_teaches(&sitting, Idea::Discards);

    let mut sitting = lesson();
    sitting.play_until(1, |sitting| {
        sitting.reads(Red).contains("Last beat") && sitting.last_report().contains("Stunned.")
    });
    assert_teaches(&sitting, Idea::Stun);
}

#[test]
fn a_hint_that_play_has_shown_is_not_given_again() {
    for seed in 0..5 {
        let (mut sitting, mut chance) = (lesson(), Chance::from_number(seed));
        let mut beats_by_hint: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
        sitting.play_until(seed, |sitting| {
            let beat = sitting.game.beats_played();
            if sitting.awaited().contains(&Red) {
                sitting.wander(Red, &mut chance, |screen| {
                    for hint in plain::text(screen)
                        .lines()
                        .filter(|line| line.contains('💡'))
                    {
                        beats_by_hint
                            .entry(hint.trim().into())
                            .or_default()
                            .insert(beat);
                    }
                });
            }
            false
        });
        for idea in [
            Idea::Pair,
            Idea::Range,
            Idea::Priority,
            Idea::Discards,
            Idea::Stun,
            Idea::Clash,
        ] {
            let hint = format!("💡 {}", plain::unmarked(idea.hint()).concat());
            assert!(
                beats_by_hint
                    .get(&hint)
                    .is_none_or(|beats| beats.len() == 1),
                "{idea:?}"
            );
        }
        assert!(beats_by_hint.len() >= 4);
    }
}

#[test]
fn a_rated_game_has_no_coach() {
    let mut sitting = Sitting::duel(Format::Duel, "hikaru", "luc");
    sitting.press(Red, &["Sweeping", "Shot"]);
    assert!(!sitting.reads(Red).contains('💡'));
    assert!(!sitting.labels(Red).contains(&"What beats this?".to_owned()));
    let forged = Action::Play(
        GameId(1),
        sitting.public().key,
        "threats sweeping shot".into(),
    );
    sitting.tap(Red, &ButtonId::of(&forged));
    assert!(!sitting.reads(Red).contains("of their pairs"));
}

#[test]
fn what_beats_this_is_the_same_whatever_lies_face_down() {
    let answers = ["lock fusion shot", "lock chrono drive"].map(|secret| {
        let mut sitting = lesson();
        sitting.type_in(Blue, secret);
        sitting.press(Red, &["Sweeping", "Strike", "What beats this?"]);
        assert!(sitting.labels(Red).contains(&"Lock".to_owned()));
        sitting.reads(Red)
    });
    assert_eq!(answers[0], answers[1]);
    // Strike cannot reach across four spaces. Shot can, and against Sweeping no ante soaks it all.
    assert!(answers[0].contains(" Shot: you -"), "{}", answers[0]);
}

#[test]
fn a_review_names_each_costly_beat_and_what_was_better() {
    let mut sitting = lesson();
    sitting.play_until(1, |sitting| sitting.game.beats_played() == 4);
    let scene = sitting.scene();
    let review = plain::text(&past(&scene, &sitting.public(), LookBack::Review).exposed());
    let (red, blue) = review.split_once("\nRight\n").unwrap();
    let mistakes = computer::review(scene.library, &scene.history);
    assert!(!mistakes.is_empty(), "four random beats were all sound");
    for mistake in mistakes {
        let section = if mistake.seat == Red { red } else { blue };
        let played = format!(
            "Beat {}: {} cut the chance to win",
            mistake.beat, mistake.played
        );
        let better = format!("The equilibrium plays {}", mistake.better[0].play);
        assert!(
            section.contains(&played) && section.contains(&better),
            "{review}"
        );
    }
}
