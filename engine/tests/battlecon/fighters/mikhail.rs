use super::script::*;

fn with_seals(seals: u8) -> Scenario {
    Scenario::plain().track(Red, "seal", seals)
}

#[test]
fn his_style_is_blank_unless_he_antes_a_seal() {
    let blank = with_seals(3).beat("hallowed strike", "shot", &[]);
    assert_eq!(
        (blank.priorities(), blank.space(Blue), blank.life(Blue)),
        ([3, 2], 4, 16)
    );
    let sealed = with_seals(3).beat("hallowed strike", "shot", &["seal-1", "2"]);
    assert_eq!(
        (sealed.priorities(), sealed.space(Blue), sealed.life(Blue)),
        ([4, 2], 2, 13)
    );
}

#[test]
fn one_seal_switches_on_the_style_set_after_a_cancel() {
    let mut duel = with_seals(3).beat("hallowed drive", CANCEL, &["seal-1"]);
    duel.beat("sacred strike", "shot", &[]);
    assert_eq!((duel.life(Blue), duel.count(Red, "seal")), (15, 2));
}

#[test]
fn damage_brings_a_seal_back_unless_apocalyptic_is_on() {
    assert_eq!(
        with_seals(1)
            .beat("apocalyptic shot", "strike", &[])
            .count(Red, "seal"),
        2
    );
    assert_eq!(
        with_seals(1)
            .beat("apocalyptic shot", "strike", &["seal-1"])
            .count(Red, "seal"),
        0
    );
}

#[test]
fn immutable_needs_a_second_seal() {
    for (seals, life) in [(1, 16), (2, 19)] {
        let duel = with_seals(seals).beat("immutable shot", "strike", &["seal-1"]);
        assert_eq!((duel.life(Red), duel.count(Red, "seal")), (life, 1));
    }
}

#[test]
fn jagers_damage_is_no_hit_for_immutable_but_brings_a_seal_back() {
    let scenario = Scenario::blocked_by_jager("mikhail").track(Red, "seal", 2);
    let mut duel = scenario.open("immutable drive", COORDINATED, &["seal-1"]);
    duel.finish_beat();
    assert_eq!((duel.life(Red), duel.count(Red, "seal")), (18, 2));
}

#[test]
fn a_seal_anted_against_naturalizing_is_used_up_and_works() {
    let duel = Scenario::adjacent("mikhail", "lixis").beat(
        "hallowed strike",
        "naturalizing shot",
        &["seal-1", "2"],
    );
    assert_eq!((duel.life(Blue), duel.count(Red, "seal")), (13, 2));
}

#[test]
fn anting_his_last_seal_frees_the_fourth_seal() {
    let scenario = with_seals(1).finishing(Red, "the-fourth-seal");
    assert_eq!(scenario.beat(FINISHER, "shot", &[]).life(Blue), 20);
    assert_eq!(scenario.beat(FINISHER, "shot", &["seal-1"]).life(Blue), 13);
}

#[test]
fn a_strike_needs_no_seal_and_damage_still_brings_one_back() {
    let duel = with_seals(0)
        .holding(Red, SPARRING)
        .beat(STRIKER, "scroll", &[]);
    assert_eq!((duel.lives(), duel.count(Red, "seal")), ([18, 18], 1));
}

#[test]
fn immutable_answers_a_strikers_hit() {
    let duel = with_seals(3)
        .holding(Blue, SPARRING)
        .beat("immutable shot", STRIKER, &["seal-1"]);
    assert_eq!((duel.lives(), duel.count(Red, "seal")), ([20, 15], 1));
}
