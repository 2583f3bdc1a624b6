use super::script::*;

fn infested(first: u8, second: u8) -> Scenario {
    Scenario::against_plain("kajia")
        .track(Red, "insects1", first)
        .track(Red, "insects2", second)
}

fn insects(duel: &Played) -> [u8; 2] {
    ["insects1", "insects2"].map(|pile| duel.count(Red, pile))
}

#[test]
fn only_the_opponents_crossing_infests() {
    assert_eq!(
        insects(&infested(0, 0).beat("stinging shot", "dash", &["2"])),
        [1, 0]
    );
    assert_eq!(
        insects(&infested(0, 0).beat("stinging dash", "shot", &["5"])),
        [0, 0]
    );
}

#[test]
fn insects_bite_as_their_pile_returns_to_hand() {
    let duel = infested(1, 2)
        .spaces(1, 7)
        .beat("stinging strike", "shot", &[]);
    assert_eq!((duel.life(Blue), insects(&duel)), (18, [0, 1]));
}

#[test]
fn without_a_recycle_nothing_bites_and_new_insects_join_discard_one() {
    let duel =
        infested(1, 2)
            .finishing(Blue, "the-fourth-seal")
            .beat("stinging shot", FINISHER, &[]);
    assert_eq!((duel.life(Blue), insects(&duel)), (4, [2, 2]));
}

#[test]
fn insects_on_a_cancelled_pair_pass_to_the_new_one() {
    let mut duel = Scenario::adjacent("kajia", "heketch").beat(
        CANCEL,
        "critical shot",
        &["dark-force-1", "2"],
    );
    duel.through("burrowing shot", "rasping strike", &[]);
    assert_eq!(insects(&duel), [1, 0]);
}

#[test]
fn an_empty_hands_extra_cycle_bites_too() {
    let scenario = infested(2, 0).spaces(1, 7).discards(
        Blue,
        &["hallowed", "immutable", "transcendent", "apocalyptic"],
        &[],
    );
    let mut duel = scenario.beat("stinging strike", "sacred shot", &[]);
    assert_eq!(duel.life(Blue), 18);
    duel.beat("swarming grasp", "hallowed strike", &[]);
    assert_eq!((duel.life(Blue), insects(&duel)), (18, [0, 0]));
}

#[test]
fn wormwood_drains_pulls_and_hits_by_the_insect() {
    let duel = infested(1, 2)
        .spaces(1, 5)
        .finishing(Red, "wormwood")
        .beat(FINISHER, "shot", &[]);
    assert_eq!((duel.space(Blue), duel.life(Blue)), (2, 20 - 3 - 6 - 2));
}

#[test]
fn imago_emergence_infests_discard_one_and_then_every_pair() {
    let mut duel = infested(0, 0)
        .spaces(1, 5)
        .finishing(Red, "imago-emergence")
        .beat(FINISHER, "sacred shot", &[]);
    assert_eq!((duel.lives(), insects(&duel)), ([7, 19], [1, 1]));
    duel.beat("stinging strike", "hallowed strike", &[]);
    assert_eq!((duel.life(Blue), insects(&duel)), (18, [1, 1]));
}

#[test]
fn insects_arrive_and_bite_during_her_strike() {
    let duel = infested(0, 1)
        .flag(Red, "imago-emergence")
        .holding(Red, SPARRING)
        .beat(STRIKER, "dash", &["2"]);
    assert_eq!((duel.life(Blue), insects(&duel)), (19, [2, 0]));
}

#[test]
fn insects_go_to_the_bench_with_their_fighter_and_come_back() {
    let mut duel = infested(2, 1)
        .spaces(1, 6)
        .tag_team()
        .beat("stinging strike", "tag", &["7"]);
    assert_eq!((duel.bench_life(Blue), insects(&duel)), (19, [0, 0]));
    duel.beat("swarming grasp", "focused tag", &["6"]);
    assert_eq!((duel.life(Blue), insects(&duel)), (19, [0, 2]));
}

#[test]
fn insects_rest_while_she_is_benched() {
    let duel = infested(1, 2)
        .spaces(1, 7)
        .benched()
        .beat("strike", "shot", &[]);
    assert_eq!(duel.life(Blue), 20);
    assert_eq!(
        ["insects1", "insects2"].map(|pile| duel.bench_reading(pile)),
        ["1", "2"]
    );
}

#[test]
fn her_own_pulse_lets_them_bite_and_the_opponents_does_not() {
    assert_eq!(
        infested(0, 2).beat(PULSE, "shot", &["7", "1"]).life(Blue),
        18
    );
    let duel = infested(0, 2).beat("stinging shot", PULSE, &["1", "7"]);
    assert_eq!((duel.life(Blue), insects(&duel)), (20, [0, 2]));
}

#[test]
fn the_last_beats_bite_counts_at_time() {
    assert_eq!(
        infested(0, 1)
            .spaces(1, 7)
            .on_beat(15)
            .beat("stinging strike", "shot", &[])
            .winner(),
        Some(Red)
    );
}

#[test]
fn a_striker_finisher_recycles_so_insects_bite() {
    let scenario = infested(1, 2)
        .spaces(1, 7)
        .holding(Blue, SPARRING)
        .finishing(Blue, "the-fourth-seal");
    let duel = scenario.beat("stinging strike", "striker scroll", &[]);
    assert_eq!((duel.life(Blue), insects(&duel)), (5, [0, 1]));
}

#[test]
fn after_a_cross_tag_new_insects_join_the_partners_discard_one() {
    let duel = infested(2, 1)
        .tag_team()
        .beat("stinging strike", CROSS_TAG, &[]);
    assert_eq!(
        (duel.life(Blue), duel.bench_life(Blue), insects(&duel)),
        (16, 19, [1, 0])
    );
}

#[test]
fn insects_leave_with_a_defeated_fighter() {
    let duel = infested(2, 2)
        .life(Blue, 1)
        .tag_team()
        .beat("stinging strike", "shot", &[]);
    assert_eq!(
        (duel.on_board(Blue), duel.life(Blue), insects(&duel)),
        ("hikaru".into(), 20, [0, 0])
    );
}

#[test]
fn benched_insects_are_still_theirs_if_the_opponent_tags_meanwhile() {
    let mut duel = infested(1, 2)
        .spaces(1, 7)
        .benched()
        .beat("sacred strike", "tag", &["6"]);
    duel.beat("hallowed tag", "focused shot", &["2"]);
    assert_eq!(
        (duel.on_board(Red), insects(&duel)),
        ("kajia".into(), [0, 0])
    );
    duel.beat("swarming grasp", "sweeping tag", &["7"]);
    assert_eq!((duel.life(Blue), insects(&duel)), (20, [1, 2]));
}
