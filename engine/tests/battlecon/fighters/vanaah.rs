use super::script::*;

const RUSH: &str = "divine-rush";

#[test]
fn divine_rush_travels_through_her_discards() {
    let mut duel = Scenario::against_plain("vanaah").spaces(1, 7).beat(
        "vengeance strike",
        "shot",
        &["divine-rush-1"],
    );
    assert_eq!(
        (duel.priorities(), duel.reading(Red, RUSH)),
        ([5, 2], "discard-1".into())
    );
    duel.beat("judgment shot", "strike", &[]);
    assert_eq!(duel.reading(Red, RUSH), "discard-2");
    duel.beat("reaping grasp", "scroll", &[]);
    assert_eq!(duel.reading(Red, RUSH), "ready");
}

#[test]
fn with_her_own_finisher_the_token_joins_discard_one_or_stays_in_its_pile() {
    let scenario = Scenario::against_plain("vanaah").finishing(Red, "death-walks");
    let anted = scenario.beat(FINISHER, "shot", &["divine-rush-1"]);
    assert_eq!(
        (anted.life(Blue), anted.reading(Red, RUSH)),
        (13, "discard-1".into())
    );
    let waiting = scenario
        .state(Red, RUSH, "discard-2")
        .beat(FINISHER, "shot", &[]);
    assert_eq!(waiting.reading(Red, RUSH), "discard-2");
}

#[test]
fn when_a_pulse_overrides_her_finisher_the_token_recycles() {
    let scenario = Scenario::against_plain("vanaah").finishing(Red, "death-walks");
    let duel = scenario
        .state(Red, RUSH, "discard-2")
        .beat(FINISHER, PULSE, &["4", "3"]);
    assert_eq!(duel.reading(Red, RUSH), "ready");
}

#[test]
fn against_naturalizing_the_token_gives_nothing_and_travels_as_usual() {
    let scenario = Scenario::new("vanaah", "lixis").spaces(1, 7);
    let duel = scenario.beat("vengeance shot", "naturalizing shot", &["divine-rush-1"]);
    assert_eq!(
        (duel.priorities(), duel.reading(Red, RUSH)),
        ([2, 3], "discard-1".into())
    );
}

#[test]
fn reaping_makes_the_opponent_pick_a_token_to_lose() {
    let duel = Scenario::adjacent("vanaah", "hikaru").open("reaping strike", "trance shot", &[]);
    assert_eq!(
        duel.view().decision.map(|decision| decision.seat),
        Some(Blue)
    );
    assert_eq!(duel.offers(), ["earth", "fire", "water", "wind"]);
}

#[test]
fn counters_are_no_tokens_so_reaping_recovers_this_beats_ante() {
    let scenario = Scenario::adjacent("vanaah", "marmelee");
    let duel = scenario.beat("reaping strike", "sorceress shot", &["divine-rush-1"]);
    assert_eq!(
        (duel.life(Blue), duel.reading(Red, RUSH)),
        (14, "ready".into())
    );
}

#[test]
fn in_a_mirror_a_reaped_token_takes_the_same_route() {
    let duel = Scenario::adjacent("vanaah", "vanaah").beat("reaping strike", "judgment shot", &[]);
    assert_eq!(duel.reading(Blue, RUSH), "discard-1");
}

#[test]
fn judgment_lets_the_opponent_neither_pass_nor_retreat() {
    let duel = Scenario::against_plain("vanaah")
        .spaces(3, 5)
        .beat("judgment strike", "dash", &[]);
    assert_eq!(duel.space(Blue), 4);
}

#[test]
fn paladin_offers_either_side_and_may_stay() {
    let duel = Scenario::against_plain("vanaah").open("paladin strike", "shot", &[]);
    assert_eq!(duel.offers(), ["3", "5"]);
}

#[test]
fn divine_rush_is_spent_but_adds_nothing_to_a_strike() {
    let duel = Scenario::striking("vanaah").beat(STRIKER, "shot", &["divine-rush-1"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([3, 2], 17));
    assert_eq!(duel.reading(Red, RUSH), "discard-1");
}

#[test]
fn vengeance_compares_a_strikers_priority_and_not_who_is_active() {
    let scenario = Scenario::facing_striker("vanaah");
    assert_eq!(
        scenario.beat("vengeance strike", STRIKER, &[]).hits(),
        [Blue, Red]
    );
    assert_eq!(
        scenario.beat("vengeance grasp", STRIKER, &[]).hits(),
        [Blue]
    );
}
