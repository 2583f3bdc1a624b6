use super::script::*;

#[test]
fn chimeric_grows_with_the_gap_whoever_is_faster() {
    for (attack, power) in [
        ("range = 6, power = 1, priority = 4", 3),
        ("range = 6, power = 1, priority = 7", 4),
        ("range = 6, power = 1, priority = 1", 6),
    ] {
        let scenario = Scenario::against_plain("lymn")
            .spaces(1, 3)
            .holding(Blue, TestStriker { attack, ..SPARRING });
        assert_eq!(
            scenario.beat("chimeric strike", STRIKER, &[]).life(Blue),
            20 - power
        );
    }
}

#[test]
fn maddening_makes_both_printed_powers_the_disparity() {
    assert_eq!(
        Scenario::against_plain("lymn")
            .beat("maddening strike", "shot", &[])
            .lives(),
        [19, 19]
    );
}

#[test]
fn disparity_is_fixed_after_a_clash() {
    let mut duel = Scenario::against_plain("lymn").beat("maddening shot", "shot", &[]);
    duel.clash("strike", "scroll");
    assert_eq!(duel.lives(), [19, 20]);
}

#[test]
fn wind_spent_at_start_of_beat_does_not_change_disparity() {
    let mut duel = Scenario::adjacent("lymn", "hikaru")
        .finishing(Red, "megrim")
        .open(FINISHER, "geomantic strike", &[]);
    duel.give("wind");
    assert_eq!(duel.lives(), [7, 17]);
}

#[test]
fn her_soak_covers_an_active_opponents_start_of_beat_damage() {
    let duel = Scenario::adjacent("lymn", "claus").open("maddening shot", "blast dash", &[]);
    assert_eq!((duel.space(Red), duel.life(Red)), (2, 20));
}

#[test]
fn megrim_dodges_from_three_and_drains_even_when_she_is_stunned() {
    let scenario = Scenario::against_plain("lymn").finishing(Red, "megrim");
    assert_eq!(scenario.beat(FINISHER, "strike", &[]).lives(), [7, 17]);
    assert_eq!(scenario.beat(FINISHER, "shot", &[]).lives(), [4, 18]);
}

#[test]
fn conceit_drains_from_above_but_never_defeats() {
    for (life, left) in [(20, 15), (3, 1)] {
        assert_eq!(
            Scenario::against_plain("lymn")
                .finishing(Red, "conceit")
                .life(Blue, life)
                .beat(FINISHER, "shot", &[])
                .lives(),
            [7, left]
        );
    }
}

#[test]
fn maddening_lowers_a_striker_attacks_power_but_never_raises_it() {
    let scenario = Scenario::facing_striker("lymn");
    assert_eq!(scenario.beat("maddening shot", STRIKER, &[]).life(Red), 19);
    // At Disparity 6 she has Soak 5, so Power 6 would get through.
    assert_eq!(
        scenario.beat("maddening dash", STRIKER, &["2"]).life(Red),
        20
    );
}

#[test]
fn her_cross_finisher_measures_disparity_that_beat() {
    assert_eq!(
        Scenario::against_plain("lymn")
            .finishing(Red, "conceit")
            .benched()
            .beat(CROSS_FINISHER, "strike", &[])
            .lives(),
        [7, 16]
    );
}

#[test]
fn fathomless_seizes_the_lead_at_disparity_eight() {
    let duel =
        Scenario::against_plain("lymn")
            .spaces(1, 4)
            .beat("fathomless strike", "dash", &["3"]);
    assert_eq!(
        (duel.was_stunned(Blue), duel.life(Blue)),
        (true, 20 - (4 - 1 + 4))
    );
}

#[test]
fn kehrolyns_form_adds_to_maddenings_power() {
    let scenario = Scenario::adjacent("lymn", "kehrolyn").discards(Blue, &["bladed"], &[]);
    assert_eq!(
        scenario
            .through("maddening strike", "exoskeletal shot", &[])
            .life(Red),
        20 - 1 - 2
    );
}

#[test]
fn maddening_replaces_the_x_on_aegis() {
    assert_eq!(
        Scenario::adjacent("lymn", "eligor")
            .through("maddening shot", "martial aegis", &["vengeance-2"])
            .life(Red),
        20 - (3 + 2 - 2),
        "Disparity 3 and Martial's bonus, less her Soak"
    );
}

#[test]
fn a_later_change_of_priority_under_vicious_leaves_disparity_alone() {
    let scenario = Scenario::adjacent("lymn", "danny")
        .members(Blue, "monsters", &["2"])
        .finishing(Red, "megrim");
    let duel = scenario.through(FINISHER, "vicious dash", &["1"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([0, 10], 10));
}
