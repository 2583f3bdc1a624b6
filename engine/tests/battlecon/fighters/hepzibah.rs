use super::script::*;

fn far() -> Scenario {
    Scenario::against_plain("hepzibah").spaces(1, 7)
}

/// The beat after Seal the Pact, begun on this much life.
fn sealed(life: u8) -> Played {
    far()
        .finisher(Red, "seal-the-pact")
        .life(Red, life)
        .beat(FINISHER, "sacred strike", &[])
}

#[test]
fn each_pact_costs_a_life_and_gives_its_effect() {
    let duel = Scenario::against_plain("hepzibah").beat(
        "accursed shot",
        "strike",
        &["almighty", "endless", "immortality"],
    );
    assert_eq!(
        (duel.priorities(), duel.lives()),
        ([4, 3], [20 - 3 - 2, 16])
    );
}

#[test]
fn on_her_last_life_she_can_ante_only_a_free_pact() {
    let mut duel = far()
        .life(Red, 1)
        .members(Red, "free-pact", &["endless"])
        .start();
    duel.lock("accursed shot", "strike");
    assert_eq!(duel.antes(Red), ["endless"]);
}

#[test]
fn pacts_anted_against_naturalizing_give_nothing_but_still_count() {
    let duel = Scenario::adjacent("hepzibah", "lixis").through(
        "accursed shot",
        "naturalizing strike",
        &["almighty", "endless", "immortality"],
    );
    assert_eq!((duel.was_stunned(Red), duel.lives()), (false, [14, 18]));
}

#[test]
fn altazziar_follows_the_payment_and_doubles_each_pact() {
    let duel = Scenario::against_plain("hepzibah")
        .finisher(Red, "altazziar")
        .life(Red, 9)
        .beat(FINISHER, "grasp", &["almighty", "endless"]);
    assert_eq!((duel.priorities(), duel.lives()), ([6, 5], [1, 10]));
}

#[test]
fn seal_the_pact_charges_the_opponent_for_the_first_pact_only() {
    let mut duel = sealed(7);
    duel.beat("accursed strike", "hallowed shot", &["almighty", "endless"]);
    assert_eq!(duel.lives(), [6, 19]);
}

#[test]
fn seal_the_pact_gives_her_a_pact_on_her_last_life() {
    let mut duel = sealed(1);
    duel.beat("accursed strike", "hallowed shot", &["endless"]);
    assert_eq!((duel.priorities(), duel.lives()), ([5, 2], [1, 19]));
}

#[test]
fn a_free_pact_does_not_use_up_seal_the_pact() {
    let mut duel = sealed(7);
    duel.open("pactbond strike", "hallowed grasp", &[]);
    duel.give("endless");
    duel.beat(
        "darkheart grasp",
        "immutable shot",
        &["endless", "almighty"],
    );
    assert_eq!(duel.lives(), [7, 19]);
}

#[test]
fn pacts_are_paid_for_and_give_her_strike_nothing() {
    assert_eq!(
        Scenario::striking("hepzibah")
            .beat(STRIKER, "strike", &["almighty", "immortality"])
            .lives(),
        [14, 17]
    );
}

#[test]
fn pacts_apply_to_her_striker_finisher() {
    let duel = Scenario::striking("hepzibah")
        .finishing(Red, "altazziar")
        .beat("striker bloodlight", "shot", &["almighty"]);
    assert_eq!(duel.life(Blue), 10);
}

#[test]
fn tagging_out_drops_the_free_pact() {
    assert_eq!(
        far()
            .tag_team()
            .through("pactbond tag", "shot", &[])
            .bench_reading("free-pact"),
        "[]"
    );
}

#[test]
fn miasmas_loss_comes_before_she_pays() {
    assert!(
        Scenario::in_miasma("hepzibah")
            .life(Red, 4)
            .antes_with("accursed shot")
            .is_empty()
    );
}

#[test]
fn soul_breaker_bars_even_a_free_pact() {
    assert!(
        Scenario::soul_broken("hepzibah")
            .members(Red, "free-pact", &["endless"])
            .antes_with("accursed shot")
            .is_empty()
    );
}

#[test]
fn pactbond_heals_once_whatever_clashes_follow() {
    let mut duel = far()
        .life(Red, 10)
        .beat("pactbond strike", "shot", &["almighty", "corruption"]);
    duel.clash("grasp", "strike");
    assert_eq!(duel.life(Red), 10);
}

#[test]
fn darkheart_leaves_counters_alone() {
    let duel = Scenario::adjacent("hepzibah", "larimore")
        .life(Red, 10)
        .beat("darkheart grasp", "dire shot", &["5"]);
    assert_eq!((duel.life(Red), duel.count(Blue, "firepower")), (12 - 4, 2));
}

#[test]
fn seal_the_pact_waits_on_the_bench_and_charges_whoever_she_faces() {
    let scenario = far().flag(Red, "seal-the-pact").benched();
    let mut duel = scenario.beat("tag", "sacred strike", &["2"]);
    duel.beat("accursed strike", "hallowed tag", &["corruption", "6"]);
    duel.beat("darkheart grasp", "focused strike", &["endless"]);
    assert_eq!((duel.lives(), duel.bench_life(Blue)), ([20, 19], 19));
}
