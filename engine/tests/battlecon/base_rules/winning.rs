//! How a duel ends.

use facedown_engine::battlecon::DuelRefusal;

use crate::scenario::*;

#[test]
fn at_zero_life_the_duel_ends_and_nothing_further_resolves() {
    let mut duel = Scenario::plain().life(Red, 1).life(Blue, 4).start();
    duel.play((PLAIN, "strike"), (PLAIN, "shot"));

    let verdict = duel.duel.verdict().unwrap();
    assert_eq!((verdict.winner, verdict.on_time), (Some(Red), false));
    assert_eq!(duel.lives(), [1, 0]);
    assert_eq!(
        duel.try_answer(Red, lock(OTHER_PLAIN, "shot")),
        Err(DuelRefusal::Over)
    );
}

#[test]
fn after_beat_fifteen_the_higher_life_wins_and_equal_life_draws() {
    for (blue_life, winner) in [(9, Some(Red)), (10, None), (11, Some(Blue))] {
        let last_beat = Scenario::plain().edit(|position| position.beat = 15);
        let mut duel = last_beat
            .spaces(1, 7)
            .life(Red, 10)
            .life(Blue, blue_life)
            .start();
        duel.play((PLAIN, "strike"), (PLAIN, "shot"));

        let verdict = duel.duel.verdict().unwrap();
        assert_eq!((verdict.winner, verdict.on_time), (winner, true));
    }
}
