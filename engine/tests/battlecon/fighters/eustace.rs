use super::script::*;

fn with_frostflow(tokens: u8) -> Scenario {
    Scenario::against_plain("eustace").track(Red, "frostflow", tokens)
}

#[test]
fn anted_tokens_soak_and_collapse_his_range() {
    let duel = with_frostflow(3).beat("frigid shot", "strike", &["frostflow-2"]);
    assert_eq!((duel.lives(), duel.count(Red, "frostflow")), ([18, 15], 1));
    assert_eq!(
        with_frostflow(3)
            .spaces(3, 5)
            .beat("frigid shot", "strike", &["frostflow-2"])
            .life(Blue),
        20
    );
}

#[test]
fn damage_and_a_stun_each_cost_a_token_or_three_life() {
    for (tokens, life, left) in [(3, 16, 2), (1, 13, 1), (0, 10, 1)] {
        let duel = with_frostflow(tokens).beat("frigid shot", "strike", &[]);
        assert_eq!((duel.life(Red), duel.count(Red, "frostflow")), (life, left));
    }
}

#[test]
fn the_penalty_makes_him_miss_and_never_defeats_him() {
    assert_eq!(
        with_frostflow(0)
            .life(Red, 5)
            .beat("frostbite shot", "strike", &[])
            .lives(),
        [1, 20]
    );
}

#[test]
fn darkheart_and_reaping_bring_no_penalty_from_an_empty_pool() {
    for (opponent, pair) in [("hepzibah", "darkheart shot"), ("vanaah", "reaping shot")] {
        let duel =
            Scenario::adjacent("eustace", opponent).beat("frostbite shot", pair, &["frostflow-3"]);
        assert_eq!(duel.lives(), [20, 17], "{pair}");
    }
}

#[test]
fn frigid_advances_as_far_as_the_trap_allows() {
    assert_eq!(
        Scenario::behind_the_trap("eustace")
            .beat("frigid shot", "hunters strike", &[])
            .space(Red),
        3
    );
}

#[test]
fn bone_breaker_closes_in_and_throws() {
    let duel = Scenario::against_plain("eustace")
        .spaces(1, 5)
        .finishing(Red, "bone-breaker")
        .beat(FINISHER, "shot", &["4", "7"]);
    assert_eq!((duel.spaces(), duel.life(Blue)), ([4, 7], 13));
}

#[test]
fn rime_blitzer_soaks_a_grasp_without_losing_a_token() {
    let duel = Scenario::against_plain("eustace")
        .finishing(Red, "rime-blitzer")
        .beat(FINISHER, "grasp", &["2", "3"]);
    assert_eq!((duel.lives(), duel.count(Red, "frostflow")), ([7, 12], 4));
}

#[test]
fn tokens_anted_with_his_strike_give_no_soak_and_leave_its_range() {
    let duel = Scenario::striking("eustace")
        .spaces(3, 5)
        .beat(STRIKER, "scroll", &["frostflow-1"]);
    assert_eq!((duel.lives(), duel.count(Red, "frostflow")), ([18, 18], 1));
}

#[test]
fn the_penalty_makes_his_striker_attack_miss() {
    let steady = TestStriker {
        attack: "range = 1, power = 3, priority = 0, stun-guard = 5",
        ..SPARRING
    };
    assert_eq!(
        with_frostflow(0)
            .holding(Red, steady)
            .beat(STRIKER, "strike", &[])
            .lives(),
        [13, 20]
    );
}

#[test]
fn his_pool_is_frozen_on_the_bench() {
    assert_eq!(
        with_frostflow(3)
            .benched()
            .beat("shot", "strike", &[])
            .bench_reading("frostflow"),
        "3"
    );
}

#[test]
fn tokens_anted_against_naturalizing_give_no_soak_and_leave_his_range() {
    let duel = Scenario::new("eustace", "lixis").spaces(3, 5).through(
        "frostbite shot",
        "naturalizing strike",
        &["frostflow-1"],
    );
    assert_eq!(
        (duel.lives(), duel.count(Red, "frostflow")),
        ([17, 17], 3 - 1 - 1 + 1)
    );
}

#[test]
fn in_a_pulse_the_ante_is_lost_and_he_gains_none() {
    assert_eq!(
        with_frostflow(3)
            .through("ivory shot", PULSE, &["frostflow-2"])
            .count(Red, "frostflow"),
        1
    );
}

#[test]
fn a_stun_after_he_has_hit_still_costs_a_token() {
    let duel = with_frostflow(3).beat("frigid drive", "strike", &["5"]);
    assert_eq!(
        (duel.lives(), duel.count(Red, "frostflow")),
        ([16, 17], 3 - 2 + 1)
    );
}
