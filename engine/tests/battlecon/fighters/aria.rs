use super::script::*;

fn with_droids(droids: &[(&str, u8)]) -> Scenario {
    droids.iter().fold(
        Scenario::against_plain("aria"),
        |scenario, &(droid, space)| scenario.track(Red, droid, space),
    )
}

#[test]
fn her_first_droid_starts_on_her_space() {
    let mut duel = Scenario::against_plain("aria").start();
    assert_eq!(duel.offers(), ["dampening", "magnetron", "turret"]);
    duel.give("turret");
    assert_eq!(
        ["Dampening", "Magnetron", "Turret"].map(|droid| duel.pieces(Red, droid)),
        [vec![], vec![], vec![3]]
    );
}

#[test]
fn droids_act_on_an_opponent_on_or_beside_them() {
    for (space, priority, lives) in [(4, 2, [17, 19]), (5, 2, [17, 19]), (6, 3, [16, 20])] {
        let duel = with_droids(&[
            ("dampening", space),
            ("magnetron", space),
            ("turret", space),
        ])
        .beat("catalyst strike", "strike", &[]);
        assert_eq!((duel.priorities(), duel.lives()), ([4, priority], lives));
    }
}

#[test]
fn a_base_that_a_clash_brings_in_escapes_ionic() {
    let mut duel = with_droids(&[("turret", 7)]).beat("ionic shot", "drive", &[]);
    duel.clash("strike", "grasp");
    assert_eq!(duel.priorities(), [4, 5]);
}

#[test]
fn laser_lattice_attacks_again_from_each_droid() {
    let duel = with_droids(&[("dampening", 7)])
        .finishing(Red, "laser-lattice")
        .beat(FINISHER, "strike", &["5", "6"]);
    assert_eq!((duel.hits(), duel.life(Blue)), (vec![Red, Red], 16));
}

#[test]
fn synchro_merge_trades_droids_for_lasting_power() {
    let scenario = with_droids(&[("dampening", 1)])
        .spaces(3, 5)
        .finishing(Red, "synchro-merge");
    let mut duel = scenario.beat(FINISHER, "strike", &["dampening-turret"]);
    assert_eq!(
        (duel.life(Blue), duel.pieces(Red, "Dampening")),
        (15, vec![])
    );
    duel.beat("photovoltaic shot", "hallowed grasp", &[]);
    assert_eq!(
        (duel.life(Blue), duel.pieces(Red, "Magnetron")),
        (11, vec![3])
    );
}

#[test]
fn each_merged_droid_gives_stun_guard() {
    let scenario =
        with_droids(&[("turret", 7)]).members(Red, "merged", &["dampening", "magnetron"]);
    // Scroll deals 2, and Shot 3.
    let stunned_by = |base| {
        scenario
            .through("catalyst dash", base, &["2"])
            .was_stunned(Red)
    };
    assert_eq!(["scroll", "shot"].map(stunned_by), [false, true]);
}

#[test]
fn a_pulse_places_droids_and_turret_does_nothing() {
    let duel = with_droids(&[("turret", 4)]).beat(PULSE, "shot", &["1", "7", "7"]);
    assert_eq!((duel.pieces(Red, "Turret"), duel.life(Blue)), (vec![7], 20));
}

#[test]
fn droids_work_during_her_strike_but_synchro_merge_does_not() {
    let scenario =
        with_droids(&[("dampening", 4), ("turret", 4)]).members(Red, "merged", &["magnetron"]);
    assert_eq!(
        scenario
            .holding(Red, SPARRING)
            .beat(STRIKER, "strike", &[])
            .lives(),
        [17, 16]
    );
}

#[test]
fn ionic_leaves_a_striker_attacks_priority_alone() {
    let duel = with_droids(&[("turret", 7)])
        .holding(Blue, SNIPER)
        .beat("ionic shot", STRIKER, &[]);
    assert_eq!(duel.priorities(), [3, 6]);
}

#[test]
fn benched_droids_stay_and_do_nothing() {
    let duel = with_droids(&[("magnetron", 4), ("turret", 4)])
        .benched()
        .beat("strike", "shot", &[]);
    assert_eq!(
        (
            duel.priorities(),
            duel.life(Blue),
            duel.pieces(Red, "Turret")
        ),
        ([3, 2], 16, vec![4])
    );
}

#[test]
fn starting_on_the_bench_she_brings_her_first_droid_when_she_enters() {
    let duel = Scenario::against_plain("aria")
        .benched()
        .beat(CROSS_TAG, "shot", &["turret"]);
    assert_eq!(
        (duel.pieces(Red, "Turret"), duel.life(Blue)),
        (vec![3], 20 - 3 - 1)
    );
}

fn facing(opponent: &str, turret: u8) -> Scenario {
    Scenario::adjacent("aria", opponent).track(Red, "turret", turret)
}

#[test]
fn hesitation_stops_laser_lattices_repeats() {
    let duel = facing("arec", 7).finishing(Red, "laser-lattice").through(
        FINISHER,
        "phantom strike",
        &["hesitation", "5"],
    );
    assert_eq!(duel.life(Blue), 18);
}

#[test]
fn borneos_hex_stops_laser_but_not_turret() {
    let life_with = |turret| {
        facing("borneo", turret)
            .beat("laser strike", "weaksauce hex", &["3", "4", "self"])
            .life(Blue)
    };
    assert_eq!([5, 7].map(life_with), [20 - 4 - 1, 20 - 4]);
}

#[test]
fn mirrored_measures_a_laser_from_its_source() {
    let duel = facing("arec", 7)
        .spaces(2, 4)
        .open("laser shot", "mirrored burst", &["5"]);
    assert_eq!(duel.endings(|end| end.life(Blue)), [17, 20]);
}

#[test]
fn ionic_changes_a_finishers_priority() {
    let duel = with_droids(&[("turret", 7)])
        .finishing(Blue, "the-fourth-seal")
        .open("ionic strike", FINISHER, &[]);
    assert_eq!(duel.priorities(), [4, 3]);
}
