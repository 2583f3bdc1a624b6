use super::script::*;

#[test]
fn anted_malice_gives_priority_and_damage_refills_it() {
    let duel =
        Scenario::against_plain("shekhtur").beat("combination strike", "shot", &["malice-3"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([6, 2], 14));
    assert_eq!(duel.count(Red, "malice"), 5);
}

#[test]
fn anted_malice_lasts_through_a_clash() {
    let mut duel =
        Scenario::against_plain("shekhtur").beat("combination shot", "drive", &["malice-2"]);
    duel.clash("strike", "shot");
    assert_eq!(duel.priorities(), [5, 2]);
}

#[test]
fn brand_counts_the_ante_and_spends_tokens_from_its_own_hit() {
    let scenario = Scenario::against_plain("shekhtur")
        .track(Red, "malice", 4)
        .life(Red, 10);
    let duel = scenario.beat("combination brand", "strike", &["malice-4", "4"]);
    assert_eq!((duel.lives(), duel.count(Red, "malice")), ([12, 13], 1));
}

#[test]
fn combination_remembers_a_hit_but_not_across_a_pulse() {
    let scenario = Scenario::against_plain("shekhtur").flag(Red, "hit-last-beat");
    assert_eq!(
        scenario.beat("combination strike", "shot", &[]).life(Blue),
        12
    );
    let mut duel = scenario.beat(PULSE, "drive", &["3", "4"]);
    duel.beat("combination strike", "shot", &[]);
    assert_eq!(duel.life(Blue), 14);
}

#[test]
fn reaver_pushes_all_the_way_or_not_at_all() {
    for (from, to) in [(3, 7), (4, 4)] {
        let scenario = Scenario::against_plain("shekhtur").spaces(from - 1, from);
        assert_eq!(scenario.open("reaver strike", "shot", &[]).space(Blue), to);
    }
}

#[test]
fn coffin_nails_leaves_cadenza_only_his_stun_immunity() {
    let scenario = Scenario::adjacent("shekhtur", "cadenza").flag(Red, "coffin-nails");
    let after = |answer| scenario.beat("combination strike", "clockwork press", &[answer]);
    assert_eq!(
        (after("1").life(Blue), after("1").was_stunned(Blue)),
        (14, true)
    );
    assert!(!after("iron-body-1").was_stunned(Blue));
}

#[test]
fn soul_breaker_stuns_and_bars_every_optional_ante() {
    let scenario = Scenario::against_plain("shekhtur").holding(Blue, SPARRING);
    let duel = scenario
        .finishing(Red, "soul-breaker")
        .beat(FINISHER, "strike", &[]);
    assert_eq!(duel.lives(), [7, 17]);
    let ask = duel.pair_ask(Blue);
    assert_eq!(
        (ask.can_ante, ask.can_assist, ask.can_boost),
        (false, false, true)
    );
}

#[test]
fn soul_breaker_leaves_seth_his_guess_and_cesar_his_level() {
    let broken = |fighter| Scenario::adjacent("shekhtur", fighter).flag(Red, "soul-breaker");
    let seth = broken("seth").open("combination shot", "mimics strike", &["shot"]);
    assert_eq!(seth.priorities(), [2, 5]);
    let cesar = broken("cesar").beat("combination shot", "inevitable strike", &[]);
    assert_eq!(cesar.count(Blue, "threat-level"), 1);
}

#[test]
fn her_strikers_hit_earns_no_malice_and_sets_up_no_combination() {
    let duel = Scenario::striking("shekhtur").beat(STRIKER, "shot", &["malice-1"]);
    assert_eq!((duel.priorities(), duel.count(Red, "malice")), ([3, 2], 2));
    assert_eq!(duel.reading(Red, "hit-last-beat"), "false");
}

#[test]
fn coffin_nails_holds_while_either_side_strikes() {
    let armoured = TestStriker {
        name: "Armoured",
        attack: "range = 1, power = 1, priority = 0, soak = 2",
        ..SPARRING
    };
    let scenario = Scenario::striking("shekhtur").holding(Blue, armoured);
    assert_eq!(
        scenario
            .flag(Red, "coffin-nails")
            .beat(STRIKER, STRIKER, &[])
            .lives(),
        [20, 17]
    );
}
