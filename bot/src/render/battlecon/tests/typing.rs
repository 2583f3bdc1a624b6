//! Picks that are typed.

use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::{Format, Pair, STRIKER, Stage};
use proptest::prelude::*;

use super::sitting::Sitting;
use crate::model::Pick;
use crate::render::Meaning;
use crate::render::battlecon::{Coaching, typed};

fn opening() -> Sitting<'static> {
    Sitting::duel(Format::Duel, "hikaru", "cadenza")
}

#[test]
fn typing_a_pair_selects_it_just_as_tapping_does() {
    let mut tapped = opening();
    tapped.press(Red, &["Sweeping", "Strike"]);
    for text in [
        "sweeping strike",
        " SWEEPING,  Strike! ",
        "strike + sweeping",
        "swe str",
        "sweping stirke",
    ] {
        let mut sitting = opening();
        sitting.type_in(Red, text);
        assert_eq!(sitting.screen(Red), tapped.screen(Red), "{text}");
    }
}

#[test]
fn the_word_lock_locks_it() {
    let striker = opening().public().duel.unwrap().board.sides[Red]
        .fighter
        .striker
        .clone();
    let by_name = format!("lock {} drive", striker.unwrap().0.name);
    for (text, top, base) in [
        ("lock sweeping palm strike", "sweeping", "palm-strike"),
        ("sweeping strike lock", "sweeping", "strike"),
        ("lock striker strike", STRIKER, "strike"),
        (&by_name, STRIKER, "drive"),
    ] {
        let mut sitting = opening();
        sitting.type_in(Red, text);
        assert_eq!(
            sitting.view(Red).facedown,
            Some(Pair::new(top, base)),
            "{text}"
        );
    }
}

#[test]
fn a_line_that_names_no_choice_is_told_why_and_keeps_the_selection() {
    for (text, cause) in [
        (
            "lock trance strike",
            "Trance is in discard 1, and comes back in two beats",
        ),
        (
            "sweeping grasp",
            "Grasp is in discard 2, and comes back next beat",
        ),
        ("lock", "No whole pair is selected"),
        ("good luck!", "“good luck!” matches no single choice"),
        ("s", "matches no single choice"),
    ] {
        let mut sitting = opening();
        sitting.press(Red, &["Sweeping"]);
        sitting.type_in(Red, text);
        assert!(sitting.reads(Red).contains(cause), "{}", sitting.reads(Red));
        assert!(sitting.labels(Red).contains(&"✓ Sweeping".to_owned()));
        assert_eq!(sitting.view(Red).facedown, None);
    }
}

#[test]
fn a_bare_word_acts_on_the_selection() {
    let mut sitting = opening();
    sitting.coaching = Coaching::Practice;
    for text in ["sweeping", "shot", "what beats this"] {
        sitting.type_in(Red, text);
    }
    assert!(sitting.reads(Red).contains("What beats Sweeping Shot?"));
    sitting.type_in(Red, "lock");
    assert_eq!(
        sitting.view(Red).facedown,
        Some(Pair::new("sweeping", "shot"))
    );
}

#[test]
fn a_move_is_typed_as_its_space() {
    let mut sitting = opening();
    sitting.type_in(Red, "lock sweeping drive");
    sitting.type_in(Blue, "lock hydraulic strike");
    sitting.type_in(Red, "4");
    assert!(sitting.full_log().contains("Hikaru moves 2 → 4"));
}

#[test]
fn a_team_is_typed_as_a_list() {
    let mut sitting = Sitting::new(Format::CharacterTeam, 1);
    sitting.type_in(Red, "Luc, Hikaru and cadenza");
    sitting.type_in(Blue, "random");
    assert_eq!(sitting.public().stage, Stage::Order);
    sitting.type_in(Red, "luc then cadenza then hikaru");
    assert!(
        sitting
            .reads(Red)
            .contains("You picked Luc, Cadenza, Hikaru")
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]
    #[test]
    fn any_text_is_answered(text in "\\PC{0,300}|(lock |ante |sweeping |shot |luc |@|\\*){0,40}", in_duel: bool) {
        let mut sitting = if in_duel { opening() } else { Sitting::new(Format::TagTeam, 1) };
        match typed(&sitting.scene(), &sitting.view(Red), &Pick::NONE, &text).meaning {
            Meaning::Show(panel) => prop_assert_eq!(panel.exposed().check(), Ok(())),
            Meaning::Answer(answer) => drop(sitting.answer(Red, &answer)),
        }
    }
}
