use super::script::*;

fn dragonflare(opponent: &str, firepower: u8) -> Scenario {
    Scenario::new("larimore", opponent)
        .finishing(Red, "dragonflare")
        .track(Red, "firepower", firepower)
}

#[test]
fn a_charge_weakens_this_beat_and_pays_at_its_end() {
    for (charge, priority, life, firepower) in [
        ("charge-1", 2, 16, 3),
        ("charge-2", 0, 17, 4),
        ("charge-3", -2, 18, 5),
    ] {
        let duel =
            Scenario::against_plain("larimore")
                .spaces(1, 4)
                .beat("dire shot", "strike", &[charge]);
        assert_eq!(
            (
                duel.priorities()[0],
                duel.life(Blue),
                duel.count(Red, "firepower")
            ),
            (priority, life, firepower)
        );
    }
}

#[test]
fn a_charge_of_three_skips_his_dash() {
    let duel = Scenario::against_plain("larimore").beat("dire dash", "shot", &["charge-3"]);
    assert_eq!((duel.space(Red), duel.life(Red)), (3, 17));
}

#[test]
fn dire_needs_a_priority_below_zero() {
    for (charge, stunned) in [("charge-2", true), ("charge-3", false)] {
        assert_eq!(
            Scenario::against_plain("larimore")
                .beat("dire shot", "strike", &[charge])
                .was_stunned(Red),
            stunned
        );
    }
}

#[test]
fn dragonflare_hits_only_if_he_pays_five() {
    let winners =
        |scenario: Scenario, pair| scenario.open(FINISHER, pair, &[]).endings(Played::winner);
    assert_eq!(
        winners(dragonflare("mikhail", 5), "strike"),
        [None, Some(Red)]
    );
    assert_eq!(winners(dragonflare("mikhail", 4), "strike"), [None]);
    assert_eq!(
        winners(dragonflare("lixis", 5), "naturalizing strike"),
        [None]
    );
}

#[test]
fn the_jump_dodges_until_the_opponent_changes_space() {
    let scenario = Scenario::against_plain("larimore").finishing(Red, "the-jump");
    assert_eq!(scenario.beat(FINISHER, "strike", &["5"]).lives(), [7, 12]);
    assert_eq!(scenario.beat(FINISHER, "drive", &["2"]).lives(), [4, 20]);
}

#[test]
fn a_charge_does_nothing_during_his_strike() {
    let duel = Scenario::striking("larimore").beat(STRIKER, "shot", &["charge-3"]);
    assert_eq!(
        (
            duel.priorities(),
            duel.life(Blue),
            duel.count(Red, "firepower")
        ),
        ([3, 2], 17, 2)
    );
}

#[test]
fn a_charge_of_three_does_not_skip_an_assists_move() {
    let backstep = TestStriker {
        assist: r#"effects = [{ when = "before-activating", do = [{ retreat = 1 }] }]"#,
        ..SPARRING
    };
    assert_eq!(
        Scenario::against_plain("larimore")
            .spaces(3, 7)
            .holding(Red, backstep)
            .beat("dire shot", "strike", &["charge-3", "assist"])
            .space(Red),
        2
    );
}

#[test]
fn a_charge_of_three_skips_only_tags_move() {
    let duel = Scenario::adjacent("larimore", "cadenza").tag_team().beat(
        "dire tag",
        "clockwork shot",
        &["charge-3"],
    );
    assert_eq!(
        (
            duel.space(Red),
            duel.bench_life(Red),
            duel.bench_reading("firepower")
        ),
        (3, 20, "5".into())
    );
}

#[test]
fn a_cross_tag_forfeits_the_charge() {
    assert_eq!(
        Scenario::against_plain("larimore")
            .tag_team()
            .beat(CROSS_TAG, "shot", &["charge-2"])
            .bench_reading("firepower"),
        "2"
    );
}

#[test]
fn unstoppable_does_not_answer_a_skipped_move() {
    let duel =
        Scenario::new("larimore", "cesar").beat("dire dash", "unstoppable strike", &["charge-3"]);
    assert_eq!(duel.spaces(), [2, 6]);
}

#[test]
fn in_a_pulse_he_gains_nothing() {
    assert_eq!(
        Scenario::against_plain("larimore")
            .through("dire shot", PULSE, &["charge-2"])
            .count(Red, "firepower"),
        2
    );
}

#[test]
fn against_naturalizing_the_charge_still_costs_and_pays() {
    let duel = Scenario::new("larimore", "lixis").through(
        "dire strike",
        "naturalizing strike",
        &["charge-2"],
    );
    assert_eq!(
        (duel.priorities(), duel.count(Red, "firepower")),
        ([1, 4], 4)
    );
}

#[test]
fn he_orders_dragonbreaths_bonus_against_grasps_push() {
    let duel =
        Scenario::against_plain("larimore")
            .spaces(1, 3)
            .open("dragonbreath grasp", "strike", &[]);
    assert_eq!(duel.endings(|end| end.life(Blue)), [16, 18]);
}
