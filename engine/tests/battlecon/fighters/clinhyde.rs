use super::script::*;

fn with_packs(packs: &[&str]) -> Scenario {
    Scenario::against_plain("clinhyde")
        .spaces(1, 7)
        .members(Red, "packs", packs)
}

#[test]
fn toxic_doubles_a_fresh_packs_standing_effect_but_not_its_extra() {
    let duel = with_packs(&[])
        .spaces(1, 4)
        .beat("toxic strike", "shot", &["crizma"]);
    assert_eq!((duel.space(Red), duel.lives()), (3, [19, 20 - 4 - 3]));
}

#[test]
fn packs_cost_a_life_each_but_never_the_last_and_work_regardless() {
    for (life, left) in [(20, 17), (2, 1)] {
        let duel = with_packs(&["crizma", "ehrlite", "hylatine"])
            .life(Red, life)
            .beat("phase strike", "strike", &[]);
        assert_eq!((duel.priorities(), duel.life(Red)), ([1, 3], left));
    }
}

#[test]
fn a_pack_anted_in_a_pulse_beat_is_paid_for_and_stays_on() {
    let duel = with_packs(&[]).through("phase strike", PULSE, &["ehrlite"]);
    assert_eq!(
        (duel.life(Red), duel.reading(Red, "packs")),
        (19, "[ehrlite]".into())
    );
}

#[test]
fn diffusion_advances_as_far_as_the_trap_allows() {
    assert_eq!(
        Scenario::behind_the_trap("clinhyde")
            .beat("diffusion strike", "hunters strike", &[])
            .space(Red),
        3
    );
}

#[test]
fn vital_silver_follows_the_packs_loss_and_adds_to_it_afterwards() {
    let scenario = with_packs(&["crizma", "ehrlite"])
        .finisher(Red, "vital-silver-infusion")
        .life(Red, 9);
    let mut duel = scenario.beat(FINISHER, "sacred strike", &[]);
    assert_eq!(duel.life(Red), 17);
    duel.beat("phase strike", "hallowed shot", &[]);
    assert_eq!(duel.life(Red), 14);
}

#[test]
fn ritherwhyte_gives_lasting_range_for_a_life_a_beat() {
    let mut duel = with_packs(&[])
        .spaces(1, 5)
        .finishing(Red, "ritherwhyte-infusion")
        .beat(FINISHER, "sacred strike", &[]);
    duel.beat("diffusion strike", "hallowed grasp", &["5"]);
    assert_eq!(duel.lives(), [6, 17]);
}

#[test]
fn a_stun_denies_an_infusion() {
    let duel = Scenario::against_plain("clinhyde")
        .finishing(Red, "vital-silver-infusion")
        .through(FINISHER, "grasp", &[]);
    assert_eq!(
        (duel.life(Red), duel.reading(Red, "vital-silver")),
        (5, "false".into())
    );
}

#[test]
fn with_his_strike_packs_are_paid_for_and_give_nothing() {
    let duel = Scenario::striking("clinhyde")
        .members(Red, "packs", &["crizma"])
        .beat(STRIKER, "strike", &["hylatine"]);
    assert_eq!(
        (duel.lives(), duel.reading(Red, "packs")),
        ([20 - 2 - 4, 17], "[crizma, hylatine]".into())
    );
}

#[test]
fn a_cross_finisher_has_his_packs_for_free() {
    let duel = with_packs(&["ehrlite"])
        .finishing(Red, "vital-silver-infusion")
        .benched()
        .beat(CROSS_FINISHER, "strike", &[]);
    assert_eq!((duel.priorities(), duel.life(Red)), ([5, 3], 17));
}

#[test]
fn a_clash_or_a_cancel_does_not_charge_him_again() {
    let mut clashed = with_packs(&["crizma"]).beat("phase grasp", "shot", &[]);
    clashed.clash("strike", "grasp");
    let mut cancelled = with_packs(&["crizma"]).beat("phase grasp", CANCEL, &[]);
    cancelled.beat("gravity strike", "sacred shot", &[]);
    assert_eq!([clashed.life(Red), cancelled.life(Red)], [19, 19]);
}

#[test]
fn naturalizing_leaves_hylatine_alone() {
    let duel = Scenario::adjacent("clinhyde", "lixis").through(
        "gravity strike",
        "naturalizing strike",
        &["hylatine"],
    );
    assert_eq!(duel.life(Red), 20 - 1 - (3 - 2));
}

#[test]
fn soul_breaker_stops_him_switching_a_pack_on() {
    assert!(
        Scenario::soul_broken("clinhyde")
            .antes_with("phase strike")
            .is_empty()
    );
}

#[test]
fn hesitation_denies_an_infusion() {
    let scenario = Scenario::new("clinhyde", "arec").finishing(Red, "vital-silver-infusion");
    assert_eq!(
        scenario
            .through(FINISHER, "mirrored strike", &["hesitation"])
            .life(Red),
        7
    );
}

#[test]
fn on_the_bench_he_pays_nothing() {
    assert_eq!(
        with_packs(&["crizma"])
            .benched()
            .beat("strike", "shot", &[])
            .bench_life(Red),
        20
    );
}
