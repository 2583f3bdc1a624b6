use super::script::*;

/// She is on space 1, and the opponent on 5.
fn with_shadow(space: u8) -> Scenario {
    Scenario::against_plain("alumis")
        .spaces(1, 5)
        .marker(Red, space)
}

#[test]
fn the_shadow_trails_an_opponent_who_gets_two_spaces_from_it() {
    for (dash, shadow) in [("2", 3), ("6", 6), ("7", 6)] {
        assert_eq!(
            with_shadow(6)
                .beat("ghastly strike", "dash", &[dash])
                .marker(Red),
            Some(shadow)
        );
    }
}

#[test]
fn a_move_that_moves_nobody_does_not_draw_a_far_shadow() {
    let duel = with_shadow(1)
        .spaces(6, 7)
        .beat("ghastly shot", "burst", &[]);
    assert_eq!(duel.marker(Red), Some(1));
}

#[test]
fn tenebrous_cuts_short_a_move_that_would_cross_the_shadow() {
    let duel = with_shadow(4).open("tenebrous strike", "drive", &[]);
    assert_eq!(
        duel.endings(|end| (end.space(Blue), end.life(Blue))),
        [(4, 20 - 2 - 4)]
    );
}

#[test]
fn tenebrous_cuts_short_a_move_with_only_one_count() {
    let duel = Scenario::new("alumis", "voco")
        .spaces(1, 7)
        .marker(Red, 6)
        .through("tenebrous grasp", "metal strike", &[]);
    assert_eq!((duel.space(Blue), duel.life(Blue)), (6, 18));
}

#[test]
fn horrific_pulls_toward_a_shadow_behind_her() {
    let duel = with_shadow(1)
        .spaces(3, 4)
        .open("horrific strike", "burst", &[]);
    assert_eq!(duel.offers(), ["2", "4"]);
}

#[test]
fn dread_hits_only_between_her_and_the_shadow() {
    for (shadow, life) in [(5, 17), (4, 20), (3, 20)] {
        assert_eq!(
            with_shadow(shadow)
                .beat("ghastly dread", "strike", &[])
                .life(Blue),
            life
        );
    }
}

#[test]
fn aphotic_terror_hits_beside_the_shadow_but_not_on_it() {
    for (shadow, life) in [(4, 13), (5, 20)] {
        let scenario = with_shadow(shadow).finishing(Red, "aphotic-terror");
        assert_eq!(scenario.beat(FINISHER, "strike", &[]).life(Blue), life);
    }
}

#[test]
fn umbral_vice_keeps_the_opponent_beside_the_shadow() {
    let mut duel = with_shadow(5)
        .finishing(Red, "umbral-vice")
        .open(FINISHER, "dash", &[]);
    assert_eq!(duel.offers(), ["4", "6"]);
    duel.give("6");
    assert_eq!(duel.life(Blue), 13);
}

#[test]
fn a_pulse_places_the_shadow_and_it_does_not_trail() {
    let duel = with_shadow(5).beat("ghastly shot", PULSE, &["7", "1", "3"]);
    assert_eq!((duel.spaces(), duel.marker(Red)), ([1, 7], Some(3)));
}

#[test]
fn the_shadow_trails_during_her_strike_which_is_measured_from_her() {
    let duel = with_shadow(5)
        .holding(Red, SPARRING)
        .beat(STRIKER, "burst", &["7"]);
    assert_eq!((duel.marker(Red), duel.life(Blue)), (Some(6), 20));
}

#[test]
fn the_shadow_trails_the_opponents_partner() {
    let mut duel = with_shadow(5)
        .tag_team()
        .beat("ghastly strike", "tag", &["6"]);
    duel.beat("tenebrous grasp", "focused tag", &["7"]);
    assert_eq!(duel.marker(Red), Some(6));
}

#[test]
fn the_shadow_stays_put_while_she_is_benched() {
    let duel = with_shadow(5).benched().beat("strike", "burst", &["7"]);
    assert_eq!(duel.pieces(Red, "Shadow"), [5]);
}

#[test]
fn starting_on_the_bench_she_brings_the_shadow_when_she_enters() {
    let scenario = Scenario::against_plain("alumis")
        .spaces(1, 5)
        .fighter(Red, |alumis| alumis.marker = None);
    let duel = scenario.benched().beat("tag", "burst", &["7", "2"]);
    assert_eq!(duel.marker(Red), Some(7));
}

#[test]
fn the_shadow_trails_an_ante_jump() {
    let duel = Scenario::new("alumis", "heketch")
        .spaces(1, 6)
        .marker(Red, 6)
        .open("ghastly dash", "critical shot", &["dark-force-1"]);
    assert_eq!(duel.marker(Red), Some(3));
}

#[test]
fn mimics_shift_does_not_draw_the_shadow() {
    let duel = Scenario::new("alumis", "seth")
        .spaces(3, 5)
        .marker(Red, 5)
        .through("sinister strike", "mimics shot", &["dash"]);
    assert_eq!((duel.space(Blue), duel.marker(Red)), (3, Some(5)));
}

#[test]
fn sacred_measures_aphotic_terror_from_the_shadow() {
    let duel = with_shadow(4).finishing(Red, "aphotic-terror").beat(
        FINISHER,
        "sacred strike",
        &["seal-1"],
    );
    assert_eq!(duel.life(Blue), 13);
}
