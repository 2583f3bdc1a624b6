use super::script::*;

#[test]
fn held_tokens_give_priority_and_anted_ones_power() {
    let duel = Scenario::against_plain("demitras").beat("vapid strike", "shot", &["crescendo-1"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([4, 2], 15));
    assert_eq!(
        duel.count(Red, "crescendo"),
        2,
        "one left, and one for the hit"
    );
}

#[test]
fn being_hit_costs_a_token() {
    let duel = Scenario::against_plain("demitras").beat("vapid burst", "drive", &["2", "3"]);
    assert_eq!(duel.count(Red, "crescendo"), 1);
}

#[test]
fn anted_tokens_last_through_a_clash() {
    let mut duel = Scenario::against_plain("demitras").beat("vapid shot", "shot", &["crescendo-2"]);
    duel.clash("strike", "scroll");
    assert_eq!(duel.life(Blue), 20 - (3 + 4 - 1));
}

#[test]
fn deathblow_spends_the_hits_own_token_and_bloodletting_heals_for_none() {
    let scenario = Scenario::against_plain("demitras").life(Red, 10);
    let duel = scenario.beat("bloodletting deathblow", "shot", &["3"]);
    assert_eq!((duel.lives(), duel.count(Red, "crescendo")), ([10, 16], 1));
}

#[test]
fn accelerando_may_spend_any_number() {
    let scenario = Scenario::against_plain("demitras")
        .spaces(3, 6)
        .finishing(Red, "accelerando");
    let duel = scenario.open(FINISHER, "shot", &[]);
    assert_eq!(duel.space(Red), 7);
    assert_eq!(duel.endings(|end| end.life(Blue)), [12, 14, 16, 18]);
}

#[test]
fn illusory_returns_the_ante_in_time_for_priority_but_not_from_a_pulse() {
    let scenario = Scenario::against_plain("demitras");
    let duel = scenario.open("illusory strike", "grasp", &["crescendo-2"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([6, 5], 17));
    let duel = scenario.beat("illusory strike", PULSE, &["crescendo-2", "4", "3"]);
    assert_eq!(duel.count(Red, "crescendo"), 0);
}

#[test]
fn jousting_goes_as_far_as_the_trap_allows() {
    let duel = Scenario::behind_the_trap("demitras").beat("jousting strike", "hunters strike", &[]);
    assert_eq!(duel.space(Red), 3);
}

#[test]
fn accelerando_stops_short_of_suppression() {
    let scenario = Scenario::new("demitras", "cesar")
        .spaces(1, 5)
        .finishing(Red, "accelerando");
    assert_eq!(
        scenario
            .open(FINISHER, "phalanx suppression", &[])
            .space(Red),
        4
    );
}

#[test]
fn crescendo_neither_helps_nor_grows_from_a_strike() {
    let duel = Scenario::striking("demitras").beat(STRIKER, "shot", &["crescendo-1"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([3, 2], 17));
    assert_eq!(duel.count(Red, "crescendo"), 1);
}

#[test]
fn illusory_dodges_a_faster_striker() {
    let scenario = Scenario::facing_striker("demitras").track(Red, "crescendo", 0);
    assert_eq!(
        scenario.beat("illusory burst", STRIKER, &["2"]).lives(),
        [20, 18]
    );
}
