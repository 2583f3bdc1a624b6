use super::script::*;

#[test]
fn each_hit_gives_the_opponent_a_token_up_to_three() {
    for (before, after) in [(1, 2), (3, 3)] {
        let scenario = Scenario::against_plain("alexian").track(Red, "chivalry", before);
        let duel = scenario.beat("mighty strike", "shot", &[]);
        assert_eq!(duel.count(Red, "chivalry"), after);
    }
}

#[test]
fn anted_chivalry_lasts_through_a_clash() {
    let mut duel =
        Scenario::against_plain("alexian").beat("mighty strike", "strike", &["chivalry-1"]);
    duel.clash("shot", "drive");
    assert_eq!(duel.priorities(), [3, 5]);
}

#[test]
fn chivalry_anted_into_a_pulse_is_lost() {
    let duel = Scenario::against_plain("alexian").beat(PULSE, "strike", &["chivalry-1", "3", "4"]);
    assert_eq!(duel.count(Red, "chivalry"), 0);
}

#[test]
fn regal_cancels_the_tokens_and_bars_a_retreat() {
    let duel = Scenario::against_plain("alexian").beat("regal shot", "burst", &["chivalry-1"]);
    assert_eq!((duel.priorities(), duel.space(Blue)), ([3, 1], 4));
}

#[test]
fn in_a_mirror_each_antes_the_others_tokens() {
    let mirror = Scenario::adjacent("alexian", "alexian").track(Blue, "chivalry", 3);
    let duel = mirror.open(
        "mighty shot",
        "mighty strike",
        &["chivalry-3", "chivalry-1"],
    );
    assert_eq!(duel.priorities(), [3 + 3, 4 + 1]);
}

#[test]
fn mighty_leaves_the_bonus_that_sorceress_buys() {
    let scenario = Scenario::new("alexian", "marmelee").spaces(1, 6);
    let life_with = |pair| {
        scenario
            .beat(pair, "sorceress shot", &["1", "no"])
            .life(Red)
    };
    assert_eq!(life_with("regal strike"), 17);
    assert_eq!(life_with("mighty strike"), 20 - (3 - 1));
}

#[test]
fn mighty_removes_range_bought_through_gunner_but_not_a_tokens() {
    let scenario = Scenario::new("alexian", "rukyuk").spaces(3, 5);
    let hits_with = |answers| {
        scenario
            .beat("mighty strike", "gunner strike", answers)
            .hits()
    };
    assert_eq!(hits_with(&["explosive", "ap", "6"]), []);
    assert_eq!(hits_with(&["longshot", "no", "6"]), [Blue]);
}

#[test]
fn mighty_strips_only_kehrolyns_played_style_and_its_copy() {
    for (form, pair, space, hits) in [
        ("whip", "bladed strike", 5, true),
        ("whip", "mutating strike", 6, true),
        ("mutating", "whip strike", 5, false),
    ] {
        let scenario = Scenario::new("alexian", "kehrolyn").spaces(3, space);
        let duel = scenario
            .discards(Blue, &[form], &[])
            .open("mighty grasp", pair, &[]);
        assert_eq!(duel.hits().contains(&Blue), hits, "{pair} as {form}");
    }
}

#[test]
fn unstoppable_stops_empire_dividers_tokens_but_not_the_one_for_hitting() {
    let scenario = Scenario::adjacent("alexian", "cesar").track(Red, "chivalry", 0);
    let duel = scenario
        .finishing(Red, "empire-divider")
        .beat(FINISHER, "unstoppable shot", &[]);
    assert_eq!(duel.count(Red, "chivalry"), 1);
}

/// Strikers rulebook, "Using Strikers".
#[test]
fn chivalry_is_spent_but_adds_nothing_to_a_striker_attack() {
    let scenario = Scenario::facing_striker("alexian").track(Red, "chivalry", 3);
    let duel = scenario.beat("gestalt shot", STRIKER, &["chivalry-3", "3"]);
    assert_eq!((duel.priorities(), duel.lives()), ([1, 3], [17, 15]));
    assert_eq!(duel.count(Red, "chivalry"), 1, "only the token for his hit");
}

#[test]
fn a_striker_is_no_style_so_keeps_its_range_against_mighty() {
    let duel = Scenario::facing_striker("alexian")
        .spaces(3, 5)
        .beat("mighty strike", STRIKER, &[]);
    assert_eq!(duel.lives(), [18, 20]);
}

#[test]
fn his_strikers_hit_gives_no_chivalry() {
    let duel = Scenario::striking("alexian").beat(STRIKER, "shot", &[]);
    assert_eq!((duel.life(Blue), duel.count(Red, "chivalry")), (17, 1));
}
