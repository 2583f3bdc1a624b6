use super::script::*;

fn board_and_life(end: &Played) -> ([u8; 2], u8) {
    (end.spaces(), end.life(Blue))
}

#[test]
fn a_move_that_would_pass_pushes_for_one_damage_a_space() {
    let duel = Scenario::against_plain("claus")
        .spaces(2, 4)
        .open("downdraft dash", "strike", &[]);
    assert_eq!(
        duel.endings(board_and_life),
        [([1, 4], 20), ([3, 4], 20), ([3, 5], 19), ([3, 6], 18)]
    );
}

#[test]
fn only_counts_that_would_fit_another_fighter_are_legal() {
    for (red, ending) in [(5, ([5, 7], 19)), (6, ([6, 7], 17))] {
        let duel = Scenario::against_plain("claus").spaces(red, red + 1).open(
            "downdraft drive",
            "shot",
            &[],
        );
        assert_eq!(duel.endings(board_and_life), [ending]);
    }
}

#[test]
fn an_immovable_opponent_stays_and_takes_nothing() {
    let duel = Scenario::new("claus", "cesar").spaces(2, 4).open(
        "downdraft dash",
        "bulwark strike",
        &["6", "4"],
    );
    assert_eq!(board_and_life(&duel), ([3, 4], 20));
}

#[test]
fn cadenza_may_spend_a_token_against_a_push() {
    let duel = Scenario::adjacent("claus", "cadenza").open("blast strike", "battery grasp", &[]);
    assert_eq!(
        (duel.decider(), duel.life(Blue), duel.hits()),
        (Blue, 19, vec![])
    );
}

#[test]
fn a_push_earns_eligor_no_tokens() {
    let duel =
        Scenario::new("claus", "eligor")
            .spaces(5, 6)
            .beat("downdraft drive", "martial shot", &[]);
    assert_eq!((duel.life(Blue), duel.count(Blue, "vengeance")), (19, 2));
}

#[test]
fn sweeping_adds_to_his_hit_but_not_to_his_push() {
    let duel = Scenario::adjacent("claus", "hikaru").beat("blast strike", "sweeping shot", &[]);
    assert_eq!(duel.life(Blue), 20 - 1 - (4 + 2));
}

#[test]
fn binding_counts_an_advance_and_its_push_once() {
    let duel = Scenario::new("claus", "lesandra").spaces(4, 6).open(
        "downdraft drive",
        "binding strike",
        &["7"],
    );
    assert_eq!((duel.spaces(), duel.life(Red)), ([5, 7], 20 - 1 - 4));
}

#[test]
fn autumns_advance_drives_the_opponent_to_the_edge_for_more_power() {
    let duel = Scenario::against_plain("claus")
        .spaces(4, 6)
        .finishing(Red, "autumns-advance")
        .beat(FINISHER, "shot", &["7"]);
    assert_eq!(board_and_life(&duel), ([5, 7], 20 - 1 - 6));
    assert_eq!(finishers_of("claus"), ["Autumn's Advance"]);
}

#[test]
fn his_striker_attack_passes_as_anyones_does() {
    let leaper = TestStriker {
        attack: r#"range = 1, power = 3, priority = 3, effects = [{ when = "before-activating", do = [{ advance = 1 }] }]"#,
        ..SPARRING
    };
    assert_eq!(
        board_and_life(&Scenario::against_plain("claus").holding(Red, leaper).beat(
            STRIKER,
            "shot",
            &[]
        )),
        ([5, 4], 17)
    );
}

#[test]
fn hurricane_slows_his_next_striker_attack() {
    let mut duel =
        Scenario::striking("claus")
            .spaces(1, 7)
            .beat("hurricane strike", "sacred grasp", &[]);
    duel.open(STRIKER, "hallowed shot", &[]);
    assert_eq!(duel.priorities(), [-1, 2]);
}

#[test]
fn tag_pushes_and_still_protects_him() {
    let duel = Scenario::against_plain("claus")
        .tag_team()
        .beat("downdraft tag", "shot", &["5"]);
    assert_eq!(
        (board_and_life(&duel), duel.bench_life(Red)),
        (([3, 5], 19), 20)
    );
}

#[test]
fn tagging_out_drops_hurricanes_penalty() {
    let mut duel = Scenario::against_plain("claus")
        .spaces(1, 7)
        .tag_team()
        .beat("hurricane tag", "sacred strike", &["2"]);
    duel.open("strike", "hallowed shot", &[]);
    assert_eq!(duel.priorities(), [3, 2]);
}

#[test]
fn against_mimics_he_deals_no_damage() {
    let duel =
        Scenario::adjacent("claus", "seth").open("downdraft dash", "mimics burst", &["shot"]);
    assert_eq!(duel.endings(|end| end.life(Blue)), [20]);
}

#[test]
fn the_trap_bars_a_count_and_its_push() {
    let scenario = Scenario::new("claus", "khadath")
        .spaces(1, 3)
        .marker(Blue, 2);
    assert_eq!(
        scenario
            .open("downdraft dash", "hunters strike", &[])
            .endings(Played::spaces),
        [[2, 3]]
    );
}

#[test]
fn unstoppable_answers_an_advance_and_its_push_once() {
    let duel = Scenario::new("claus", "cesar").spaces(4, 6).open(
        "downdraft drive",
        "unstoppable strike",
        &["7", "6"],
    );
    assert_eq!(duel.endings(Played::spaces), [[5, 6]]);
}

#[test]
fn coordinated_does_not_count_a_push_as_a_failed_move() {
    let scenario = Scenario::new("claus", "karin").spaces(5, 6).marker(Blue, 1);
    let duel = scenario.through("downdraft drive", COORDINATED, &[]);
    assert_eq!(duel.life(Red), 17, "her Shot alone");
}

#[test]
fn a_move_from_his_own_assist_pushes() {
    let charge = TestStriker {
        assist: r#"effects = [{ when = "now", do = [{ advance = 2 }] }]"#,
        ..SPARRING
    };
    assert_eq!(
        board_and_life(&Scenario::against_plain("claus").holding(Red, charge).open(
            "downdraft dash",
            "strike",
            &["assist"]
        )),
        ([3, 6], 18)
    );
}
