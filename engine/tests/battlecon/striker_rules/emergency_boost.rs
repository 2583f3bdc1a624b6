//! "Emergency Boost".

use facedown_engine::battlecon::{
    DuelAnswer, DuelEvent, DuelRefusal, Place, SPECIAL_ACTION, STRIKER,
};

use crate::library::LIBRARY;
use crate::scenario::*;

fn after_emergency(life: u8) -> Played {
    let scenario = Scenario::against_plain("shekhtur").life(Red, life);
    let mut duel = scenario.holding(Red, SPARRING).start();
    duel.answer(Red, DuelAnswer::EmergencyBoost);
    duel
}

#[test]
fn every_striker_can_be_swapped_for_a_special_action() {
    for striker in LIBRARY.strikers() {
        let mut duel = Scenario::plain().striker(Red, striker.slug()).start();
        assert_eq!(duel.fighter(Red).special_action, None);
        duel.answer(Red, DuelAnswer::EmergencyBoost);

        assert_eq!(duel.striker_place(Red), None);
        assert_eq!(duel.fighter(Red).special_action, Some(Place::Hand));
    }
}

#[test]
fn it_replaces_the_boost_power_and_the_swap_is_permanent() {
    let mut duel = after_emergency(20);
    duel.play(("reaver", "strike"), (PLAIN, "shot"));

    assert_eq!(duel.order(), Some((Red, [3, 2])));
    assert_eq!(duel.discard1(Red), ["reaver", "strike"]);
    assert_eq!(duel.striker_place(Red), None);
    assert_eq!(duel.fighter(Red).special_action, Some(Place::Hand));
}

#[test]
fn it_is_timed_like_a_boost_and_unlocks_the_opponent() {
    let mut duel = Scenario::plain().holding(Red, SPARRING).start();
    duel.set(Red, PLAIN, "shot");
    let locked = duel.try_answer(Red, DuelAnswer::EmergencyBoost);
    assert_eq!(locked, Err(DuelRefusal::PairLocked));

    duel.answer(Red, DuelAnswer::Unlock);
    duel.set(Blue, PLAIN, "strike");
    duel.answer(Red, DuelAnswer::EmergencyBoost);
    assert_eq!(duel.pair_ask(Blue).locked, None);
}

#[test]
fn it_needs_the_striker_in_hand() {
    let scenario = Scenario::plain().holding(Red, SPARRING);
    let mut duel = scenario.discards(Red, &[], &[STRIKER, "dash"]).start();
    let refusal = duel.try_answer(Red, DuelAnswer::EmergencyBoost);
    assert_eq!(refusal, Err(DuelRefusal::NoStriker));
}

#[test]
fn strike_drive_or_the_unique_base_finishes_that_same_beat() {
    for base in ["strike", "drive", "brand"] {
        let mut duel = after_emergency(7);
        duel.play((SPECIAL_ACTION, base), (PLAIN, "strike"));
        assert_eq!(
            (duel.lives(), duel.fighter(Red).special_action),
            ([7, 17], None)
        );
    }
}

#[test]
fn grasp_shot_or_a_finish_above_seven_life_cancels() {
    for base in ["grasp", "shot", "strike"] {
        let mut duel = after_emergency(8);
        duel.reveal((SPECIAL_ACTION, base), (PLAIN, "strike"));

        assert!(duel.told(|event| *event == DuelEvent::Cancelled { seat: Red }));
        assert_eq!(slugs(&duel.fighter(Blue).discard1), [PLAIN, "strike"]);
        assert_eq!(duel.view().awaited.0, [true, true]);
        assert_eq!(duel.fighter(Red).special_action, None);
    }
}

#[test]
fn burst_or_dash_pulses_stopping_the_attack_and_the_clock() {
    for base in ["burst", "dash"] {
        let mut duel = after_emergency(20);
        duel.reveal((SPECIAL_ACTION, base), (PLAIN, "strike"));
        duel.choose(Red, "7");
        duel.choose(Red, "1");

        assert_eq!(
            (duel.board().beat, duel.lives(), duel.spaces()),
            (1, [20, 20], [7, 1])
        );
        assert_eq!(duel.fighter(Red).special_action, None);
    }
}
