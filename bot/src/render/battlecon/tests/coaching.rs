//! Hints, "What beats this?" and Review.

use facedown_engine::Chance;
use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::computer::{self, Level};

use super::sitting::Sitting;
use crate::message::{ButtonId, plain};
use crate::model::{Action, GameId};
use crate::render::LookBack;
use crate::render::battlecon::Coaching;
use crate::render::battlecon::hints::Idea;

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
    sitting.press(Red, &["Back", "Striker"]);
    assert_teaches(&sitting, Idea::Strike);
    sitting.press(Red, &["Sweeping"]);
    assert_teaches(&sitting, Idea::Range);
    sitting.press(Red, &["Shot"]);
    assert_teaches(&sitting, Idea::Priority);
    sitting.press(Red, &["Lock, then ante"]);
    sitting.type_in(Blue, "lock fusion drive");
    assert_teaches(&sitting, Idea::Ante);
    sitting.press(Red, &["Pass"]);
    assert_teaches(&sitting, Idea::Clash);

    let lessons = [
        [Idea::Discards, Idea::Soak, Idea::Tokens],
        [Idea::Striker, Idea::Dodge, Idea::Timing],
    ];
    for (beat, ideas) in (1..).zip(lessons) {
        sitting.play_until(1, |sitting| sitting.game.beats_played() == beat);
        for (step, idea) in ideas.into_iter().enumerate() {
            if step > 0 {
                sitting.press_first(Red);
            }
            assert_teaches(&sitting, idea);
        }
    }
}

#[test]
fn a_screen_has_one_hint_at_most_and_a_finisher_is_taught_once_it_can_be_played() {
    let mut finishers = 0;
    for seed in 0..4 {
        let (mut sitting, mut chance) = (lesson(), Chance::from_number(seed));
        sitting.play_until(seed, |sitting| {
            if sitting.awaited().contains(&Red) {
                sitting.wander(Red, &mut chance, |screen| {
                    assert!(plain::text(screen).matches('💡').count() <= 1);
                });
            }
            if sitting.reads(Red).contains("You can play your Finisher") {
                assert_teaches(sitting, Idea::Finisher);
                finishers += 1;
            }
            false
        });
    }
    assert!(finishers > 0);
}

#[test]
fn a_first_duel_offers_one_striker_and_compares_them_only_on_request() {
    let mut sitting = Sitting::new(Format::Duel, 1);
    sitting.coaching = Coaching::Teaching;
    sitting.press_first(Red);
    sitting.press_first(Blue);
    assert_eq!(sitting.labels(Red).len(), 2);
    assert!(!sitting.reads(Red).contains("Power"));
    sitting.press(Red, &["Choose my own set-up", "Full text"]);
    assert_eq!(sitting.reads(Red).matches("Assist:").count(), 5);
}

#[test]
fn the_easy_computer_meets_the_suggested_fighter_with_another_easy_one() {
    for seed in 0..20 {
        let mut sitting = Sitting::new(Format::Duel, seed);
        let pick = computer::answer(
            sitting.library,
            &sitting.view(Blue),
            Level::Easy,
            &mut Chance::from_number(seed),
        );
        sitting.answer(Blue, &pick.unwrap()).unwrap();
        sitting.press_first(Red);
        let [red, blue] = sitting
            .public()
            .teams
            .0
            .map(|team| team.fighters[0].slug.clone());
        assert_ne!(red, blue);
        assert_eq!(sitting.library.fighter(&blue).unwrap().difficulty(), 1);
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
    assert!(!sitting.reads(Red).contains("What beats Sweeping Shot?"));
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
    // Strike cannot reach across four spaces, and Voco's attack can.
    for verdict in [" of their 20 pairs (", "\nYou are out of range: Voco with "] {
        assert!(answers[0].contains(verdict), "{}", answers[0]);
    }
}

#[test]
fn suggest_selects_the_same_pair_whatever_lies_face_down_and_only_in_practice() {
    let answers = ["lock fusion shot", "lock chrono drive"].map(|secret| {
        let mut sitting = lesson();
        sitting.type_in(Blue, secret);
        sitting.press(Red, &["Suggest"]);
        assert!(sitting.labels(Red).contains(&"Lock".to_owned()));
        sitting.reads(Red)
    });
    assert!(answers[0] == answers[1] && answers[0].contains("would most often set this"));

    let mut sitting = Sitting::duel(Format::Duel, "hikaru", "luc");
    let forged = Action::Play(GameId(1), sitting.public().key, "suggest".into());
    sitting.tap(Red, &ButtonId::of(&forged));
    assert!(
        sitting
            .labels(Red)
            .iter()
            .all(|it| it != "Suggest" && it != "Lock")
    );
}

#[test]
fn a_review_names_the_turning_points_and_each_sides_best_play_and_worst_mistake() {
    let mut sitting = lesson();
    sitting.play_until(1, |sitting| sitting.game.beats_played() == 10);
    let scene = sitting.scene();
    let review = plain::text(&sitting.look_back(LookBack::Review));
    println!("{review}");
    let (red, blue) = review.split_once("\nRight\n").unwrap();
    assert!(
        review.contains(" went to ") && review.contains("👍") && !review.contains("equilibrium")
    );
    let mistakes = computer::review(scene.library, &scene.history);
    assert!(!mistakes.is_empty(), "{review}");
    for (seat, section) in [(Red, red), (Blue, blue)] {
        let Some(worst) = mistakes.iter().find(|it| it.seat == seat) else {
            assert!(section.contains("No pair was a real mistake."), "{review}");
            continue;
        };
        let told = format!(
            "Beat {}: {} gave away about {:.0}%. {} ",
            worst.beat,
            worst.played,
            100.0 * worst.cost,
            worst.better[0].play
        );
        assert!(section.contains(&told), "{told}\n{review}");
    }
}
