use facedown_engine::battlecon::Pair;

use super::script::*;
use crate::library::LIBRARY;

fn with_juto(space: u8) -> Scenario {
    Scenario::against_plain("tatsumi").marker(Red, space)
}

#[test]
fn juto_starts_on_her_space() {
    assert_eq!(
        Scenario::new("tatsumi", "mikhail").start().marker(Red),
        Some(2)
    );
}

#[test]
fn where_juto_stands_decides_her_bonus() {
    for (juto, expected) in [
        (2, ("1–3", "4", 4, 0, 5)),
        (3, ("1", "3", 4, 3, 5)),
        (4, ("1", "3", 4, 1, 7)),
        (5, ("1", "3", 5, 0, 5)),
        (6, ("1", "3", 5, 0, 5)),
    ] {
        let view = with_juto(juto).spaces(3, 5).start().view();
        let it = view
            .preview(&LIBRARY, Red, &Pair::new("siren", "strike"))
            .unwrap();
        assert_eq!(
            (&*it.range, &*it.power, it.priority, it.soak, it.stun_guard),
            expected
        );
    }
}

#[test]
fn juto_soaks_in_full_and_leaves_and_empathic_counts_it_all() {
    let duel = with_juto(3)
        .track(Red, "juto-life", 1)
        .beat("empathic shot", "strike", &[]);
    assert_eq!((duel.lives(), duel.marker(Red)), ([19, 20 - 3 - 3], None));
}

#[test]
fn ignoring_soak_spares_juto() {
    let scenario = Scenario::adjacent("tatsumi", "demitras").marker(Red, 3);
    let duel = scenario.beat("empathic shot", "bloodletting strike", &[]);
    assert_eq!((duel.life(Red), duel.count(Red, "juto-life")), (18, 4));
}

#[test]
fn fearless_misses_without_juto_and_must_bring_him_back() {
    let scenario = with_juto(3)
        .track(Red, "juto-life", 0)
        .fighter(Red, |fighter| fighter.marker = None);
    let duel = scenario.beat("fearless strike", "shot", &[]);
    assert_eq!(
        (
            duel.life(Blue),
            duel.marker(Red),
            duel.count(Red, "juto-life")
        ),
        (20, Some(3), 4)
    );
}

#[test]
fn a_dodge_by_distance_measures_fearless_from_juto() {
    for (juto, life) in [(6, 17), (7, 20)] {
        let duel = with_juto(juto).beat("fearless shot", "sacred strike", &["seal-1"]);
        assert_eq!(duel.life(Blue), life);
    }
}

#[test]
fn whirlpool_pulls_an_adjacent_opponent_over_her() {
    assert_eq!(
        with_juto(1)
            .open("siren whirlpool", "shot", &[])
            .space(Blue),
        2
    );
}

#[test]
fn a_pulse_places_juto() {
    assert_eq!(
        with_juto(3)
            .beat(PULSE, "shot", &["1", "2", "7"])
            .marker(Red),
        Some(7)
    );
}

#[test]
fn juto_neither_helps_nor_suffers_during_a_strike() {
    let striking = |juto| with_juto(juto).holding(Red, SPARRING);
    assert_eq!(striking(2).beat(STRIKER, "shot", &[]).life(Blue), 17);
    let duel = striking(3).beat(STRIKER, "drive", &["2"]);
    assert_eq!((duel.life(Red), duel.count(Red, "juto-life")), (17, 4));
}

#[test]
fn juto_soaks_a_striker_attack() {
    let duel = with_juto(3)
        .holding(Blue, SPARRING)
        .beat("empathic shot", STRIKER, &[]);
    assert_eq!((duel.lives(), duel.count(Red, "juto-life")), ([20, 14], 1));
}
