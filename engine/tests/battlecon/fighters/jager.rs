use super::script::*;

const RAGE: &str = "red-moon-rage";

#[test]
fn a_signature_replaces_his_pair_and_wins_ties() {
    let duel = Scenario::against_plain("jager").beat("refined shot", "strike", &[RAGE]);
    assert_eq!((duel.order(), duel.life(Blue)), (Some((Red, [3, 3])), 12));
    assert_eq!(duel.discard1(Red), ["refined", "shot"]);
    assert_eq!(
        duel.reading(Red, "signatures"),
        "[wolfs-fang-fugue, crescent-moon-claw, miststep-massacre]"
    );
}

#[test]
fn without_a_style_he_gets_an_ante_turn_but_no_signature() {
    for (scenario, pair) in [
        (Scenario::against_plain("jager"), PULSE),
        (Scenario::striking("jager"), STRIKER),
    ] {
        let mut duel = scenario.start();
        duel.lock(pair, "shot");
        assert_eq!(duel.ante_turn(), Some(Red));
        assert!(!duel.antes(Red).contains(&RAGE.to_owned()));
    }
}

#[test]
fn after_a_cancel_the_signature_replaces_his_new_pair() {
    let mut duel = Scenario::against_plain("jager").beat("refined shot", CANCEL, &[RAGE]);
    duel.beat("hounding burst", "sacred shot", &[]);
    assert_eq!((duel.spaces(), duel.life(Blue)), ([3, 4], 12));
}

#[test]
fn two_tied_signatures_give_way_to_the_pairs() {
    let duel = Scenario::adjacent("jager", "jager").open(
        "hounding strike",
        "blood-moon shot",
        &[RAGE, RAGE],
    );
    assert_eq!(duel.priorities(), [4, 0]);
}

#[test]
fn refined_strengthens_next_beats_signature() {
    let mut duel =
        Scenario::against_plain("jager").beat("refined dash", "sacred burst", &["6", "5", "5"]);
    duel.beat("hounding shot", "hallowed strike", &[RAGE]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([4, 3], 11));
}

#[test]
fn blood_hunt_hits_only_after_a_switch_of_sides() {
    for (advance, life) in [("7", 13), ("3", 20)] {
        assert_eq!(
            Scenario::against_plain("jager")
                .finishing(Red, "blood-hunt")
                .beat(FINISHER, "strike", &[advance])
                .life(Blue),
            life
        );
    }
}

#[test]
fn sign_of_the_wolf_repeats_a_used_signature_as_printed_figures() {
    for (opponent, pair) in [("mikhail", "sacred shot"), ("sarafina", "silver shot")] {
        let scenario = Scenario::adjacent("jager", opponent)
            .members(Red, "signatures", &[])
            .finishing(Red, "sign-of-the-wolf");
        assert_eq!(
            scenario.open(FINISHER, pair, &[RAGE]).life(Blue),
            12,
            "{pair}"
        );
    }
}

#[test]
fn playful_takes_nothing_from_sign_of_the_wolfs_signature() {
    let scenario = Scenario::adjacent("jager", "tanis")
        .state(Blue, "possessed", "eris")
        .track(Blue, "loki", 4)
        .track(Blue, "mephisto", 3)
        .finishing(Red, "sign-of-the-wolf");
    assert_eq!(
        scenario
            .open(FINISHER, "playful shot", &["pass", RAGE])
            .life(Blue),
        12
    );
}

#[test]
fn sign_of_the_wolf_keeps_its_priority_against_snapback() {
    let scenario = Scenario::new("jager", "ottavia")
        .spaces(1, 7)
        .finishing(Red, "sign-of-the-wolf");
    let mut duel = scenario.open(FINISHER, "snapback grasp", &["18"]);
    duel.give("miststep-massacre");
    assert_eq!((duel.space(Red), duel.life(Blue)), (6, 15));
    assert!(!duel.reading(Red, "signatures").contains("miststep"));
}

#[test]
fn a_signature_loses_a_tie_to_a_striker_attack() {
    assert_eq!(
        Scenario::facing_striker("jager")
            .beat("refined shot", STRIKER, &[RAGE])
            .order(),
        Some((Blue, [3, 3]))
    );
}

#[test]
fn an_assist_applies_to_a_signature() {
    assert_eq!(
        Scenario::striking("jager")
            .beat("refined shot", "shot", &[RAGE, "assist"])
            .life(Blue),
        10
    );
}

#[test]
fn tag_under_a_signature_swaps_nobody() {
    let duel = Scenario::against_plain("jager")
        .tag_team()
        .beat("refined tag", "shot", &[RAGE]);
    assert_eq!((duel.on_board(Red), duel.life(Blue)), ("jager".into(), 12));
}

#[test]
fn menacing_never_matches_the_base_under_a_striker() {
    let scenario = Scenario::facing_striker("jager").discards(Red, &["shot"], &[]);
    assert_eq!(
        scenario.beat("menacing strike", STRIKER, &[]).hits(),
        [Blue, Red]
    );
    assert_eq!(
        scenario.beat("menacing strike", "sacred shot", &[]).hits(),
        [Red]
    );
}

#[test]
fn tagging_out_drops_refineds_bonus() {
    assert_eq!(
        Scenario::against_plain("jager")
            .tag_team()
            .through("refined tag", "shot", &[])
            .bench_reading("signature-power"),
        "0"
    );
}

#[test]
fn against_naturalizing_the_signature_is_lost_and_his_pair_fights() {
    let duel = Scenario::adjacent("jager", "lixis").through(
        "blood-moon strike",
        "naturalizing shot",
        &[RAGE],
    );
    assert_eq!((duel.priorities(), duel.life(Blue)), ([1, 3], 15));
    assert!(!duel.reading(Red, "signatures").contains(RAGE));
}

#[test]
fn a_signature_wins_a_tie_against_knives() {
    let duel = Scenario::new("jager", "heketch").open(
        "refined shot",
        "critical knives",
        &["crescent-moon-claw"],
    );
    assert_eq!(duel.order(), Some((Red, [6, 6])));
}

#[test]
fn counter_never_matches_the_base_under_a_signature() {
    let duel =
        Scenario::adjacent("jager", "eligor").through("refined shot", "counter shot", &[RAGE]);
    assert_eq!((duel.was_stunned(Red), duel.life(Blue)), (false, 12));
}

#[test]
fn aegis_reads_a_signatures_power() {
    let duel = Scenario::adjacent("jager", "eligor")
        .track(Blue, "vengeance", 5)
        .through("refined shot", "chained aegis", &[RAGE, "vengeance-5"]);
    assert_eq!(duel.life(Red), 12);
}

#[test]
fn menacing_can_match_tag() {
    let duel = Scenario::against_plain("jager")
        .tag_team()
        .discards(Red, &["tag"], &[])
        .through("menacing strike", "tag", &[]);
    assert_eq!(duel.bench_life(Blue), 16);
}

#[test]
fn rending_reads_sign_of_the_wolfs_priority_not_the_signatures() {
    let scenario = Scenario::adjacent("jager", "xenitia")
        .members(Red, "signatures", &[])
        .finishing(Red, "sign-of-the-wolf");
    assert_eq!(
        scenario
            .open(FINISHER, "rending shot", &["draw-3", RAGE])
            .life(Blue),
        20 - 3 - 8
    );
}

#[test]
fn illusory_dodges_sign_of_the_wolf_with_a_slow_signature() {
    let scenario = Scenario::adjacent("jager", "demitras")
        .track(Blue, "crescendo", 0)
        .members(Red, "signatures", &[])
        .finishing(Red, "sign-of-the-wolf");
    assert_eq!(
        scenario
            .open(FINISHER, "illusory strike", &[RAGE])
            .life(Blue),
        20
    );
}
