use super::script::*;

fn petrified(markers: u8) -> Scenario {
    Scenario::against_plain("adjenna").track(Red, "petrification", markers)
}

#[test]
fn an_adjacent_opponent_gains_a_marker_at_end_of_beat() {
    let duel = petrified(0).beat("irresistible strike", "shot", &[]);
    assert_eq!(duel.count(Red, "petrification"), 1);
}

#[test]
fn a_stun_after_her_attack_still_denies_the_marker() {
    let duel = petrified(0).beat("pacifying drive", "strike", &["5", "3"]);
    assert_eq!(duel.lives(), [16, 18]);
    assert_eq!(duel.count(Red, "petrification"), 0);
}

#[test]
fn the_sixth_marker_wins_whatever_the_life() {
    let duel = petrified(5)
        .life(Red, 1)
        .beat("irresistible strike", "shot", &[]);
    assert_eq!((duel.winner(), duel.lives()), (Some(Red), [1, 16]));
}

#[test]
fn in_a_mirror_the_active_player_petrifies_first() {
    let mirror = Scenario::adjacent("adjenna", "adjenna");
    let mirror = mirror
        .track(Red, "petrification", 5)
        .track(Blue, "petrification", 5);
    let duel = mirror.beat("alluring shot", "alluring strike", &[]);
    assert_eq!(duel.winner(), Some(Blue));
}

#[test]
fn a_pulse_gives_no_marker() {
    let duel = petrified(0).beat("irresistible strike", PULSE, &["4", "3"]);
    assert_eq!(duel.count(Red, "petrification"), 0);
}

#[test]
fn gaze_bars_the_end_of_beat_marker() {
    let duel = petrified(0)
        .spaces(2, 4)
        .beat("pacifying gaze", "burst", &["5", "4"]);
    assert_eq!(
        (duel.spaces(), duel.count(Red, "petrification")),
        ([4, 5], 1)
    );
}

#[test]
fn gaze_before_alluring_lets_the_new_marker_add_power() {
    let duel = petrified(2).spaces(2, 4).open("alluring gaze", "shot", &[]);
    assert_eq!(duel.endings(|end| end.life(Blue)), [17, 18]);
}

#[test]
fn pacifying_charges_for_her_own_grasp() {
    let duel = petrified(2).beat("pacifying grasp", "shot", &["5", "2"]);
    assert_eq!(duel.life(Blue), 20 - 2 - 1);
}

#[test]
fn pacifying_does_not_charge_for_heketchs_jump() {
    let scenario = Scenario::new("adjenna", "heketch").track(Red, "petrification", 3);
    let duel = scenario.open("pacifying dash", "critical shot", &["dark-force-1", "3"]);
    assert_eq!((duel.space(Blue), duel.life(Blue)), (3, 20));
}

#[test]
fn arresting_pushed_into_jager_takes_his_damage_once() {
    let scenario = Scenario::adjacent("adjenna", "karin").marker(Blue, 2);
    let duel =
        scenario
            .track(Red, "petrification", 1)
            .open("arresting shot", "coordinated strike", &[]);
    assert_eq!(
        (duel.space(Red), duel.life(Red)),
        (3, 20 - (2 - 1) - (4 - 1))
    );
}

#[test]
fn fossilizes_sixth_marker_beats_a_lethal_blow() {
    let scenario = petrified(5).finishing(Red, "fossilize").life(Red, 1);
    let duel = scenario.beat(FINISHER, "strike", &[]);
    assert_eq!((duel.winner(), duel.lives()), (Some(Red), [1, 20]));
}

#[test]
fn fossilizes_marker_is_passive_so_stasis_charge_leaves_it() {
    let scenario = Scenario::adjacent("adjenna", "luc").track(Red, "petrification", 4);
    let scenario = scenario
        .finishing(Red, "fossilize")
        .finishing(Blue, "stasis-charge");
    assert_eq!(scenario.beat(FINISHER, FINISHER, &[]).winner(), Some(Red));
}

#[test]
fn unstoppable_keeps_basilisk_gaze_from_winning() {
    let scenario = Scenario::new("adjenna", "cesar")
        .spaces(2, 4)
        .finishing(Red, "basilisk-gaze");
    let duel = scenario.beat(FINISHER, "unstoppable shot", &[]);
    assert_eq!((duel.hits(), duel.winner()), (vec![Red, Blue], None));
}

#[test]
fn the_marker_still_comes_after_a_strike() {
    let duel = Scenario::striking("adjenna").beat(STRIKER, "shot", &[]);
    assert_eq!((duel.life(Blue), duel.count(Red, "petrification")), (17, 1));
}

#[test]
fn alluring_dodges_an_adjacent_striker() {
    let duel = Scenario::facing_striker("adjenna").beat("alluring shot", STRIKER, &[]);
    assert_eq!(duel.lives(), [20, 18]);
}
