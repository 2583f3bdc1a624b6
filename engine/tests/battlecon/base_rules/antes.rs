//! Selection and the ante.

use facedown_engine::battlecon::{DuelAnswer, DuelEvent, DuelRefusal, Pair, Phase};

use crate::scenario::*;

fn lock_and_pass(top: &str, base: &str) -> DuelAnswer {
    DuelAnswer::Lock {
        pair: Pair::new(top, base),
        pass: true,
    }
}

/// Shekhtur has 3 Malice, each +1 Priority.
fn mirror() -> Scenario {
    Scenario::new("shekhtur", "shekhtur")
}

#[test]
fn a_pair_can_change_until_both_are_locked() {
    let mut duel = Scenario::plain().start();
    duel.set(Red, PLAIN, "shot");
    duel.set(Red, PLAIN, "strike");
    duel.set(Blue, PLAIN, "shot");

    let late = duel.try_answer(Red, lock(PLAIN, "grasp"));
    duel.pass_until_reveal();

    assert_eq!(late, Err(DuelRefusal::NotAsked));
    assert_eq!(duel.life(Blue), 16);
}

#[test]
fn a_discarded_card_cannot_be_set() {
    let mut duel = Scenario::plain()
        .discards(Red, &[PLAIN, "dash"], &[])
        .start();
    for (top, base) in [(PLAIN, "shot"), (OTHER_PLAIN, "dash"), ("shot", "strike")] {
        assert!(
            duel.try_answer(Red, lock(top, base)).is_err(),
            "{top} {base}"
        );
    }
}

#[test]
fn a_player_with_no_base_in_hand_cycles_once_more() {
    let bases = ["strike", "shot", "drive", "burst", "grasp"];
    let duel = Scenario::plain()
        .discards(Red, &bases, &["dash", "scroll"])
        .start();
    assert_eq!(slugs(&duel.pair_ask(Red).bases).len(), 2);
    assert!(duel.fighter(Red).discard1.is_empty());
}

#[test]
fn the_last_active_player_antes_first() {
    let mut duel = mirror()
        .edit(|position| position.last_active = Blue)
        .start();
    duel.set(Red, "reaver", "strike");
    duel.set(Blue, "reaver", "shot");
    assert_eq!(duel.ante_turn(), Some(Blue));

    duel.finish_beat();
    duel.set(Red, "spiral", "shot");
    duel.set(Blue, "spiral", "strike");
    assert_eq!(duel.ante_turn(), Some(Red));
}

#[test]
fn passing_does_not_bar_a_later_ante_and_two_passes_end_the_step() {
    let mut duel = mirror().start();
    duel.set(Red, "reaver", "strike");
    duel.set(Blue, "reaver", "strike");
    duel.choose(Red, "pass");
    duel.choose(Blue, "malice-1");
    duel.choose(Red, "malice-2");
    duel.choose(Blue, "pass");
    assert_eq!(duel.view().phase, Phase::Ante);

    duel.choose(Red, "pass");
    assert_eq!(duel.order(), Some((Red, [5, 4])));
}

#[test]
fn two_advance_passes_need_no_further_answer() {
    let mut duel = mirror().start();
    duel.answer(Red, lock_and_pass("reaver", "strike"));
    duel.answer(Blue, lock_and_pass("reaver", "shot"));
    assert!(duel.told(|event| matches!(event, DuelEvent::Revealed { .. })));
}

#[test]
fn an_advance_pass_lapses_when_the_opponent_antes() {
    let mut duel = mirror().start();
    duel.answer(Red, lock_and_pass("reaver", "strike"));
    duel.set(Blue, "reaver", "shot");
    duel.choose(Blue, "malice-2");
    assert_eq!(duel.ante_turn(), Some(Red));
}

#[test]
fn an_advance_pass_does_not_show_before_its_turn() {
    let [passing, waiting] = [lock_and_pass, lock].map(|answer| {
        let mut duel = mirror().start();
        duel.answer(Blue, answer("reaver", "shot"));
        duel.set(Red, "reaver", "strike");
        format!("{:?} {:?} {:?}", duel.view(), duel.question(Red), duel.log)
    });
    assert_eq!(passing, waiting);
}

#[test]
fn an_ante_that_is_built_up_keeps_the_turn_until_it_is_done() {
    let mut duel = Scenario::against_plain("hepzibah").start();
    duel.lock("anathema strike", "shot");
    let asked = |duel: &crate::scenario::Played| {
        let decision = duel.view().decision.unwrap();
        (decision.seat, decision.offers[1].builds_up)
    };
    for answer in ["almighty", "endless", "pass"] {
        assert_eq!(asked(&duel), (Red, true));
        duel.choose(Red, answer);
    }
    assert_eq!(asked(&duel), (Blue, false));
}
