//! "Character Team Strikers": reclaiming. Who gets which Strikers is tested with the formats.

use facedown_engine::battlecon::{DuelAnswer, Place, STRIKER};

use crate::scenario::*;

const HEAVY: TestStriker = TestStriker {
    name: "Heavy",
    attack: "range = [1, 6], power = 9, priority = 9",
    ..SPARRING
};

fn team() -> Scenario {
    let scenario = Scenario::plain().spaces(1, 7).holding(Red, SPARRING);
    scenario.reserve(Red, HEAVY)
}

/// The beat has reached Recycle, and Red's Striker is about to return to hand.
fn reclaiming() -> Played {
    let mut duel = team().discards(Red, &[], &[STRIKER, "dash"]).start();
    duel.reveal((PLAIN, "strike"), (PLAIN, "shot"));
    duel
}

#[test]
fn another_team_striker_can_be_reclaimed_and_the_replaced_one_is_removed() {
    let mut duel = reclaiming();
    duel.choose(Red, "swap");
    assert!(duel.board().sides[Red].reserve.is_empty());

    duel.play((STRIKER, "dash"), (OTHER_PLAIN, "strike"));
    assert_eq!(duel.life(Blue), 11);
}

#[test]
fn the_striker_used_before_can_be_kept_and_the_choice_comes_again() {
    let mut duel = reclaiming();
    duel.choose(Red, "keep");
    let (held, place) = duel.fighter(Red).striker.unwrap();
    assert_eq!((&*held.slug, place), ("sparring", Place::Hand));

    duel.play((STRIKER, "dash"), (OTHER_PLAIN, "strike"));
    duel.play((OTHER_PLAIN, "shot"), ("immutable", "grasp"));
    duel.reveal(("immutable", "grasp"), (PLAIN, "shot"));
    assert_eq!(duel.offers(), ["keep", "swap"]);
}

#[test]
fn there_is_nothing_to_reclaim_after_a_finisher_or_an_emergency_boost() {
    for is_emergency in [false, true] {
        let mut duel = team().life(Red, 7).start();
        if is_emergency {
            duel.answer(Red, DuelAnswer::EmergencyBoost);
        }
        let top = if is_emergency { "apocalyptic" } else { STRIKER };
        duel.play((top, "scroll"), (PLAIN, "grasp"));
        duel.reveal((PLAIN, "strike"), (OTHER_PLAIN, "shot"));
        duel.reveal((OTHER_PLAIN, "shot"), ("immutable", "strike"));

        assert_eq!((duel.board().beat, duel.striker_place(Red)), (4, None));
    }
}
