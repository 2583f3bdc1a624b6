use super::script::*;

fn with_masks(masks: u8) -> Scenario {
    Scenario::against_plain("byron")
        .track(Red, "masks", masks)
        .life(Red, 3 * masks)
}

#[test]
fn the_reset_forgets_damage_at_once_and_life_loss_a_beat_later() {
    let mut duel = with_masks(4)
        .holding(Blue, DRAINING)
        .beat("heartless strike", STRIKER, &[]);
    assert_eq!((duel.count(Red, "masks"), duel.life(Red)), (3, 7));
    duel.through("faceless grasp", "sacred burst", &[]);
    assert_eq!((duel.count(Red, "masks"), duel.life(Red)), (3, 9));
}

#[test]
fn damage_within_a_beat_defeats_him_whatever_his_masks() {
    assert_eq!(
        with_masks(5)
            .life(Red, 4)
            .beat("heartless strike", "strike", &[])
            .winner(),
        Some(Blue)
    );
}

#[test]
fn time_is_judged_before_any_reset() {
    let duel = with_masks(5)
        .life(Blue, 12)
        .on_beat(15)
        .beat("heartless strike", "strike", &[]);
    assert_eq!((duel.lives(), duel.winner()), ([11, 12], Some(Blue)));
}

#[test]
fn healing_stops_at_fifteen_and_lasts_only_until_the_reset() {
    let healer = TestStriker {
        assist: r#"effects = [{ when = "now", do = [{ gain-life = 4 }] }]"#,
        ..SPARRING
    };
    for (masks, healed) in [(4, 15), (3, 13)] {
        let mut duel = with_masks(masks).spaces(1, 6).holding(Red, healer).open(
            "heartless strike",
            "dash",
            &["assist"],
        );
        assert_eq!(duel.life(Red), healed);
        duel.give("7");
        assert_eq!(duel.life(Red), 3 * masks);
    }
}

#[test]
fn soul_trap_regains_a_mask_for_the_reset() {
    let duel = with_masks(2)
        .finisher(Red, "soul-trap")
        .beat(FINISHER, "shot", &[]);
    assert_eq!((duel.count(Red, "masks"), duel.lives()), (3, [9, 13]));
}

#[test]
fn soul_gate_dodges_only_an_opponent_who_has_not_moved() {
    let scenario = with_masks(2).finisher(Red, "soul-gate");
    assert_eq!(
        scenario
            .clone()
            .spaces(1, 4)
            .beat(FINISHER, "shot", &[])
            .winner(),
        Some(Red)
    );
    assert_eq!(
        scenario
            .spaces(1, 3)
            .beat(FINISHER, "burst", &["4"])
            .lives(),
        [3, 20]
    );
}

#[test]
fn masks_and_the_reset_work_during_his_strike() {
    let duel = Scenario::striking("byron").beat(STRIKER, "strike", &[]);
    assert_eq!((duel.count(Red, "masks"), duel.lives()), (4, [12, 17]));
}

#[test]
fn priority_from_faceless_helps_a_pair_but_not_his_strike() {
    for (pair, priority) in [("heartless strike", 8), ("striker strike", 3)] {
        let mut duel =
            Scenario::striking("byron")
                .spaces(3, 5)
                .beat("faceless shot", "sacred strike", &[]);
        duel.open(pair, "hallowed shot", &[]);
        assert_eq!(duel.priorities(), [priority, 2]);
    }
}

#[test]
fn he_takes_the_reset_as_he_tags_out() {
    let duel = with_masks(5)
        .tag_team()
        .through("deathless tag", "grasp", &[]);
    assert_eq!(duel.bench_life(Red), 12);
}

#[test]
fn his_life_is_frozen_on_the_bench() {
    assert_eq!(
        with_masks(5)
            .life(Red, 6)
            .benched()
            .beat("strike", "shot", &[])
            .bench_life(Red),
        6
    );
}

#[test]
fn life_lost_in_the_ante_counts_in_full_toward_the_reset() {
    let scenario = Scenario::in_miasma("byron").life(Red, 2);
    assert_eq!(
        scenario
            .beat("heartless strike", "vine strike", &[])
            .life(Red),
        15 - 3
    );
}

#[test]
fn the_reset_follows_a_pulse() {
    assert_eq!(
        with_masks(4)
            .life(Red, 5)
            .through("heartless strike", PULSE, &[])
            .life(Red),
        12
    );
}

#[test]
fn damage_without_a_hit_costs_a_mask() {
    let duel = Scenario::new("byron", "claus").spaces(2, 3).beat(
        "heartless strike",
        "downdraft drive",
        &[],
    );
    assert_eq!((duel.hits(), duel.count(Red, "masks")), (vec![], 4));
}

#[test]
fn reaping_takes_no_mask() {
    let duel =
        Scenario::adjacent("byron", "vanaah").through("heartless burst", "reaping shot", &[]);
    assert_eq!(duel.count(Red, "masks"), 4, "one for the damage alone");
}

#[test]
fn life_that_an_assist_costs_is_life_loss() {
    let costly = TestStriker {
        assist: r#"effects = [{ when = "now", do = [{ lose-life = 2 }] }]"#,
        ..SPARRING
    };
    assert_eq!(
        with_masks(5)
            .spaces(1, 7)
            .holding(Red, costly)
            .beat("heartless strike", "strike", &["assist"])
            .life(Red),
        13
    );
}

#[test]
fn he_takes_the_reset_as_he_cross_tags_out() {
    assert_eq!(
        with_masks(4)
            .life(Red, 5)
            .tag_team()
            .beat(CROSS_TAG, "shot", &[])
            .bench_life(Red),
        12
    );
}
