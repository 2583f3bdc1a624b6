use super::script::*;

const ALL_BUT_FIRE: &str = "[earth, water, wind]";
const ALL_FOUR: &str = "[earth, fire, water, wind]";

#[test]
fn he_cannot_regain_the_element_that_he_anted() {
    let duel = Scenario::against_plain("hikaru").beat("focused strike", "shot", &["fire"]);
    assert_eq!(duel.life(Blue), 13);
    assert_eq!(duel.reading(Red, "elements"), ALL_BUT_FIRE);
}

#[test]
fn he_antes_one_element_a_beat_and_it_lasts_through_a_clash() {
    let mut duel = Scenario::against_plain("hikaru").start();
    duel.lock("focused shot", "grasp");
    duel.choose(Red, "wind");
    duel.choose(Blue, "pass");
    assert_eq!(duel.view().phase, Phase::Clash);
    duel.clash("strike", "shot");
    assert_eq!(duel.priorities(), [6, 2]);
}

#[test]
fn palm_strike_regains_an_element_spent_through_geomantic() {
    let scenario = Scenario::against_plain("hikaru").spaces(2, 4);
    let duel = scenario.beat("geomantic palm-strike", "shot", &["pass", "fire"]);
    assert_eq!(duel.life(Blue), 20 - (3 + 3));
    assert_eq!(duel.reading(Red, "elements"), ALL_FOUR);
}

#[test]
fn wind_spent_through_geomantic_is_too_late_for_turn_order() {
    let duel =
        Scenario::against_plain("hikaru").beat("geomantic shot", "strike", &["pass", "wind"]);
    assert_eq!(duel.lives(), [16, 20]);
}

#[test]
fn trance_takes_the_ante_back_but_not_from_a_pulse() {
    let scenario = Scenario::against_plain("hikaru");
    let duel = scenario.beat("trance strike", "shot", &["fire"]);
    assert_eq!(
        (duel.life(Blue), duel.reading(Red, "elements")),
        (16, ALL_FOUR.into())
    );
    let duel = scenario.beat("trance strike", PULSE, &["fire", "4", "3"]);
    assert_eq!(duel.reading(Red, "elements"), ALL_BUT_FIRE);
}

#[test]
fn four_winds_returns_the_ante_and_repeats_for_each_element_regained() {
    let scenario = Scenario::against_plain("hikaru").finishing(Red, "four-winds");
    let answers = ["fire", "3", "earth", "3", "water", "3", "3"];
    let duel = scenario
        .members(Red, "elements", &["fire"])
        .beat(FINISHER, "shot", &answers);
    assert_eq!(duel.life(Blue), 20 - 4 * 2);
    assert_eq!(duel.reading(Red, "elements"), ALL_FOUR);
}

#[test]
fn wrath_of_elements_spends_the_pool_in_time_for_priority() {
    let scenario = Scenario::against_plain("hikaru").finishing(Red, "wrath-of-elements");
    let duel = scenario.beat(FINISHER, "shot", &[]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([8, 2], 10));
    assert_eq!(duel.reading(Red, "elements"), "[]");
}

#[test]
fn naturalizing_wastes_the_ante_and_keeps_wrath_from_spending() {
    let scenario = Scenario::adjacent("hikaru", "lixis").finishing(Red, "wrath-of-elements");
    let duel = scenario.beat(FINISHER, "naturalizing shot", &["fire"]);
    assert_eq!(duel.life(Blue), 13);
    assert_eq!(duel.reading(Red, "elements"), ALL_BUT_FIRE);
}

#[test]
fn sweeping_adds_to_a_hit_of_power_zero() {
    let duel = Scenario::adjacent("hikaru", "demitras").beat(
        "sweeping shot",
        "bloodletting deathblow",
        &["no"],
    );
    assert_eq!(duel.life(Red), 18);
}

#[test]
fn sweeping_adds_nothing_to_a_hit_without_power_or_to_jagers_damage() {
    let blessed = Scenario::adjacent("hikaru", "magdelina").life(Red, 10);
    assert_eq!(
        blessed
            .beat("sweeping shot", "sanctimonious blessing", &[])
            .life(Red),
        13
    );
    let blocked = Scenario::blocked_by_jager("hikaru");
    assert_eq!(
        blocked.open("sweeping drive", COORDINATED, &[]).life(Red),
        18
    );
}

#[test]
fn an_element_is_spent_but_adds_nothing_to_a_strike() {
    let duel = Scenario::striking("hikaru").beat(STRIKER, "shot", &["fire"]);
    assert_eq!(duel.life(Blue), 17);
    assert_eq!(duel.reading(Red, "elements"), ALL_BUT_FIRE);
}

#[test]
fn earth_soaks_a_striker_attack() {
    let duel = Scenario::facing_striker("hikaru").beat("focused shot", STRIKER, &["earth"]);
    assert_eq!((duel.hits(), duel.lives()), (vec![Blue, Red], [20, 17]));
}
