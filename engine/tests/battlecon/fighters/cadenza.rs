use super::script::*;

#[test]
fn a_token_spent_on_damage_keeps_him_on_his_feet() {
    let duel = Scenario::against_plain("cadenza").open("battery shot", "strike", &[]);
    let endings = duel.endings(|end| (end.lives(), end.count(Red, "iron-body")));
    assert_eq!(endings, [([16, 16], 2), ([16, 20], 3)]);
}

#[test]
fn he_is_not_asked_while_his_stun_guard_holds() {
    let duel = Scenario::against_plain("cadenza").beat("battery press", "strike", &[]);
    assert_eq!(duel.lives(), [16, 20 - (2 + 4)]);
}

#[test]
fn only_an_anted_token_stops_an_outright_stun() {
    let scenario = Scenario::adjacent("cadenza", "kehrolyn");
    let stunned_after = |answer| {
        scenario
            .beat("battery shot", "whip strike", &[answer])
            .was_stunned(Red)
    };
    assert!(stunned_after("1"));
    assert!(!stunned_after("iron-body-1"));
}

#[test]
fn one_spent_token_covers_a_later_hit() {
    let duel =
        Scenario::adjacent("cadenza", "luc").beat("battery shot", "memento strike", &["1", "2"]);
    assert_eq!((duel.lives(), duel.count(Red, "iron-body")), ([12, 16], 2));
}

#[test]
fn he_may_spend_a_token_on_jagers_damage() {
    let duel = Scenario::blocked_by_jager("cadenza").open("battery drive", COORDINATED, &["1"]);
    assert_eq!((duel.life(Red), duel.was_stunned(Red)), (18, false));
}

#[test]
fn an_anted_token_lasts_through_a_clash() {
    let mut duel =
        Scenario::against_plain("cadenza").beat("battery strike", "shot", &["iron-body-1"]);
    duel.clash("shot", "strike");
    assert_eq!((duel.lives(), duel.was_stunned(Red)), ([16, 16], false));
}

#[test]
fn battery_charges_while_stunned_and_lasts_through_a_clash() {
    let mut duel = Scenario::against_plain("cadenza").beat("battery shot", "strike", &["no"]);
    duel.beat("clockwork strike", "drive", &[]);
    duel.clash("grasp", "shot");
    assert_eq!(duel.priorities(), [2 + 4, 2]);
}

#[test]
fn a_pulse_wastes_batterys_bonus() {
    let mut duel = Scenario::against_plain("cadenza").beat("battery shot", "strike", &["no"]);
    duel.beat("mechanical drive", PULSE, &["4", "3"]);
    duel.open("clockwork strike", "shot", &[]);
    assert_eq!(duel.priorities(), [0, 2]);
}

#[test]
fn feedback_field_returns_one_power_per_point_soaked() {
    let scenario = Scenario::against_plain("cadenza").finishing(Red, "feedback-field");
    assert_eq!(scenario.beat(FINISHER, "strike", &[]).lives(), [7, 15]);
}

#[test]
fn iron_body_does_not_protect_a_strike() {
    for answers in [&["iron-body-1", "2"][..], &["2"]] {
        let duel = Scenario::striking("cadenza").beat(STRIKER, "grasp", answers);
        assert_eq!((duel.lives(), duel.was_stunned(Red)), ([18, 20], true));
    }
}

#[test]
fn a_token_answers_a_strikers_damage() {
    let duel = Scenario::facing_striker("cadenza").beat("battery shot", STRIKER, &["1"]);
    assert_eq!(duel.lives(), [17, 16]);
}

#[test]
fn he_is_warned_when_a_token_would_not_help() {
    let warned = |pair| {
        let duel = Scenario::adjacent("cadenza", "heketch").track(Blue, "dark-force", 0);
        let decision = duel
            .open("battery shot", pair, &[])
            .view()
            .decision
            .unwrap();
        decision.prompt.contains("no difference")
    };
    assert!(warned("critical strike"));
    assert!(!warned("rasping strike"));
}
