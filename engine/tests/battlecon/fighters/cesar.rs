use super::script::*;

/// The ante raises it by one more.
fn at_level(level: u8) -> Scenario {
    Scenario::against_plain("cesar").track(Red, "threat-level", level)
}

#[test]
fn the_level_reached_in_the_ante_sets_his_benefit() {
    for (before, reached, lives) in [
        (0, 1, [16, 16]),
        (1, 2, [16, 15]),
        (2, 3, [16, 14]),
        (3, 4, [18, 20]),
        (4, 0, [16, 17]),
    ] {
        let duel = at_level(before).beat("inevitable shot", "strike", &[]);
        assert_eq!(
            (duel.count(Red, "threat-level"), duel.lives()),
            (reached, lives)
        );
    }
}

#[test]
fn the_level_rises_once_through_a_cancel_and_a_clash() {
    let mut duel = at_level(0).beat("phalanx drive", CANCEL, &[]);
    duel.beat("inevitable strike", "strike", &[]);
    duel.clash("shot", "grasp");
    duel.finish_beat();
    assert_eq!(duel.count(Red, "threat-level"), 1);
}

#[test]
fn the_level_rises_in_a_pulse() {
    let duel = at_level(0).beat(PULSE, "shot", &["3", "4"]);
    assert_eq!(duel.count(Red, "threat-level"), 1);
}

#[test]
fn fueled_into_level_four_stuns_him_and_gives_no_soak() {
    let duel = at_level(2).beat("fueled grasp", "shot", &[]);
    assert_eq!(
        (duel.lives(), duel.count(Red, "threat-level")),
        ([17, 20], 4)
    );
}

#[test]
fn he_survives_one_defeat_stunned_despite_his_stun_guard() {
    let mut duel = at_level(0)
        .life(Red, 2)
        .beat("inevitable shot", "strike", &[]);
    assert_eq!((duel.lives(), duel.was_stunned(Red)), ([1, 20], true));
    duel.beat("bulwark strike", "shot", &[]);
    assert_eq!(duel.winner(), Some(Blue));
}

#[test]
fn stun_immunity_holds_as_he_survives() {
    let duel = at_level(2)
        .life(Red, 2)
        .beat("inevitable shot", "strike", &[]);
    assert_eq!(duel.lives(), [1, 14]);
}

#[test]
fn he_survives_jagers_damage_too() {
    let duel =
        Scenario::blocked_by_jager("cesar")
            .life(Red, 2)
            .open("inevitable drive", COORDINATED, &[]);
    assert_eq!((duel.life(Red), duel.winner()), (1, None));
}

#[test]
fn a_hit_that_he_soaks_whole_fires_no_on_damage_effect() {
    let scenario = Scenario::adjacent("cesar", "zaamassal").track(Red, "threat-level", 3);
    let scenario = scenario.members(Blue, "paradigms", &["pain"]);
    let duel = scenario.beat("inevitable shot", "sturdy grasp", &["2", "no"]);
    assert_eq!((duel.hits(), duel.life(Red)), (vec![Blue], 20));
}

#[test]
fn unstoppable_answers_a_compulsory_move_that_moves_nobody() {
    let duel = at_level(0)
        .spaces(3, 7)
        .open("unstoppable shot", "burst", &[]);
    assert_eq!(duel.offers(), ["4", "5"]);
}

#[test]
fn unstoppable_ignores_a_declined_move() {
    let scenario = Scenario::new("cesar", "alexian").spaces(3, 7);
    assert_eq!(
        scenario
            .beat("unstoppable shot", "gestalt strike", &["7"])
            .spaces(),
        [3, 7]
    );
}

#[test]
fn unstoppable_answers_while_he_is_stunned() {
    let duel = at_level(3)
        .spaces(3, 7)
        .open("unstoppable shot", "burst", &["5"]);
    assert_eq!((duel.space(Red), duel.was_stunned(Red)), (5, true));
}

#[test]
fn unstoppable_past_merciless_costs_two_life() {
    let duel = Scenario::adjacent("cesar", "heketch").beat(
        "unstoppable shot",
        "merciless burst",
        &["5", "6"],
    );
    assert_eq!((duel.spaces(), duel.lives()), ([6, 5], [18, 20]));
}

#[test]
fn in_a_mirror_unstoppable_does_not_answer_unstoppable() {
    let duel =
        Scenario::new("cesar", "cesar").beat("unstoppable drive", "unstoppable shot", &["3", "5"]);
    assert_eq!(duel.spaces(), [3, 5]);
}

#[test]
fn level_4_protocol_lifts_the_antes_stun() {
    let duel = at_level(3)
        .finishing(Red, "level-4-protocol")
        .beat(FINISHER, "shot", &[]);
    assert_eq!(duel.lives(), [7, 13]);
}

#[test]
fn endless_vigil_resets_the_level_and_doubles_its_benefits() {
    let mut duel = at_level(1)
        .finishing(Red, "endless-vigil")
        .beat(FINISHER, "strike", &[]);
    assert_eq!(
        (duel.lives(), duel.count(Red, "threat-level")),
        ([7, 20], 0)
    );
    duel.beat("inevitable strike", "shot", &[]);
    assert_eq!(duel.life(Blue), 20 - (4 + 2));
}

#[test]
fn after_endless_vigil_the_next_rise_from_four_defeats_him() {
    let vigilant = |level| at_level(level).flag(Red, "endless-vigil");
    assert_eq!(
        vigilant(4).beat("inevitable strike", "shot", &[]).winner(),
        Some(Blue)
    );
    assert_eq!(
        vigilant(3).beat("fueled grasp", "shot", &[]).winner(),
        Some(Blue)
    );
}

#[test]
fn his_level_adds_nothing_to_a_strike_but_four_still_stuns() {
    let striking = |level| at_level(level).holding(Red, SPARRING);
    assert_eq!(striking(1).beat(STRIKER, "shot", &[]).lives(), [20, 17]);
    assert!(striking(2).beat(STRIKER, "grasp", &["2"]).was_stunned(Red));
    assert_eq!(striking(3).beat(STRIKER, "shot", &[]).lives(), [17, 20]);
}

#[test]
fn unstoppable_stops_a_strikers_on_hit_effect() {
    let duel = at_level(0)
        .holding(Blue, STUNNING)
        .beat("unstoppable strike", STRIKER, &[]);
    assert_eq!(duel.lives(), [17, 15]);
}
