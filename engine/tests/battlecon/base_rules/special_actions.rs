//! Cancel, Pulse and the Finisher, alone and against each other.

use facedown_engine::battlecon::{DoubleCancel, DuelEvent, Phase, Place, SPECIAL_ACTION};

use crate::scenario::*;

const CANCEL: (&str, &str) = (SPECIAL_ACTION, "shot");
const PULSE: (&str, &str) = (SPECIAL_ACTION, "dash");
const FINISH: (&str, &str) = (SPECIAL_ACTION, "strike");

/// Coffin Nails is range 1, Power 3, Priority 3.
fn both_desperate() -> Scenario {
    let mirror = Scenario::new("shekhtur", "shekhtur").spaces(3, 4);
    mirror.life(Red, 7).life(Blue, 7)
}

#[test]
fn a_cancel_discards_the_opponents_pair_whoever_cancels() {
    for seat in [Red, Blue] {
        let mut duel = Scenario::plain().start();
        duel.set(seat, SPECIAL_ACTION, "grasp");
        duel.set(seat.other(), PLAIN, "strike");
        duel.pass_until_reveal();

        assert!(duel.told(|event| *event == DuelEvent::Cancelled { seat }));
        assert_eq!(duel.view().phase, Phase::Reselection);
        assert_eq!(
            slugs(&duel.fighter(seat.other()).discard1),
            [PLAIN, "strike"]
        );
        assert_eq!(duel.pair_ask(seat).bases.len(), 7);
        assert_eq!(duel.fighter(seat).special_action, None);
    }
}

#[test]
fn a_cancelled_pair_misses_the_rest_of_this_beat_and_the_next() {
    let mut duel = Scenario::plain().spaces(1, 7).start();
    duel.reveal(CANCEL, (PLAIN, "strike"));
    assert!(duel.try_answer(Blue, lock(OTHER_PLAIN, "strike")).is_err());
    duel.play((PLAIN, "shot"), (OTHER_PLAIN, "grasp"));

    assert_eq!(duel.board().beat, 2);
    assert_eq!(duel.discard2(Blue), [PLAIN, "strike"]);
    assert_eq!(duel.discard1(Blue), ["grasp", OTHER_PLAIN]);
}

#[test]
fn antes_stand_after_a_cancel_and_there_is_no_second_ante() {
    let mut duel = Scenario::against_plain("shekhtur").start();
    duel.set(Red, "jugular", "drive");
    duel.set(Blue, SPECIAL_ACTION, "shot");
    duel.ante(Red, "malice-2");
    duel.pass_until_reveal();
    duel.set(Red, "reaver", "strike");
    duel.set(Blue, PLAIN, "shot");

    assert_eq!(duel.order(), Some((Red, [5, 2])));
}

#[test]
fn a_cancel_comes_before_reveal_effects() {
    let mut duel = Scenario::against_plain("hikaru").start();
    duel.set(Red, "trance", "shot");
    duel.set(Blue, SPECIAL_ACTION, "shot");
    duel.ante(Red, "fire");
    duel.pass_until_reveal();
    duel.play(("focused", "strike"), (PLAIN, "shot"));

    // Trance never took the Fire token back, so Strike deals 4 + 3.
    assert_eq!(duel.life(Blue), 13);
}

#[test]
fn the_new_pairs_cannot_include_a_special_action() {
    let mut duel = Scenario::plain().start();
    duel.reveal(CANCEL, (PLAIN, "strike"));
    assert!(!slugs(&duel.pair_ask(Blue).tops).contains(&SPECIAL_ACTION));
    assert!(duel.try_answer(Blue, lock(SPECIAL_ACTION, "dash")).is_err());
}

#[test]
fn a_finisher_above_seven_life_is_a_cancel() {
    let mut duel = both_desperate().life(Red, 8).start();
    duel.reveal(FINISH, ("reaver", "shot"));
    assert!(duel.told(|event| *event == DuelEvent::Cancelled { seat: Red }));
}

#[test]
fn a_finishers_user_keeps_the_base_and_does_not_recycle() {
    for base in ["strike", "drive", "brand"] {
        let piles = both_desperate().discards(Red, &["spiral", "dash"], &["jugular", "grasp"]);
        let mut duel = piles.start();
        duel.play((SPECIAL_ACTION, base), ("spiral", "shot"));

        assert_eq!(duel.lives(), [7, 4]);
        assert_eq!(duel.discard1(Red), ["dash", "spiral"]);
        assert_eq!(duel.discard2(Red), ["grasp", "jugular"]);
        assert_eq!(duel.fighter(Red).special_action, None);
        assert_eq!(duel.discard1(Blue), ["shot", "spiral"]);
    }
}

#[test]
fn a_cancel_beats_a_finisher_whose_card_comes_back() {
    let mut duel = both_desperate().start();
    duel.reveal(FINISH, CANCEL);

    assert_eq!(duel.fighter(Red).special_action, Some(Place::Discard1));
    assert!(slugs(&duel.fighter(Red).discard1).contains(&"strike"));
    assert_eq!(duel.fighter(Blue).special_action, None);
}

#[test]
fn a_pulse_beats_a_finisher_or_a_cancel_whose_card_comes_back() {
    for loser in [FINISH, CANCEL] {
        let mut duel = both_desperate().start();
        duel.play(loser, PULSE);

        assert_eq!((duel.board().beat, duel.lives()), (1, [7, 7]));
        assert_eq!(duel.fighter(Red).special_action, Some(Place::Discard1));
        assert!(duel.discard1(Red).contains(&loser.1.to_owned()));
        assert_eq!(duel.fighter(Blue).special_action, None);
        assert!(duel.discard1(Blue).is_empty());
    }
}

#[test]
fn two_of_a_kind_are_a_double_cancel() {
    for (pair, cause) in [
        (CANCEL, DoubleCancel::TwoCancels),
        (PULSE, DoubleCancel::TwoPulses),
        (FINISH, DoubleCancel::TiedFinishers),
    ] {
        let mut duel = both_desperate().start();
        duel.reveal(pair, pair);

        assert!(duel.told(|event| *event == DuelEvent::DoubleCancel { cause }));
        for seat in [Red, Blue] {
            assert_eq!(duel.fighter(seat).special_action, Some(Place::Discard1));
            assert_eq!(duel.pair_ask(seat).bases.len(), 7);
        }
    }
}

#[test]
fn finishers_of_unequal_priority_are_both_spent() {
    let mut duel = both_desperate().start();
    duel.set(Red, SPECIAL_ACTION, "strike");
    duel.set(Blue, SPECIAL_ACTION, "drive");
    duel.ante(Blue, "malice-1");
    duel.finish_beat();

    assert_eq!(duel.order(), Some((Blue, [3, 4])));
    for seat in [Red, Blue] {
        assert_eq!(duel.fighter(seat).special_action, None);
        assert!(duel.discard1(seat).is_empty());
    }
}

#[test]
fn a_pulse_on_the_last_beat_gives_another() {
    let mut duel = Scenario::plain()
        .edit(|position| position.beat = 15)
        .start();
    duel.play(PULSE, (PLAIN, "strike"));
    assert_eq!((duel.board().beat, duel.duel.verdict()), (15, None));
}

#[test]
fn the_first_to_ante_stays_the_same_after_a_pulse() {
    let mut duel = Scenario::plain()
        .edit(|position| position.last_active = Blue)
        .start();
    duel.play(PULSE, (PLAIN, "strike"));
    duel.set(Red, PLAIN, "shot");
    duel.set(Blue, OTHER_PLAIN, "grasp");
    assert_eq!(duel.ante_turn(), Some(Blue));
}
