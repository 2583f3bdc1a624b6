use super::script::*;

fn with_jager(space: u8) -> Scenario {
    Scenario::against_plain("karin").marker(Red, space)
}

#[test]
fn jager_starts_in_front_of_her() {
    let mirror = Scenario::new("karin", "karin").start();
    assert_eq!(
        [mirror.marker(Red), mirror.marker(Blue)],
        [Some(3), Some(5)]
    );
}

#[test]
fn howling_hits_at_range_zero_and_its_step_adds_to_hers() {
    let duel = with_jager(4)
        .spaces(1, 4)
        .open("howling strike", "shot", &[]);
    assert_eq!(duel.life(Blue), 14);
    assert_eq!(
        duel.endings(|end| end.marker(Red)),
        [2, 3, 4, 5, 6].map(Some)
    );
}

#[test]
fn a_stun_costs_her_own_step_but_not_coordinateds() {
    let duel = with_jager(6).open("coordinated shot", "strike", &[]);
    assert_eq!(duel.endings(|end| end.marker(Red)), [5, 6, 7].map(Some));
}

#[test]
fn coordinated_hurts_only_an_opponent_with_no_other_way_to_go() {
    let scenario = with_jager(4).spaces(1, 5);
    let driven = scenario.open("coordinated strike", "drive", &[]);
    assert_eq!(
        (
            driven.space(Blue),
            driven.life(Blue),
            driven.was_stunned(Blue)
        ),
        (5, 18, true)
    );
    assert_eq!(
        scenario.open("coordinated strike", "dash", &[]).offers(),
        ["6", "7"]
    );
}

#[test]
fn an_advance_until_adjacent_stops_short_of_jager_unhurt() {
    let scenario = Scenario::new("karin", "heketch")
        .spaces(1, 6)
        .marker(Red, 3);
    let duel = scenario.open("coordinated strike", "psycho strike", &[]);
    assert_eq!((duel.space(Blue), duel.life(Blue)), (4, 20));
}

#[test]
fn her_grasp_into_jager_hurts_unless_the_opponent_is_immune() {
    let scenario = Scenario::new("karin", "eligor").spaces(1, 2).marker(Red, 3);
    let life_with = |pair| scenario.open("coordinated grasp", pair, &[]).life(Blue);
    assert_eq!(life_with("martial shot"), 16);
    assert_eq!(life_with("vengeful shot"), 18);
}

#[test]
fn dual_takes_the_opponent_along_if_they_can_be_moved() {
    let scenario = Scenario::adjacent("karin", "cesar").marker(Red, 4);
    for (pair, space) in [("inevitable shot", 7), ("bulwark shot", 4)] {
        let duel = scenario.open("dual strike", pair, &["7"]);
        assert_eq!((duel.marker(Red), duel.space(Blue)), (Some(7), space));
    }
}

#[test]
fn lunar_cross_hits_only_across_the_opponent() {
    for (jager, life) in [(7, 14), (1, 20)] {
        let duel = with_jager(jager)
            .finishing(Red, "lunar-cross")
            .open(FINISHER, "shot", &[]);
        assert_eq!(
            (duel.space(Red), duel.marker(Red), duel.life(Blue)),
            (jager, Some(3), life)
        );
    }
}

#[test]
fn lunar_cross_with_no_swap_to_try_does_not_set_off_unstoppable() {
    let scenario = Scenario::adjacent("karin", "cesar")
        .marker(Red, 3)
        .finishing(Red, "lunar-cross");
    assert_eq!(
        scenario.beat(FINISHER, "unstoppable shot", &[]).spaces(),
        [3, 4]
    );
}

#[test]
fn the_opponents_pulse_places_jager_and_there_is_no_step() {
    let duel = with_jager(3).beat("howling strike", PULSE, &["7", "1", "6"]);
    assert_eq!((duel.spaces(), duel.marker(Red)), ([1, 7], Some(6)));
}

#[test]
fn jager_still_steps_after_a_strike() {
    let duel = with_jager(1)
        .holding(Red, SPARRING)
        .beat(STRIKER, "shot", &["2"]);
    assert_eq!((duel.life(Blue), duel.marker(Red)), (17, Some(2)));
}

#[test]
fn full_moon_soaks_a_striker_attack() {
    let scenario = with_jager(4).spaces(3, 5).holding(Blue, SPARRING);
    assert_eq!(
        scenario
            .beat("full-moon shot", STRIKER, &["no", "4"])
            .lives(),
        [19, 17]
    );
}
