use super::script::*;

fn with_familiar(familiar: &str) -> Scenario {
    Scenario::against_plain("lesandra").members(Red, "familiar", &[familiar])
}

fn doomed() -> Scenario {
    Scenario::against_plain("lesandra")
        .spaces(1, 7)
        .flag(Red, "opponent-eliminated")
}

#[test]
fn a_summons_is_free_only_if_the_damage_covers_its_whole_cost() {
    for (familiar, life) in [("rune-knight", 20), ("raven-knight", 15)] {
        let duel =
            Scenario::against_plain("lesandra").beat("guardian strike", "scroll", &[familiar]);
        assert_eq!(
            (duel.lives(), duel.reading(Red, "familiar")),
            ([life, 16], format!("[{familiar}]"))
        );
    }
}

#[test]
fn an_anted_familiar_gives_its_other_effect_and_cannot_return_that_beat() {
    let duel = with_familiar("raven-knight").open("pactbreaker shot", "shot", &["raven-knight"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([7, 2], 16));
    assert!(duel.is_offered("borneo") && !duel.is_offered("raven-knight"));
}

#[test]
fn a_salamander_that_window_banishes_adds_nothing_and_may_return() {
    let duel = with_familiar("salamander").open("window strike", "scroll", &["1"]);
    assert_eq!((duel.life(Blue), duel.is_offered("salamander")), (17, true));
}

#[test]
fn binding_answers_a_compulsory_move_that_moves_nobody() {
    let duel =
        Scenario::against_plain("lesandra")
            .spaces(6, 7)
            .beat("binding strike", "burst", &["no"]);
    assert_eq!(duel.life(Blue), 20 - 1 - 4);
}

#[test]
fn invoke_duststalker_turns_her_life_into_power_and_back() {
    let duel = Scenario::against_plain("lesandra")
        .finishing(Red, "invoke-duststalker")
        .beat(FINISHER, "shot", &["no"]);
    assert_eq!(duel.lives(), [10, 11]);
}

#[test]
fn mazzaroth_eliminates_the_opponent_at_the_end_of_the_next_beat() {
    let mut duel = Scenario::against_plain("lesandra")
        .spaces(1, 7)
        .finishing(Red, "mazzaroth")
        .beat(FINISHER, "sacred strike", &["no"]);
    assert_eq!((duel.winner(), duel.life(Red)), (None, 1));
    duel.beat("guardian strike", "hallowed grasp", &["no"]);
    assert_eq!((duel.winner(), duel.lives()), (Some(Red), [1, 20]));
}

#[test]
fn mazzaroth_lapses_in_a_pulse() {
    let mut duel = doomed().beat("guardian strike", PULSE, &["7", "1"]);
    duel.beat("binding shot", "strike", &["no"]);
    assert_eq!(duel.winner(), None);
}

#[test]
fn a_tag_is_too_late_for_mazzaroth_but_a_cross_tag_is_in_time() {
    for (pair, survives) in [("tag", false), (CROSS_TAG, true)] {
        let duel = doomed().tag_team().through("guardian strike", pair, &[]);
        assert_eq!(
            (
                duel.on_board(Blue),
                duel.bench(Blue).is_some(),
                duel.winner()
            ),
            ("hikaru".into(), survives, None),
            "{pair}"
        );
    }
}

#[test]
fn her_strike_gets_nothing_from_a_familiar_but_pays_for_a_summons() {
    let scenario = with_familiar("rune-knight").holding(Red, SPARRING);
    assert_eq!(
        scenario
            .beat(STRIKER, "strike", &["rune-knight", "salamander"])
            .lives(),
        [16, 17]
    );
    assert_eq!(
        with_familiar("salamander")
            .holding(Red, SPARRING)
            .beat(STRIKER, "shot", &["no"])
            .life(Blue),
        17
    );
}

#[test]
fn borneos_discount_applies_during_her_strike() {
    assert_eq!(
        Scenario::striking("lesandra")
            .beat(STRIKER, "shot", &["borneo", "rune-knight"])
            .lives(),
        [20, 17]
    );
}

#[test]
fn a_benched_familiar_does_nothing() {
    let duel = with_familiar("raven-knight")
        .benched()
        .beat("strike", "shot", &[]);
    assert_eq!(
        (duel.life(Blue), duel.bench_reading("familiar")),
        (16, "[raven-knight]".into())
    );
}

#[test]
fn borneo_anted_against_naturalizing_gives_no_discount_but_satisfies_pactbreaker() {
    let duel = Scenario::adjacent("lesandra", "lixis").beat(
        "pactbreaker drive",
        "naturalizing shot",
        &["borneo", "5", "raven-knight"],
    );
    assert_eq!(duel.lives(), [15, 16]);
}

#[test]
fn the_wyvern_measures_howling_from_jager() {
    let scenario = Scenario::new("lesandra", "karin")
        .spaces(1, 5)
        .marker(Blue, 2)
        .members(Red, "familiar", &["wyvern"]);
    assert_eq!(
        scenario
            .through("pactbreaker strike", "howling shot", &[])
            .hits(),
        [Blue]
    );
}

#[test]
fn borneo_wins_a_tie_between_two_finishers() {
    let scenario = Scenario::against_plain("lesandra")
        .finishing(Red, "invoke-duststalker")
        .finishing(Blue, "magnus-malleus");
    assert_eq!(
        scenario.open(FINISHER, FINISHER, &[]).order(),
        Some((Red, [5, 5]))
    );
}

#[test]
fn mazzaroth_comes_before_lives_are_compared() {
    assert_eq!(
        doomed()
            .life(Red, 1)
            .on_beat(15)
            .beat("guardian strike", "strike", &["no"])
            .winner(),
        Some(Red)
    );
}

#[test]
fn mazzaroth_is_dropped_if_she_cross_tags_out() {
    let duel = doomed().tag_team().beat(CROSS_TAG, "strike", &[]);
    assert_eq!(
        (duel.on_board(Blue), duel.bench(Blue).is_some()),
        ("mikhail".into(), true)
    );
}

#[test]
fn mazzaroth_is_dropped_if_the_opponent_tags_out_that_same_beat() {
    let scenario = Scenario::against_plain("lesandra")
        .spaces(1, 7)
        .finishing(Red, "mazzaroth")
        .benched();
    let mut duel = scenario.beat(CROSS_FINISHER, "tag", &["6", "no"]);
    duel.beat("guardian strike", "focused strike", &["no"]);
    assert_eq!(
        (duel.on_board(Blue), duel.bench(Blue).is_some()),
        ("hikaru".into(), true)
    );
}
