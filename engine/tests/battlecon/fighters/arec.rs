use super::script::*;

fn naming(base: &str) -> Scenario {
    Scenario::against_plain("arec").state(Red, "named-base", base)
}

fn oblivion() -> Scenario {
    Scenario::against_plain("arec")
        .spaces(3, 5)
        .finishing(Red, "uncanny-oblivion")
}

#[test]
fn hesitation_stops_a_dash_and_cannot_be_regained_that_beat() {
    let duel = Scenario::against_plain("arec").beat("phantom shot", "dash", &["hesitation"]);
    assert_eq!((duel.spaces(), duel.life(Blue)), ([3, 4], 18));
    assert_eq!(
        duel.reading(Red, "influence"),
        "[fear, mercy, recklessness]"
    );
}

#[test]
fn a_token_anted_against_naturalizing_binds_nobody() {
    let duel = Scenario::adjacent("arec", "lixis").open(
        "phantom shot",
        "naturalizing dash",
        &["hesitation"],
    );
    assert_eq!(duel.offers(), ["1", "2", "5", "6", "7"]);
}

#[test]
fn recklessness_caps_at_the_priority_that_ionic_prints() {
    let scenario = Scenario::adjacent("arec", "aria").track(Blue, "turret", 7);
    assert_eq!(
        scenario
            .open("phantom shot", "ionic shot", &["recklessness"])
            .priorities(),
        [4, 3]
    );
}

#[test]
fn the_named_base_must_be_shown_next_beat() {
    for (pair, life) in [("hallowed burst", 15), ("hallowed drive", 13)] {
        let mut duel =
            Scenario::against_plain("arec").beat("manipulative strike", "sacred shot", &["burst"]);
        duel.open("mirrored grasp", pair, &[]);
        assert_eq!(duel.life(Blue), life);
    }
}

#[test]
fn a_named_base_under_a_finisher_or_a_striker_is_not_shown() {
    let finisher = naming("strike").finishing(Blue, "the-fourth-seal");
    assert_eq!(
        finisher.open("mirrored strike", FINISHER, &[]).life(Blue),
        5
    );
    let striker = naming("shot").holding(Blue, SPARRING);
    assert_eq!(striker.open("mirrored strike", STRIKER, &[]).life(Blue), 18);
}

#[test]
fn a_named_base_lapses_in_a_pulse() {
    let mut duel = naming("burst").beat(PULSE, "sacred shot", &["1", "7"]);
    duel.through("phantom strike", "hallowed strike", &[]);
    assert_eq!(duel.life(Blue), 20);
}

#[test]
fn manipulative_regains_a_token_once_its_stun_discards_core_shielding() {
    let scenario = Scenario::adjacent("arec", "clive")
        .members(Red, "influence", &["fear", "mercy", "hesitation"])
        .members(Blue, "stack", &[])
        .members(Blue, "modules", &["core-shielding"]);
    let duel = scenario.beat("manipulative strike", "megaton shot", &[]);
    assert_eq!(
        duel.reading(Red, "influence"),
        "[fear, hesitation, mercy, recklessness]"
    );
}

#[test]
fn returning_matches_only_a_base_that_is_played() {
    let far = Scenario::against_plain("arec").spaces(1, 7);
    let stuns = |scenario: Scenario, red, blue| scenario.beat(red, blue, &[]).was_stunned(Blue);
    assert!(stuns(far.clone(), "returning strike", "strike"));
    assert!(!stuns(
        far.clone().holding(Blue, SPARRING),
        "returning strike",
        "striker strike"
    ));
    assert!(!stuns(
        far.finishing(Blue, "the-fourth-seal"),
        "returning strike",
        FINISHER
    ));
}

#[test]
fn the_clone_leaves_when_the_ante_ends_used_or_not() {
    for (answers, space) in [(&["clone-1"][..], 1), (&[], 3)] {
        let duel = Scenario::against_plain("arec")
            .spaces(3, 7)
            .marker(Red, 1)
            .beat("phantom strike", "strike", answers);
        assert_eq!((duel.space(Red), duel.marker(Red)), (space, None));
    }
}

#[test]
fn a_lock_stops_the_clone_jump() {
    let mut duel = Scenario::new("arec", "eligor")
        .marker(Red, 1)
        .immobilized()
        .start();
    duel.lock("phantom strike", "martial strike");
    assert_eq!(duel.endings(|end| end.space(Red)), [2]);
}

#[test]
fn lethargy_does_not_rewrite_the_clone_jump() {
    let scenario =
        Scenario::new("arec", "abarene")
            .marker(Red, 5)
            .members(Blue, "poisons", &["lethargy"]);
    assert_eq!(
        scenario
            .open(
                "phantom strike",
                "intoxicating shot",
                &["lethargy", "clone-1"]
            )
            .space(Red),
        5
    );
}

#[test]
fn heketch_jumps_beside_where_the_clone_jump_landed() {
    let duel = Scenario::new("arec", "heketch").marker(Red, 4).open(
        "phantom strike",
        "critical shot",
        &["clone-1", "dark-force-1"],
    );
    assert_eq!(duel.offers(), ["3", "5"]);
}

#[test]
fn uncanny_oblivion_removes_the_pair_before_its_damage() {
    let duel = oblivion().beat(FINISHER, "sacred scroll", &[]);
    assert_eq!(duel.lives(), [7, 18]);
    assert_eq!(duel.removed(Blue), ["sacred", "scroll"]);
    assert!(duel.discard1(Blue).is_empty());
}

#[test]
fn uncanny_oblivion_takes_only_the_base_from_a_finisher_or_a_striker() {
    let finisher = oblivion().finishing(Blue, "the-fourth-seal");
    assert_eq!(
        finisher.beat(FINISHER, FINISHER, &[]).removed(Blue),
        ["strike"]
    );
    let steady = TestStriker {
        attack: "range = 2, power = 3, priority = 3, stun-guard = 2",
        ..SPARRING
    };
    let duel = oblivion()
        .holding(Blue, steady)
        .beat(FINISHER, STRIKER, &[]);
    assert_eq!(
        (duel.removed(Blue), duel.life(Red)),
        (vec!["shot".into()], 4)
    );
}

#[test]
fn dominate_person_is_not_offered() {
    assert_eq!(finishers_of("arec"), ["Uncanny Oblivion"]);
}

#[test]
fn a_token_anted_with_his_strike_binds_nobody() {
    let duel = Scenario::striking("arec").beat(STRIKER, "dash", &["hesitation", "7"]);
    assert_eq!(duel.space(Blue), 7);
    assert_eq!(
        duel.reading(Red, "influence"),
        "[fear, mercy, recklessness]"
    );
}

#[test]
fn mercy_stops_a_striker_attacks_on_hit_effect() {
    let duel = Scenario::against_plain("arec")
        .holding(Blue, DRAINING)
        .through("mirrored strike", STRIKER, &["mercy"]);
    assert_eq!(duel.life(Red), 17);
}

#[test]
fn tagging_out_drops_the_clone() {
    let duel = Scenario::against_plain("arec")
        .tag_team()
        .through("mirrored tag", "shot", &[]);
    assert_eq!(
        (duel.on_board(Red), duel.pieces(Red, "Clone")),
        ("mikhail".into(), vec![])
    );
}

#[test]
fn fear_anted_through_perceptional_stops_the_reactive_players_burst() {
    let mut duel = Scenario::against_plain("arec").open("perceptional strike", "burst", &[]);
    duel.give("fear");
    assert_eq!(duel.endings(|end| end.space(Blue)), [4]);
}

#[test]
fn naturalizing_forbids_perceptionals_ante() {
    let duel =
        Scenario::adjacent("arec", "lixis").open("perceptional strike", "naturalizing shot", &[]);
    assert_eq!(
        duel.endings(|end| end.reading(Red, "influence")),
        ["[fear, hesitation, mercy, recklessness]"]
    );
}

#[test]
fn returning_matches_borneos_hex() {
    let duel = Scenario::new("arec", "borneo").through("returning hex", "clumsy hex", &[]);
    assert!(duel.was_stunned(Blue));
}

#[test]
fn hex_can_still_be_dodged() {
    assert_eq!(
        Scenario::against_plain("arec")
            .spaces(1, 7)
            .beat("phantom hex", "sacred strike", &["seal-1"])
            .life(Blue),
        20
    );
}

#[test]
fn a_clash_does_not_change_how_the_named_base_was_judged() {
    for (named, life) in [("strike", 20), ("grasp", 18)] {
        let mut duel = naming(named)
            .spaces(1, 7)
            .beat("mirrored strike", "strike", &[]);
        duel.clash("drive", "grasp");
        assert_eq!(duel.life(Blue), life, "{named}");
    }
}

#[test]
fn a_named_base_is_dropped_when_the_opponent_cross_tags() {
    let duel = naming("burst")
        .spaces(1, 7)
        .tag_team()
        .beat("phantom strike", CROSS_TAG, &[]);
    assert_eq!((duel.life(Blue), duel.bench_life(Blue)), (20, 20));
}

#[test]
fn after_uncanny_oblivion_an_unstunned_opponent_makes_no_attack() {
    let scenario = Scenario::new("arec", "eligor")
        .spaces(3, 5)
        .finishing(Red, "uncanny-oblivion");
    let duel = scenario.beat(FINISHER, "martial shot", &["vengeance-2"]);
    assert_eq!((duel.was_stunned(Blue), duel.lives()), (false, [7, 18]));
}

#[test]
fn removed_cards_stay_with_the_fighter_who_lost_them() {
    let mut duel = oblivion()
        .benched()
        .beat(CROSS_FINISHER, "sacred shot", &[]);
    duel.through("phantom strike", "hallowed tag", &[]);
    assert!(duel.removed(Blue).is_empty());
    assert_eq!(
        slugs(&duel.bench(Blue).unwrap().removed),
        ["sacred", "shot"]
    );
}

#[test]
fn the_clone_jump_works_before_his_strike() {
    let duel =
        Scenario::striking("arec")
            .spaces(1, 7)
            .marker(Red, 5)
            .beat(STRIKER, "shot", &["clone-1"]);
    assert_eq!(duel.life(Blue), 17);
}

#[test]
fn mercy_stops_an_assists_on_hit_effect() {
    let leech = TestStriker {
        assist: r#"effects = [{ when = "on-hit", do = [{ opponent-loses-life = 2 }] }]"#,
        ..SPARRING
    };
    let duel = Scenario::against_plain("arec")
        .holding(Blue, leech)
        .through("mirrored strike", "sacred shot", &["mercy", "assist"]);
    assert_eq!(duel.life(Red), 17);
}
