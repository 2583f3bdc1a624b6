use super::script::*;

fn holding(poisons: &[&str]) -> Scenario {
    Scenario::against_plain("abarene").members(Red, "poisons", poisons)
}

fn lethargic(opponent: &str) -> Scenario {
    Scenario::adjacent("abarene", opponent).members(Red, "poisons", &["lethargy", "fatigue"])
}

#[test]
fn the_opponent_picks_the_poison_that_a_hit_regains() {
    let mut duel = holding(&[]).open("intoxicating shot", "shot", &[]);
    assert_eq!((duel.decider(), duel.offers().len()), (Blue, 4));
    duel.give("fatigue");
    assert_eq!(duel.reading(Red, "poisons"), "[fatigue]");
}

#[test]
fn dizziness_and_fatigue_can_be_anted_together() {
    let both = ["dizziness", "fatigue"];
    let duel = holding(&both).through("intoxicating shot", "strike", &both);
    assert_eq!((duel.priorities(), duel.lives()), ([3, 0], [18, 16]));
}

#[test]
fn lethargy_turns_a_grasp_into_the_graspers_own_step() {
    let duel = holding(&["lethargy"]).open("intoxicating shot", "grasp", &["lethargy"]);
    assert_eq!(duel.endings(Played::spaces), [[3, 2], [3, 5]]);
}

#[test]
fn lethargy_spares_her_fusions_push_and_its_life_loss() {
    let duel =
        lethargic("luc")
            .spaces(2, 3)
            .open("intoxicating shot", "fusion strike", &["lethargy"]);
    assert_eq!(
        duel.endings(|end| (end.spaces(), end.life(Red))),
        [([2, 1], 16), ([2, 4], 16)]
    );
}

#[test]
fn under_lethargy_a_swap_is_an_optional_step_that_leaves_its_marker() {
    let duel = lethargic("karin").marker(Blue, 7).open(
        "intoxicating shot",
        "full-moon shot",
        &["lethargy", "fatigue"],
    );
    assert_eq!(
        duel.endings(|end| (end.space(Blue), end.marker(Blue))),
        [(2, Some(7)), (4, Some(7)), (5, Some(7))]
    );
}

#[test]
fn lethargy_leaves_an_ante_jump_alone() {
    let duel = lethargic("heketch").spaces(2, 6).open(
        "intoxicating shot",
        "critical shot",
        &["lethargy", "dark-force-1"],
    );
    assert_eq!(duel.offers(), ["1", "3"]);
}

#[test]
fn lethargy_forces_no_step_from_a_move_that_counts_zero() {
    for (opponent, pair) in [("cesar", "phalanx shot"), ("alexian", "steeled shot")] {
        let duel =
            lethargic(opponent)
                .spaces(1, 4)
                .open("intoxicating strike", pair, &["lethargy"]);
        assert_eq!(duel.endings(|end| end.space(Blue)), [4], "{pair}");
    }
}

#[test]
fn a_poison_anted_against_naturalizing_is_spent_for_nothing() {
    let scenario = Scenario::adjacent("abarene", "lixis").members(Red, "poisons", &["dizziness"]);
    let duel = scenario.through("intoxicating shot", "naturalizing strike", &["dizziness"]);
    assert_eq!(
        (duel.life(Red), duel.reading(Red, "poisons")),
        (17, "[]".into())
    );
}

#[test]
fn barbed_charges_for_both_spaces_beside_her() {
    let duel = holding(&[])
        .spaces(3, 5)
        .beat("barbed strike", "dash", &["2"]);
    assert_eq!(duel.life(Blue), 16);
}

#[test]
fn flytrap_discards_her_pool_to_slow_the_opponent() {
    let duel = holding(&["dizziness", "nausea"])
        .finishing(Red, "flytrap")
        .beat(FINISHER, "strike", &["fatigue"]);
    assert_eq!((duel.priorities(), duel.lives()), ([2, -1], [7, 13]));
    assert_eq!(duel.reading(Red, "poisons"), "[fatigue]");
}

#[test]
fn hallicris_snare_does_not_count_her_own_space() {
    let duel = holding(&[])
        .spaces(2, 6)
        .finishing(Red, "hallicris-snare")
        .beat(FINISHER, "shot", &["nausea", "1"]);
    assert_eq!(duel.life(Blue), 20 - 1 - 4);
}

#[test]
fn her_strike_wastes_the_ante_and_regains_nothing() {
    let duel =
        holding(&["dizziness"])
            .holding(Red, SPARRING)
            .beat(STRIKER, "strike", &["dizziness"]);
    assert_eq!(
        (duel.lives(), duel.reading(Red, "poisons")),
        ([16, 17], "[]".into())
    );
}

#[test]
fn dizziness_weakens_a_striker_attack() {
    let duel = holding(&["dizziness"]).holding(Blue, SPARRING).beat(
        "barbed strike",
        STRIKER,
        &["dizziness"],
    );
    assert_eq!(duel.life(Red), 19);
}

#[test]
fn lethargy_shortens_tags_move_but_not_its_protection() {
    let duel = holding(&["lethargy"])
        .tag_team()
        .open("intoxicating shot", "tag", &["lethargy"]);
    assert_eq!(
        duel.endings(|end| (end.space(Blue), end.bench_life(Blue))),
        [(2, 20), (5, 20)]
    );
}

#[test]
fn her_poison_binds_a_fighter_who_enters_at_the_reveal() {
    let duel = holding(&["dizziness"])
        .tag_team()
        .beat("barbed strike", CROSS_TAG, &["dizziness"]);
    assert_eq!((duel.on_board(Blue), duel.life(Red)), ("hikaru".into(), 19));
}

#[test]
fn a_lethargic_dash_dodges_only_if_its_step_passes_her() {
    let duel = holding(&["lethargy"]).open("intoxicating shot", "dash", &["lethargy"]);
    assert_eq!(
        duel.endings(|end| (end.space(Blue), end.life(Blue))),
        [(2, 20), (5, 16)]
    );
}

#[test]
fn gravity_may_refuse_lethargys_step() {
    let duel = lethargic("clinhyde").open("intoxicating shot", "gravity burst", &["lethargy"]);
    assert_eq!(duel.endings(|end| end.space(Blue)), [2, 4, 5]);
}

#[test]
fn lethargy_rewrites_an_assists_triggered_move_but_not_an_immediate_one() {
    for (assist, spaces) in [
        (
            r#"effects = [{ when = "start-of-beat", do = [{ retreat = 3 }] }]"#,
            vec![2, 5],
        ),
        (
            r#"effects = [{ when = "now", do = [{ retreat = 3 }] }]"#,
            vec![7],
        ),
    ] {
        let scenario = holding(&["lethargy"]).holding(Blue, TestStriker { assist, ..SPARRING });
        let duel = scenario.open(
            "intoxicating strike",
            "sacred shot",
            &["lethargy", "assist"],
        );
        assert_eq!(duel.endings(|end| end.space(Blue)), spaces);
    }
}

#[test]
fn mercy_does_not_stop_the_poison_for_a_hit() {
    let duel = Scenario::adjacent("abarene", "arec").beat(
        "intoxicating strike",
        "phantom shot",
        &["mercy", "nausea"],
    );
    assert_eq!(duel.reading(Red, "poisons"), "[nausea]");
}

#[test]
fn pestilent_bars_a_direct_move_to_her_far_side() {
    let duel = Scenario::new("abarene", "zaamassal").spaces(3, 6).open(
        "pestilent strike",
        "sinuous shot",
        &[],
    );
    assert_eq!(duel.endings(|end| end.space(Red) < end.space(Blue)), [true]);
}

#[test]
fn under_lethargy_overlords_step_costs_no_power() {
    let duel = lethargic("rexan").open("barbed shot", "overlords drive", &["lethargy"]);
    assert_eq!(duel.endings(|end| end.life(Red)), [16, 20]);
}
