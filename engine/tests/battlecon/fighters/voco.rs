use super::script::*;

fn with_zombies(spaces: &[&str]) -> Scenario {
    Scenario::against_plain("voco").members(Red, "zombies", spaces)
}

fn zombies(duel: &Played) -> Vec<u8> {
    duel.pieces(Red, "Zombies")
}

#[test]
fn zombies_beside_the_attacker_soak_and_the_one_beneath_may_bite() {
    let scenario = with_zombies(&["3", "4", "5"]);
    for (bite, life, left) in [("no", 18, vec![4]), ("yes", 17, vec![])] {
        let duel = scenario.beat("abyssal shred", "strike", &[bite]);
        assert_eq!((duel.lives(), zombies(&duel)), ([18, life], left));
    }
}

#[test]
fn an_active_voco_bites_before_the_opponents_end_of_beat_move() {
    let scenario = Scenario::new("voco", "cadenza")
        .spaces(1, 5)
        .members(Red, "zombies", &["5"]);
    assert_eq!(
        scenario
            .beat("abyssal shred", "mechanical strike", &["yes", "2"])
            .life(Blue),
        18
    );
}

#[test]
fn metal_leaves_zombies_behind_him() {
    assert_eq!(
        zombies(
            &with_zombies(&[])
                .spaces(1, 6)
                .beat("metal strike", "grasp", &[])
        ),
        [1, 2]
    );
}

#[test]
fn z_mosh_keeps_its_zombies_and_counts_those_around_the_opponent() {
    let duel = with_zombies(&["3", "4", "5"])
        .finishing(Red, "z-mosh")
        .beat(FINISHER, "strike", &["no"]);
    assert_eq!((duel.lives(), zombies(&duel)), ([5, 11], vec![3, 4, 5]));
}

#[test]
fn the_wave_repeats_while_the_opponent_lands_on_zombies() {
    let duel =
        with_zombies(&["4", "5"])
            .finishing(Red, "the-wave")
            .beat(FINISHER, "strike", &["5", "6"]);
    assert_eq!((duel.life(Blue), zombies(&duel)), (16, vec![]));
}

#[test]
fn a_pulse_places_zombies_and_none_bites() {
    let duel = with_zombies(&["4"]).beat(PULSE, "shot", &["1", "7", "7"]);
    assert_eq!((duel.life(Blue), zombies(&duel)), (20, vec![7]));
}

#[test]
fn during_his_strike_zombies_give_no_soak_but_still_bite() {
    let duel =
        with_zombies(&["3", "4", "5"])
            .holding(Red, SPARRING)
            .beat(STRIKER, "strike", &["yes"]);
    assert_eq!((duel.lives(), zombies(&duel)), ([16, 16], vec![3, 5]));
}

#[test]
fn zombies_soak_a_striker_attack() {
    let duel =
        with_zombies(&["3", "5"])
            .holding(Blue, SPARRING)
            .beat("abyssal shred", STRIKER, &[]);
    assert_eq!((duel.life(Red), zombies(&duel)), (19, vec![]));
}

#[test]
fn benched_zombies_stay_and_do_nothing() {
    let duel = with_zombies(&["3", "4", "5"])
        .benched()
        .beat("shot", "strike", &[]);
    assert_eq!((duel.lives(), zombies(&duel)), ([16, 20], vec![3, 4, 5]));
}

#[test]
fn zombies_are_counted_from_karin_even_with_howling() {
    let scenario = Scenario::new("voco", "karin")
        .spaces(1, 6)
        .marker(Blue, 2)
        .members(Red, "zombies", &["1", "3", "7"]);
    let duel = scenario.through("abyssal shred", "howling shot", &[]);
    assert_eq!((duel.life(Red), zombies(&duel)), (18, vec![1, 3]));
}

#[test]
fn damage_without_a_hit_removes_no_zombie() {
    let scenario = Scenario::new("voco", "claus")
        .spaces(2, 3)
        .members(Red, "zombies", &["2", "4"]);
    let duel = scenario.beat("abyssal shred", "downdraft drive", &[]);
    assert_eq!((duel.life(Red), zombies(&duel)), (19, vec![2, 4]));
}
