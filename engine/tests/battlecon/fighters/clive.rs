use super::script::*;

/// The other modules are discarded.
fn with_modules(active: &[&str]) -> Scenario {
    Scenario::against_plain("clive")
        .members(Red, "stack", &[])
        .members(Red, "modules", active)
}

#[test]
fn an_anted_module_stays_active() {
    let mut duel = Scenario::against_plain("clive").spaces(1, 7).beat(
        "burnout strike",
        "sacred shot",
        &["synapse-boost"],
    );
    duel.open("megaton grasp", "hallowed strike", &[]);
    assert_eq!(duel.priorities(), [5, 3]);
}

#[test]
fn a_stun_discards_every_module_and_burnout_charges_for_each() {
    let duel =
        with_modules(&["atomic-reactor", "force-gloves"]).beat("burnout shot", "strike", &[]);
    assert_eq!(duel.lives(), [16, 18]);
    assert_eq!(
        ["modules", "stack"].map(|track| duel.reading(Red, track)),
        ["[]", "[]"]
    );
}

#[test]
fn upgradeable_wrench_counts_his_modules_twice() {
    let duel = with_modules(&["barrier-chip", "core-shielding"]).open(
        "upgradeable wrench",
        "shot",
        &["2"],
    );
    assert_eq!((duel.priorities(), duel.life(Blue)), ([4, 2], 17));
}

#[test]
fn core_shielding_stops_a_striker_attacks_on_hit_effect() {
    let duel = with_modules(&["core-shielding"])
        .holding(Blue, DRAINING)
        .through("megaton strike", STRIKER, &[]);
    assert_eq!(duel.life(Red), 17);
}

#[test]
fn system_reset_restores_all_nine_and_activates_two_that_work_at_once() {
    let scenario = with_modules(&[])
        .spaces(1, 7)
        .finishing(Red, "system-reset");
    let duel = scenario.beat(FINISHER, "strike", &["atomic-reactor", "auto-repair"]);
    assert_eq!(
        (duel.life(Red), duel.reading(Red, "modules")),
        (8, "[atomic-reactor]".into())
    );
    assert_eq!(duel.reading(Red, "stack").split(", ").count(), 8);
}

#[test]
fn system_shock_is_a_cancel_unless_all_nine_are_discarded() {
    let shock = |scenario: Scenario| {
        scenario
            .finishing(Red, "system-shock")
            .beat(FINISHER, "shot", &[])
    };
    assert_eq!(shock(with_modules(&[])).life(Blue), 11);
    assert!(shock(with_modules(&["barrier-chip"])).was_cancelled(Blue));
    assert!(shock(with_modules(&[]).members(Red, "stack", &["barrier-chip"])).was_cancelled(Blue));
}

#[test]
fn modules_rest_during_his_strike_but_a_stun_still_discards_them() {
    let scenario = with_modules(&["atomic-reactor", "auto-repair"])
        .life(Red, 10)
        .holding(Red, SPARRING);
    let duel = scenario.beat(STRIKER, "shot", &[]);
    assert_eq!(
        (duel.lives(), duel.reading(Red, "modules")),
        ([10, 17], "[atomic-reactor, auto-repair]".into())
    );
    assert_eq!(
        scenario
            .beat(STRIKER, "strike", &[])
            .reading(Red, "modules"),
        "[]"
    );
}

#[test]
fn modules_apply_to_his_cross_finisher() {
    let scenario = with_modules(&["synapse-boost"])
        .finishing(Red, "system-reset")
        .benched();
    assert_eq!(
        scenario.open(CROSS_FINISHER, "strike", &[]).priorities(),
        [6, 3]
    );
}

#[test]
fn a_module_anted_in_a_pulse_beat_stays_active() {
    assert_eq!(
        Scenario::against_plain("clive")
            .through("burnout strike", PULSE, &["auto-repair"])
            .reading(Red, "modules"),
        "[auto-repair]"
    );
}

#[test]
fn soul_breaker_stops_him_activating_a_module() {
    assert!(
        Scenario::soul_broken("clive")
            .antes_with("burnout strike")
            .is_empty()
    );
}

#[test]
fn borneos_hex_stops_auto_repair() {
    let scenario = Scenario::new("clive", "borneo")
        .members(Red, "stack", &[])
        .members(Red, "modules", &["auto-repair"]);
    let duel = scenario.through("burnout shot", "clumsy hex", &[]);
    assert_eq!(
        (duel.life(Red), duel.reading(Red, "modules")),
        (16, "[auto-repair]".into())
    );
}

#[test]
fn an_after_burner_from_system_reset_retreats_at_once() {
    let duel = with_modules(&[])
        .spaces(2, 7)
        .finishing(Red, "system-reset")
        .beat(FINISHER, "strike", &["after-burner", "barrier-chip"]);
    assert_eq!(duel.space(Red), 1);
}

#[test]
fn system_shock_with_modules_left_is_a_plain_striker_attack() {
    let duel = Scenario::striking("clive")
        .finishing(Red, "system-shock")
        .beat("striker wrench", "shot", &[]);
    assert_eq!(duel.life(Blue), 17);
}
