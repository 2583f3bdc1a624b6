use super::script::*;

#[test]
fn naming_the_opponents_priority_takes_ten_off_it() {
    for (number, priority) in [("3", -7), ("4", 3)] {
        assert_eq!(
            Scenario::against_plain("ottavia")
                .open("cybernetic shot", "strike", &[number])
                .priorities(),
            [2, priority]
        );
    }
}

#[test]
fn an_opposing_ante_lets_her_name_another_number() {
    let duel = Scenario::adjacent("ottavia", "hikaru").open(
        "cybernetic shot",
        "focused shot",
        &["3", "wind", "rename-1", "5"],
    );
    assert_eq!(duel.priorities(), [2, -5]);
}

#[test]
fn the_same_number_is_checked_again_after_a_clash() {
    let mut duel = Scenario::against_plain("ottavia").beat("cybernetic shot", "shot", &["5"]);
    duel.clash("strike", "grasp");
    assert_eq!(duel.priorities(), [3, -5]);
}

#[test]
fn in_a_mirror_each_number_is_checked_before_either_penalty() {
    assert_eq!(
        Scenario::adjacent("ottavia", "ottavia")
            .open("cybernetic shot", "cybernetic strike", &["3", "2"])
            .priorities(),
        [-8, -7]
    );
}

#[test]
fn extreme_prejudice_hits_only_when_locked_on() {
    for (number, life) in [("3", 10), ("2", 20)] {
        assert_eq!(
            Scenario::against_plain("ottavia")
                .spaces(1, 7)
                .finishing(Red, "extreme-prejudice")
                .beat(FINISHER, "strike", &[number])
                .life(Blue),
            life
        );
    }
}

#[test]
fn after_double_barrel_her_number_also_covers_the_next_higher() {
    for (number, priority) in [("1", 3), ("2", -7), ("3", -7), ("4", 3)] {
        let mut duel = Scenario::against_plain("ottavia")
            .spaces(1, 7)
            .finishing(Red, "double-barrel")
            .beat(FINISHER, "sacred shot", &["0"]);
        duel.beat("cybernetic shot", "hallowed strike", &[number]);
        assert_eq!(duel.priorities(), [2, priority]);
    }
}

#[test]
fn the_lock_works_during_her_strike() {
    assert_eq!(
        Scenario::striking("ottavia")
            .beat(STRIKER, "drive", &["4"])
            .priorities(),
        [3, -6]
    );
}

#[test]
fn a_striker_attack_can_be_locked_on_to() {
    assert_eq!(
        Scenario::facing_striker("ottavia")
            .open("cybernetic shot", STRIKER, &["3"])
            .priorities(),
        [2, -7]
    );
}

#[test]
fn an_assist_lets_her_name_another_number() {
    let duel = Scenario::facing_striker("ottavia").open(
        "cybernetic shot",
        "sacred strike",
        &["0", "assist", "rename-1", "3"],
    );
    assert_eq!(duel.priorities(), [2, -7]);
}

#[test]
fn her_number_does_nothing_once_she_cross_tags_out() {
    assert_eq!(
        Scenario::against_plain("ottavia")
            .tag_team()
            .open(CROSS_TAG, "drive", &["4"])
            .priorities(),
        [3, 4]
    );
}

#[test]
fn her_cross_finisher_has_no_number_and_misses() {
    let scenario = Scenario::against_plain("ottavia")
        .spaces(1, 7)
        .finishing(Red, "extreme-prejudice")
        .benched();
    let slow = TestStriker {
        attack: "range = 1, power = 1, priority = 0",
        ..SPARRING
    };
    let duel = scenario
        .holding(Blue, slow)
        .beat(CROSS_FINISHER, STRIKER, &[]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([9, 0], 20));
}

#[test]
fn soul_breaker_and_naturalizing_do_not_stop_her_number() {
    assert_eq!(
        Scenario::soul_broken("ottavia")
            .open("cybernetic shot", "combination strike", &["3"])
            .priorities(),
        [2, -7]
    );
    assert_eq!(
        Scenario::adjacent("ottavia", "lixis")
            .open("cybernetic shot", "naturalizing strike", &["4"])
            .priorities(),
        [2, -6]
    );
}

#[test]
fn her_number_waits_for_the_new_pairs_after_a_cancel() {
    let mut duel = Scenario::against_plain("ottavia").beat(CANCEL, "sacred strike", &["5"]);
    duel.open("cybernetic shot", "hallowed grasp", &[]);
    assert_eq!(duel.priorities(), [2, -5]);
}

#[test]
fn the_lock_slows_a_finisher() {
    assert_eq!(
        Scenario::against_plain("ottavia")
            .finishing(Blue, "the-fourth-seal")
            .open("cybernetic shot", FINISHER, &["6"])
            .priorities(),
        [2, -4]
    );
}

#[test]
fn the_lock_does_not_defeat_a_dodge() {
    let scenario = Scenario::against_plain("ottavia")
        .spaces(1, 7)
        .finishing(Red, "extreme-prejudice");
    let duel = scenario.beat(FINISHER, "sacred strike", &["3", "seal-1"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([9, -7], 20));
}

#[test]
fn the_lock_works_on_a_fighter_who_cross_tags_in() {
    assert_eq!(
        Scenario::against_plain("ottavia")
            .tag_team()
            .open("cybernetic shot", CROSS_TAG, &["3"])
            .priorities(),
        [2, -7]
    );
}
