use super::script::*;

#[test]
fn he_must_name_a_base_that_is_not_discarded() {
    let scenario = Scenario::against_plain("seth").discards(Blue, &["dash"], &["grasp"]);
    let duel = scenario.open("mimics strike", "shot", &[]);
    assert_eq!(
        duel.offers(),
        ["scroll", "strike", "shot", "drive", "burst"]
    );
}

#[test]
fn a_right_guess_gives_power_priority_and_ties() {
    let duel = Scenario::against_plain("seth").beat("mimics strike", "grasp", &["grasp"]);
    assert_eq!((duel.order(), duel.life(Blue)), (Some((Red, [5, 5])), 13));
}

#[test]
fn a_clash_checks_the_same_guess_against_the_new_base() {
    let mut duel = Scenario::against_plain("seth").beat("mimics strike", "strike", &["drive"]);
    duel.clash("shot", "drive");
    assert_eq!(duel.order(), Some((Red, [4, 4])));
}

#[test]
fn a_right_guess_clashes_with_haste_and_is_then_wrong() {
    let scenario = Scenario::adjacent("seth", "zaamassal").members(Blue, "paradigms", &["haste"]);
    let mut duel = scenario.beat("mimics strike", "sturdy grasp", &["grasp"]);
    duel.clash("shot", "strike");
    assert_eq!(duel.priorities(), [2, 3]);
}

#[test]
fn a_cancel_checks_the_same_guess_against_the_new_pair() {
    let mut duel = Scenario::against_plain("seth").beat(CANCEL, "strike", &["shot"]);
    duel.beat("mimics strike", "shot", &[]);
    assert_eq!(duel.priorities(), [5, 2]);
}

#[test]
fn a_guess_never_matches_the_base_under_a_finisher() {
    let scenario = Scenario::against_plain("seth").finishing(Blue, "the-fourth-seal");
    assert_eq!(
        scenario
            .beat("mimics strike", FINISHER, &["strike"])
            .priorities(),
        [3, 6]
    );
}

#[test]
fn wyrding_may_swap_before_or_after_omen_and_discards_both_bases() {
    let duel = Scenario::against_plain("seth").open("wyrding omen", "strike", &["strike"]);
    let endings = duel.endings(|end| (end.discard1(Red).join(" "), end.lives()));
    for lives in [[20, 15], [16, 15]] {
        assert!(endings.contains(&("omen shot wyrding".to_owned(), lives)));
    }
}

#[test]
fn mimics_keeps_a_dash_from_passing_or_taking_the_edge() {
    let mut duel = Scenario::against_plain("seth").open("mimics shot", "dash", &["strike"]);
    assert_eq!(duel.offers(), ["2", "3", "5", "6", "7"]);
    duel.give("2");
    assert_eq!((duel.spaces(), duel.life(Blue)), ([1, 2], 16));
}

#[test]
fn mimics_gives_way_to_long_advances_as_far_as_the_edge() {
    let scenario = Scenario::new("seth", "demitras").spaces(3, 7);
    let missed = scenario.beat("mimics strike", "jousting strike", &["dash"]);
    assert_eq!(missed.spaces(), [1, 4]);
    let hit = scenario.beat("mimics strike", "jousting shot", &["dash"]);
    assert_eq!(hit.spaces(), [1, 2]);
}

#[test]
fn mimics_gives_way_even_when_he_cannot_be_passed() {
    let wall = TestStriker {
        assist: r#"passives = ["cannot-be-passed"]"#,
        ..SPARRING
    };
    let scenario = Scenario::against_plain("seth").holding(Red, wall);
    let duel = scenario.open("mimics shot", "drive", &["strike", "assist"]);
    assert_eq!(duel.offers(), ["2", "3"]);
}

#[test]
fn fortune_buster_defeats_a_finishers_user() {
    let scenario = Scenario::against_plain("seth").finishing(Red, "fortune-buster");
    let duel = scenario
        .finishing(Blue, "the-fourth-seal")
        .beat(FINISHER, FINISHER, &["dash"]);
    assert_eq!((duel.winner(), duel.lives()), (Some(Red), [7, 7]));
}

#[test]
fn two_fortune_busters_cancel_each_other() {
    let mirror = Scenario::adjacent("seth", "seth")
        .life(Red, 7)
        .life(Blue, 7);
    let duel = mirror.beat(FINISHER, FINISHER, &["dash", "dash"]);
    assert_eq!(duel.view().phase, Phase::Reselection);
}

#[test]
fn reading_fate_is_not_offered() {
    assert_eq!(finishers_of("seth"), ["Fortune Buster"]);
}

#[test]
fn a_right_guess_adds_nothing_to_a_strike() {
    let duel = Scenario::striking("seth").beat(STRIKER, "shot", &["shot"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([3, 2], 17));
}

#[test]
fn a_guess_never_matches_the_base_under_a_striker() {
    let duel = Scenario::facing_striker("seth").beat("mimics strike", STRIKER, &["shot"]);
    assert_eq!(duel.order(), Some((Blue, [3, 3])));
}

#[test]
fn fools_shortens_a_striker_attack() {
    let duel = Scenario::facing_striker("seth")
        .spaces(3, 5)
        .beat("fools shot", STRIKER, &["dash"]);
    assert_eq!(duel.lives(), [20, 18]);
}
