use facedown_engine::battlecon::Reading;

use super::script::*;

fn at(level: u8, trance: u8) -> Scenario {
    Scenario::against_plain("magdelina")
        .track(Red, "level", level)
        .track(Red, "trance", trance)
}

#[test]
fn undisturbed_she_levels_up_on_beats_two_five_and_nine() {
    let pairs = [
        ("priestess strike", "grasp"),
        ("sanctimonious shot", "strike"),
        ("safety grasp", "shot"),
    ];
    let mut duel = at(0, 0).spaces(1, 7).start();
    for ((red, blue), level) in pairs.into_iter().cycle().zip([0, 1, 1, 1, 2, 2, 2, 2, 3]) {
        duel.beat(red, blue, &[]);
        assert_eq!(duel.count(Red, "level"), level);
    }
}

#[test]
fn each_level_gives_power_and_priority_through_a_clash() {
    let mut duel = at(2, 0).beat("spiritual shot", "grasp", &[]);
    duel.clash("strike", "shot");
    assert_eq!((duel.priorities(), duel.life(Blue)), ([6, 2], 13));
}

#[test]
fn at_level_five_trance_stays_at_five() {
    let duel = at(5, 5).beat("priestess strike", "shot", &[]);
    assert_eq!(
        [duel.count(Red, "level"), duel.count(Red, "trance")],
        [5, 5]
    );
}

#[test]
fn a_pulse_or_a_miss_with_spiritual_denies_a_level_that_was_due() {
    let missed = at(0, 1).spaces(1, 7).beat("spiritual strike", "shot", &[]);
    let pulsed = at(0, 1).beat(PULSE, "shot", &["3", "4"]);
    for duel in [missed, pulsed] {
        assert_eq!(
            [duel.count(Red, "level"), duel.count(Red, "trance")],
            [0, 1]
        );
    }
}

#[test]
fn blessings_trance_counts_that_same_beat() {
    let duel = at(0, 0)
        .life(Red, 10)
        .life(Blue, 10)
        .beat("spiritual blessing", "strike", &[]);
    assert_eq!((duel.lives(), duel.count(Red, "level")), ([9, 13], 1));
}

#[test]
fn safetys_limit_is_for_the_whole_beat() {
    let duel =
        Scenario::adjacent("magdelina", "luc").beat("safety strike", "memento strike", &["2", "3"]);
    assert_eq!(duel.life(Red), 17);
}

#[test]
fn apotheosis_keeps_her_trance_and_its_level_pays_next_beat() {
    let duel = at(1, 3)
        .finishing(Red, "apotheosis")
        .beat(FINISHER, "strike", &[]);
    assert_eq!((duel.lives(), duel.count(Red, "level")), ([7, 18], 3));
}

#[test]
fn naturalizing_caps_her_level_and_bars_solar_souls_spending() {
    let scenario = Scenario::adjacent("magdelina", "lixis").finishing(Red, "solar-soul");
    let scenario = scenario.track(Red, "level", 3).track(Red, "trance", 2);
    let duel = scenario.beat(FINISHER, "naturalizing strike", &["dash"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([4, 4], 18));
    assert_eq!(duel.count(Red, "trance"), 3);
}

/// Strikers rulebook, "Using Strikers".
#[test]
fn her_levels_add_nothing_to_a_striker_attack() {
    let scenario = at(3, 0).holding(Red, SPARRING);
    let duel = scenario.beat(STRIKER, "shot", &[]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([3, 2], 17));
    assert_eq!(duel.count(Red, "trance"), 1);
    assert!(scenario.beat(STRIKER, "grasp", &["2"]).was_stunned(Red));
}

#[test]
fn her_levels_guard_against_a_striker_attack() {
    let duel = at(1, 0)
        .holding(Blue, SPARRING)
        .beat("priestess shot", STRIKER, &[]);
    assert_eq!(duel.lives(), [18, 18]);
}

#[test]
fn a_cross_finisher_has_had_no_ante_to_fix_her_level() {
    let teams = Scenario::plain()
        .partner(Red, "magdelina")
        .partner(Blue, "luc");
    let teams = teams.bench(Red, |magdelina| {
        magdelina.life = 7;
        magdelina
            .tracks
            .insert("level".to_owned(), Reading::Count(3));
    });
    let duel = teams.open("striker scroll", "shot", &[]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([4, 2], 18));
}
