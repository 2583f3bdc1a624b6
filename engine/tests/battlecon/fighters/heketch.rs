use super::script::*;

#[test]
fn the_ante_jumps_to_either_side_and_may_stay_if_adjacent() {
    let jumps = |scenario: Scenario| {
        scenario
            .open("critical shot", "shot", &["dark-force-1"])
            .offers()
    };
    assert_eq!(jumps(Scenario::new("heketch", "mikhail")), ["5", "7"]);
    assert_eq!(jumps(Scenario::against_plain("heketch")), ["3", "5"]);
}

#[test]
fn while_immobilized_he_antes_for_priority_alone() {
    let locked = Scenario::new("heketch", "eligor")
        .edit(|position| position.sides[Blue].carried.opponent_immobilized = true);
    let duel = locked.open("critical shot", "martial shot", &["dark-force-1"]);
    assert_eq!((duel.space(Red), duel.priorities()), (2, [6, 1]));
}

#[test]
fn haste_stops_the_jump_only_when_adjacent() {
    let scenario = Scenario::new("heketch", "zaamassal").members(Blue, "paradigms", &["haste"]);
    let ante =
        |scenario: &Scenario| scenario.open("critical shot", "sturdy shot", &["dark-force-1"]);
    assert_eq!(ante(&scenario).offers(), ["5", "7"]);
    assert_eq!(
        ante(&scenario.spaces(3, 4)).priorities(),
        [6, 2],
        "no jump is asked"
    );
}

#[test]
fn a_clash_keeps_the_priority_and_brings_no_second_jump() {
    let mut duel =
        Scenario::against_plain("heketch").beat("critical burst", "grasp", &["dark-force-1", "5"]);
    duel.clash("strike", "shot");
    assert_eq!((duel.priorities(), duel.space(Red)), ([7, 2], 5));
}

#[test]
fn he_regains_the_token_at_distance_three_even_when_stunned() {
    for (space, held) in [(5, 0), (6, 1)] {
        let scenario = Scenario::against_plain("heketch").spaces(3, space);
        let duel = scenario
            .track(Red, "dark-force", 0)
            .beat("assassin grasp", "shot", &[]);
        assert_eq!(
            (duel.was_stunned(Red), duel.count(Red, "dark-force")),
            (true, held)
        );
    }
}

#[test]
fn knives_stuns_only_once_assassin_has_backed_off() {
    let scenario = Scenario::against_plain("heketch");
    assert!(
        !scenario
            .beat("assassin knives", "shot", &["3", "no"])
            .was_stunned(Blue)
    );
    assert!(
        scenario
            .beat("assassin knives", "shot", &["2"])
            .was_stunned(Blue)
    );
}

#[test]
fn assassin_may_retreat_after_grasp_pulls() {
    let scenario = Scenario::against_plain("heketch").track(Red, "dark-force", 0);
    let duel = scenario.open("assassin grasp", "shot", &[]);
    assert!(duel.endings(Played::spaces).contains(&[7, 2]));
}

#[test]
fn a_dash_past_merciless_costs_two_life_and_still_dodges() {
    let duel = Scenario::against_plain("heketch").beat("merciless shot", "dash", &["2"]);
    assert_eq!((duel.lives(), duel.hits()), ([20, 18], vec![]));
}

#[test]
fn psycho_repeats_at_end_of_beat_unless_he_is_stunned() {
    let scenario = Scenario::against_plain("heketch");
    assert_eq!(
        scenario.beat("psycho strike", "shot", &["1"]).lives(),
        [20, 12]
    );
    let stunned = scenario.beat("psycho shot", "drive", &["2"]);
    assert_eq!(
        (stunned.lives(), stunned.count(Red, "dark-force")),
        ([17, 20], 1)
    );
}

#[test]
fn psycho_stops_on_the_trap() {
    let duel = Scenario::behind_the_trap("heketch").beat("psycho strike", "hunters strike", &[]);
    assert_eq!(duel.space(Red), 3);
}

#[test]
fn living_nightmare_regains_the_token_that_very_beat() {
    let scenario = Scenario::against_plain("heketch").finishing(Red, "living-nightmare");
    let duel = scenario.beat(FINISHER, "strike", &["dark-force-1", "3"]);
    assert_eq!((duel.lives(), duel.count(Red, "dark-force")), ([7, 17], 1));
}

#[test]
fn before_a_strike_the_ante_jumps_but_gives_no_priority() {
    let duel =
        Scenario::striking("heketch")
            .spaces(2, 6)
            .beat(STRIKER, "shot", &["dark-force-1", "5"]);
    assert_eq!((duel.priorities(), duel.lives()), ([3, 2], [20, 17]));
}

#[test]
fn knives_loses_a_tie_to_a_striker() {
    let quick = TestStriker {
        attack: "range = 1, power = 3, priority = 5",
        ..SPARRING
    };
    let duel = Scenario::against_plain("heketch")
        .holding(Blue, quick)
        .beat("assassin knives", STRIKER, &[]);
    assert_eq!(duel.order(), Some((Blue, [5, 5])));
}
