use super::script::*;

#[test]
fn his_attack_misses_without_anted_ammo() {
    let scenario = Scenario::against_plain("rukyuk");
    assert_eq!(
        scenario.beat("point-blank strike", "shot", &[]).life(Blue),
        20
    );
    assert_eq!(
        scenario
            .beat("point-blank strike", "shot", &["explosive", "4"])
            .life(Blue),
        14
    );
}

#[test]
fn reload_refills_while_stunned_but_not_in_a_pulse() {
    let scenario = Scenario::against_plain("rukyuk").members(Red, "ammo", &["ap"]);
    let stunned = scenario.beat("gunner reload", "grasp", &["ap", "2"]);
    assert_eq!(
        stunned.reading(Red, "ammo"),
        "[ap, explosive, flash, impact, longshot, swift]"
    );
    let pulsed = scenario.beat("gunner reload", PULSE, &["ap", "4", "3"]);
    assert_eq!(pulsed.reading(Red, "ammo"), "[]");
}

#[test]
fn anted_ammo_lasts_through_a_clash() {
    let mut duel = Scenario::against_plain("rukyuk").beat("point-blank shot", "drive", &["swift"]);
    duel.clash("strike", "shot");
    assert_eq!((duel.priorities(), duel.life(Blue)), ([5, 2], 16));
}

#[test]
fn impact_pushes_two_or_not_at_all() {
    for (from, to) in [(5, 7), (6, 6)] {
        let scenario = Scenario::against_plain("rukyuk").spaces(from - 1, from);
        assert_eq!(
            scenario
                .open("point-blank strike", "shot", &["impact"])
                .space(Blue),
            to
        );
    }
}

#[test]
fn fully_automatic_decides_on_each_repeat_and_ignores_the_ammos_effect() {
    let scenario = Scenario::new("rukyuk", "mikhail").finishing(Red, "fully-automatic");
    let duel = scenario.beat(FINISHER, "shot", &["explosive", "ap", "flash", "no"]);
    assert_eq!(duel.lives(), [4, 20 - 3 * 2]);
    assert_eq!(duel.reading(Red, "ammo"), "[impact, longshot, swift]");
}

#[test]
fn force_grenade_needs_no_ammo_and_leaves_curses_on() {
    let scenario = Scenario::adjacent("rukyuk", "rexan").track(Blue, "curse", 1);
    let duel = scenario.finishing(Red, "force-grenade").open(
        FINISHER,
        "unyielding shot",
        &["curse-1", "4"],
    );
    assert_eq!(duel.life(Blue), 17);
}

#[test]
fn ammo_anted_against_naturalizing_does_nothing_but_let_him_hit() {
    let scenario = Scenario::adjacent("rukyuk", "lixis").members(Red, "ammo", &["impact"]);
    let duel = scenario.beat(
        "point-blank strike",
        "naturalizing burst",
        &["impact", "5", "5"],
    );
    assert_eq!((duel.space(Blue), duel.life(Blue)), (5, 16));
    assert_eq!(duel.reading(Red, "ammo"), "[]");
}

#[test]
fn a_strike_needs_no_ammo_and_gains_nothing_from_it() {
    for answers in [&[][..], &["explosive"]] {
        assert_eq!(
            Scenario::striking("rukyuk")
                .beat(STRIKER, "shot", answers)
                .life(Blue),
            17
        );
    }
}

#[test]
fn trick_shrugs_off_a_strikers_stun() {
    let scenario = Scenario::against_plain("rukyuk")
        .spaces(3, 5)
        .holding(Blue, STUNNING);
    assert_eq!(
        scenario.beat("trick shot", STRIKER, &["explosive"]).lives(),
        [17, 15]
    );
}
