use super::script::*;

fn under(paradigms: &[&str]) -> Scenario {
    Scenario::against_plain("zaamassal").members(Red, "paradigms", paradigms)
}

#[test]
fn a_new_paradigm_replaces_the_old() {
    let duel = under(&["pain"]).beat("urgent strike", "shot", &["3", "yes"]);
    assert_eq!(duel.life(Blue), 20 - 3 - 2);
    assert_eq!(duel.reading(Red, "paradigms"), "[haste]");
}

#[test]
fn a_stun_takes_every_paradigm_and_a_pulse_none() {
    let scenario = under(&["pain", "distortion"]);
    assert_eq!(
        scenario
            .beat("malicious drive", "drive", &["2"])
            .reading(Red, "paradigms"),
        "[]"
    );
    assert_eq!(
        scenario
            .beat(PULSE, "shot", &["3", "4"])
            .reading(Red, "paradigms"),
        "[pain, distortion]"
    );
}

#[test]
fn paradigm_shift_must_pick_and_an_active_pick_changes_nothing() {
    let duel =
        under(&["pain", "distortion"])
            .spaces(1, 7)
            .open("malicious paradigm-shift", "strike", &[]);
    let endings = duel.endings(|end| end.reading(Red, "paradigms"));
    assert_eq!(
        endings,
        [
            "[fluidity]",
            "[haste]",
            "[pain, distortion]",
            "[pain]",
            "[resilience]"
        ]
    );
}

#[test]
fn resilience_replaced_before_its_own_effect_leaves_its_soak() {
    let duel = under(&["resilience"]).open("urgent strike", "strike", &[]);
    let endings =
        duel.endings(|end| format!("{} {}", end.life(Red), end.reading(Red, "paradigms")));
    assert_eq!(endings, ["16 [haste]", "16 [resilience]", "18 [haste]"]);
}

#[test]
fn resilience_assumed_mid_beat_gives_no_soak_yet() {
    assert_eq!(
        under(&[])
            .beat("sturdy drive", "strike", &["3", "yes"])
            .life(Red),
        16
    );
}

#[test]
fn haste_holds_an_adjacent_opponent_against_his_own_grasp() {
    assert_eq!(
        under(&["haste"])
            .beat("urgent grasp", "shot", &["3"])
            .space(Blue),
        4
    );
}

#[test]
fn with_haste_his_finisher_wins_a_tie_against_another() {
    let scenario = Scenario::adjacent("zaamassal", "heketch").members(Red, "paradigms", &["haste"]);
    let scenario = scenario
        .finishing(Red, "open-the-gate")
        .finishing(Blue, "million-knives");
    assert_eq!(
        scenario.open(FINISHER, FINISHER, &[]).order(),
        Some((Red, [7, 7]))
    );
}

#[test]
fn open_the_gate_assumes_any_three_in_time_for_pain() {
    let mut duel = under(&[])
        .finishing(Red, "open-the-gate")
        .open(FINISHER, "strike", &[]);
    assert_eq!(duel.offers().len(), 10);
    duel.give("pain-haste-distortion");
    assert_eq!(duel.lives(), [7, 20 - 3 - 2]);
    assert_eq!(duel.reading(Red, "paradigms"), "[pain, haste, distortion]");
}

#[test]
fn plane_divider_gains_power_for_the_gap_it_opens() {
    let scenario = under(&[]).spaces(2, 6).finishing(Red, "plane-divider");
    let duel = scenario.beat(FINISHER, "shot", &["5", "1", "pain"]);
    assert_eq!(duel.life(Blue), 20 - (2 + 3) - 2);
}

#[test]
fn paradigms_sit_out_a_strike_and_are_kept() {
    let duel = under(&["pain"])
        .holding(Red, SPARRING)
        .beat(STRIKER, "shot", &[]);
    assert_eq!(
        (duel.life(Blue), duel.reading(Red, "paradigms")),
        (17, "[pain]".into())
    );
}

#[test]
fn haste_loses_a_tie_to_a_striker() {
    let duel = under(&["haste"])
        .holding(Blue, SPARRING)
        .open("sturdy strike", STRIKER, &[]);
    assert_eq!(duel.order(), Some((Blue, [3, 3])));
}
