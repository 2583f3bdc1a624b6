//! "Using Strikers": the Assist and the Boost. The test card gives +2 Power or +2 Priority.

use facedown_engine::battlecon::{
    DuelAnswer, DuelAsk, DuelEvent, DuelRefusal, Pair, Phase, Place, SPECIAL_ACTION, STRIKER,
};

use crate::scenario::*;

const SHOVE: &str = r#"effects = [{ when = "now", do = [{ push = 2 }] }]"#;
const STING: &str = r#"effects = [{ when = "on-hit", do = [{ opponent-loses-life = 5 }] }]"#;

fn holding(both_uses: &'static str) -> Scenario {
    let card = TestStriker {
        assist: both_uses,
        boost: both_uses,
        ..SPARRING
    };
    Scenario::plain().holding(Red, card)
}

fn both_armed() -> Played {
    let red = Scenario::plain().holding(Red, SPARRING);
    red.holding(Blue, SPARRING).start()
}

/// Red uses the Striker, as a Boost or as an Assist, and the pairs are revealed.
fn reveal_with(duel: &mut Played, as_boost: bool, red: (&str, &str), blue: (&str, &str)) {
    if as_boost {
        duel.answer(Red, DuelAnswer::Boost);
    }
    duel.set(Red, red.0, red.1);
    duel.set(Blue, blue.0, blue.1);
    if !as_boost {
        duel.ante(Red, "assist");
    }
    duel.pass_until_reveal();
}

#[test]
fn an_assist_is_an_open_ante_that_takes_one_turn() {
    let mut duel = both_armed();
    duel.set(Red, PLAIN, "strike");
    duel.set(Blue, PLAIN, "shot");
    duel.choose(Red, "assist");

    assert!(duel.told(|event| matches!(event, DuelEvent::Assisted { seat: Red, .. })));
    assert_eq!(duel.ante_turn(), Some(Blue));
    duel.finish_beat();
    assert_eq!(duel.life(Blue), 14);
}

#[test]
fn an_assists_immediate_effect_comes_before_the_reveal() {
    let mut duel = holding(SHOVE).start();
    duel.set(Red, PLAIN, "strike");
    duel.set(Blue, PLAIN, "shot");
    duel.choose(Red, "assist");
    assert_eq!((duel.view().phase, duel.spaces()), (Phase::Ante, [3, 6]));
}

#[test]
fn a_boosts_immediate_effect_comes_before_pairs_are_set() {
    let mut duel = holding(SHOVE).start();
    duel.answer(Red, DuelAnswer::Boost);
    assert!(duel.told(|event| matches!(event, DuelEvent::Boosted { seat: Red, .. })));
    assert_eq!(
        (duel.view().phase, duel.spaces()),
        (Phase::Selection, [3, 6])
    );
}

#[test]
fn nobody_sets_a_pair_while_a_boost_waits_on_a_choice() {
    let mut duel = holding(r#"effects = [{ when = "now", do = ["teleport"] }]"#).start();
    duel.answer(Red, DuelAnswer::Boost);
    assert!(duel.try_answer(Blue, lock(PLAIN, "shot")).is_err());

    duel.choose(Red, "7");
    duel.set(Blue, PLAIN, "shot");
    assert_eq!(duel.spaces(), [7, 4]);
}

#[test]
fn a_triggered_effect_joins_the_pair_for_one_beat() {
    for as_boost in [false, true] {
        let mut duel = holding(STING).start();
        reveal_with(&mut duel, as_boost, (PLAIN, "strike"), (PLAIN, "shot"));
        assert_eq!(duel.life(Blue), 11);

        duel.play((OTHER_PLAIN, "shot"), (OTHER_PLAIN, "strike"));
        duel.play(("immutable", "grasp"), ("immutable", "scroll"));
        // Strike stunned Red in beat 2, and Scroll soaked 1 of Grasp's 2 in beat 3.
        assert_eq!(duel.life(Blue), 10);
    }
}

#[test]
fn the_striker_is_discarded_with_the_pair_and_returns_with_it() {
    for as_boost in [false, true] {
        let mut duel = holding(STING).spaces(1, 7).start();
        reveal_with(&mut duel, as_boost, (PLAIN, "strike"), (PLAIN, "shot"));
        assert_eq!(duel.discard1(Red), [PLAIN, "strike", STRIKER]);
        assert_eq!(
            duel.try_answer(Red, DuelAnswer::Boost),
            Err(DuelRefusal::NoStriker)
        );

        duel.play((OTHER_PLAIN, "shot"), (OTHER_PLAIN, "strike"));
        duel.play(("immutable", "grasp"), ("immutable", "scroll"));
        assert_eq!(duel.striker_place(Red), Some(Place::Hand));
        assert!(duel.pair_ask(Red).can_boost);
    }
}

#[test]
fn a_triggered_effect_lasts_through_a_clash() {
    for as_boost in [false, true] {
        let mut duel = holding(STING).start();
        reveal_with(&mut duel, as_boost, (PLAIN, "shot"), (PLAIN, "shot"));
        duel.clash("strike", "scroll");
        assert_eq!(duel.life(Blue), 12);
    }
}

#[test]
fn a_triggered_effect_lasts_through_a_cancel_and_joins_the_final_pair() {
    for as_boost in [false, true] {
        let mut duel = holding(STING).start();
        reveal_with(
            &mut duel,
            as_boost,
            (OTHER_PLAIN, "grasp"),
            (SPECIAL_ACTION, "shot"),
        );
        duel.play((PLAIN, "strike"), (PLAIN, "shot"));

        assert_eq!(duel.life(Blue), 11);
        assert_eq!(duel.discard1(Red), [PLAIN, "strike", STRIKER]);
    }
}

#[test]
fn a_pulse_wastes_an_assist_or_a_boost() {
    for as_boost in [false, true] {
        let drain = r#"effects = [{ when = "end-of-beat", do = [{ opponent-loses-life = 5 }] }]"#;
        let mut duel = holding(drain).start();
        reveal_with(
            &mut duel,
            as_boost,
            (PLAIN, "strike"),
            (SPECIAL_ACTION, "dash"),
        );
        duel.finish_beat();
        assert_eq!(
            (duel.life(Blue), duel.striker_place(Red)),
            (20, Some(Place::Discard1))
        );
    }
}

#[test]
fn a_striker_is_used_one_way_at_a_time() {
    let mut duel = both_armed();
    duel.answer(Red, DuelAnswer::Boost);
    assert!(duel.try_answer(Red, DuelAnswer::Boost).is_err());
    assert!(duel.try_answer(Red, DuelAnswer::EmergencyBoost).is_err());
    assert!(duel.try_answer(Red, lock(STRIKER, "dash")).is_err());

    duel.set(Red, PLAIN, "strike");
    duel.set(Blue, STRIKER, "shot");
    let assist = DuelAnswer::Choose("assist".into());
    assert!(duel.try_answer(Red, assist.clone()).is_err());
    duel.choose(Red, "pass");
    assert_eq!(
        duel.try_answer(Blue, assist),
        Err(DuelRefusal::StrikerFaceDown)
    );
}

#[test]
fn a_boost_unlocks_the_opponent_who_may_alter_the_pair() {
    let mut duel = both_armed();
    duel.set(Blue, PLAIN, "strike");
    duel.answer(Red, DuelAnswer::Boost);
    assert_eq!(duel.pair_ask(Blue).locked, None);

    duel.set(Red, PLAIN, "shot");
    assert_eq!(duel.view().phase, Phase::Selection);
    duel.set(Blue, PLAIN, "grasp");
    duel.pass_until_reveal();
    assert_eq!(duel.order(), Some((Blue, [4, 5])));
}

#[test]
fn the_opponent_may_answer_with_a_boost_which_unlocks_in_turn() {
    let mut duel = both_armed();
    duel.answer(Red, DuelAnswer::Boost);
    duel.set(Red, PLAIN, "shot");
    duel.answer(Blue, DuelAnswer::Boost);
    assert_eq!(duel.view().awaited.0, [true, true]);

    duel.reveal((PLAIN, "strike"), (PLAIN, "shot"));
    assert_eq!(duel.order(), Some((Red, [5, 4])));
}

#[test]
fn a_boost_clears_the_opponents_advance_pass() {
    let mut duel = both_armed();
    let pair = Pair::new(PLAIN, "strike");
    duel.answer(Red, DuelAnswer::Lock { pair, pass: true });
    duel.answer(Blue, DuelAnswer::Boost);
    duel.set(Red, PLAIN, "strike");
    duel.set(Blue, PLAIN, "shot");
    assert_eq!(duel.ante_turn(), Some(Red));
}

#[test]
fn a_boost_needs_ones_own_pair_unlocked() {
    let mut duel = both_armed();
    duel.set(Red, PLAIN, "strike");
    assert_eq!(
        duel.try_answer(Red, DuelAnswer::Boost),
        Err(DuelRefusal::PairLocked)
    );

    duel.answer(Red, DuelAnswer::Unlock);
    duel.answer(Red, DuelAnswer::Boost);
    assert_eq!(duel.striker_place(Red), Some(Place::InPlay));
}

#[test]
fn there_is_no_boost_once_both_are_locked_or_after_a_cancel() {
    let mut duel = holding(STING).start();
    duel.set(Red, PLAIN, "strike");
    duel.set(Blue, SPECIAL_ACTION, "shot");
    assert!(duel.try_answer(Red, DuelAnswer::Unlock).is_err());
    assert!(duel.try_answer(Red, DuelAnswer::Boost).is_err());

    duel.pass_until_reveal();
    for boost in [DuelAnswer::Boost, DuelAnswer::EmergencyBoost] {
        assert_eq!(
            duel.try_answer(Red, boost),
            Err(DuelRefusal::TooLateToBoost)
        );
    }
}

#[test]
fn a_face_down_striker_is_not_given_away_by_a_skipped_ante() {
    let [striking, not_striking] = [STRIKER, "petrifying"].map(|top| {
        // Marmelee has nothing else to ante.
        let mut duel = Scenario::against_plain("marmelee")
            .holding(Red, SPARRING)
            .start();
        duel.set(Red, top, "shot");
        duel.set(Blue, PLAIN, "shot");
        assert!(matches!(duel.question(Red), Some(DuelAsk::Decide(_))));
        format!("{:?} {:?} {:?}", duel.view(), duel.question(Blue), duel.log)
    });
    assert_eq!(striking, not_striking);
}
