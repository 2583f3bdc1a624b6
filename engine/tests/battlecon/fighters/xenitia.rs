use super::script::*;

#[test]
fn drawn_life_returns_unless_she_is_stunned() {
    let scenario = Scenario::against_plain("xenitia").holding(Blue, SNIPER);
    assert_eq!(
        scenario.beat("razor shot", STRIKER, &["draw-3"]).life(Red),
        17
    );
    assert_eq!(
        scenario
            .beat("purging shot", STRIKER, &["draw-3"])
            .life(Red),
        14
    );
}

#[test]
fn she_cannot_draw_her_last_life() {
    let mut duel = Scenario::against_plain("xenitia").life(Red, 3).start();
    duel.lock("razor shot", "shot");
    assert_eq!(duel.antes(Red), ["draw-1", "draw-2"]);
}

#[test]
fn without_a_draw_her_damage_heals_one() {
    assert_eq!(
        Scenario::against_plain("xenitia")
            .life(Red, 10)
            .beat("razor strike", "shot", &[])
            .lives(),
        [11, 15]
    );
}

#[test]
fn a_pulse_keeps_the_drawn_life() {
    assert_eq!(
        Scenario::against_plain("xenitia")
            .through("razor shot", PULSE, &["draw-3"])
            .life(Red),
        17
    );
}

#[test]
fn a_draw_reaches_exsanguinate_from_twelve_life() {
    let scenario = Scenario::against_plain("xenitia")
        .spaces(1, 4)
        .finisher(Red, "exsanguinate")
        .life(Red, 12);
    assert_eq!(
        scenario.beat(FINISHER, "strike", &["draw-5"]).lives(),
        [7 + 3 + 5, 11]
    );
    assert_eq!(
        scenario
            .holding(Red, SPARRING)
            .beat("striker bloodweapon", "strike", &["draw-5"])
            .lives(),
        [15, 11]
    );
}

#[test]
fn phlebotomy_hits_at_the_distance_drawn_and_heals_regardless() {
    let scenario = Scenario::against_plain("xenitia")
        .spaces(3, 5)
        .finishing(Red, "phlebotomy");
    assert_eq!(
        scenario.beat(FINISHER, "strike", &["draw-2"]).lives(),
        [7 + 4 + 2, 15]
    );
    assert_eq!(scenario.beat(FINISHER, "strike", &[]).lives(), [7 + 2, 20]);
}

#[test]
fn her_strike_neither_gains_from_a_draw_nor_heals_without_one() {
    for answers in [&["draw-2"][..], &[]] {
        assert_eq!(
            Scenario::striking("xenitia")
                .life(Red, 10)
                .beat(STRIKER, "shot", answers)
                .lives(),
            [10, 17]
        );
    }
}

#[test]
fn a_tag_regains_the_draw_and_a_cross_tag_loses_it() {
    for (pair, life) in [("razor tag", 20), (CROSS_TAG, 17)] {
        assert_eq!(
            Scenario::against_plain("xenitia")
                .tag_team()
                .through(pair, "shot", &["draw-3"])
                .bench_life(Red),
            life
        );
    }
}

#[test]
fn her_cross_finisher_has_drawn_nothing() {
    let duel = Scenario::against_plain("xenitia")
        .spaces(1, 4)
        .finishing(Red, "exsanguinate")
        .benched()
        .beat(CROSS_FINISHER, "strike", &[]);
    assert_eq!(duel.lives(), [7 + 1 + 3, 16]);
}

#[test]
fn naturalizing_leaves_the_draw_but_caps_bloodweapon() {
    let duel = Scenario::new("xenitia", "lixis").spaces(3, 4).through(
        "razor bloodweapon",
        "naturalizing shot",
        &["draw-3"],
    );
    assert_eq!(duel.life(Blue), 16);
}

#[test]
fn miasmas_loss_comes_before_the_draw() {
    assert_eq!(
        Scenario::in_miasma("xenitia")
            .life(Red, 5)
            .antes_with("razor shot"),
        ["draw-1"]
    );
}

#[test]
fn unstoppable_does_not_stop_her_gain_without_a_draw() {
    let duel = Scenario::adjacent("xenitia", "cesar").life(Red, 10).beat(
        "razor strike",
        "unstoppable shot",
        &[],
    );
    assert_eq!(duel.life(Red), 11);
}

#[test]
fn guilty_turns_away_damage_without_a_hit() {
    let duel = Scenario::new("xenitia", "claus").spaces(2, 3).open(
        "guilty shot",
        "cyclone drive",
        &["draw-1"],
    );
    assert_eq!(duel.endings(|end| end.life(Red)), [20]);
}

#[test]
fn time_is_judged_after_she_regains_her_draw() {
    assert_eq!(
        Scenario::against_plain("xenitia")
            .spaces(1, 7)
            .life(Blue, 19)
            .on_beat(15)
            .beat("razor strike", "shot", &["draw-5"])
            .winner(),
        Some(Red)
    );
}

#[test]
fn she_may_drive_before_purging() {
    let duel = Scenario::against_plain("xenitia").spaces(3, 7).open(
        "purging drive",
        "strike",
        &["draw-3"],
    );
    // Purging first ends on 6, where Drive has no room.
    assert_eq!(duel.endings(|end| end.space(Red)), [1, 2, 6]);
}
